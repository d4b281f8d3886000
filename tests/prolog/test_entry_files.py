"""The Prolog source by itself, with no Python in between."""

import shutil

import pytest
from swi import ROOT, swipl

FACTS = ROOT / "puzzles" / "lightup" / "facts"
TRACKS = ROOT / "puzzles" / "tracks" / "facts" / "first.pl"


def answers(program, puzzle, typed, folder=ROOT):
    result = swipl(ROOT / "prolog" / program, puzzle, typed=typed, folder=folder)
    assert result.stderr.strip() == ""
    return [line for line in result.stdout.splitlines() if line]


@pytest.mark.parametrize("suite", sorted(ROOT.glob("tests/prolog/**/*.plt")), ids=lambda path: path.stem)
def test_a_plunit_suite_passes(suite):
    result = swipl("--on-warning=status", "--on-error=status", "-g", "run_tests", "-t", "halt", suite)
    assert result.returncode == 0, result.stderr


def test_the_solver_answers_at_the_prompt():
    lines = answers("solver.pl", FACTS / "first.pl", "solved.\nsolve.\nsolved.\nprint.\n")
    board = (FACTS.parent / "examples" / "first.solved.txt").read_text().splitlines()[2:]
    assert lines == ["false.", "true.", "true.", *map(" ".join, board), "true."]


@pytest.mark.parametrize(("name", "answer"), [("first.pl", "false."), ("first.solved.pl", "true.")])
def test_the_checker_answers_at_the_prompt(name, answer):
    assert answers("checker.pl", FACTS / name, "solved.\n") == [answer]


def test_a_puzzle_file_is_data(tmp_path):
    (tmp_path / "board.pl").write_text(
        ":- open(ran, write, Out), close(Out).\nsize(1, 2).\nsolved :- true.\nsolve :- fail.\n"
    )
    assert answers("solver.pl", "board.pl", "solved.\nsolve.\nsolved.\n", tmp_path) == ["false.", "true.", "true."]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ("size(3, 4)\nwall(2, 4).\n", "board.pl:3: a fact cannot be read"),
        ("wall(2, 4).\n", "A board needs one size/2"),
        ("size(1, 1).\n% ---- next puzzle ----\nsize(1, 1).\n", "board.pl:4: a second board"),
    ],
)
def test_a_broken_puzzle_file_is_refused_and_still_does_not_run(tmp_path, facts, message):
    (tmp_path / "board.pl").write_text(":- writeln(ran).\n" + facts)
    result = swipl(ROOT / "prolog" / "solver.pl", "board.pl", typed="solve.\n", folder=tmp_path)
    assert message in result.stderr
    assert "ran" not in result.stdout and "true" not in result.stdout


def test_a_skipped_fact_is_named_but_a_rule_with_its_own_operators_is_not(tmp_path):
    (tmp_path / "board.pl").write_text("size(1, 2).\nwal(1, 1).\nok(X) :-\n  X #= 1.\nwall(point(1, 2)).\n")
    result = swipl(ROOT / "prolog" / "solver.pl", "board.pl", typed="solve, print.\n", folder=tmp_path)
    assert result.stderr.count("Warning") == 1 and "board.pl:2: skipped wal(1,1)" in result.stderr
    assert result.stdout.split() == ["*", "X", "true."]


def test_another_board_can_be_loaded(tmp_path):
    (tmp_path / "next.txt").write_text("size(1, 2). wall(1, 1).")
    lines = answers("solver.pl", FACTS / "first.pl", "solve, load_board('next.txt'), print.\n", tmp_path)
    assert lines == ["X _", "true."]


def test_a_program_on_the_command_line_is_consulted_and_may_have_rules_for_walls(tmp_path):
    (tmp_path / "mine.pl").write_text("size(1, N) :- N = 3.\nwall(1, C) :- between(1, 2, C).\n")
    assert answers("solver.pl", "mine.pl", "solve, print.\n", tmp_path) == ["X X *", "true."]


def test_a_file_with_no_facts_is_an_error_and_the_old_board_stays(tmp_path):
    (tmp_path / "grid.txt").write_text("% not a board\n")
    typed = "load_board('grid.txt').\nsize(Rows, _), writeln(Rows), fail.\n"
    result = swipl(ROOT / "prolog" / "checker.pl", FACTS / "first.pl", typed=typed, folder=tmp_path)
    assert "has no facts of a board" in result.stderr
    assert result.stdout.split()[0].isdigit()


@pytest.mark.parametrize("entry", ["tracks.pl", "solver.pl", "checker.pl"])
@pytest.mark.parametrize("board", [TRACKS, FACTS / "first.pl"], ids=["tracks", "lightup"])
def test_every_entry_file_answers_every_command_for_both_puzzles(entry, board):
    typed = "solved.\nhint.\nwhy(1, 1).\nexplain.\ngrade.\nrules.\nsolve.\nsolved.\nprint.\n"
    lines = answers(entry, board, typed)
    assert [line for line in lines if line in ("true.", "false.")] == ["false.", *["true."] * 8]
    assert "The puzzle is solved." in lines and any(line.startswith("1. ") for line in lines)


def test_a_tracks_file_is_data_too(tmp_path):
    (tmp_path / "board.pl").write_text(":- open(ran, write, Out), close(Out).\n" + TRACKS.read_text())
    assert answers("tracks.pl", "board.pl", "solve, solved.\n", tmp_path) == ["true."]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("entry", ["tracks.pl", "checker.pl"])
def test_a_students_own_predicates_clash_with_none_of_ours(entry, tmp_path):
    (tmp_path / "mine.pl").write_text("solve :- writeln(mine).\nhint :- solve.\nrules.\nmark(1, 2, x).\n")
    assert answers(entry, "mine.pl", "hint, mark(1, 2, x).\n", tmp_path) == ["mine", "true."]


@pytest.mark.parametrize("line", [":- include('ex2.pl').", ":- ['ex2.pl'].", ":- consult(ex2)."])
def test_a_board_can_be_named_on_the_first_line_of_the_checker(line, tmp_path):
    prolog = shutil.copytree(ROOT / "prolog", tmp_path / "prolog")
    shutil.copy(FACTS / "first.pl", prolog / "ex2.pl")
    (prolog / "checker.pl").write_text(f"{line}\n{(prolog / 'checker.pl').read_text()}")
    for entry in ("checker.pl", "solver.pl"):
        result = swipl(prolog / entry, typed="solved.\nsolve.\nsolved.\n")
        assert (result.stdout.split(), result.stderr.strip()) == (["false.", "true.", "true."], "")


@pytest.mark.parametrize("entry", ["tracks.pl", "solver.pl", "checker.pl"])
def test_asking_with_no_puzzle_gives_one_line(entry):
    result = swipl(ROOT / "prolog" / entry, typed="solved.\n")
    assert len(result.stderr.strip().splitlines()) == 1 and "No puzzle is loaded" in result.stderr


@pytest.mark.parametrize(("entry", "board"), [("solver.pl", FACTS / "first.pl"), ("tracks.pl", TRACKS)])
def test_the_source_works_without_threads(entry, board):
    result = swipl("--threads=false", ROOT / "prolog" / entry, board, typed="grade(_), solve, solved.\n")
    assert (result.stdout.split(), result.stderr.strip()) == (["true."], "")


def test_the_top_level_starts_where_its_encoding_cannot_be_set():
    """The console of Windows refuses that, and here a set_stream/2 of the module's own does the same."""
    refusal = "throw(error(permission_error(encoding, stream, user_output), _))"
    refuse = f"redefine_system_predicate(launch:set_stream(_, _)), assertz((launch:set_stream(_, _) :- {refusal}))"
    launcher = ROOT / "prolog" / "classroom" / "launch.pl"
    result = swipl("-g", refuse, "-g", f"use_module('{launcher}')", "-g", "launch:launch", typed="true.\n")
    assert (result.stdout.split(), result.stderr.strip()) == (["true."], "")
