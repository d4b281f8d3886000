"""Tracks in pictures. This module is an Artist."""

from ...puzzles import Tracks
from ...render.picture.shapes import Figure
from ...render.views import End
from . import figures
from .key import KEY
from .view import TracksView, hints
from .view import ends as lettered_ends

__all__ = ["KEY", "RULES", "TITLE", "ends", "face", "face_on_paper", "hints", "view"]

TITLE = "Tracks"
RULES = (
    "Lay one railway from A to B, going straight on or turning in each cell that it visits. It never branches or "
    "crosses itself, and there is no other track. The numbers count the cells with track in each row and column. "
    "Shaded cells are given."
)

view = TracksView
face = face_on_paper = figures.face


def ends(puzzle: Tracks) -> dict[End, Figure]:
    return {end: figures.end(end) for end in lettered_ends(puzzle)}
