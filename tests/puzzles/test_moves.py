"""Moves, which act alike in both puzzles, and a game's undo and redo."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import seeded, tracks_puzzles

from pytracks import Fact, Game, InvalidPuzzle, LightUp, Tracks
from pytracks.puzzles import PIECE_SIDES, cells_beside
from pytracks.puzzles.pieces import crosses

TRACKS = Tracks((None,) * 4, (None,) * 3, ("____", "═__═", "_+x_"))
LIGHT_UP = LightUp(("_1__", "___X", "2___"))
LIGHT, DOT = Fact("light", 1, 1, True), Fact("light", 2, 2, False)


@pytest.mark.parametrize(
    ("puzzle", "move"),
    [
        (LIGHT_UP, Fact("light", 1, 2, True)),
        (LIGHT_UP, Fact("light", 2, 4, None)),
        (TRACKS, Fact("piece", 2, 1, "║")),
        (TRACKS, Fact("track", 2, 1, None)),
        (TRACKS, Fact("track", 3, 2, False)),
        (TRACKS, Fact("east", 2, 1, False)),
        (TRACKS, Fact("east", 2, 3, None)),
        (TRACKS, Fact("south", 1, 1, True)),
        (TRACKS, Fact("south", 2, 3, True)),
    ],
)
def test_a_move_may_not_change_a_given(puzzle, move):
    with pytest.raises(InvalidPuzzle, match="is given, so it cannot be changed"):
        puzzle.played([move])


@pytest.mark.parametrize(
    ("puzzle", "move", "problem"),
    [
        (LIGHT_UP, Fact("light", 4, 1, True), "off the 4x3 board"),
        (TRACKS, Fact("east", 1, 4, True), "off the 4x3 board"),
        (LIGHT_UP, Fact("track", 1, 1, None), "cannot be marked with 'track'"),
        (TRACKS, Fact("light", 1, 1, None), "cannot be marked with 'light'"),
        (TRACKS, Fact("piece", 1, 1, "?"), "found the piece"),
    ],
)
def test_a_move_must_fit_the_board(puzzle, move, problem):
    with pytest.raises(InvalidPuzzle, match=problem):
        puzzle.played([move])


@pytest.mark.parametrize(
    ("puzzle", "first", "second"),
    [
        (LIGHT_UP, LIGHT, LIGHT._replace(value=False)),
        (TRACKS, Fact("piece", 1, 2, "╔"), Fact("track", 1, 2, True)),
        (TRACKS, Fact("track", 1, 2, False), Fact("east", 1, 2, True)),
        (TRACKS, Fact("east", 1, 2, True), Fact("track", 1, 2, False)),
        (TRACKS, Fact("east", 1, 2, True), Fact("east", 1, 2, False)),
        (TRACKS, Fact("piece", 3, 2, "╚"), Fact("piece", 3, 2, "╝")),
    ],
)
def test_the_later_move_wins_and_none_rubs_out(puzzle, first, second):
    assert puzzle.played([first, second]) == puzzle.played([second]) != puzzle
    assert puzzle.played([first, first._replace(value=None)]) == puzzle


@pytest.mark.parametrize(("puzzle", "move"), [(LIGHT_UP, LIGHT), (TRACKS, Fact("east", 1, 1, True))])
def test_a_move_may_be_a_plain_list_but_moves_come_in_a_list(puzzle, move):
    assert puzzle.played([list(move)]) == puzzle.played([move])
    with pytest.raises(TypeError, match="expected facts"):
        puzzle.played(move)
    with pytest.raises(TypeError, match="True, False or None"):
        puzzle.played([move._replace(value="no")])


def test_a_drag_makes_pieces_and_may_run_along_a_given():
    assert TRACKS.played([Fact("east", 2, 1, True)]) == TRACKS
    laid = TRACKS.played(Fact("east", 2, column, True) for column in (1, 2, 3))
    assert (laid.rows[1], laid.sides) == ("════", frozenset())


@pytest.mark.parametrize("value", [False, None])
def test_closing_a_side_of_a_piece_keeps_its_other_side(value):
    played = TRACKS.played([Fact("piece", 1, 2, "═"), closed := Fact("east", 1, 2, value)])
    assert played.marks == TRACKS.marks
    assert played.sides == {Fact("east", 1, 1, True)} | ({closed} if value is False else set())


@seeded
@given(tracks_puzzles(cells="________x+═╔", max_side=4), st.data())
def test_after_a_move_on_a_side_nothing_beside_it_says_otherwise(puzzle, data):
    rows, columns = st.integers(1, puzzle.height), st.integers(1, puzzle.width)
    sides = st.builds(Fact, st.sampled_from(["east", "south"]), rows, columns, st.booleans())
    cells = st.builds(Fact, st.just("piece"), rows, columns, st.sampled_from([None, *PIECE_SIDES]))
    for move in data.draw(st.lists(sides | cells, min_size=15, max_size=30)):
        try:
            played = puzzle.played([move])
        except InvalidPuzzle:
            continue
        assert played.givens == puzzle.givens
        if move.about != "piece":
            symbols = [played.rows[row - 1][column - 1] for row, column in cells_beside(move)]
            said = set(map(crosses, symbols, "EW" if move.about == "east" else "SN"))
            said |= {side.value for side in played.sides if side[:3] == move[:3]}
            assert said - {None} == {move.value}
        puzzle = played


def test_undo_and_redo_go_through_the_changes():
    game = Game(LIGHT_UP)
    game.play(LIGHT)
    game.play(LIGHT)
    game.play(DOT, LIGHT._replace(value=None))
    positions = game.history
    assert [puzzle.marks[:2] for puzzle in positions] == [("____", "____"), ("*___", "____"), ("____", "_+__")]
    assert [game.undo() for _ in range(3)] == [True, True, False]
    assert game.puzzle == LIGHT_UP
    assert [game.redo() for _ in range(3)] == [True, True, False]
    assert game.history == positions


def test_a_new_move_ends_redo_and_a_restart_can_be_undone():
    game = Game(LIGHT_UP)
    game.play(LIGHT)
    game.undo()
    game.play(DOT)
    assert not game.redo()
    game.restart()
    assert (game.puzzle, game.undo(), game.puzzle) == (LIGHT_UP, True, LIGHT_UP.played([DOT]))


def test_moves_are_made_together_or_not_at_all():
    game = Game(LIGHT_UP)
    with pytest.raises(InvalidPuzzle):
        game.play(LIGHT, Fact("light", 1, 2, True))
    assert game.history == (LIGHT_UP,)
