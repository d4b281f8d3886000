"""Finds which of a course's puzzles a board is an attempt at."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import ne

from . import Puzzle
from .attempts import Marks, shows_no_clues

_MOST_CHANGED = 1 / 4  # With more of its clues changed, a board is another puzzle.

Shape = tuple[str, int, int]


class Course:
    """The puzzles that were set, without any marks. They are known by their place in `puzzles`."""

    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        self.puzzles = [puzzle.fresh() for puzzle in puzzles]
        self._by_clues: dict[Shape, dict[Sequence[object], list[int]]] = defaultdict(lambda: defaultdict(list))
        for index, puzzle in enumerate(self.puzzles):
            self._by_clues[_shape(puzzle)][puzzle._clues_every_attempt_shows()].append(index)

    def nearest(self, board: Puzzle | Marks) -> list[int]:
        """The puzzles whose clues are most like the board's, if any are near enough. With no clues, any may be."""
        if isinstance(board, Marks) or shows_no_clues(board):
            return [index for index, puzzle in enumerate(self.puzzles) if puzzle.kind == board.kind]
        candidates, clues = self._by_clues.get(_shape(board), {}), board._clues_every_attempt_shows()
        if clues in candidates:
            return candidates[clues]
        changes = {other: sum(map(ne, other, clues)) for other in candidates}
        fewest = min(changes.values(), default=len(clues))
        if fewest > _MOST_CHANGED * len(clues):
            return []
        return [index for other, count in changes.items() if count == fewest for index in candidates[other]]


def _shape(puzzle: Puzzle) -> Shape:
    return puzzle.kind, puzzle.width, puzzle.height
