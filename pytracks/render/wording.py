"""The words that go on pictures and pages, and making them fit."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from ..puzzles import Puzzle
from .artist import Artist


def describe(puzzle: Puzzle, artist: Artist[Any, Any]) -> str:
    return f"{artist.TITLE}, {puzzle.width}×{puzzle.height}"


def printable(text: str) -> str:
    """The text on one line, without the characters that XML or a font would reject."""
    kept = (" " if _is_unprintable(letter) else letter for letter in text)
    return re.sub(r"[^\S\N{NO-BREAK SPACE}]+", " ", "".join(kept)).strip()


def _is_unprintable(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"


def shortened(text: str, room: float, width_of: Callable[[str], float]) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if width_of(text) <= room:
        return text
    kept = bisect_right(range(1, len(text)), room, key=lambda length: width_of(text[:length] + "…"))
    return text[:kept] + "…"
