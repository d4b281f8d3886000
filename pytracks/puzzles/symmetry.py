"""The eight ways to turn and flip a puzzle."""

from __future__ import annotations

from collections.abc import Iterator

from . import LightUp, Puzzle, Tracks

_MIRRORED = str.maketrans("╚╝╔╗", "╝╚╗╔")
_TRANSPOSED = str.maketrans("═║╚╗", "║═╗╚")


def images(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The puzzle's givens in each rotation and reflection, itself among them."""
    for _ in range(4):
        yield (puzzle := _transposed(puzzle))
        yield (puzzle := _mirrored(puzzle))


def canonical(puzzle: Puzzle) -> str:
    """The same for two puzzles exactly when one is a rotation or reflection of the other."""
    return min(map(repr, images(puzzle)))


def _mirrored(puzzle: Puzzle) -> Puzzle:
    rows = tuple(row[::-1].translate(_MIRRORED) for row in puzzle.givens)
    return Tracks(puzzle.column_hints[::-1], puzzle.row_hints, rows) if isinstance(puzzle, Tracks) else LightUp(rows)


def _transposed(puzzle: Puzzle) -> Puzzle:
    rows = tuple("".join(column).translate(_TRANSPOSED) for column in zip(*puzzle.givens, strict=True))
    return Tracks(puzzle.row_hints, puzzle.column_hints, rows) if isinstance(puzzle, Tracks) else LightUp(rows)
