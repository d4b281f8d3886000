"""Decides how many boards share a page, and how large they are. Lengths are in points."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ..picture.shapes import Bounds

MILLIMETRE = 72 / 25.4
GUTTER, CAPTION = 14, 16


class Sizing(NamedTuple):
    """Use the first of `counts` that keeps cells at least `smallest` wide, or failing that the last."""

    counts: tuple[int, ...]
    smallest: float
    largest: float


TO_WRITE_IN = Sizing((6, 4, 2, 1), smallest=6.5 * MILLIMETRE, largest=13 * MILLIMETRE)
TO_LOOK_UP = Sizing((20, 12, 9, 6, 4, 2, 1), smallest=3.3 * MILLIMETRE, largest=5 * MILLIMETRE)


class Grid(NamedTuple):
    """A page divided into equal slots, each for a caption and a board."""

    slots: int
    columns: int
    slot_width: float
    slot_height: float

    def cell_size(self, board: Bounds) -> float:
        return min((self.slot_width - GUTTER) / board.width, (self.slot_height - GUTTER - CAPTION) / board.height)

    def smallest_cell(self, boards: Sequence[Bounds]) -> float:
        return min(map(self.cell_size, boards[: self.slots]))


def choose_grid(boards: Sequence[Bounds], width: float, height: float, sizing: Sizing) -> Grid:
    """The grid for a page that starts with the first of `boards`."""
    grids = [_roomiest_grid(boards, count, width, height) for count in sizing.counts]
    roomy = [grid for grid in grids if grid.smallest_cell(boards) >= sizing.smallest] or grids[-1:]
    # The last few boards may spread out over their page, as long as that makes them larger.
    final = [grid for grid in roomy if grid.slots >= len(boards)]
    return max(final, key=lambda grid: min(grid.smallest_cell(boards), sizing.largest), default=roomy[0])


def _roomiest_grid(boards: Sequence[Bounds], count: int, width: float, height: float) -> Grid:
    grids = (Grid(count, columns, width / columns, height / ceil(count / columns)) for columns in range(1, count + 1))
    return max(grids, key=lambda grid: grid.smallest_cell(boards))
