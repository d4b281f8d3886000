"""Says what each cell of a straightened board shows.

It looks at each cell by itself, and then compares it with its neighbours and with the whole board, because what makes
a wall or a given piece is how it differs from the rest.
"""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ..pixels import Floats, Pixels
from .layers import answers, convolved, features, softmax

CELL = 32  # The pixels to a cell's side.
SURROUND = 10  # The pixels that the network sees beyond a cell.
STRIDES = (4, 1, 2, 2, 2)
COMPARISONS = 2
ROWS_AT_ONCE = 4  # Keeps the memory small on a large board.


class Content(IntEnum):
    """What a square of the grid shows. The pieces are named by the sides that they cross."""

    OUTSIDE = 0
    NUMBER = 1  # A number that is not on a wall.
    FOREIGN = 2  # A cell of another kind of puzzle.
    FLOOR = 3
    WALL = 4
    LIGHT = 5
    CROSS = 6  # Or a dot: the player has ruled the cell out.
    SOME_TRACK = 7
    EW = 8
    NS = 9
    NE = 10
    NW = 11
    SE = 12
    SW = 13


UNMARKED, CROSSED, CLOSED = range(3)


class Chances(NamedTuple):
    """For each row and column, the probability of each answer to each question."""

    content: Floats
    given: Floats  # Marked by the player, or given.
    east: Floats  # UNMARKED, CROSSED by track or CLOSED.
    south: Floats


ANSWER_COUNTS = (len(Content), 2, 3, 3)


def look(board: Pixels) -> Chances:
    """What the cells show. The picture has CELL pixels to a cell, and SURROUND more on each side."""
    image = standardised(board)
    band = ROWS_AT_ONCE * CELL
    bands = (image[top : top + band + 2 * SURROUND] for top in range(0, len(image) - 2 * SURROUND, band))
    cells = np.concatenate([features(rows, "cells", STRIDES) for rows in bands])
    for index in range(COMPARISONS):
        cells = cells + _compared(cells, f"cells.comparison{index}")
    return Chances(*answers(cells, "cells", ANSWER_COUNTS))


def standardised(board: Pixels) -> Floats:
    """The picture at a standard brightness and contrast, as measured away from its margin."""
    inner = board[CELL:-CELL:5, CELL:-CELL:5].astype(np.float32)
    image = board.astype(np.float32)
    image -= inner.mean()
    image /= inner.std() + 8
    return image


def _compared(cells: Floats, name: str) -> Floats:
    """What each cell learns from its neighbours, and from a few summaries that each attend to one sort of cell.

    The first attends to what is surely a clue, an end or a numbered wall, so the other clues differ little from it.
    """
    rows, columns, _ = cells.shape
    brief = convolved(cells, f"{name}.brief")
    attention = softmax(convolved(cells, f"{name}.attention").reshape(rows * columns, -1), axis=0)
    summaries = attention.T @ brief.reshape(rows * columns, -1)
    mixed = (
        convolved(cells, f"{name}.own")
        + convolved(np.pad(brief, ((1, 1), (1, 1), (0, 0))), f"{name}.near")
        + convolved(summaries.reshape(1, 1, -1), f"{name}.whole")
        + convolved(abs(brief - summaries[0]), f"{name}.unlike")
    )
    return convolved(np.maximum(mixed, 0), f"{name}.result")
