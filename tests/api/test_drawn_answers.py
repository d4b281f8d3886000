"""What a setter has drawn is kept by the analysis, and is what a refusal speaks of."""

import random

import pytest

import pytracks
from pytracks import Draft, Fact
from pytracks.puzzles import filled_cells


def loosened(puzzle, chance):
    """The puzzle with most of its numbers left out."""
    if puzzle.kind == "tracks":
        numbers = [Fact("row", line, 0, None) for line in range(1, 7)]
        numbers += [Fact("column", 0, line, None) for line in range(1, 7)]
    else:
        numbers = [Fact("number", row, column, None) for row, column, _ in filled_cells(puzzle.givens)]
    return Draft.of(puzzle).edited(chance.sample(numbers, len(numbers) * 2 // 3)).puzzle()


def mended(draft, changes):
    return Draft.of(draft).edited(changes).puzzle()


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_additions_and_repairs_keep_the_answer(kind):
    chance, verdicts = random.Random(1), set()
    for puzzle in pytracks.generate(kind, 6, 6, count=6, seed=1):
        loose = loosened(puzzle, chance)
        intended = chance.choice(list(pytracks.solutions(loose, limit=8)))
        numbered = pytracks.to_json(puzzle) | {"marks": list(intended.marks)}
        for draft in (intended, pytracks.from_json(numbered)):
            analysis = pytracks.analyze(draft, keep_marks=True)
            verdicts.add(analysis.verdict)
            assert (analysis.verdict == "none") == (not pytracks.check(draft).solved)
            assert analysis.verdict != "none" or analysis.repairs
            for repair in analysis.repairs:
                assert pytracks.check(mended(draft, repair.changes)).solved
                assert repair.unique == (pytracks.count(repair.puzzle, limit=2) == 1)
            if analysis.additions:
                verdicts.add("added")
                assert pytracks.check(mended(draft, analysis.additions)).solved
                assert pytracks.count(analysis.mended, limit=2) == 1
    assert verdicts >= {"none", "many", "added"}


@pytest.mark.parametrize("clues", [[], [Fact("piece", 3, 1, "╝")], [Fact("piece", 1, 4, "═")]], ids=str)
def test_a_design_without_its_ends_gets_a_track_that_fills_the_board(clues):
    for puzzle in pytracks.generate("tracks", draft=Draft.blank("tracks", 8, 8).edited(clues), count=12, seed=1):
        assert sum(puzzle.row_hints) >= 20


def test_a_drawn_loop_is_blamed_on_its_own_cells():
    sides = [("east", 3, 3, True), ("south", 3, 4, True), ("east", 4, 3, True), ("south", 3, 3, True)]
    with pytest.raises(pytracks.NoSolution, match="loop through cells r3c3, r3c4, r4c3 and r4c4"):
        next(pytracks.generate("tracks", draft=Draft.blank("tracks", 8, 8).played(sides), seed=1))


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        (["____", "_═x_", "____"], "runs into row 2, column 3, which is crossed out"),
        (["__╔═", "_═_═", "____"], "is one of three that run into row 2, column 3"),
    ],
)
def test_track_that_cannot_be_joined_up_is_a_broken_rule(marks, words):
    board = pytracks.Tracks([None] * 4, [None] * 3, ["____", "═___", "═___"], marks)
    assert any(words in violation.text for violation in pytracks.progress(board).broken)
