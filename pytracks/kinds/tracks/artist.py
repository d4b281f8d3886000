"""Tracks in pictures. This module is an Artist."""

from ...puzzles import Tracks
from ...render.picture.shapes import Figure
from ...render.views import End
from . import figures
from .key import KEY
from .view import TracksView, hints
from .view import ends as lettered_ends

__all__ = ["KEY", "TITLE", "ends", "face", "face_in_miniature", "face_on_paper", "hints", "view"]

TITLE = "Tracks"

view = TracksView
face = face_on_paper = figures.face
face_in_miniature = figures.face_in_miniature


def ends(puzzle: Tracks) -> dict[End, Figure]:
    return {end: figures.end(end) for end in lettered_ends(puzzle)}
