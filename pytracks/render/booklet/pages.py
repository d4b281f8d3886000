"""Pages as lists of texts and pictures, and a compositor who fills them from the top down.

Lengths are in points, from the top left corner inside the margins. Everything is laid out from left to right; a book
that is bound on the right is mirrored as it is written.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..picture.fonts import Typeface, reads_backwards
from ..picture.palette import INK, QUIET
from ..picture.shapes import Bounds, Drawing, Figure, Stamp, line
from ..wording import printable, shortened
from .paper import Paper

START, CENTRE, END = 0.0, 0.5, 1.0
HEADING_ROOM, FOOT_ROOM = 32, 20

# Chinese and Japanese have no spaces, and a line may end at any letter that no stop or bracket follows.
_UNSPACED = "\u2e80-\u9fff\uff00-\uffef"
_WORD = re.compile(f"(?:[{_UNSPACED}][、。，．！？：；）」』ー]*|[^ {_UNSPACED}]+) *")


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = INK

    @property
    def leading(self) -> float:
        return self.size * (1.2 if self.size > 14 else 1.42)


HEADING, SUBHEADING, BODY = Style(16, bold=True), Style(12, bold=True), Style(10.5)
SMALL, QUIET_SMALL = Style(8.5), Style(8.5, colour=QUIET)


class Text(NamedTuple):
    """One line, which stands on `y`. `anchor` is how far along it `x` lies."""

    x: float
    y: float
    text: str
    style: Style
    anchor: float = START
    backwards: bool | None = None


class Picture(NamedTuple):
    """A drawing with the point `centre` of its own at `x`, `y`. One of its units is `cell` points."""

    x: float
    y: float
    drawing: Drawing
    cell: float
    centre: tuple[float, float] = (0, 0)


@dataclass
class Page:
    """`heading` is that of the part that the page belongs to, and `entry` is a line in the contents."""

    heading: str = ""
    entry: tuple[str, str] | None = None
    items: list[Text | Picture] = field(default_factory=list)


def placed(figure: Figure, x: float, y: float, cell: float = 1) -> Picture:
    return Picture(x, y, Drawing(Bounds(0, 0, 0, 0), [Stamp(figure, 0, 0)]), cell)


class Compositor:
    """`top` is where the free space on the last page begins, and `bottom` is where it ends."""

    def __init__(self, paper: Paper, typeface: Typeface) -> None:
        self.paper, self.typeface = paper, typeface
        self.width, self.bottom = paper.printed_width, paper.printed_height - FOOT_ROOM
        self.pages: list[Page] = []
        self.top = 0.0

    def add(self, *items: Text | Picture) -> None:
        self.pages[-1].items += items

    def new_page(self, heading: str = "") -> None:
        self.pages.append(Page(heading))
        self.top = 0
        if heading:
            self.heading(heading)

    def new_part(self, heading: str, detail: str = "") -> None:
        """A new page that is listed in the contents and among the file's bookmarks."""
        self.new_page(heading)
        self.pages[-1].entry = heading, detail

    def finish_leaf(self) -> None:
        """The next page will be the front of a leaf."""
        if len(self.pages) % 2:
            self.new_page()

    def make_room(self, height: float) -> None:
        if self.top + height > self.bottom and self.top > HEADING_ROOM:
            self.new_page(self.pages[-1].heading)

    def heading(self, text: str, style: Style = HEADING) -> None:
        """One line and a rule. A long one shrinks, and is cut short once it would become hard to read."""
        text, baseline = printable(text), self.top + style.size * 0.9
        size = max(style.size / 2, min(style.size, self.width / max(1, self.typeface.width(text, style.bold, 1))))
        self.add(Text(0, baseline, self.cut(text, fitted := style._replace(size=size), self.width + 0.01), fitted))
        self.rule(self.width / 2, baseline + 7, self.width)
        self.top += HEADING_ROOM + style.size - HEADING.size

    def rule(self, centre: float, y: float, length: float, thickness: float = 0.75, colour: str = INK) -> None:
        self.add(placed((line((-length / 2, 0), (length / 2, 0), colour, thickness),), centre, y))

    def paragraph(self, text: str, style: Style, indent: float = 0, anchor: float = START) -> None:
        for words in self.lines(text, style, indent, self.width - indent, anchor):
            self.make_room(style.leading)
            self.add(words._replace(y=self.top + style.size))
            self.top += style.leading

    def lines(self, text: str, style: Style, left: float, width: float, anchor: float = START) -> list[Text]:
        """A paragraph whose top is at 0. One in Hebrew or Arabic starts on the right, in any book."""
        backwards = reads_backwards(text)
        anchor = 1 - anchor if backwards and not self.paper.bound_on_right else anchor
        return [
            Text(left + anchor * width, style.size + index * style.leading, words, style, anchor, backwards)
            for index, words in enumerate(self._wrapped(printable(text), style, width))
        ]

    def width_of(self, text: str, style: Style) -> float:
        return self.typeface.width(text, style.bold, style.size)

    def cut(self, text: str, style: Style, room: float) -> str:
        return shortened(printable(text), room, lambda words: self.width_of(words, style))

    def _wrapped(self, text: str, style: Style, width: float) -> Iterator[str]:
        row = ""
        for word in _WORD.findall(text):
            for piece in [word] if self.width_of(word.rstrip(), style) <= width else word:
                if row and self.width_of((row + piece).rstrip(), style) > width:
                    yield row.rstrip()
                    row = ""
                row += piece
        if row:
            yield row.rstrip()
