"""Reading and writing puzzles."""

from __future__ import annotations

import os
from collections.abc import Iterable

from .. import formats
from ..errors import ReadError
from ..formats.sources import read_entries
from ..puzzles import Puzzle, require_puzzle


def read(source: str | os.PathLike[str], format: str | None = None) -> list[Puzzle]:
    """The puzzles in a file, a folder, a game ID or a link. Raises ReadError if any cannot be read."""
    return _puzzles(read_entries(source, format))


def parse(text: str, format: str | None = None) -> list[Puzzle]:
    """The puzzles in a text. Raises ReadError if any cannot be read."""
    if not isinstance(text, str):
        raise TypeError(f"expected a text, not {type(text).__name__}")
    return _puzzles(formats.parse_entries(text, format))


def write(puzzles: Puzzle | Iterable[Puzzle], format: str = "text") -> str:
    """The puzzles as text. Raises WriteError if the format cannot hold one, and warns if it drops marks."""
    return formats.write([puzzles] if isinstance(puzzles, Puzzle) else list(map(require_puzzle, puzzles)), format)


def _puzzles(entries: list[formats.Entry]) -> list[Puzzle]:
    puzzles = []
    for entry in entries:
        if isinstance(entry.result, ReadError):
            raise entry.result
        puzzles.append(entry.result)
    return puzzles
