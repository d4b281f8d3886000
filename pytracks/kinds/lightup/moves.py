"""The words for moves in Light Up."""

from ...errors import InvalidPuzzle
from ...puzzles import Fact, LightUp


def typed_move(puzzle: LightUp, row: int, column: int, mark: str) -> Fact:
    if mark not in ("", "*", "light", "x", "+", "dot"):
        raise InvalidPuzzle(f"found the mark {mark!r}, expected light or x")
    return Fact("light", row, column, mark in ("", "*", "light"))
