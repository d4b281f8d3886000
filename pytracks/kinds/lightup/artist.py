"""Light Up in pictures. This module is an Artist."""

from ...puzzles import LightUp, Position
from ...render.picture.figures import Face
from ...render.picture.shapes import Figure
from ...render.views import End
from . import figures, key
from .view import LightUpLook, LightUpView

TITLE = "Light Up"
RULES = (
    "Put lights in white cells until every white cell is lit. A light shines along its row and column as far as a "
    "black cell, and must not shine on another light. A number counts the lights on the four sides of its cell."
)
KEY = key.KEY

view = LightUpView
face = figures.face


def face_on_paper(look: LightUpLook) -> Face:
    """Printed small and in grey, beams look like a second grid."""
    return face(look._replace(across=False, down=False))


def hints(puzzle: LightUp) -> dict[Position, int | None]:
    return {}


def ends(puzzle: LightUp) -> dict[End, Figure]:
    return {}
