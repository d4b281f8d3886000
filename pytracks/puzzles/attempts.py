"""Tells a player's marks from the givens, for files that draw both alike or that leave the clues out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..errors import NotAnAttempt
from . import Puzzle


@dataclass(frozen=True)
class Marks:
    """An answer with no board: the row, column and symbol of each mark. It means something only beside its puzzle."""

    kind: str
    cells: tuple[tuple[int, int, str], ...]


def attempt(original: Puzzle, board: Puzzle | Marks) -> Puzzle:
    """The original's clues, with whatever else the board shows as marks. Raises InvalidPuzzle if it alters a clue.

    A board may leave out all its walls, or all its hints: they are then taken from the original.
    """
    if board.kind == original.kind:
        alike: Any = board  # It is of the original's kind, which the type checker cannot see.
        board = _laid_on(original, board) if isinstance(board, Marks) else original._with_clues_for(alike)
    if isinstance(board, Marks):
        raise NotAnAttempt(f"the marks are those of a {board.kind} puzzle, but the original is {original.kind}")
    shapes = [f"a {puzzle.width}x{puzzle.height} {puzzle.kind} puzzle" for puzzle in (board, original)]
    if shapes[0] != shapes[1]:
        raise NotAnAttempt(f"the board is {shapes[0]}, but the original is {shapes[1]}")
    alike = board
    if changes := list(original._clues_changed_by(alike)):
        more = f"; and {len(changes) - 8} more" if len(changes) > 8 else ""
        raise NotAnAttempt(f"the board changes the original's clues at {'; '.join(changes[:8])}{more}")
    return original._with_marks_of(alike)


def shows_no_clues(board: Puzzle | Marks) -> bool:
    """Whether nothing on the board says which puzzle it answers."""
    return isinstance(board, Marks) or not board._shows_clues()


def _laid_on(original: Puzzle, marks: Marks) -> Puzzle:
    symbols: dict[tuple[int, int], str] = {}
    for row, column, symbol in marks.cells:
        if not original.contains(row, column):
            raise NotAnAttempt(f"row {row}, column {column} is off the {original.width}x{original.height} board")
        if symbols.setdefault((row, column), symbol) != symbol:
            raise NotAnAttempt(f"row {row}, column {column} has two different marks")
    return original._drawn_over(marks.cells)
