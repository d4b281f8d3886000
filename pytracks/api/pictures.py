"""The puzzles in a picture or a PDF."""

from __future__ import annotations

from collections.abc import Iterator

from ..errors import InvalidPuzzle, ReadError
from ..formats import Entry
from ..formats.excerpts import Excerpt
from ..pictures import files
from ..pictures.boards import find_boards
from .settling import NO_BOARD, settle


def picture_entries(data: bytes, source: str, notes: list[str] | None) -> list[Entry]:
    """An entry for each board, in reading order. A doubtful one gets a warning, which is added to any `notes`."""
    try:
        if entries := list(_entries(data, source, notes)):
            return entries
        problem = NO_BOARD
    except ReadError as error:
        problem = error.problem
    return [Entry(ReadError(problem, source=source), source=source)]


def _entries(data: bytes, source: str, notes: list[str] | None) -> Iterator[Entry]:
    for page, image in files.pages(data):
        boards = find_boards(image.tobytes(), *image.size)
        for number, (reading, _) in enumerate(boards, 1):
            name = f"board {number}" if len(boards) > 1 else "the board"
            name += f" on page {page}" if page else " in the picture"
            settled = settle(reading)
            try:
                puzzle = reading.drafted(settled.choice).puzzle()
            except InvalidPuzzle as error:
                yield Entry(ReadError(f"{name} cannot be read: {error}", source=source), source=source)
                continue
            if settled.warning:
                Excerpt("", 0, source, notes).warn(f"{name} {settled.warning}")
            yield Entry(puzzle, "picture", source)
