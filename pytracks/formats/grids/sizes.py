"""The size that a line states, and whether a board bears it out."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...errors import ReadError
from ...puzzles import MAX_SIDE
from ..excerpts import MAX_DIGITS, Excerpt, counted, quoted, require_height, side_length
from .lines import PAIR, Line, Role

_NAMED = re.compile(r"(?i)\s*\"?size[\s:=,;]*([0-9]+)(?:\s*(?:[x×*,;\s]|by)\s*([0-9]+))?(?![0-9]|\s*[x×*][\s0-9-]*$)")
_LEAST_SIDE = 3  # A smaller number above a board is more likely the puzzle's number.


class Size:
    """A size as it was typed. It is checked only when its board is read, so that a bad one costs only that board."""

    def __init__(self, height: str, width: str, line: int, named: str = "") -> None:
        self._typed, self._named, self.line = (height, width), named, line
        self.height, self.width = (int(side[:MAX_DIGITS] or 0) for side in self._typed)

    @property
    def is_named(self) -> bool:
        """Whether it has the word `size`, as in a course file."""
        return bool(self._named)

    def require_sound(self) -> None:
        if not all(self._typed):
            raise ReadError(f"found {quoted(self._named)}, expected a size such as 'size 8x6'", self.line)
        side_length(self._typed[1], "a width" if self.is_named else "a number of columns", self.line)
        side_length(self._typed[0], "a height" if self.is_named else "a number of rows", self.line)

    def is_turned(self, height: int, width: int) -> bool:
        return (width, height) == (self.height, self.width) and height != width

    def report_turned(self, source: Excerpt) -> None:
        """Two bare numbers come in either order, but a course file gives the width first."""
        if self.is_named:
            problem = f"found {quoted(self._named)}, but the board is {self.height} wide and {self.width} high"
            source.warn(f"{problem}; the width comes first", self.line)

    def require_height(self, numbers: Sequence[int]) -> None:
        """Takes the line number of each row."""
        require_height(numbers, self.height, self.line)


def stated_size(line: Line) -> Size:
    if line.role is Role.PAIR and (pair := PAIR.fullmatch(line.text)):
        return Size(pair[1], pair[2], line.number)
    named = _NAMED.match(line.text)
    width, height = (named[1], named[2] or named[1]) if named else ("", "")
    return Size(height, width, line.number, line.text.strip(' \t,;"'))


def require_within_limit(height: int, width: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise ReadError(f"found a {width}x{height} board, expected at most the limit of {MAX_SIDE} cells a side")


def compare_numbers_above(numbers: Sequence[Line], height: int, width: int, source: Excerpt) -> None:
    """One or two numbers above a board give its size, or are a title. A size that is half right is reported."""
    stated = [int(line.text.strip()[:MAX_DIGITS]) for line in numbers[-2:]]
    if sorted(stated) == sorted((height, width)) or stated[-1:] * 2 == [height, width]:
        return
    if any(number in (height, width) and number >= _LEAST_SIDE for number in stated):
        found = f"{counted(height, 'row')} of {counted(width, 'cell')}"
        source.warn(f"found {found}; if this line gives the size, the board does not match it", numbers[-1].number)
