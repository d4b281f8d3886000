"""Links to Light Up puzzles on puzz.link and pzv.jp. They are decoded, never fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..errors import ReadError
from ..puzzles import UNKNOWN, WALL, LightUp, Puzzle
from . import codes
from .marks import warn_if_marked
from .passages import Passage, counted, quoted, side_length

_ADDRESS = "https://puzz.link/p?akari"
_START = r"(?:https?://[\w./-]{1,60}\?)?(?:akari|lightup)(?:_edit|_play)?(?:/|%2F)"
_LINK = re.compile(r"(?:akari|lightup)(?:_edit|_play)?/(?:v:[^/]*/)?([^/\s]*)/([^/\s]*)/?([^/\s\"'<>()\],;&#]*)", re.I)

_RUNS = "ghijklmnopqrstuvwxyz"
# A number's symbol also covers up to two white cells after it.
_NUMBERS = {symbol: str(index % 5) + UNKNOWN * (index // 5) for index, symbol in enumerate("0123456789abcde")}
_MEANINGS = _NUMBERS | codes.blank_runs(_RUNS) | {".": WALL}
_SYMBOLS = {cells: symbol for symbol, cells in _NUMBERS.items()}


def split(whole: Passage) -> Iterator[Passage]:
    return codes.split(whole, _START)


def read(passage: Passage) -> LightUp:
    text = codes.unescaped(passage)
    if not (link := _LINK.search(text)):
        raise ReadError(f"found {quoted(text)}, expected a Light Up link such as {_ADDRESS}/WIDTH/HEIGHT/CELLS")
    width, height = side_length(link[1], "a width"), side_length(link[2], "a height")
    cells = codes.expand(link[3].lower(), _MEANINGS, "a digit, a dot or a letter other than f")
    # Published links overrun by the white cells of a final number, and some leave out their last white cells.
    excess = cells[width * height :]
    problem = f"found {counted(len(cells), 'cell')} in the link, expected {width * height} for {width}x{height}"
    if excess not in ("", UNKNOWN, UNKNOWN * 2):
        raise ReadError(problem)
    if len(cells) < width * height - len(_RUNS):
        passage.warn(f"{problem}; the rest are taken to be white, but the link may have been cut short")
    return LightUp(codes.into_rows(cells, width, height))


def obstacle(puzzle: Puzzle) -> str | None:
    return codes.number_above_four(puzzle)


def write(puzzle: Puzzle) -> str:
    warn_if_marked(puzzle, "a link")
    cells = re.sub("[0-4]_{0,2}", lambda number: _SYMBOLS[number[0]], "".join(puzzle.givens))
    return f"{_ADDRESS}/{puzzle.width}/{puzzle.height}/{codes.pack_blanks(cells, _RUNS).replace(WALL, '.')}\n"


def placeholder(note: str) -> str:
    return f"{_ADDRESS}/0/0/ % {note}\n"


def join(texts: Sequence[str]) -> str:
    return "".join(texts)
