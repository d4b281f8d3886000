"""Each command's output and exit status."""

from pathlib import Path

import pytest
from commands import (
    ENDLESS,
    LIGHT_UP,
    LIGHT_UP_ANSWER,
    LIGHT_UP_ID,
    TRACKS,
    TRACKS_ANSWER,
    TRACKS_ID,
    UNREADABLE,
    UNSOLVABLE,
    course,
    open_board,
    put,
    run,
    text_of,
)

import pytracks

BATCH_COMMANDS = ["solve", "check", "print", "convert", "count", "analyze", "hint", "explain", "grade"]


def test_help_lists_every_command_in_full():
    status, out, _ = run("--help")
    listed = out.partition("Commands:\n")[2].splitlines()
    others = {"repl", "generate", "play", "rules", "prolog", "mark"}
    assert (status, {line.split()[0] for line in listed}) == (0, {*BATCH_COMMANDS, *others})
    assert not any(line.endswith("...") for line in listed)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["slove"], "No such command"),
        (["solve"], "Missing argument"),
        (["solve", "absent.txt"], "absent.txt: no such file"),
        (["solve", TRACKS_ID, "--timeout", "nan"], "expected a number of seconds"),
        (["solve", TRACKS_ID, "--timeout", "-1"], "expected a number of seconds"),
        (["solve", TRACKS_ID, "--jobs", "0"], "--jobs"),
        (["solve", TRACKS_ID, "--to", "tatham"], "cannot hold an answer"),
        (["solve", TRACKS_ID, "--to", "text", "--json"], "different formats"),
        (["solve", TRACKS_ID, "--from", "facts"], "found no size"),
        (["convert", TRACKS_ID], "--to"),
        (["convert", TRACKS_ID, "--to", "grid"], "holds only Light Up"),
        (["print", TRACKS_ID, "-o", "board.jpg"], ".svg, .png or .pdf"),
        (["print", TRACKS_ID, "-o", "board.svg", "--json"], "cannot be used with -o"),
        (["repl", "-"], "where the commands come from"),
        (["generate", "tracks", "--size", "big"], "such as 10x8"),
        (["generate", "tracks", "--size", "501"], "2 to 500 cells"),
        (["generate", "tracks", "--size", "5", "--to", "grid"], "holds only Light Up"),
        (["generate", "tracks", "--size", "5x3", "--to", "tatham", "--seed", "1"], "at least 4 cells"),
        (["generate", "tracks", "--size", "5", "-o", "a", "--answers", "./a"], "a file of their own"),
    ],
)
def test_bad_usage(arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, list(Path().iterdir())) == (2, "", [])
    assert message in err


@pytest.mark.parametrize(
    ("source", "answer"), [(TRACKS_ID, TRACKS_ANSWER), ("https://puzz.link/p?akari/4/3/gbi.cg", LIGHT_UP_ANSWER)]
)
def test_ids_and_links_are_answered_as_text(source, answer):
    assert run("solve", source) == (0, course(answer), "")


def test_answers_keep_the_format_of_the_input_unless_told():
    grid = "3 4\n.1..\n...#\n2...\n"
    assert run("solve", "-", stdin=grid) == (0, "3 4\n.1*.\n*..#\n2*..\n", "")
    assert run("solve", "-", "--to", "text", stdin=grid) == (0, course(LIGHT_UP_ANSWER), "")


def test_failed_puzzles_keep_their_places_and_the_highest_status_wins():
    status, out, err = run("solve", put("week.txt", course(TRACKS, UNREADABLE, UNSOLVABLE, LIGHT_UP)))
    assert (status, out) == (2, course(TRACKS_ANSWER, UNREADABLE, UNSOLVABLE, LIGHT_UP_ANSWER))
    unreadable, unsolvable, summary = err.splitlines()
    assert unreadable.startswith("pytracks: week.txt:9: found '!'")
    assert unsolvable.startswith("pytracks: week.txt:11: no solution")
    assert summary == "4 puzzles: 2 solved, 1 error, 1 unsolvable"


def test_marks_are_kept_unless_fresh():
    wrong = "size 4x3\n*1__\n___X\n2___\n"
    assert run("solve", "-", stdin=wrong)[:2] == (1, course(wrong))
    assert run("solve", "-", "--fresh", stdin=wrong)[:2] == (0, course(LIGHT_UP_ANSWER))


def test_a_wrong_count_is_a_warning():
    status, out, err = run("solve", "-", stdin="puzzles 3\n" + TRACKS)
    assert (status, out) == (0, course(TRACKS_ANSWER))
    assert err == "warning: <stdin>:1: found 1 puzzle, but this line says 3\n"


@pytest.mark.parametrize(("flags", "expected"), [(["--all"], 6), (["--limit", 4], 4), (["--all", "--limit", 9], 6)])
def test_several_solutions(flags, expected):
    status, out, _ = run("solve", "-", *flags, stdin=open_board(3))
    boards = pytracks.parse(out)
    assert (status, len(boards), len(set(boards))) == (0, expected, expected)
    assert all(map(pytracks.check, boards))


def test_solutions_found_before_the_time_limit_are_written():
    status, out, err = run("solve", "-", "--all", "--timeout", 1, stdin=open_board(14))
    assert status == 3
    assert f"after {len(pytracks.parse(out))} solutions; there may be more" in err


def test_count_gives_a_line_for_each_puzzle():
    puzzles = course(TRACKS, open_board(3), open_board(4), UNSOLVABLE)
    assert run("count", "-", stdin=puzzles)[:2] == (1, "1\n6\n24\n0\n")
    assert run("count", "-", "--limit", 7, stdin=puzzles + UNREADABLE)[:2] == (2, "1\n6\n7+\n0\nerror\n")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_time_out_costs_only_its_puzzle(jobs):
    status, out, err = run("count", "-", "--timeout", 1, "-j", jobs, stdin=course(TRACKS, ENDLESS, LIGHT_UP))
    assert (status, out) == (3, "1\nunknown\n1\n")
    assert "<stdin>:8: the time limit of 1 s was reached" in err


def test_jobs_keep_the_order_of_the_input():
    puzzles = course(*[open_board(5), TRACKS, UNSOLVABLE, UNREADABLE, open_board(2)] * 60)
    assert run("count", "-", "--jobs", 2, stdin=puzzles)[:2] == (2, "120\n1\n0\nerror\n2\n" * 60)


def test_check_says_which_boards_are_solved():
    assert run("check", "-", stdin=TRACKS_ANSWER) == (0, "Solved.\n", "")
    status, out, err = run("check", "-", stdin=course(LIGHT_UP_ANSWER, "size 3x1\n*_*\n"))
    assert (status, err) == (1, "2 puzzles: 1 solved, 1 not solved\n")
    assert out.startswith("<stdin>:2: Solved.\n<stdin>:6:\nNot solved")
    assert out.count("!☼!") == 2


def test_check_against_the_original():
    assert run("check", "-", "--puzzle", TRACKS_ID, stdin=TRACKS_ANSWER) == (0, "Solved.\n", "")
    status, _, err = run("check", "-", "--puzzle", LIGHT_UP_ID, stdin=LIGHT_UP_ANSWER.replace("2", "X"))
    assert (status, err) == (1, "pytracks: <stdin>:1: the board changes the original's clues at row 3, column 1\n")
    status, _, err = run("check", TRACKS_ID, "--puzzle", put("set.txt", course(TRACKS, TRACKS)))
    assert (status, err) == (2, "pytracks: set.txt: found 2 puzzles, expected 1\n")


def test_the_original_tells_a_wrong_mark_from_a_given():
    attempt = TRACKS.replace("═ _", "═ ═")
    assert run("hint", "-", stdin=attempt).status == 1
    ran = run("hint", "-", "--puzzle", TRACKS_ID, "--json", stdin=attempt)
    assert (ran.status, ran.objects[0]["wrong"]) == (0, [[2, 2]])


@pytest.mark.parametrize(
    ("puzzle", "status", "verdict", "start"),
    [(UNSOLVABLE, 1, "none", "No solution"), (TRACKS, 0, "one", "One solution"), (open_board(2), 0, "many", "Many")],
)
def test_analyze(puzzle, status, verdict, start):
    told, data = run("analyze", "-", stdin=puzzle), run("analyze", "-", "--json", stdin=puzzle)
    assert (told.status, data.status, data.objects[0]["verdict"]) == (status, status, verdict)
    assert told.out.startswith(start)


def test_grade_starts_each_line_with_a_word():
    status, out, _ = run("grade", "-", stdin=course(TRACKS, open_board(2), UNSOLVABLE))
    assert (status, [line.split()[0] for line in out.splitlines()]) == (1, ["easy", "ambiguous", "unsolvable"])


def test_explain_writes_text_json_or_a_page():
    status, out, _ = run("explain", LIGHT_UP_ID)
    assert (status, "\n1. " in out) == (0, True)
    for name in ("steps.txt", "steps.json", "steps.html"):
        assert run("explain", LIGHT_UP_ID, "-o", name) == (0, "", "")
    assert text_of("steps.txt") == out
    assert text_of("steps.json") == run("explain", LIGHT_UP_ID, "--json").out
    assert text_of("steps.html").lower().startswith("<!doctype html>")


@pytest.mark.parametrize("command", BATCH_COMMANDS)
def test_json_has_an_object_for_each_puzzle(command):
    ran = run(command, put("week.txt", course(TRACKS, UNREADABLE, LIGHT_UP)), "--json")
    heads = [(line["source"], line["line"], line["status"]) for line in ran.objects]
    assert (ran.status, heads) == (2, [("week.txt", 2, "ok"), ("week.txt", 8, "error"), ("week.txt", 11, "ok")])
    assert "found '!'" in ran.objects[1]["error"]


def test_json_answers_read_back_with_the_failures_in_their_places():
    answers = run("solve", "-", "--json", stdin=course(TRACKS, UNSOLVABLE, UNREADABLE)).out
    ran = run("check", "-", "--json", stdin=answers)
    assert (ran.status, [line.get("solved") for line in ran.objects]) == (2, [True, False, None])


def test_convert_refuses_to_drop_givens_and_warns_of_dropping_marks():
    assert run("convert", "-", "--to", "tatham", stdin=TRACKS) == (0, TRACKS_ID + "\n", "")
    status, out, err = run("convert", "-", "--to", "tatham", stdin=LIGHT_UP_ANSWER)
    assert (status, out, err.startswith("warning: a game ID holds no marks")) == (0, LIGHT_UP_ID + "\n", True)
    status, out, err = run("convert", "-", "--to", "tatham", stdin=course(TRACKS.replace("1 3", "? 3"), LIGHT_UP))
    assert (status, out.splitlines()[1]) == (2, LIGHT_UP_ID)
    assert "<stdin>:2: the tatham format cannot hold a missing hint" in err


def test_print_draws_in_the_terminal_without_colour_codes():
    [puzzle] = pytracks.parse(TRACKS)
    assert run("print", TRACKS_ID) == (0, f"{puzzle}\n", "")
    assert run("print", TRACKS_ID, "--solve") == (0, f"{pytracks.solve(puzzle)}\n", "")


@pytest.mark.parametrize(("name", "mark"), [("a.svg", b"<svg"), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")])
def test_print_draws_to_a_file(name, mark):
    assert run("print", TRACKS_ID, "-o", name) == (0, "", "")
    assert mark in Path(name).read_bytes()[:100]


def test_pictures_are_numbered_by_their_places_in_the_input():
    status, _, _ = run("print", "-", "-o", "board.svg", stdin=course(TRACKS, UNREADABLE, LIGHT_UP))
    assert (status, sorted(path.name for path in Path().iterdir())) == (2, ["board-1.svg", "board-3.svg"])


def test_a_booklet_has_answers_unless_told():
    puzzles = put("week.txt", course(TRACKS, UNSOLVABLE))
    assert run("print", puzzles, "-o", "with.pdf").status == 1
    assert run("print", puzzles, "-o", "without.pdf", "--no-answers").status == 0
    assert [Path(name).read_bytes().count(b"/Type /Page\n") for name in ("with.pdf", "without.pdf")] == [2, 1]


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_generate_writes_puzzles_and_their_answers(kind):
    request = ["generate", kind, "--size", "6x5", "--count", 3, "--seed", 7]
    assert run(*request, "-o", "set.txt", "--answers", "answers.txt") == (0, "", "")
    assert [(puzzle.kind, puzzle.width, puzzle.height) for puzzle in pytracks.read("set.txt")] == [(kind, 6, 5)] * 3
    assert run("solve", "set.txt").out == text_of("answers.txt")
    assert pytracks.parse(run(*request, "--to", "tatham").out) == pytracks.read("set.txt")
    assert pytracks.parse(run(*request, "--json", "--jobs", 2).out) == pytracks.read("set.txt")


def test_generate_tells_the_seed_that_it_chose():
    status, out, err = run("generate", "lightup", "--size", 5)
    assert (status, out, "") == run("generate", "lightup", "--size", 5, "--seed", err.removeprefix("seed: "))


def test_generate_refuses_the_impossible():
    status, out, err = run("generate", "tracks", "--size", "2x2", "--difficulty", "hard", "--seed", 1)
    assert (status, out, "no hard 2x2" in err) == (1, "", True)


def test_a_played_text_file_is_judged_against_its_original():
    played = put("played.txt", TRACKS.replace("═ _ _", "═ ═ _"))
    assert "--puzzle ORIGINAL" in run("hint", played).err
    assert "Your mark at row 2, column 2 is wrong" in run("hint", played, "--puzzle", TRACKS_ID).out
    assert run("solve", played, "--puzzle", TRACKS_ID, "--fresh") == (0, course(TRACKS_ANSWER), "")
    assert run("explain", played, "--puzzle", TRACKS_ID, "--fresh").status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["generate", "tracks", "--size", "5", "--density", "30"], "--density does not apply"),
        (["print", LIGHT_UP_ID, "--per-page", "2"], "--per-page does not apply"),
        (["explain", LIGHT_UP_ID, "-o", "week/"], "writes one file, not a folder"),
    ],
)
def test_a_flag_that_cannot_be_honoured_is_refused(arguments, message):
    ran = run(*arguments)
    assert (ran.status, message in ran.err) == (2, True)


def test_a_title_that_the_font_cannot_show_warns():
    ran = run("print", LIGHT_UP_ID, "--title", "Week 週", "-o", "board.png")
    assert (ran.status, "the font has no '週'" in ran.err) == (0, True)


@pytest.mark.parametrize("typed", ["_1__\n___X\n2___\n", TRACKS.replace("═", "━").replace("╔", "┏")])
def test_the_symbols_that_we_print_can_be_typed(typed):
    assert run("count", "-", stdin=typed) == (0, "1\n", "")
