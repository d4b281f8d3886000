"""Light Up in pictures. This module is an Artist."""

from ...puzzles import LightUp, Position
from ...render.picture.figures import Face
from ...render.picture.shapes import Figure
from ...render.views import End
from . import figures, key
from .view import LightUpLook, LightUpView

TITLE = "Light Up"
KEY = key.KEY

view = LightUpView
face = figures.face
face_in_miniature = figures.face_in_miniature


def face_on_paper(look: LightUpLook) -> Face:
    """Printed small and in grey, beams look like a second grid."""
    return face(look._replace(across=False, down=False))


def hints(puzzle: LightUp) -> dict[Position, int | None]:
    return {}


def ends(puzzle: LightUp) -> dict[End, Figure]:
    return {}
