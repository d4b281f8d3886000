"""Text laid out in rows and columns, with or without ANSI colour."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, zip_longest

ANSI_STYLE = re.compile(r"\x1b\[[0-9;]*m")
GUTTER = " " * 4


class Screen:
    """Characters written anywhere, even at negative places, and cropped to the lines that were written on."""

    def __init__(self) -> None:
        self._lines: defaultdict[int, dict[int, tuple[str, str]]] = defaultdict(dict)

    def write(self, line: int, column: int, text: str, style: str = "") -> None:
        """`style` is the parameters of an ANSI colour code, such as `1;31`."""
        for offset, character in enumerate(text):
            self._lines[line][column + offset] = character, style

    def text(self, *, colour: bool) -> str:
        left = min(min(line) for line in self._lines.values())
        return "\n".join(_line_text(self._lines[line], left, colour) for line in sorted(self._lines))


def _line_text(written: dict[int, tuple[str, str]], left: int, colour: bool) -> str:
    cells = [written.get(column, (" ", "")) for column in range(left, max(written) + 1)]
    runs = []
    for style, run in groupby(cells, key=lambda cell: cell[1] if colour else ""):
        text = "".join(character for character, _ in run)
        runs.append(f"\x1b[{style}m{text}\x1b[0m" if style else text)
    return "".join(runs).rstrip()


def side_by_side(boards: Sequence[str], width: int) -> str:
    """The boards next to each other if they fit in `width` columns, and otherwise one below the other."""
    blocks = [board.splitlines() for board in boards]
    widths = [max(map(_visible_width, block), default=0) for block in blocks]
    if sum(widths) + len(GUTTER) * (len(blocks) - 1) > width:
        return "\n\n".join(boards)
    rows = zip_longest(*blocks, fillvalue="")
    return "\n".join(GUTTER.join(map(_padded, row, widths)).rstrip() for row in rows)


def _padded(line: str, width: int) -> str:
    return line + " " * (width - _visible_width(line))


def _visible_width(line: str) -> int:
    characters = (character for character in ANSI_STYLE.sub("", line) if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in characters)
