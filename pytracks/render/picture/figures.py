"""How each thing on a board is drawn, around the centre of its cell. Nothing depends on colour alone."""

from __future__ import annotations

from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from ...puzzles import LIGHT, NO_LIGHT, NO_TRACK, PIECE_SIDES, SOME_TRACK, STEPS, WALL
from ..highlights import Emphasis
from ..views import End, LightUpLook, Look, TracksLook
from .shapes import Arc, Figure, Label, Paint, Path, Point, Square, circle, line, text_width

INK, PAPER, GRID, QUIET = "#1c2026", "#ffffff", "#9aa1ab", "#6b7280"
GIVEN_FLOOR, TRACK_FLOOR, LIT_FLOOR = "#dadde2", "#fdf5e4", "#fff4c2"
PENCIL, BEAM, BULB = "#1f4e8c", "#fadc70", "#ffc61a"
RED, BLUE, GREEN, VIOLET = "#d92626", "#2b7fe8", "#12984f", "#8b3fd9"

ORIGIN = (0.0, 0.0)
HALF_GAUGE, RAIL_WIDTH = 0.15, 0.055
HALF_SLEEPER, SLEEPER_WIDTH = 0.26, 0.095
ARC_STARTS = {"NW": 0, "NE": 90, "SE": 180, "SW": 270}


class Materials(NamedTuple):
    """The colours of a piece of track."""

    rail: str
    sleeper: str


PRINTED, LAID = Materials(INK, "#7d848e"), Materials(PENCIL, "#c4965a")


class Face(NamedTuple):
    """A cell's `floor` goes under the grid lines, and its `content` over them."""

    floor: Figure
    content: Figure


@cache
def face(look: Look) -> Face:
    return _tracks_face(look) if isinstance(look, TracksLook) else _light_up_face(look)


def _floor(colour: str) -> Figure:
    return (Square(ORIGIN, 1, Paint(fill=colour)),)


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * cos(radians(degrees)), centre[1] + radius * sin(radians(degrees))


def _towards(side: str, along: float, aside: float = 0) -> Point:
    down, across = STEPS[side]
    return across * along + down * aside, down * along + across * aside


def _cross(centre: Point, radius: float, degrees: float, colour: str, width: float) -> Figure:
    arms = (degrees, degrees + 90)
    return tuple(line(_polar(centre, radius, arm), _polar(centre, -radius, arm), colour, width) for arm in arms)


def _tracks_face(look: TracksLook) -> Face:
    holds_track = look.symbol == SOME_TRACK or look.symbol in PIECE_SIDES
    floor = _floor(GIVEN_FLOOR) if look.given else _floor(TRACK_FLOOR) if holds_track else ()
    return Face(floor, _track_symbol(look) + _side_mark("E", look.east) + _side_mark("S", look.south))


def _track_symbol(look: TracksLook) -> Figure:
    materials = PRINTED if look.given else LAID
    if look.symbol == NO_TRACK:
        return _cross(ORIGIN, 0.3, 45, INK, 0.08) if look.given else _cross(ORIGIN, 0.16, 45, QUIET, 0.045)
    if look.symbol == SOME_TRACK:
        return _cross(ORIGIN, 0.17, 0, INK if look.given else materials.sleeper, SLEEPER_WIDTH)
    if sides := PIECE_SIDES.get(look.symbol):
        return _curve(sides, materials) if sides in ARC_STARTS else _straight(sides[0], -0.5, 0.5, 4, materials)
    return ()


def _straight(side: str, start: float, stop: float, sleepers: int, materials: Materials) -> Figure:
    places = [start + (stop - start) * (index + 0.5) / sleepers for index in range(sleepers)]
    ties = [(_towards(side, along, -HALF_SLEEPER), _towards(side, along, HALF_SLEEPER)) for along in places]
    rails = [(_towards(side, start, aside), _towards(side, stop, aside)) for aside in (-HALF_GAUGE, HALF_GAUGE)]
    return (
        *(line(*tie, materials.sleeper, SLEEPER_WIDTH) for tie in ties),
        *(line(*rail, materials.rail, RAIL_WIDTH) for rail in rails),
    )


def _curve(sides: str, materials: Materials) -> Figure:
    corner, start = (_towards(sides[1], 0.5)[0], _towards(sides[0], 0.5)[1]), ARC_STARTS[sides]
    angles = (start + 15, start + 45, start + 75)
    ties = [(_polar(corner, 0.5 - HALF_SLEEPER, angle), _polar(corner, 0.5 + HALF_SLEEPER, angle)) for angle in angles]
    rail = Paint(stroke=materials.rail, width=RAIL_WIDTH)
    return (
        *(line(*tie, materials.sleeper, SLEEPER_WIDTH) for tie in ties),
        *(Arc(corner, 0.5 + aside, start, rail) for aside in (-HALF_GAUGE, HALF_GAUGE)),
    )


def _side_mark(side: str, crossed: bool | None) -> Figure:
    if crossed is None:
        return ()
    if crossed:
        return _straight(side, 0.26, 0.74, 2, LAID)
    middle = _towards(side, 0.5)
    return (circle(middle, 0.14, Paint(fill=PAPER)), *_cross(middle, 0.13, 45, PENCIL, 0.05))


def _light_up_face(look: LightUpLook) -> Face:
    if look.given:
        number = () if look.symbol == WALL else (Label(ORIGIN, look.symbol, 0.6, PAPER),)
        return Face(_floor(INK), number)
    shines = {"E": look.across, "S": look.down}
    beams = tuple(line(_towards(side, -0.5), _towards(side, 0.5), BEAM, 0.09) for side in shines if shines[side])
    floor = _floor(LIT_FLOOR) + beams if look.lit else ()
    if look.symbol == LIGHT:
        return Face(floor, _lamp())
    return Face(floor, (circle(ORIGIN, 0.085, Paint(fill=PENCIL)),) if look.symbol == NO_LIGHT else ())


def _lamp() -> Figure:
    rays = (line(_polar(ORIGIN, 0.29, angle), _polar(ORIGIN, 0.41, angle), INK, 0.045) for angle in range(0, 360, 45))
    return (*rays, circle(ORIGIN, 0.21, Paint(BULB, INK, 0.065)))


def end(where: End) -> Figure:
    """The track running off the board, and its letter."""
    return (*_straight(where.side, 0.5, 0.75, 1, PRINTED), Label(_towards(where.side, 1.07), where.label, 0.5, INK))


def hint(count: int | None) -> Figure:
    if count is None:
        return (Label(ORIGIN, "?", 0.45, GRID, bold=False),)
    return (Label(ORIGIN, str(count), min(0.52, 0.85 / text_width(str(count))), INK),)


def coordinate(text: str) -> Figure:
    return (Label(ORIGIN, text, 0.27, QUIET, bold=False),)


def _outline(colour: str, width: float, opacity: float) -> Paint:
    return Paint(fill=colour, stroke=colour, width=width, opacity=opacity)


# A ring and a square, like the round and square brackets in the terminal, and a stop sign.
EMPHASES: dict[Emphasis, Figure] = {
    "premise": (circle(ORIGIN, 0.44, _outline(BLUE, 0.065, 0.1)),),
    "conclusion": (Square(ORIGIN, 0.9, _outline(GREEN, 0.08, 0.13), rounding=0.06),),
    "error": (
        Path(tuple(_polar(ORIGIN, 0.48, 22.5 + 45 * corner) for corner in range(8)), _outline(RED, 0.07, 0.16)),
        circle((0.35, -0.35), 0.155, Paint(RED, PAPER, 0.025)),
        Label((0.35, -0.35), "!", 0.25, PAPER),
    ),
}

SUPPOSED: Figure = tuple(
    line(_towards(side, 0.39, start), _towards(side, 0.39, start + 0.14), VIOLET, 0.045)
    for side in STEPS
    for start in (-0.33, -0.07, 0.19)
)

CHOICE: Figure = (
    Path(tuple(_towards(side, 0.46) for side in STEPS), _outline(VIOLET, 0.055, 0.15)),
    Label(ORIGIN, "?", 0.45, VIOLET),
)
