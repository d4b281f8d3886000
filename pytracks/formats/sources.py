"""Finds the puzzles that a SOURCE names: a file, a folder, `-` for standard input, a game ID or a link."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import webencodings

from ..errors import ReadError
from ..puzzles import UNKNOWN, Puzzle
from . import MAX_SOURCE_BYTES, TOO_LARGE, Entry, parse_entries
from .excerpts import Excerpt, counted, tidy
from .files import note_input

STANDARD_INPUT = "<stdin>"

ReadBytes = Callable[[bytes, str | None, str, list[str] | None], list[Entry]]

_ID_OR_LINK = (
    r"(?i)\s*(https?://|www\.|puzz\.link/|pzv\.jp/|(akari|lightup|bijutsukan)/\d+/\d+/|pzprv3/"
    r"|#?\d+x\d+[a-z\d]*(:|#|%3A|%23)|#?\d+[a-z\d]*:\w+(,|$))"
)
_NOT_PUZZLES = (
    *(".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".pdf", ".png", ".svg", ".webp"),
    *(".doc", ".docx", ".grades", ".html", ".md", ".rst", ".toml", ".xlsx", ".yaml", ".yml"),
    *(".exe", ".gz", ".log", ".py", ".sh", ".tar", ".zip"),
)
_LEFTOVERS = (".bak", ".db", ".ini", ".orig", ".pyc", ".qlf", ".swp", ".tmp", "~")
_NOT_PUZZLE_NAMES = ("readme", "license", "licence", "makefile", "__macosx", "__pycache__")


def read_entries(
    source: str | os.PathLike[str],
    format: str | None = None,
    notes: list[str] | None = None,
    read_bytes: ReadBytes | None = None,
) -> list[Entry]:
    """An entry for each puzzle in the source. Whatever cannot be read becomes an entry that holds the error.

    If `notes` is given, warnings are added to it instead of being issued. `read_bytes` takes the place of
    `entries_in`, except for the files of a folder.
    """
    name = os.fspath(source)
    if source == "-":
        return _read_file(STANDARD_INPUT, format, notes, read_bytes, stdin=True)
    # Unlike their pathlib twins, these tests do not raise on a link that is too long to be a file name.
    if os.path.isdir(name):
        return _read_folder(name, format, notes)
    if isinstance(source, str) and not os.path.lexists(name) and re.match(_ID_OR_LINK, name):
        return _parse(name, format, name if len(name) <= 60 else name[:57] + "...", notes)
    return _read_file(name, format, notes, read_bytes)


def folder_contents(folder: str) -> list[os.DirEntry[str]]:
    """The files and folders that someone put there, in natural order. Raises ReadError."""
    try:
        with os.scandir(folder) as listing:
            return sorted(filter(_is_content, listing), key=lambda child: _natural_order(child.name))
    except OSError as error:
        raise ReadError(_reason(error), source=folder) from None


def _is_content(child: os.DirEntry[str]) -> bool:
    name = child.name.lower()
    if name.startswith((".", "~$")) or name.endswith(_LEFTOVERS) or name.split(".")[0] in _NOT_PUZZLE_NAMES:
        return False
    # Links to folders are not followed, since they can form a cycle. Pipes and devices could block for ever.
    return child.is_dir(follow_symlinks=False) or os.path.isfile(child) or not os.path.exists(child)


def _read_folder(folder: str, format: str | None, notes: list[str] | None) -> list[Entry]:
    skipped: list[str] = []
    entries = list(_entries_below(folder, format, notes, skipped))
    others = f"skipped {counted(len(skipped), 'file')} of other sorts, such as {skipped[0]!r}" if skipped else ""
    if not entries:
        return [_failure("found no puzzle files in this folder" + (others and f", and {others}"), folder)]
    if others:
        Excerpt("", 0, folder, notes).warn(others)
    return entries


def _entries_below(folder: str, format: str | None, notes: list[str] | None, skipped: list[str]) -> Iterator[Entry]:
    try:
        children = folder_contents(folder)
    except ReadError as error:
        yield _failure(error.problem, folder)
        return
    for child in children:
        if child.is_dir(follow_symlinks=False):
            yield from _entries_below(child.path, format, notes, skipped)
        elif child.name.lower().endswith(_NOT_PUZZLES):
            skipped.append(child.name)
        else:
            yield from _read_file(child.path, format, notes)


def _natural_order(name: str) -> tuple[list[str | int], str]:
    """A sort key that compares runs of digits as numbers."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def _read_file(
    name: str, format: str | None, notes: list[str] | None, read_bytes: ReadBytes | None = None, stdin: bool = False
) -> list[Entry]:
    try:
        if stdin:
            data = _read_to_limit(sys.stdin.buffer) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                data = _read_to_limit(file)
    except (OSError, ValueError) as error:
        return [_failure(_reason(error), name)]
    if len(data) > MAX_SOURCE_BYTES:
        return [_failure(TOO_LARGE, name)]
    return (read_bytes or entries_in)(data, format, name, notes)


def entries_in(data: bytes, format: str | None, name: str, notes: list[str] | None) -> list[Entry]:
    """As `read_entries`, for the content of a file."""
    text, _ = webencodings.decode(data, "utf-8")
    return _parse(text, format, name, notes)


def _read_to_limit(file: BinaryIO) -> bytes:
    """One byte more than the limit shows that a source is too large, even if it never ends."""
    with suppress(OSError):  # A stream need not be a file.
        note_input(file.fileno())
    return file.read(MAX_SOURCE_BYTES + 1)


def _parse(text: str, format: str | None, name: str, notes: list[str] | None) -> list[Entry]:
    try:
        entries = parse_entries(text, format, name, notes)
    except ReadError as error:
        entries = [Entry(ReadError(error.problem, error.line, name, error.advice), "", name, error.line)]
    if not re.search(r"light\(|mark\(", text) or entries[-1].format == "json":
        return entries
    from .bare_marks import answers_in

    answers = list(answers_in(Excerpt(tidy(text), 1, name)))
    if answers and all(isinstance(entry.attempt, ReadError) for entry in entries):
        problem = "found marks but no board, expected a size such as size(8,8) and the puzzle's other facts"
        return [Entry(ReadError(problem, line, name), "facts", name, line, drawn=marks) for line, marks in answers]
    board = entries[-1].result
    if len(answers) == 1 and isinstance(board, Puzzle) and board == board.fresh() and UNKNOWN in "".join(board.givens):
        entries[-1] = replace(entries[-1], drawn=answers[0][1])  # A program printed its puzzle, and then its marks.
    return entries


def _reason(error: OSError | ValueError) -> str:
    if isinstance(error, FileNotFoundError):
        return "no such file or folder, and not a game ID or a link"
    return f"cannot be read: {error.strerror if isinstance(error, OSError) else error}"


def _failure(problem: str, name: str, line: int = 0) -> Entry:
    return Entry(ReadError(problem, line, name), "", name, line)
