"""The size that a line states, and whether a board bears it out."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...errors import ReadError
from ...puzzles import MAX_SIDE
from ..excerpts import MAX_DIGITS, Excerpt, counted, quoted, require_height, side_length
from .lines import PAIR, Line, Sort

_NAMED = re.compile(r"(?i)\s*\"?size[\s:=,;]*([0-9]+)(?:\s*(?:[x×*,;\s]|by)\s*([0-9]+))?(?![0-9]|\s*[x×*][\s0-9-]*$)")
_LEAST_SIDE = 3  # A smaller number above a board is more likely the puzzle's number.


class Size:
    """A size as it was typed. It is checked only when its board is read, so that a bad one costs only that board."""

    def __init__(self, height: str, width: str, line: int, named: str = "", is_placeholder: bool = False) -> None:
        self._typed, self._named, self.line, self.is_placeholder = (height, width), named, line, is_placeholder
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

    def height_of(self, width: int) -> int:
        """How many rows of that width it calls for. A size may give its two numbers in either order."""
        return self.width if width == self.height else self.height

    def is_turned(self, height: int, width: int) -> bool:
        return (width, height) == (self.height, self.width) and height != width

    def report_turned(self, source: Excerpt) -> None:
        """Two bare numbers come in either order, but a course file gives the width first."""
        if self.is_named:
            problem = f"found {quoted(self._named)}, but the board is {self.height} wide and {self.width} high"
            source.warn(f"{problem}; the width comes first", self.line)

    def require_height(self, numbers: Sequence[int]) -> None:
        """Takes the line number of each row."""
        if not numbers:
            raise ReadError("found 0 rows under this size, expected a board; a size goes above its board", self.line)
        require_height(numbers, self.height, self.line)


def stated_size(line: Line, below: Line | None) -> Size:
    if pair := PAIR.match(line.text):
        is_placeholder = below is not None and below.typed.lstrip().startswith("% unreadable")
        return Size(pair[1], pair[2], line.number, is_placeholder=is_placeholder)
    named = _NAMED.match(line.text)
    width, height = (named[1], named[2] or named[1]) if named else ("", "")
    return Size(height, width, line.number, line.text.strip(' \t,;"'))


def require_within_limit(height: int, width: int) -> None:
    if max(width, height) > MAX_SIDE:
        found = f"{counted(height, 'row')}" if height > MAX_SIDE else f"a row of {width} cells"
        raise ReadError(f"found {found}, expected at most the limit of {MAX_SIDE} cells a side")


def numbers_above(above: Sequence[Line]) -> list[Line]:
    """The last one or two lines above a board, if each is one number. They give its size, or are a title."""
    numbers = [line for line in above if line.sort is Sort.NUMBERS and line.text.strip().isdecimal()]
    return numbers[-2:]


def report_wrong_numbers(above: Sequence[Line], height: int, width: int, source: Excerpt) -> None:
    """Numbers above a board that are half right as its size are reported."""
    numbers = numbers_above(above)
    stated = [int(line.text.strip()[:MAX_DIGITS]) for line in numbers]
    if sorted(stated) == sorted((height, width)) or stated[-1:] * 2 == [height, width]:
        return
    if any(number in (height, width) and number >= _LEAST_SIDE for number in stated):
        found = f"{counted(height, 'row')} of {counted(width, 'cell')}"
        source.warn(f"found {found}; if this line gives the size, the board does not match it", numbers[-1].number)
