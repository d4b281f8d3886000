"""The one reader of boards that are drawn as text, whatever their symbols and whatever parts their cells.

| Module                 | Job                                                                  |
|------------------------|----------------------------------------------------------------------|
| `lines`                | say what each line is, as far as the line alone shows                |
| `neighbours`, `doubts` | settle each doubtful line by the rows near it                        |
| `parts`, `blocks`      | gather the rows, and any of `sizes`, into a block for each board     |
| `cells`, `margins`     | cut a block's rows into cells, and take off any labels               |
| `hints`                | tell which puzzle they are                                           |
| `tracks`, `lightup`    | fit the cells to that puzzle, with the symbols in `symbols`          |

A line that touches a board and could be part of it is used or reported. It is never dropped as a title.
"""

from __future__ import annotations

from itertools import islice

from ...puzzles import Puzzle
from ..excerpts import Excerpt
from . import hints, lightup, tracks
from .blocks import Block, split
from .lines import Role, classify
from .symbols import DASHES, LIGHTS, WALLS, WHITES

__all__ = ["Block", "likely_format", "read", "split"]

_SAMPLE_LINES, _SAMPLE_ROWS = 5_000, 50


def read(block: Block) -> Puzzle:
    if block.fault:
        raise block.fault
    is_tracks = block.listed_hints or hints.is_tracks(block.rows, block.size)
    return tracks.read(block) if is_tracks else lightup.read(block)


def likely_format(sample: Excerpt) -> str | None:
    """The format whose symbols are most like those of the first rows, or None if no line looks like a row."""
    lines = (classify(number, text) for number, text in islice(sample.all_lines(), _SAMPLE_LINES))
    drawn = list(islice((line for line in lines if line.role in _DRAWN), _SAMPLE_ROWS))
    rows = [line for line in drawn if line.role is Role.ROW] or drawn
    symbols = set("".join(line.text for line in rows))
    if rows and hints.is_tracks(rows):
        return "text"
    if symbols.isdisjoint(WHITES + WALLS + LIGHTS + ",;|\t"):
        return None
    return "janko" if symbols.isdisjoint("._#*") and not symbols.isdisjoint(DASHES + "xo") else "grid"


_DRAWN = (Role.ROW, Role.STROKE, Role.NOTED, Role.ODD)
