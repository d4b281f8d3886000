"""Tells new puzzles from repeats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Any

from . import Puzzle, filled_cells, require_puzzle
from .symmetry import canonical_key, images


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
            known = self._by_outline[outline] = {canonical_key(known)}
        is_new = (key := canonical_key(puzzle)) not in known
        known.add(key)
        return is_new


class UsedPuzzles:
    """Holds a puzzle if one of its boards shows all that puzzle's clues, however turned or flipped.

    Such a board is the same puzzle, or has more clues to the same answer. A file of Tracks answers cannot tell the
    givens from the rest, and is still recognised in this way.
    """

    def __init__(self, boards: Iterable[Puzzle]) -> None:
        self._alike: dict[Hashable, list[Any]] = defaultdict(list)
        for board in map(require_puzzle, boards):
            self._alike[_numbers(board)].append(board)

    def __bool__(self) -> bool:
        return bool(self._alike)

    def __contains__(self, puzzle: Puzzle) -> bool:
        pairs = ((image, board) for image in images(puzzle) for board in self._alike.get(_numbers(image), ()))
        return bool(self) and any(not any(image._clues_changed_by(board)) for image, board in pairs)


def _numbers(puzzle: Puzzle) -> Hashable:
    return puzzle.kind, puzzle.width, puzzle._clues_every_attempt_shows()


def _outline(puzzle: Puzzle) -> tuple[int, ...]:
    """How far each given is from the middle of the board, which no turn or flip changes."""
    rows, columns = puzzle.height + 1, puzzle.width + 1
    cells = filled_cells(puzzle.givens)
    return tuple(sorted((2 * row - rows) ** 2 + (2 * column - columns) ** 2 for row, column, _ in cells))
