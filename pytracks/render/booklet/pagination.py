"""Decides how large each size of board is, and where on a page each board goes. Lengths are in points.

A size has one cell and one grid of slots for the whole booklet, so its boards match from page to page.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from math import ceil
from typing import NamedTuple

from ..lengths import MILLIMETRE
from ..picture.shapes import Drawing
from .contents import Problem

GAP = 4 * MILLIMETRE
_LEAST_TIGHTENED = 0.75

Size = tuple[int, int]


class Sizing(NamedTuple):
    """Use the first of `counts` that keeps cells at least `smallest` wide, or failing that the last.

    `caption` is the room above a board, and `gap` is that below it.
    """

    counts: tuple[int, ...]
    smallest: float
    largest: float
    caption: float
    gap: float


TO_WRITE_IN = Sizing((6, 4, 2, 1), smallest=6.4 * MILLIMETRE, largest=13 * MILLIMETRE, caption=18, gap=15)
TO_LOOK_UP = Sizing((20, 12, 9, 6, 4, 2, 1), smallest=3.3 * MILLIMETRE, largest=5 * MILLIMETRE, caption=14, gap=8)


class Board(NamedTuple):
    problem: Problem
    drawing: Drawing

    @property
    def size(self) -> Size:
        return self.problem.puzzle.width, self.problem.puzzle.height


class Room(NamedTuple):
    """What a board needs, in cells, with all that is drawn around its frame. The frame is in the middle of `width`."""

    width: float
    above: float
    rest: float

    @classmethod
    def of(cls, board: Board) -> Room:
        bounds, middle = board.drawing.bounds, (board.size[0] + 1) / 2
        return cls(2 * max(middle - bounds.left, bounds.right - middle), 0.5 - bounds.top, bounds.bottom - 0.5)

    @classmethod
    def for_any(cls, rooms: Iterable[Room]) -> Room:
        return cls(*map(max, zip(*rooms, strict=True)))


class Grid(NamedTuple):
    slots: int
    columns: int
    cell: float

    @property
    def rows(self) -> int:
        return ceil(self.slots / self.columns)


class Slot(NamedTuple):
    """Where a board goes: the middle and the width of its slot, and the tops of its caption and of its frame."""

    board: Board
    cell: float
    middle: float
    width: float
    top: float
    frame: float


class Scale:
    """The grids for `sections` of boards, on pages with `width` by `height` to fill."""

    def __init__(self, sections: Sequence[Sequence[Board]], width: float, height: float, sizing: Sizing) -> None:
        self._width, self._height, self._sizing = width, height, sizing
        alike = defaultdict(list)
        for board in chain(*sections):
            alike[board.size].append(Room.of(board))
        self._rooms = {size: Room.for_any(rooms) for size, rooms in alike.items()}
        # A few boards spread out over their page.
        enough = min((count for count in sizing.counts if count >= max(map(len, sections))), default=sizing.counts[0])
        counts = [count for count in sizing.counts if count <= enough]
        groups = [list(alike)] if len(counts) == 1 else [[size] for size in alike]
        grids = {size: grid for sizes in groups for size, grid in self._shared_grid(sizes, counts).items()}
        # Boards that can share a row leave the same room above their frames, so that those line up.
        self._above: dict[int, float] = defaultdict(float)
        for size, grid in grids.items():
            self._above[grid.columns] = max(self._above[grid.columns], self._rooms[size].above * grid.cell)
        self.grids = {size: self._within(height, size, grid) for size, grid in grids.items()}

    def tighten(self, boards: Sequence[Board], height: float) -> None:
        """Shrinks the sizes that `boards` start with, if it takes little for a page of only `height` to hold them."""
        for size in {board.size for board in boards[: self.grids[boards[0].size].slots]}:
            grid = self.grids[size]
            less = self._within(height, size, grid)
            is_roomy = less.cell >= self._sizing.smallest or len(self._sizing.counts) == 1
            if is_roomy and less.cell >= _LEAST_TIGHTENED * grid.cell:
                self.grids[size] = less

    def page(self, boards: Sequence[Board], top: float, bottom: float) -> list[Slot]:
        """The slots for as many of `boards` as go between `top` and `bottom`."""
        slots: list[Slot] = []
        height, most = bottom - top, max(grid.slots for grid in self.grids.values())
        for row in self._rows(boards[:most]):
            grids = [self.grids[board.size] for board in row]
            above = self._sizing.caption + self._above[grids[0].columns]
            rest = max(self._rooms[board.size].rest * self.grids[board.size].cell for board in row)
            needed = above + rest + self._sizing.gap
            pitch = max(needed, height / min(grid.rows for grid in grids))
            if top + pitch > bottom + 0.01:
                break
            start, width = top + min((pitch - needed) / 2, GAP), self._width / grids[0].columns
            for column, (board, grid) in enumerate(zip(row, grids, strict=True)):
                slots.append(Slot(board, grid.cell, (column + 0.5) * width, width, start, start + above))
            top += pitch
        return slots

    def _rows(self, boards: Sequence[Board]) -> Iterator[list[Board]]:
        for columns, alike in groupby(boards, lambda board: self.grids[board.size].columns):
            run = list(alike)
            yield from (run[start : start + columns] for start in range(0, len(run), columns))

    def _shared_grid(self, sizes: Sequence[Size], counts: Sequence[int]) -> dict[Size, Grid]:
        """The same slots for all these sizes."""
        for count in counts:
            ways = [{size: self._grid(size, count, columns) for size in sizes} for columns in range(count, 0, -1)]
            best = max(ways, key=_merit)
            if all(grid.cell >= self._sizing.smallest for grid in best.values()):
                break
        return best

    def _grid(self, size: Size, count: int, columns: int) -> Grid:
        room = self._rooms[size]
        across = (self._width / columns - GAP * (columns > 1)) / room.width
        down = self._board_height(self._height, ceil(count / columns)) / (room.above + room.rest)
        return Grid(count, columns, min(across, down, self._sizing.largest))

    def _within(self, height: float, size: Size, grid: Grid) -> Grid:
        down = (self._board_height(height, grid.rows) - self._above[grid.columns]) / self._rooms[size].rest
        return grid._replace(cell=min(grid.cell, down))

    def _board_height(self, height: float, rows: int) -> float:
        return height / rows - self._sizing.caption - self._sizing.gap


def _merit(grids: dict[Size, Grid]) -> tuple[float, int, int]:
    """Large cells, then full rows, then the shape that is nearest to a square."""
    least = min(grids.values(), key=lambda grid: grid.cell)
    return least.cell, least.slots - least.rows * least.columns, -least.rows - least.columns
