"""Tells a player's marks from the givens, for files that draw both alike."""

from __future__ import annotations

from typing import Any

from ..errors import NotAnAttempt
from . import Puzzle


def attempt(original: Puzzle, board: Puzzle) -> Puzzle:
    """The original's clues, with whatever else the board shows as marks. Raises InvalidPuzzle if it alters a clue."""
    shapes = [f"a {puzzle.width}x{puzzle.height} {puzzle.kind} puzzle" for puzzle in (board, original)]
    if shapes[0] != shapes[1]:
        raise NotAnAttempt(f"the board is {shapes[0]}, but the original is {shapes[1]}")
    alike: Any = board  # It is of the original's kind, which the type checker cannot see.
    if changes := list(original._clues_changed_by(alike)):
        more = f"; and {len(changes) - 8} more" if len(changes) > 8 else ""
        raise NotAnAttempt(f"the board changes the original's clues at {'; '.join(changes[:8])}{more}")
    return original._with_marks_of(alike)
