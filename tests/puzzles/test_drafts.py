"""Drafts, which need not be puzzles yet."""

import pickle

import pytest
from hypothesis import given
from strategies import puzzles, seeded

import pytracks
from pytracks import Draft, Fact, InvalidPuzzle, LightUp, Tracks

ENDS = [Fact("piece", 1, 1, "═"), Fact("piece", 3, 3, "║")]


def test_a_tracks_puzzle_is_built_up_from_a_blank_board():
    draft = Draft.blank("tracks", 3, 3).edited([Fact("row", 1, 0, 3), Fact("column", 0, 3, 3), ENDS[0]])
    with pytest.raises(InvalidPuzzle, match="expected 2 ends.*found 1"):
        draft.puzzle()
    assert draft.edited(ENDS).puzzle() == Tracks((None, None, 3), (3, None, None), ("═__", "___", "__║"))
    assert draft.edited([Fact("row", 1, 0, None), Fact("column", 0, 3, None), Fact("piece", 1, 1, None)]) == (
        Draft.blank("tracks", 3, 3)
    )


def test_walls_and_numbers_come_and_go():
    draft = Draft.blank("lightup", 3, 1).played([Fact("light", 1, 1, True), Fact("light", 1, 3, True)])
    draft = draft.edited([Fact("wall", 1, 1, True), Fact("number", 1, 2, 1)])
    assert draft.puzzle() == LightUp(["X1_"], ["__*"])
    removals = [Fact("wall", 1, 1, None), Fact("number", 1, 2, None), Fact("number", 1, 3, None)]
    assert draft.edited(removals).puzzle() == LightUp(["_X_"], ["__*"])


@pytest.mark.parametrize(
    ("kind", "clue", "problem"),
    [
        ("tracks", Fact("wall", 1, 1, True), "no clue about 'wall'"),
        ("tracks", Fact("row", 0, 0, 1), "row 0 is off"),
        ("tracks", Fact("column", 0, 1, -1), "whole number"),
        ("tracks", Fact("piece", 0, 1, "═"), "is off"),
        ("lightup", Fact("row", 1, 0, 1), "no clue about 'row'"),
        ("lightup", Fact("number", 1, 1, 5), "from 0 to 4"),
        ("lightup", Fact("wall", 4, 1, True), "is off"),
    ],
)
def test_a_clue_must_fit_the_draft(kind, clue, problem):
    with pytest.raises(InvalidPuzzle, match=problem):
        Draft.blank(kind, 3, 3).edited([clue])


@pytest.mark.parametrize("arguments", [("sudoku", 3, 3), ("tracks", 0, 3), ("lightup", 3, 10**9), ("tracks", 3.0, 3)])
def test_a_blank_draft_needs_a_kind_and_a_size(arguments):
    with pytest.raises(InvalidPuzzle):
        Draft.blank(*arguments)


@seeded
@given(puzzles())
def test_a_draft_loses_nothing_of_its_puzzle(puzzle):
    draft = pickle.loads(pickle.dumps(Draft.of(puzzle)))
    assert draft.resized(puzzle.width + 2, puzzle.height + 1).resized(puzzle.width, puzzle.height).puzzle() == puzzle
    assert draft.resized(1, 1).givens == (puzzle.givens[0][0],)
    assert (str(draft), pytracks.picture(draft)) == (str(puzzle), pytracks.picture(puzzle))


@pytest.mark.parametrize("ends", range(4))
def test_a_draft_is_drawn_and_sent_as_json_with_any_number_of_ends(ends):
    draft = Draft.blank("tracks", 3, 3).edited(Fact("piece", row, 1, "═") for row in range(1, ends + 1))
    assert [letter for letter in "ABC" if f">{letter}<" in pytracks.picture(draft)] == list("ABC"[:ends])
    assert pytracks.from_json(pytracks.to_json(draft)) == draft


@pytest.mark.parametrize(
    "loose", [Draft.blank("tracks", 3, 3).edited(ENDS).puzzle(), LightUp(["__X", "___", "___"])], ids=lambda p: p.kind
)
def test_the_additions_of_an_analysis_can_be_made(loose):
    assert pytracks.count(loose) > 1
    assert pytracks.count(Draft.of(loose).edited(pytracks.analyze(loose).additions).puzzle()) == 1
