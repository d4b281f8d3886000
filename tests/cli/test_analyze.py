"""What `analyze` prints, and what it writes with -o."""

from pathlib import Path

import pytest
from commands import TRACKS, UNREADABLE, UNSOLVABLE, course, open_board, put, run, started, text_of
from swi import ROOT, swipl

import pytracks

SWAPPED = TRACKS.replace("1 3 2 0", "1 2 3 0")
TWO_WAYS = "size 3x3\n___\n_X_\n___\n"


def test_swapped_hints_are_offered_back():
    told, data = run("analyze", "-", stdin=SWAPPED), run("analyze", "-", "--json", stdin=SWAPPED).objects[0]
    sentence = "Swap the numbers of columns 2 and 3, which gives exactly one solution."
    assert told.status == 1 and f"\n  {sentence}\n" in told.out
    assert (data["repairs"][0]["text"], data["repairs"][0]["unique"]) == (sentence, True)
    assert [pytracks.from_json(data["mended"])] == pytracks.parse(TRACKS)


@pytest.mark.parametrize(
    ("draft", "lines"),
    [
        (UNSOLVABLE, ["  the 2 at row 1, column 1", "  Change the 2 at row 1, column 1 to 1, which gives exactly one"]),
        (TRACKS.replace("═ _ _", "═ ╝ _"), ["  the ╝ at row 2, column 2", "  Change the ╝ at row 2, column 2 to ╗,"]),
        (TRACKS.replace("_ _ _ _ 0", "_ ╔ _ _ 0"), ["  Remove the ╔ at row 1, column 2,", "  the number 0 of row 1"]),
        (TRACKS.replace("_ _ _ _ 0", "x _ _ _ 0"), ["One solution, proved.", "  the x at row 1, column 1"]),
        ("size 1x1\n_\n", ["Every clue is needed."]),
        ("size 4x1\n__X_\n", ["All solutions share these cells:"]),
        (TWO_WAYS, ["No cell is the same in all solutions.", "Adding these clues makes it unique:"]),
        (open_board(2), ["No numbers were found that would make it unique. Add or move a wall where the two differ."]),
    ],
)
def test_the_report_names_clues_and_changes(draft, lines):
    printed = run("analyze", "-", stdin=draft).out.splitlines()
    assert [line for line in lines if not any(shown.startswith(line) for shown in printed)] == []


def test_a_draft_gets_the_same_report_alone_as_in_a_batch():
    drafts = [SWAPPED, TRACKS, TWO_WAYS]
    together = run("analyze", "-", stdin=course(*drafts)).out
    assert all(run("analyze", "-", stdin=draft).out in together for draft in drafts)


def test_each_draft_is_written_mended_in_its_place():
    ran = run("analyze", put("drafts.txt", course(SWAPPED, TWO_WAYS, TRACKS, open_board(2))), "-o", "mended.txt")
    mended = pytracks.read("mended.txt")
    assert [pytracks.count(puzzle) for puzzle in mended] == [1, 1, 1, 2]
    assert mended[0] == mended[2] == pytracks.parse(TRACKS)[0]
    assert ran.status == 1 and "Swap the numbers of columns 2 and 3" in ran.err and "written unchanged" in ran.err


def test_standard_output_then_holds_the_puzzle_alone():
    ran = run("analyze", "-", "-o", "-", stdin=SWAPPED)
    assert ran.out == course(TRACKS) and "No solution." in ran.err
    assert run("analyze", "-", "-o", "-", "--to", "puzzlink", stdin=UNSOLVABLE).out.startswith("https://puzz.link/")


def test_writing_over_a_draft_keeps_a_copy_of_its_marks():
    marked = TWO_WAYS.replace("___", "*__", 1)
    run("analyze", put("draft.txt", marked), "-o", "draft.txt")
    assert text_of("draft.txt.bak") == marked and pytracks.count(pytracks.read("draft.txt")[0]) == 1


def test_nothing_is_written_for_what_cannot_be_read_or_without_o():
    assert run("analyze", put("bad.txt", UNREADABLE), "-o", "out.txt").status == 2
    assert not Path("out.txt").exists()
    assert run("analyze", "-", "--to", "json", stdin=TRACKS).status == 2


def test_the_verdict_is_printed_before_the_rest_is_proved():
    with started("analyze", put("open.txt", open_board(200)), "--timeout", "0") as process:
        assert process.stdout.readline().startswith(b"Many solutions.")
        assert process.poll() is None


def test_a_time_limit_says_what_is_not_proved():
    ran = run("analyze", "-", "--timeout", "0.001", stdin=open_board(300))
    assert (ran.status, ran.out) == (3, "Undecided.\nNot proved within the limits: whether there is a solution.\n")


def test_a_prolog_with_no_threads_has_the_same_findings():
    facts = "[size(1, 7), wall_num(1, 1, 1), wall_num(1, 4, 1), wall(1, 5), wall_num(1, 7, 2)]"
    goal = f"Draft = puzzle(lightup, lightup({facts})), analysis:analyse_puzzle(Draft, Draft, 4, writeln)"
    threaded, alone = (
        swipl(f"--threads={flag}", "-g", goal, "-t", "halt", ROOT / "prolog" / "bridge" / "requests.pl")
        for flag in ("true", "false")
    )
    assert (alone.stdout, alone.stderr) == (threaded.stdout, "")
    assert "repair(" in alone.stdout and "finished(clash,some)" in alone.stdout
