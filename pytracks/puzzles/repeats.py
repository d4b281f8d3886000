"""Tells new puzzles from repeats."""

from __future__ import annotations

from . import Puzzle, filled_cells
from .symmetry import canonical


class DistinctPuzzles:
    """A set of puzzles in which one counts as the same as its rotations and reflections."""

    def __init__(self) -> None:
        self._by_outline: dict[tuple[int, ...], Puzzle | set[str]] = {}

    def add(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle is new. Turning it is slow, so that waits until another has the same outline."""
        outline = _outline(puzzle)
        if (known := self._by_outline.get(outline)) is None:
            self._by_outline[outline] = puzzle
            return True
        if not isinstance(known, set):
            known = self._by_outline[outline] = {canonical(known)}
        is_new = (key := canonical(puzzle)) not in known
        known.add(key)
        return is_new


def _outline(puzzle: Puzzle) -> tuple[int, ...]:
    """How far each given is from the middle of the board, which no turn or flip changes."""
    rows, columns = puzzle.height + 1, puzzle.width + 1
    cells = filled_cells(puzzle.givens)
    return tuple(sorted((2 * row - rows) ** 2 + (2 * column - columns) ** 2 for row, column, _ in cells))
