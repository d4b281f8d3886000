"""The words that go on pictures and pages, and making them fit."""

from __future__ import annotations

import unicodedata
from bisect import bisect_right
from collections.abc import Callable

from ..puzzles import Puzzle

NAMES = {"tracks": "Tracks", "lightup": "Light Up"}
RULES = {
    "tracks": (
        "Lay one railway from A to B, going straight on or turning in each cell that it visits. It never branches or "
        "crosses itself, and there is no other track. The numbers count the cells with track in each row and column. "
        "Shaded cells are given."
    ),
    "lightup": (
        "Put lights in white cells until every white cell is lit. A light shines along its row and column as far as a "
        "black cell, and must not shine on another light. A number counts the lights on the four sides of its cell."
    ),
}


def describe(puzzle: Puzzle) -> str:
    return f"{NAMES[puzzle.kind]}, {puzzle.width}×{puzzle.height}"


def printable(text: str) -> str:
    """The text on one line, without the characters that XML or a font would reject."""
    kept = (" " if _is_unprintable(letter) else letter for letter in text)
    return " ".join("".join(kept).split())


def _is_unprintable(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"


def shortened(text: str, room: float, width_of: Callable[[str], float]) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if width_of(text) <= room:
        return text
    kept = bisect_right(range(1, len(text)), room, key=lambda length: width_of(text[:length] + "…"))
    return text[:kept] + "…"
