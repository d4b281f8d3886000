"""The sheet, and the part of it that is printed on. Lengths are in points."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...errors import InvalidPuzzle
from ..lengths import MILLIMETRE, NUMBER, UNITS, number
from .matter import Matter

_NAMED = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}
_UNIT = "|".join(UNITS)
_SIZE = re.compile(rf"{NUMBER}({_UNIT})?[x×]{NUMBER}({_UNIT})")
_LEAST_PRINTED, _LONGEST = 60, 2000  # In millimetres.


class Paper(NamedTuple):
    """`gutter` is the margin at the spine, and `margin` is that on the other three sides."""

    width: float
    height: float
    margin: float
    gutter: float
    bound_on_right: bool

    @classmethod
    def of(cls, size: str, matter: Matter) -> Paper:
        text = "".join(str(size).lower().replace('"', "in").split())
        if not (found := _SIZE.fullmatch(_NAMED.get(text, text))):
            sizes = f"{', '.join(_NAMED)}, or a width and a height with their unit, such as 6x9in or 148x210mm"
            raise InvalidPuzzle(f"found {size!r} for the paper, expected {sizes}")
        width, height = number(found[1]) * UNITS[found[2] or found[4]], number(found[3]) * UNITS[found[4]]
        paper = cls(width, height, matter.margin, matter.gutter, matter.binding == "right")
        if min(paper.printed_width, paper.printed_height) < _LEAST_PRINTED * MILLIMETRE:
            raise InvalidPuzzle(f"the paper {size} is too small: it needs {_LEAST_PRINTED} mm inside its margins")
        if max(width, height) > _LONGEST * MILLIMETRE:
            raise InvalidPuzzle(f"the paper {size} is too large: the limit is {_LONGEST} mm")
        return paper

    @property
    def printed_width(self) -> float:
        return self.width - self.margin - self.gutter

    @property
    def printed_height(self) -> float:
        return self.height - 2 * self.margin

    def left_margin(self, page_number: int) -> float:
        return self.gutter if (page_number % 2 == 1) != self.bound_on_right else self.margin
