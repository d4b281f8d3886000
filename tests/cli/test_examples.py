"""The example folders, each puzzle against the answer beside it."""

from pathlib import Path

import pytest
from click.testing import CliRunner

import pytracks
from pytracks.cli import main
from pytracks.puzzles.symmetry import canonical_answer

PUZZLES = Path(__file__).parents[2] / "puzzles"


def name(path):
    return str(path.relative_to(PUZZLES))


@pytest.mark.parametrize("answers", sorted(PUZZLES.rglob("*.solved.*")), ids=name)
def test_solving_gives_the_answer_file(answers):
    puzzles = answers.with_name(answers.name.replace(".solved", ""))
    result = CliRunner().invoke(main, ["solve", str(puzzles)])
    assert (result.exit_code, result.stdout_bytes) == (0, answers.read_bytes())
    assert all(pytracks.check(board) for board in pytracks.read(answers))
    assert not any(pytracks.check(board) for board in pytracks.read(puzzles))


@pytest.mark.parametrize("path", sorted(PUZZLES.glob("*/graded/*[0-9].txt")), ids=name)
def test_the_collection_has_the_grades_in_its_names(path):
    tier, size = path.stem.split("-")
    puzzles = pytracks.read(path)
    assert {f"{puzzle.width}x{puzzle.height}" for puzzle in puzzles} == {size}
    assert [grade.tier for grade in pytracks.batch(pytracks.grade, puzzles)] == [tier] * 10


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_no_answer_of_the_collection_repeats_even_turned_or_flipped(kind):
    answers = [board for path in (PUZZLES / kind / "graded").glob("*.solved.txt") for board in pytracks.read(path)]
    assert len({canonical_answer(board) for board in answers}) == len(answers) == 120


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_the_collections_seed_still_makes_it(kind):
    made = pytracks.generate(kind, 7, 7, difficulty="tricky", count=10, seed=2026)
    assert list(made) == pytracks.read(PUZZLES / kind / "graded" / "tricky-7x7.txt")


def test_most_tracks_grades_are_simon_tathams():
    puzzles = pytracks.read(PUZZLES / "benchmarks" / "tracks" / "graded.txt")
    theirs = (PUZZLES / "benchmarks" / "tracks" / "graded.grades").read_text().split()
    ours = [grade.tier for grade in pytracks.batch(pytracks.grade, puzzles)]
    assert "expert" not in ours
    assert sum(a == b for a, b in zip(ours, theirs, strict=True)) >= 0.8 * len(puzzles)
