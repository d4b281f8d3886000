"""How each thing on a Light Up board is drawn, around the centre of its cell."""

from __future__ import annotations

from functools import cache

from ...puzzles import LIGHT, NO_LIGHT, WALL
from ...render.picture.figures import ORIGIN, Face, floor_of, polar, towards
from ...render.picture.palette import BEAM, BULB, BULB_RIM, LIT_FLOOR, PENCIL, WALL_FLOOR, WHITE
from ...render.picture.shapes import Figure, Label, Paint, circle, line
from .view import LightUpLook


@cache
def face(look: LightUpLook) -> Face:
    if look.given:
        number = () if look.symbol == WALL else (Label(ORIGIN, look.symbol, 0.6, WHITE),)
        return Face(floor_of(WALL_FLOOR), number)
    shines = {"E": look.across, "S": look.down}
    beams = tuple(line(towards(side, -0.5), towards(side, 0.5), BEAM, 0.09) for side in shines if shines[side])
    floor = floor_of(LIT_FLOOR) + beams if look.lit else ()
    if look.symbol == LIGHT:
        return Face(floor, _lamp())
    return Face(floor, (circle(ORIGIN, 0.085, Paint(fill=PENCIL)),) if look.symbol == NO_LIGHT else ())


@cache
def face_in_miniature(look: LightUpLook) -> Face:
    """In an answer every cell is lit, so only the lights are shown."""
    if look.given:
        return face(look)
    return Face((), (circle(ORIGIN, 0.27, Paint(BULB, BULB_RIM, 0.11)),) if look.symbol == LIGHT else ())


def _lamp() -> Figure:
    rays = (
        line(polar(ORIGIN, 0.29, angle), polar(ORIGIN, 0.41, angle), BULB_RIM, 0.045) for angle in range(0, 360, 45)
    )
    return (*rays, circle(ORIGIN, 0.21, Paint(BULB, BULB_RIM, 0.065)))
