"""The puzzles, as immutable values. Methods that start with an underscore are for this package's own use."""

from .board import MAX_SIDE, UNKNOWN, Rows, filled_cells, overlay
from .facts import OPPOSITE, STEPS, Fact, Position, cells_beside, neighbour, side_fact
from .lightup import LIGHT, NO_LIGHT, WALL, LightUp
from .pieces import NO_TRACK, PIECE_NAMES, PIECE_SIDES, SIDES_PIECE, SOME_TRACK
from .tracks import MAX_HINT, Tracks

__all__ = [
    "Fact",
    "LIGHT",
    "LightUp",
    "MAX_HINT",
    "MAX_SIDE",
    "NO_LIGHT",
    "NO_TRACK",
    "OPPOSITE",
    "PIECE_NAMES",
    "PIECE_SIDES",
    "Position",
    "Puzzle",
    "Rows",
    "SIDES_PIECE",
    "SOME_TRACK",
    "STEPS",
    "Tracks",
    "UNKNOWN",
    "WALL",
    "cells_beside",
    "filled_cells",
    "neighbour",
    "overlay",
    "require_puzzle",
    "side_fact",
]

Puzzle = Tracks | LightUp


def require_puzzle(value: object) -> Puzzle:
    if not isinstance(value, Puzzle):
        raise TypeError(f"expected a Tracks or LightUp puzzle, found {type(value).__name__}")
    return value
