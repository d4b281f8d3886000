"""The one reader of boards that are drawn as text. docs/formats.md gives its rule, and this is where each part lives.

| Module              | Job                                                                     |
|---------------------|-------------------------------------------------------------------------|
| `lines`             | Sorts each line by itself. Some are plainly rows, and some are doubtful |
| `dialects`          | The table of dialects, and the choice of one for the plain rows         |
| `fitting`, `rows`   | Takes a doubtful line for a row if it fits, or if a size calls for it   |
| `boards`, `blocks`  | Gathers the rows into boards, and reports what is left over             |
| `tracks`, `lightup` | Reads a board whole, with the symbols in `symbols`, or names the fault  |
| `printed`           | Reads what `print` draws, which needs none of the above                 |
"""

from __future__ import annotations

from collections.abc import Iterator

from ...puzzles import Puzzle
from ..excerpts import Excerpt
from . import blocks, lightup, printed, tracks
from .blocks import Block
from .symbols import DASHES

__all__ = ["likely_format", "read", "split"]

_SAMPLE_LINES = (100, 5_000)  # A longer look is taken only if the first finds no board.


def split(whole: Excerpt, is_among_others: bool = False) -> Iterator[Excerpt]:
    """`is_among_others` says that the source has boards outside this excerpt."""
    pieces = list(printed.cut(whole))
    for piece in pieces:
        if isinstance(piece, printed.Drawing):
            yield piece
        else:
            yield from blocks.split(piece, is_among_others or len(pieces) > 1)


def read(excerpt: Excerpt) -> Puzzle:
    if isinstance(excerpt, printed.Drawing):
        return printed.read(excerpt)
    assert isinstance(excerpt, Block)
    if excerpt.fault:
        raise excerpt.fault
    return tracks.read(excerpt) if excerpt.board.is_tracks else lightup.read(excerpt)


def likely_format(sample: Excerpt) -> str | None:
    """The format whose symbols are most like those of the first board, or None if there is no board."""
    for count in _SAMPLE_LINES:
        start = "\n".join(sample.text.split("\n", count)[:count])
        if found := list(split(Excerpt(start, sample.line, sample.source, notes=[]))):
            break
    else:
        return None
    boards = [block.board for block in found if isinstance(block, Block)]
    if len(boards) < len(found) or any(board.is_tracks for board in boards):
        return "text"
    symbols = set("".join(row.text for board in boards for row in board.rows))
    return "janko" if symbols.isdisjoint("._#*") and not symbols.isdisjoint(DASHES + "xo") else "grid"
