"""Shows a grid to the networks, and corrects it by what they see: which way is up, and where the board ends."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

import numpy as np

from .finding import FEWEST_CELLS, MOST_CELLS
from .grids import Extent, Grid
from .lines import look_for, refitted
from .networks import numbers
from .networks.cells import CELL, SURROUND, Chances, Content, look
from .pixels import Flags, Floats, Pixels, Pyramid

MOST_CORRECTIONS = 6
_STUMP = 0.2  # The shortest piece of a line that can be seen, in cells.
_NUMBERS_FOR_TURNS = 30
_UPRIGHT_BY_HABIT = 0.5  # How many more numbers must look upright, to turn a board.


class View(NamedTuple):
    """What is seen in a board's cells, and in the ring of squares around them."""

    picture: Pyramid
    grid: Grid
    squares: Chances

    @classmethod
    def of(cls, picture: Pyramid, grid: Grid) -> View:
        return cls(picture, grid, look(grid.straightened(picture, CELL, CELL + SURROUND)))

    @property
    def cells(self) -> Chances:
        """What is seen on the board itself."""
        return Chances(*(part[1:-1, 1:-1] for part in self.squares))

    @property
    def is_cut_off(self) -> bool:
        """Whether the lines run on beyond a border, as where the picture or a window ends too soon."""
        left, top, right, bottom = self.grid.extent
        stumps = [
            *(np.array([(x, y) for x in range(left + 1, right)]) for y in (top - _STUMP, bottom + _STUMP)),
            *(np.array([(x, y) for y in range(top + 1, bottom)]) for x in (left - _STUMP, right + _STUMP)),
        ]
        numbered = self.squares.content[..., Content.NUMBER]
        # Numbers may stand in boxes, whose lines are those of the grid.
        rings = numbered[0], numbered[-1], numbered[:, 0], numbered[:, -1]
        return any(
            ring.mean() < 0.3 and look_for(self.picture, self.grid, spots).found.mean() > 0.65
            for spots, ring in zip(stumps, rings, strict=True)
        )

    def digits_at(self, spots: Floats) -> numbers.Digits:
        return numbers.read_digits(self.close_ups(spots))

    def close_ups(self, spots: Floats) -> Pixels:
        return self.grid.close_ups(self.picture, spots, numbers.SPAN, numbers.SIDE)


def view_of_board(picture: Pyramid, grid: Grid) -> View | None:
    """The view of the upright board, or None if the grid is no board."""
    view = View.of(picture, grid)
    if turns := _turns(view):
        view = View.of(picture, grid.turned(turns))
    for _ in range(MOST_CORRECTIONS):
        extent = _extent(view)
        if extent == view.grid.extent:
            return view
        if not FEWEST_CELLS <= min(extent.width, extent.height) <= max(extent.width, extent.height) <= MOST_CELLS:
            break
        view = View.of(picture, refitted(picture, view.grid.over(extent)))
    return None


def _turns(view: View) -> int:
    """The quarter turns clockwise after which most of the numbers are upright."""
    may_have_number = view.squares.content[..., [Content.WALL, Content.NUMBER]].sum(axis=2) > 0.5
    spots = view.grid.extent.widened(1).middles[may_have_number]
    close_ups = view.close_ups(spots[:: len(spots) // _NUMBERS_FOR_TURNS + 1])
    evidence = []
    for turns in range(4):
        digits = numbers.read_digits(np.rot90(close_ups, -turns, axes=(1, 2)))
        evidence.append((digits.turns[:, 0] * (1 - digits.units[:, numbers.NO_DIGIT])).sum())
        if evidence[0] > 0.9 * len(close_ups):
            break
    evidence[0] += _UPRIGHT_BY_HABIT
    return int(np.argmax(evidence))


def _extent(view: View) -> Extent:
    """The rows and columns that are mostly cells. The lines alone may take in a frame, or numbers in boxes."""
    seen = view.grid.extent.widened(1)
    in_picture = view.picture.contains(view.grid.points(seen.middles))
    is_cell = view.squares.content[..., Content.FOREIGN :].sum(axis=2) * in_picture
    top, bottom = _longest_stretch(is_cell[:, 1:-1].mean(axis=1) > 0.5)
    left, right = _longest_stretch(is_cell[1:-1].mean(axis=0) > 0.5)
    return Extent(seen.left + left, seen.top + top, seen.left + right, seen.top + bottom)


def _longest_stretch(flags: Flags) -> tuple[int, int]:
    stretches = [list(group) for is_set, group in groupby(range(len(flags)), lambda at: bool(flags[at])) if is_set]
    longest = max(stretches, key=len, default=[])
    return (longest[0], longest[-1] + 1) if longest else (0, 0)
