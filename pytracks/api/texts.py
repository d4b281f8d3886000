"""Reading and writing puzzles."""

from __future__ import annotations

import os
from collections.abc import Iterable

from .. import formats
from ..errors import ReadError
from ..formats import sources
from ..pictures.files import is_picture
from ..puzzles import Puzzle, require_puzzle


def read(source: str | os.PathLike[str], format: str | None = None) -> list[Puzzle]:
    """The puzzles in a file, a folder, a picture, a game ID or a link. Raises ReadError if any cannot be read."""
    return _puzzles(read_entries(source, format))


def parse(text: str, format: str | None = None) -> list[Puzzle]:
    """The puzzles in a text. Raises ReadError if any cannot be read."""
    if not isinstance(text, str):
        raise TypeError(f"expected a text, not {type(text).__name__}")
    return _puzzles(formats.parse_entries(text, format))


def write(puzzles: Puzzle | Iterable[Puzzle], format: str = "text") -> str:
    """The puzzles as text. Raises WriteError if the format cannot hold one, and warns if it drops marks."""
    return formats.write([puzzles] if isinstance(puzzles, Puzzle) else list(map(require_puzzle, puzzles)), format)


def read_entries(
    source: str | os.PathLike[str], format: str | None = None, notes: list[str] | None = None
) -> list[formats.Entry]:
    """An entry for each puzzle in a SOURCE, readable or not. Warnings are added to any `notes` instead of issued."""
    return sources.read_entries(source, format, notes, _entries_in)


def _entries_in(data: bytes, format: str | None, name: str, notes: list[str] | None) -> list[formats.Entry]:
    if not is_picture(data):
        return sources.entries_in(data, format, name, notes)
    from .pictures import picture_entries

    return picture_entries(data, name, notes)


def _puzzles(entries: list[formats.Entry]) -> list[Puzzle]:
    puzzles = []
    for entry in entries:
        if isinstance(entry.result, ReadError):
            raise entry.result
        puzzles.append(entry.result)
    return puzzles
