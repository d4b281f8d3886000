"""The few shapes that every picture is made of, and that each file format has to be able to draw.

Lengths are in cells, and y grows downwards. A board repeats a handful of figures, so a format can draw each figure
once and then stamp it wherever it is needed.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Paint(NamedTuple):
    """Colours are `#rrggbb`, or empty for none. `opacity` is that of the fill."""

    fill: str = ""
    stroke: str = ""
    width: float = 0
    opacity: float = 1


class Square(NamedTuple):
    """Corners rounded by half the side make a circle."""

    centre: Point
    side: float
    paint: Paint
    rounding: float = 0


class Path(NamedTuple):
    """Straight lines through the points, closed if it has a fill."""

    points: tuple[Point, ...]
    paint: Paint


class Arc(NamedTuple):
    """A quarter circle, clockwise from `start` degrees, where 0 is east and 90 is south."""

    centre: Point
    radius: float
    start: int
    paint: Paint


class Label(NamedTuple):
    """One line of text, centred on a point."""

    centre: Point
    text: str
    size: float
    colour: str
    bold: bool = True

    @property
    def baseline(self) -> float:
        """Where the text stands, so that digits and capitals are centred vertically."""
        return self.centre[1] + 0.36 * self.size


Shape = Square | Path | Arc | Label
Figure = tuple[Shape, ...]


class Stamp(NamedTuple):
    """A figure with its origin at a point. The centre of a cell is at x = its column, y = its row."""

    figure: Figure
    x: float
    y: float


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Drawing(NamedTuple):
    """Stamps, to be drawn in order."""

    bounds: Bounds
    stamps: list[Stamp]


def circle(centre: Point, radius: float, paint: Paint) -> Square:
    return Square(centre, 2 * radius, paint, rounding=radius)


def line(start: Point, end: Point, colour: str, width: float) -> Path:
    return Path((start, end), Paint(stroke=colour, width=width))


def text_width(text: str) -> float:
    """A generous guess, in units of the font size, since the font depends on the format and the machine."""
    return sum(1.1 if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%" else 0.72 for letter in text)


def bounds_of(figure: Iterable[Shape]) -> Bounds:
    """A rectangle that is sure to hold the figure."""
    xs, ys = zip(*(corner for shape in figure for corner in _corners(shape)), strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def _corners(shape: Shape) -> list[Point]:
    match shape:
        case Square(centre, side, paint):
            points, across, down = [centre], side / 2 + paint.width, side / 2 + paint.width
        case Arc(centre, radius, _, paint):
            points, across, down = [centre], radius + paint.width, radius + paint.width
        case Path(vertices, paint):
            points, across, down = list(vertices), paint.width, paint.width
        case Label(centre, text, size):
            points, across, down = [centre], size * (text_width(text) / 2 + 0.5), size
    return [(x + sign * across, y + sign * down) for x, y in points for sign in (-1, 1)]
