"""The eight ways to turn and flip a puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import MISSING, fields
from hashlib import sha256

from . import Puzzle, require_puzzle


def images(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The puzzle's givens in each rotation and reflection, itself among them."""
    for _ in range(4):
        yield (puzzle := puzzle._transposed())
        yield (puzzle := puzzle._mirrored())


def canonical_key(puzzle: Puzzle) -> str:
    """The same for two puzzles exactly when they have the same clues, however turned or flipped. Marks do not count.

    It is 32 hexadecimal digits, and is the same in every version.
    """
    least = min(map(_clues, images(require_puzzle(puzzle))))
    return sha256(least.encode()).hexdigest()[:32]


def _clues(puzzle: Puzzle) -> str:
    """Its marks are the fields that may be left out."""
    return repr([puzzle.kind, *(getattr(puzzle, field.name) for field in fields(puzzle) if field.default is MISSING)])


def canonical_answer(solved: Puzzle) -> str:
    """The same for two solved puzzles whose answers, clues aside, are rotations or reflections of each other."""
    return canonical_key(solved._answer_alone())
