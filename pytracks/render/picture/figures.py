"""The figures that all kinds share, drawn around the centre of a cell. Nothing depends on colour alone."""

from __future__ import annotations

from math import cos, radians, sin
from typing import NamedTuple

from ...puzzles import STEPS
from ..highlights import Emphasis
from .palette import AMBER, BLUE, GREEN, GRID, INK, ON_COLOUR, QUIET, RED, VIOLET
from .shapes import Figure, Label, Paint, Path, Point, Square, circle, line, text_width

ORIGIN, BADGE = (0.0, 0.0), (0.35, -0.35)


class Face(NamedTuple):
    """A cell's `floor` goes under the grid lines, and its `content` over them."""

    floor: Figure
    content: Figure

    @property
    def whole(self) -> Figure:
        return self.floor + self.content


def floor_of(colour: str) -> Figure:
    return (Square(ORIGIN, 1, Paint(fill=colour)),)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * cos(radians(degrees)), centre[1] + radius * sin(radians(degrees))


def towards(side: str, along: float, aside: float = 0) -> Point:
    down, across = STEPS[side]
    return across * along + down * aside, down * along + across * aside


def cross(centre: Point, radius: float, degrees: float, colour: str, width: float) -> Figure:
    arms = (degrees, degrees + 90)
    return tuple(line(polar(centre, radius, arm), polar(centre, -radius, arm), colour, width) for arm in arms)


def hint(count: int | None) -> Figure:
    if count is None:
        return (Label(ORIGIN, "?", 0.45, GRID, bold=False),)
    return (Label(ORIGIN, str(count), min(0.52, 0.85 / text_width(str(count))), INK),)


def coordinate(text: str) -> Figure:
    return (Label(ORIGIN, text, 0.27, QUIET, bold=False),)


def _outline(colour: str, width: float, opacity: float) -> Paint:
    return Paint(fill=colour, stroke=colour, width=width, opacity=opacity)


def _badge(text: str, colour: str, size: float) -> Figure:
    return circle(BADGE, 0.155, Paint(colour, ON_COLOUR, 0.025)), Label(BADGE, text, size, ON_COLOUR)


def area_edge(side: str) -> Figure:
    """One side of a cell, as part of the outline of an area."""
    return (line(towards(side, 0.5, -0.55), towards(side, 0.5, 0.55), AMBER, 0.1),)


LINE_FLOOR: Figure = (Square(ORIGIN, 1, Paint(fill=BLUE, opacity=0.2)),)
AREA_FLOOR: Figure = (Square(ORIGIN, 1, Paint(fill=AMBER, opacity=0.14)),)

# Four corners; a ring and a square, like the round and square brackets in the terminal; and a stop sign.
EMPHASES: dict[Emphasis, Figure] = {
    "focus": tuple(
        Path(((x, y * 0.45), (x, y), (x * 0.45, y)), Paint(stroke=BLUE, width=0.065))
        for x in (-0.41, 0.41)
        for y in (-0.41, 0.41)
    ),
    "premise": (circle(ORIGIN, 0.44, _outline(BLUE, 0.065, 0.1)),),
    "conclusion": (Square(ORIGIN, 0.9, _outline(GREEN, 0.08, 0.13), rounding=0.06),),
    "error": (
        Path(tuple(polar(ORIGIN, 0.48, 22.5 + 45 * corner) for corner in range(8)), _outline(RED, 0.07, 0.16)),
        *_badge("!", RED, 0.25),
    ),
}

SUPPOSITION: Figure = (Square(ORIGIN, 0.88, _outline(VIOLET, 0.1, 0.2), rounding=0.2), *_badge("if", VIOLET, 0.2))

SUPPOSED: Figure = tuple(
    line(towards(side, 0.39, start), towards(side, 0.39, start + 0.14), VIOLET, 0.045)
    for side in STEPS
    for start in (-0.33, -0.07, 0.19)
)

CHOICE: Figure = (
    Path(tuple(towards(side, 0.46) for side in STEPS), _outline(VIOLET, 0.055, 0.15)),
    Label(ORIGIN, "?", 0.45, VIOLET),
)

FINISHED: Figure = (Path(((0.2, -0.29), (0.28, -0.21), (0.42, -0.39)), Paint(stroke=GREEN, width=0.055)),)

LOOSE: Figure = (
    Square(ORIGIN, 1, Paint(fill=VIOLET, opacity=0.1)),
    *(line((-0.5, reach), (reach, -0.5), VIOLET, 0.014) for reach in (-1 / 6, 1 / 6, 0.5)),
    *(line((0.5, reach), (reach, 0.5), VIOLET, 0.014) for reach in (-1 / 6, 1 / 6)),
)

SPARE: Figure = (
    *(line(polar(ORIGIN, 0.44, angle), polar(ORIGIN, 0.44, angle + 18), AMBER, 0.055) for angle in range(0, 360, 30)),
    *_badge("\N{MINUS SIGN}", AMBER, 0.25),
)
