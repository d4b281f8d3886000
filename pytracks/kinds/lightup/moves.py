"""The words for moves in Light Up."""

from ...errors import InvalidPuzzle
from ...formats.grids.symbols import LIGHTS
from ...puzzles import Fact, LightUp

_LIGHT = ("", "light", *LIGHTS.lower())


def typed_move(puzzle: LightUp, row: int, column: int, mark: str) -> Fact:
    if mark not in (*_LIGHT, "x", "+", "dot"):
        raise InvalidPuzzle(f"found the mark {mark!r}, expected light or x")
    return Fact("light", row, column, mark in _LIGHT)
