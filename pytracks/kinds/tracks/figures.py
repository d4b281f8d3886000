"""How each thing on a Tracks board is drawn, around the centre of its cell."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ...puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK
from ...render.picture.figures import ORIGIN, Face, cross, floor_of, polar, towards
from ...render.picture.palette import GIVEN_FLOOR, INK, LAID_SLEEPER, PAPER, PENCIL, PRINTED_SLEEPER, QUIET, TRACK_FLOOR
from ...render.picture.shapes import Arc, Figure, Label, Paint, Point, circle, line
from ...render.views import End
from .view import TracksLook

HALF_GAUGE, RAIL_WIDTH = 0.15, 0.055
HALF_SLEEPER, SLEEPER_WIDTH = 0.26, 0.095
BOLD_LINE = 0.24
ARC_STARTS = {"NW": 0, "NE": 90, "SE": 180, "SW": 270}


class Materials(NamedTuple):
    """The colours of a piece of track."""

    rail: str
    sleeper: str


PRINTED, LAID = Materials(INK, PRINTED_SLEEPER), Materials(PENCIL, LAID_SLEEPER)


@cache
def face(look: TracksLook) -> Face:
    holds_track = look.symbol == SOME_TRACK or look.symbol in PIECE_SIDES
    floor = floor_of(GIVEN_FLOOR) if look.given else floor_of(TRACK_FLOOR) if holds_track else ()
    return Face(floor, _track_symbol(look) + _side_mark("E", look.east) + _side_mark("S", look.south))


@cache
def face_in_miniature(look: TracksLook) -> Face:
    """Rails and sleepers would run together, so the track is one bold line."""
    floor = floor_of(GIVEN_FLOOR) if look.given else ()
    if not (sides := PIECE_SIDES.get(look.symbol)):
        return Face(floor, ())
    if sides in ARC_STARTS:
        return Face(floor, (Arc(_corner(sides), 0.5, ARC_STARTS[sides], Paint(stroke=INK, width=BOLD_LINE)),))
    return Face(floor, (line(towards(sides[0], -0.5), towards(sides[0], 0.5), INK, BOLD_LINE),))


def _track_symbol(look: TracksLook) -> Figure:
    materials = PRINTED if look.given else LAID
    if look.symbol == NO_TRACK:
        return cross(ORIGIN, 0.3, 45, INK, 0.08) if look.given else cross(ORIGIN, 0.16, 45, QUIET, 0.045)
    if look.symbol == SOME_TRACK:
        return cross(ORIGIN, 0.17, 0, INK if look.given else materials.sleeper, SLEEPER_WIDTH)
    if sides := PIECE_SIDES.get(look.symbol):
        return _curve(sides, materials) if sides in ARC_STARTS else _straight(sides[0], -0.5, 0.5, 4, materials)
    return ()


def _straight(side: str, start: float, stop: float, sleepers: int, materials: Materials) -> Figure:
    places = [start + (stop - start) * (index + 0.5) / sleepers for index in range(sleepers)]
    ties = [(towards(side, along, -HALF_SLEEPER), towards(side, along, HALF_SLEEPER)) for along in places]
    rails = [(towards(side, start, aside), towards(side, stop, aside)) for aside in (-HALF_GAUGE, HALF_GAUGE)]
    return (
        *(line(*tie, materials.sleeper, SLEEPER_WIDTH) for tie in ties),
        *(line(*rail, materials.rail, RAIL_WIDTH) for rail in rails),
    )


def _curve(sides: str, materials: Materials) -> Figure:
    corner, start = _corner(sides), ARC_STARTS[sides]
    angles = (start + 15, start + 45, start + 75)
    ties = [(polar(corner, 0.5 - HALF_SLEEPER, angle), polar(corner, 0.5 + HALF_SLEEPER, angle)) for angle in angles]
    rail = Paint(stroke=materials.rail, width=RAIL_WIDTH)
    return (
        *(line(*tie, materials.sleeper, SLEEPER_WIDTH) for tie in ties),
        *(Arc(corner, 0.5 + aside, start, rail) for aside in (-HALF_GAUGE, HALF_GAUGE)),
    )


def _corner(sides: str) -> Point:
    return towards(sides[1], 0.5)[0], towards(sides[0], 0.5)[1]


def _side_mark(side: str, crossed: bool | None) -> Figure:
    if crossed is None:
        return ()
    if crossed:
        return _straight(side, 0.26, 0.74, 2, LAID)
    middle = towards(side, 0.5)
    return (circle(middle, 0.14, Paint(fill=PAPER)), *cross(middle, 0.13, 45, PENCIL, 0.05))


def end(where: End) -> Figure:
    """The track running off the board, and its letter."""
    return (*_straight(where.side, 0.5, 0.75, 1, PRINTED), Label(towards(where.side, 1.07), where.label, 0.5, INK))
