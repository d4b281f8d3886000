"""The Prolog source by itself, with no Python in between."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FACTS = ROOT / "puzzles" / "lightup" / "facts"


def swipl(*arguments, typed="", folder=ROOT):
    command = ["swipl", "-q", "-f", "none", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=folder, timeout=120)


def answers(program, puzzle, typed, folder=ROOT):
    result = swipl(ROOT / "prolog" / program, puzzle, typed=typed, folder=folder)
    assert result.stderr.strip() == ""
    return [line for line in result.stdout.splitlines() if line]


@pytest.mark.parametrize("suite", sorted(ROOT.glob("tests/prolog/*.plt")), ids=lambda path: path.stem)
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
