"""Writes puzzles to standard output, a file or a folder, without losing what a source held."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import click

from ..errors import ReadError, WriteError
from ..files import write_file
from ..formats import FORMATS, Entry, holds_answer, refusal, write
from ..puzzles import Puzzle
from .console import note


def emit(text: str, output: str | None) -> None:
    if output in (None, "-"):
        click.echo(text, nl=False)
        sys.stdout.flush()
    else:
        write_file(Path(str(output)), text)


def answer_format(entries: Sequence[Entry]) -> str:
    """The format that the entries came in, if they share one that can hold their answers."""
    puzzles = [entry.result for entry in entries if isinstance(entry.result, Puzzle)]
    names = {entry.format for entry in entries if entry.format}
    preferred = [*names] if len(names) == 1 else []
    return next(name for name in (*preferred, "text", "json") if all(holds_answer(name, puzzle) for puzzle in puzzles))


def refused(entry: Entry, format: str) -> WriteError | None:
    reason = refusal(format, entry.result) if isinstance(entry.result, Puzzle) else None
    return WriteError(reason) if reason else None


def placeholder(entry: Entry, error: WriteError) -> Entry:
    return Entry(ReadError(str(error), entry.line, entry.source))


def save(
    written: Sequence[Entry], read: Sequence[Entry], format: str | None, output: str | None, sources: Sequence[str]
) -> None:
    """Writes the entries `written`, which stand for those `read`. A folder gets one file for each file read."""
    if output is not None and _is_folder(output, sources):
        files: dict[str, tuple[list[Entry], list[Entry]]] = {entry.source: ([], []) for entry in read}
        for side, entries in enumerate((written, read)):
            for entry in entries:
                files[entry.source][side].append(entry)
        taken: set[Path] = set()
        for source, (own_written, own_read) in files.items():
            chosen = format or answer_format(own_read)
            target = _unused(Path(output) / _name_in_folder(source, own_read[0].format, chosen, sources), taken)
            _save_one(own_written, read, chosen, str(target))
    else:
        _save_one(written, read, format or answer_format(read), output)


def _save_one(written: Sequence[Entry], read: Sequence[Entry], format: str, output: str | None) -> None:
    if all(isinstance(entry.result, ReadError) for entry in written):
        return
    save_text(write(written, format), read, output, format)


def save_text(text: str, read: Sequence[Entry], output: str | None, format: str = "") -> None:
    """Writes text in `format`, which may take the place of a file that some of the entries `read` came from."""
    if output is not None and (overwritten := _entries_from(output, read)):
        _keep_original(Path(output), overwritten, format)
    emit(text, output)


def _entries_from(path: str, read: Sequence[Entry]) -> list[Entry]:
    if not Path(path).is_file():
        return []
    same = {name for name in {entry.source for entry in read} if os.path.isfile(name) and Path(name).samefile(path)}  # noqa: PTH113
    return [entry for entry in read if entry.source in same]


def _keep_original(path: Path, entries: Sequence[Entry], format: str) -> None:
    """A file that holds more than we write back, such as comments, rules or a game's moves, is copied first."""
    original = path.read_bytes()
    if format and all(entry.format == format for entry in entries):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if write(entries, format).encode(errors="replace").split() == original.split():
                return
    names = (path.with_name(f"{path.name}{f'.{number}' * bool(number)}.bak") for number in count())
    backup = next(name for name in names if not name.exists())
    write_file(backup, original)
    note(f"kept the original as {backup}")


def _is_folder(output: str, sources: Sequence[str]) -> bool:
    if output.endswith(("/", os.sep)) or Path(output).is_dir():
        return True
    return output != "-" and not Path(output).suffix and not Path(output).exists() and any(map(os.path.isdir, sources))


def _name_in_folder(source: str, old_format: str, format: str, sources: Sequence[str]) -> Path:
    if not os.path.isfile(source):  # noqa: PTH113
        return Path(f"puzzles{FORMATS[format].suffix}")
    path = Path(source)
    folder = next((name for name in sources if os.path.isdir(name) and path.is_relative_to(name)), path.parent)  # noqa: PTH112
    relative = path.relative_to(folder)
    return relative if format == old_format else relative.with_suffix(FORMATS[format].suffix)


def _unused(target: Path, taken: set[Path]) -> Path:
    """Two sources of the same name must not overwrite each other."""
    names = (target.with_stem(f"{target.stem}-{number}") if number > 1 else target for number in count(1))
    taken.add(name := next(name for name in names if name not in taken))
    return name


def numbered(path: Path, total: int) -> list[Path]:
    """A name for each of several things that each need a file: `board-01.svg`, `board-02.svg` and so on."""
    if total == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{number:0{len(str(total))}}") for number in range(1, total + 1)]
