"""Hypothesis strategies for well-formed puzzles. They need not have a solution."""

from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from pytracks.puzzles import PIECE_SIDES, STEPS, Fact, LightUp, Tracks

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)


def _grids(symbols, width, height):
    row = st.lists(st.sampled_from(symbols), min_size=width, max_size=width)
    return st.lists(row, min_size=height, max_size=height)


def _rows(grid):
    return tuple(map("".join, grid))


def _marks_on(givens, marks):
    return _rows(
        [mark if given == "_" else "_" for given, mark in zip(*rows, strict=True)]
        for rows in zip(givens, marks, strict=True)
    )


@st.composite
def light_up_puzzles(draw, cells="______X01234", marks="", min_side=1, max_side=8):
    """Light Up boards whose givens and marks are drawn from those symbols."""
    width, height = draw(st.integers(min_side, max_side)), draw(st.integers(min_side, max_side))
    givens = _rows(draw(_grids(cells, width, height)))
    return LightUp(givens, _marks_on(givens, draw(_grids("_" + marks, width, height))) if marks else ())


def _ways_out(row, column, sides, width, height):
    return [side for side in sides if not (0 <= row + STEPS[side][0] < height and 0 <= column + STEPS[side][1] < width)]


@st.composite
def tracks_puzzles(draw, cells="______x+═║╔╗╚╝", ends=("NESW", "NESW"), hints=None, min_side=2, max_side=8):
    """Tracks boards without marks. Each end leaves by one of the sides named for it."""
    width, height = draw(st.integers(min_side, max_side)), draw(st.integers(min_side, max_side))
    grid = draw(_grids(cells, width, height))
    places = [(row, column) for row in range(height) for column in range(width)]
    for row, column in places:
        if _ways_out(row, column, PIECE_SIDES.get(grid[row][column], ""), width, height):
            grid[row][column] = cells[0]
    for sides in ends:
        choices = [
            (place, piece)
            for place in places
            for piece in PIECE_SIDES
            if _ways_out(*place, PIECE_SIDES[piece], width, height) in [[side] for side in sides]
        ]
        (row, column), piece = draw(st.sampled_from(choices))
        grid[row][column] = piece
        places.remove((row, column))
    hints = st.none() | st.integers(0, 12) if hints is None else hints
    return Tracks(draw(st.tuples(*[hints] * width)), draw(st.tuples(*[hints] * height)), _rows(grid))


@st.composite
def marked_tracks_puzzles(draw):
    """Tracks boards with marks on cells and on single sides."""
    puzzle = draw(tracks_puzzles())
    marks = _marks_on(puzzle.givens, draw(_grids("___x+═║╔╗╚╝", puzzle.width, puzzle.height)))
    rows, columns = st.integers(1, puzzle.height - 1), st.integers(1, puzzle.width - 1)
    sides = st.builds(Fact, st.sampled_from(["east", "south"]), rows, columns, st.booleans())
    return replace(puzzle, marks=marks, sides=draw(st.frozensets(sides, max_size=3)))


def tracks_answers():
    """Tracks boards with no cell left open."""
    return tracks_puzzles(cells="xxxx═║╔╗╚╝")


def tatham_tracks_puzzles():
    """The Tracks boards that a game ID can hold."""
    return tracks_puzzles(cells="_" * 30 + "═║╔╗╚╝", ends=("W", "S"), hints=st.integers(0, 12), min_side=4)


def puzzles():
    """Puzzles of both kinds, with every sort of given and mark."""
    return light_up_puzzles(cells="________X0123459", marks="*+") | marked_tracks_puzzles()
