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
    (tmp_path / "board.pl").write_text(":- open(ran, write, Out), close(Out).\nsize(1, 2).\nsolved.\nsolve :- fail.\n")
    assert answers("solver.pl", "board.pl", "solved.\nsolve.\nsolved.\n", tmp_path) == ["false.", "true.", "true."]
    assert not (tmp_path / "ran").exists()
