"""The eight ways to turn and flip a puzzle."""

from __future__ import annotations

from collections.abc import Iterator

from . import Puzzle


def images(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The puzzle's givens in each rotation and reflection, itself among them."""
    for _ in range(4):
        yield (puzzle := puzzle._transposed())
        yield (puzzle := puzzle._mirrored())


def canonical(puzzle: Puzzle) -> str:
    """The same for two puzzles exactly when one is a rotation or reflection of the other."""
    return min(map(repr, images(puzzle)))


def canonical_answer(solved: Puzzle) -> str:
    """The same for two solved puzzles whose answers, clues aside, are rotations or reflections of each other."""
    return canonical(solved._answer_alone())
