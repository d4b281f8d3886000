"""Makes a drawing fit for a press."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple

from . import palette
from .shapes import Drawing, Figure, Label, Shape, Stamp

Ink = Literal["colour", "black"]

# The strictest of what print-on-demand services ask for, in points.
THINNEST_LINE, SMALLEST_TEXT = 0.75, 7.0
# On a board with tiny cells, those would blot out the rest. These are in cells.
_WIDEST_LINE, _LARGEST_TEXT = 0.2, 0.8

BLACK = "#000000"
_NEUTRAL: dict[str, str] = {
    palette.INK: BLACK,
    palette.QUIET: "#595959",
    palette.GRID: "#8c8c8c",
    palette.PRINTED_SLEEPER: "#737373",
    palette.GIVEN_FLOOR: "#d9d9d9",
}
# A tint of under a tenth does not print, so the palest colours become white or a little darker.
_GREYS = _NEUTRAL | {
    palette.TRACK_FLOOR: palette.WHITE,
    palette.BULB: palette.WHITE,
    palette.LIT_FLOOR: "#e0e0e0",
    palette.BEAM: "#e0e0e0",  # In grey, beams would look like a second grid.
    palette.LAID_SLEEPER: "#999999",
    palette.BLUE: "#8c8c8c",
    palette.GREEN: "#737373",
}


class Press(NamedTuple):
    """Prints cells of `cell` points. Even in colour, black and the greys are made of black ink alone."""

    ink: Ink
    cell: float

    def printed(self, drawing: Drawing) -> Drawing:
        figure_of = cache(self.figure)
        return drawing._replace(stamps=[Stamp(figure_of(figure), x, y) for figure, x, y in drawing.stamps])

    def figure(self, figure: Figure) -> Figure:
        return tuple(map(self._shape, figure))

    def _shape(self, shape: Shape) -> Shape:
        if isinstance(shape, Label):
            size = max(shape.size, min(SMALLEST_TEXT / self.cell, _LARGEST_TEXT))
            return shape._replace(colour=self.colour(shape.colour), size=size)
        fill, stroke, width, _ = shape.paint
        width = max(width, min(THINNEST_LINE / self.cell, _WIDEST_LINE)) if stroke else 0
        paint = shape.paint._replace(fill=self.colour(fill), stroke=self.colour(stroke), width=width)
        return shape._replace(paint=paint)

    def colour(self, colour: str) -> str:
        if self.ink == "colour" or is_grey(colour):
            return _NEUTRAL.get(colour, colour)
        return _GREYS.get(colour, BLACK)


def is_grey(colour: str) -> bool:
    return colour[1:3] == colour[3:5] == colour[5:7]
