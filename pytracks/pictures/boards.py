"""Finds and reads every board in a picture."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from . import lightup, tracks
from .finding import find_grids
from .grids import Grid
from .pixels import VOID, Pixels, Pyramid
from .readings import Reading
from .views import View, view_of_board

MOST_OTHER_GRIDS = 12  # To look at before giving up, since a page of tables could take long.


class Board(NamedTuple):
    reading: Reading
    view: View

    def straightened(self, cell: int, margin: int) -> Pixels:
        """The board seen straight on, for a person to compare with the reading."""
        pixels = self.view.grid.straightened(self.view.picture, cell, margin)
        pixels[(pixels == VOID).all(axis=2)] = 255
        return pixels


def find_boards(rgb: bytes, width: int, height: int) -> list[Board]:
    """The boards, in reading order. The picture has three bytes to a pixel, row by row."""
    if min(width, height) < 32:
        return []
    picture = Pyramid(np.frombuffer(rgb, np.uint8).reshape(height, width, 3))
    boards: list[Board] = []
    others, grids = 0, find_grids(picture)
    # Beams of light along the middles of cells look like lines, and halve the cells.
    doubled = [twice for grid in grids if min(grid.extent.width, grid.extent.height) >= 8 for twice in grid.doubled()]
    for grid in grids + doubled:
        if others == MOST_OTHER_GRIDS or any(_overlap(grid, board.view.grid) for board in boards):
            continue
        view = view_of_board(picture, grid)
        is_new = view and not any(_overlap(view.grid, board.view.grid) for board in boards)
        if view and is_new and (reading := tracks.read(view) or lightup.read(view)):
            boards.append(Board(reading, view))
        else:
            others += 1
    return _in_reading_order(boards)


def _overlap(one: Grid, other: Grid) -> bool:
    return bool(one.covers(other.corners.mean(axis=0)) or other.covers(one.corners.mean(axis=0)))


def _in_reading_order(boards: list[Board]) -> list[Board]:
    """Row by row. A row is the highest board that is left, and all those that start above its middle."""
    if not boards:
        return []
    upright = np.linalg.inv(boards[0].view.grid.axes(np.zeros(2)))
    corners = [board.view.grid.corners @ upright for board in boards]
    left = sorted(range(len(boards)), key=lambda index: corners[index][:, 1].min())
    order: list[int] = []
    while left:
        row = [index for index in left if corners[index][:, 1].min() < corners[left[0]][:, 1].mean()]
        order += sorted(row, key=lambda index: corners[index][:, 0].min())
        left = left[len(row) :]
    return [boards[index] for index in order]
