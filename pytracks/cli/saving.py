"""Writes puzzles to standard output, a file or a folder, without losing what a source held."""

from __future__ import annotations

import glob
import os
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from ..engine.interrupts import stop_on_signal
from ..errors import ReadError, WriteError
from ..formats import FORMATS, Entry, holds_answer, parse_entries, write
from ..formats.files import Identity, identity, require_writable, write_file
from ..formats.sources import STANDARD_INPUT
from ..puzzles import Puzzle, filled_cells
from ..render import PICTURE_SUFFIXES
from .console import note, say, warn

_SUFFIX_FORMATS = {".json": "json", ".jsonl": "json", ".pl": "facts"}


class Destination:
    """What `-o` names; None and `-` are standard output.

    It may be a file that some of the entries `read` came from, which is then copied first unless the new text still
    holds all of it. Any other input, and a place that cannot be written, is refused before the work is done.

    If it is `split`, it is a folder with a file for each puzzle. New puzzles are named after `stem`.
    """

    def __init__(
        self,
        output: str | None,
        read: Sequence[Entry] = (),
        sources: Sequence[str] = (),
        *,
        split: bool = False,
        stem: str = "puzzle",
    ) -> None:
        self._path = None if output is None or output == "-" else Path(output)
        self._read = _by_source(read)
        self._source_folders = [source for source in sources if os.path.isdir(source)]
        self._split, self._stem = split, stem
        self._is_folder = split or (bool(sources) and self._names_folder(output or ""))
        if not self._is_folder and (output or "").endswith(("/", os.sep)):
            raise WriteError(f"{output}: this command writes one file, not a folder")
        if self._path:
            require_writable(self._path, folder=self._is_folder, input_is_kept=self._is_source(self._path))
            if self._path.suffix.lower() in PICTURE_SUFFIXES and not self._is_folder:
                raise WriteError(f"{output}: this command writes text; pictures come from `print -o` and `explain -o`")

    @property
    def format(self) -> str | None:
        """The format that the file's name calls for, if any."""
        return _SUFFIX_FORMATS.get(self._path.suffix.lower()) if self._path and not self._is_folder else None

    @contextmanager
    def receiving(self, format: str | None) -> Iterator[Callable[[Entry], None]]:
        """Gives a function that takes the entries to be saved, one by one. No signal comes between them and the disk.

        Standard output gets each at once, unless the format begins with their number. A file is written at the end.
        """
        chosen = format or answer_format([entry for own in self._read.values() for entry in own])
        with stop_on_signal():
            if self._path is None and not FORMATS[chosen].codec.join([]):
                yield _Stream(chosen).add
            else:
                entries: list[Entry] = []
                yield entries.append
                self.save(entries, format)

    def save(self, entries: Sequence[Entry], format: str | None) -> None:
        """With no format, they keep their own if it holds answers. A folder gets one file for each file read."""
        if all(isinstance(entry.result, ReadError) for entry in entries) and (self._path or format != "json"):
            return  # Errors alone are not worth replacing a file for, and have been reported.
        if not (self._path and self._is_folder):
            chosen = format or answer_format(entries)
            self._put(write(entries, chosen), self._path)
            return
        files = dict(self._files(self._path, entries, format))
        for path in files:
            require_writable(path, input_is_kept=self._is_source(path))
        for path, text in files.items():
            self._put(text, path)

    def _files(self, folder: Path, entries: Sequence[Entry], format: str | None) -> Iterator[tuple[Path, str]]:
        taken: set[Path] = set()
        for source, own in _by_source(entries).items():
            chosen = format or answer_format(own)
            path = folder / self._name_in_folder(source, chosen)
            if self._split:
                # One that could not be read has no file, but keeps its number.
                named = [pair for pair in zip(numbered(path, len(own)), own, strict=True) if _is_puzzle(pair[1])]
                yield from ((_unused(name, taken), write([entry], chosen)) for name, entry in named)
                _warn_of_leftovers(path, taken)
            elif self._read[source][0].format:  # Otherwise the file held no puzzle at all.
                yield _unused(path, taken), write(own, chosen)

    def save_text(self, text: str) -> None:
        self._put(text, self._path)

    def _names_folder(self, output: str) -> bool:
        if is_folder(output):
            return True
        return bool(self._path and self._source_folders) and not (Path(output).suffix or os.path.exists(output))

    def _name_in_folder(self, source: str, format: str) -> Path:
        suffix = FORMATS[format].suffix
        if not os.path.isfile(source):
            return Path(self._stem + "s" * (not self._split) + suffix)
        path = Path(source)
        relative = path.relative_to(next(filter(path.is_relative_to, self._source_folders), path.parent))
        return relative if format == self._read[source][0].format else relative.with_suffix(suffix)

    def _put(self, text: str, path: Path | None) -> None:
        if path is None:
            say(text, end="")
            return
        if is_source := self._is_source(path):
            _keep_original(path, text)
        write_file(path, text, input_is_kept=is_source)

    def _is_source(self, path: Path) -> bool:
        return identity(path) in self._source_files

    @cached_property
    def _source_files(self) -> set[Identity]:
        return set(filter(None, (identity(0 if source == STANDARD_INPUT else source) for source in self._read)))


class _Stream:
    """Writes to standard output, entry by entry, the text that `Destination.save` would write all at once."""

    def __init__(self, format: str) -> None:
        self._format, self._separator = format, FORMATS[format].codec.join(["", ""])
        self._held: list[Entry] = []
        self._begun = False

    def add(self, entry: Entry) -> None:
        self._held.append(entry)
        if self._begun or self._format == "json" or not isinstance(entry.result, ReadError):
            say(self._separator * self._begun + write(self._held, self._format), end="")
            self._held, self._begun = [], True


def is_folder(output: str | None) -> bool:
    return output is not None and output != "-" and (output.endswith(("/", os.sep)) or os.path.isdir(output))


def answer_format(entries: Sequence[Entry]) -> str:
    """The format that the entries came in, if they share one that can hold their answers."""
    puzzles = [entry.result for entry in entries if isinstance(entry.result, Puzzle)]
    names = {entry.format for entry in entries if entry.format}
    preferred = [*names] if len(names) == 1 else []
    return next(name for name in (*preferred, "text") if all(holds_answer(name, puzzle) for puzzle in puzzles))


def placeholder(entry: Entry, error: WriteError) -> Entry:
    """Stands in for a puzzle that the format cannot hold."""
    return Entry(ReadError(str(error), entry.line, entry.source), source=entry.source)


def numbered(path: Path, total: int) -> list[Path]:
    """A name for each of several things that each need a file: `board-01.svg`, `board-02.svg` and so on."""
    if total == 1:
        return [path]
    return [path.with_stem(f"{path.stem}-{number:0{len(str(total))}}") for number in range(1, total + 1)]


def _is_puzzle(entry: Entry) -> bool:
    return isinstance(entry.result, Puzzle)


def _warn_of_leftovers(path: Path, written: set[Path]) -> None:
    """Files of an earlier set that this one does not replace would be handed out with it."""
    alike = path.parent.glob(f"{glob.escape(path.stem)}-*{path.suffix}")
    if left := sorted(name for name in alike if name.stem.rpartition("-")[2].isdecimal() and name not in written):
        warn(f"{path.parent} still holds {len(left)} of an earlier set, such as {left[0].name}")


def _by_source(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.source].append(entry)
    return groups


def _keep_original(path: Path, new_text: str) -> None:
    original = path.read_bytes()
    if _still_holds(new_text, original.decode(errors="replace")):
        return
    names = (path.with_name(f"{path.name}{f'.{number}' * bool(number)}.bak") for number in count())
    backup = next(name for name in names if not os.path.lexists(name))
    write_file(backup, original)
    note(f"kept the original as {backup}")


def _still_holds(new_text: str, old_text: str) -> bool:
    """Whether the old text is only its puzzles, with no comments or moves, and the new has each with its marks."""
    with warnings.catch_warnings(), suppress(ReadError):
        warnings.simplefilter("ignore")
        old, new = parse_entries(old_text), parse_entries(new_text)
        is_plain = len(formats := {entry.format for entry in old}) == 1 and all(formats)
        if is_plain and write(old, old[0].format).split() == old_text.split():
            return len(new) == len(old) and all(map(_only_adds_marks, old, new))
    return False


def _only_adds_marks(old: Entry, new: Entry) -> bool:
    if isinstance(old.result, Puzzle) and isinstance(new.result, Puzzle):
        marks_before, marks_after = (set(filled_cells(puzzle.marks)) for puzzle in (old.result, new.result))
        return old.result.fresh() == new.result.fresh() and marks_before <= marks_after and old.metadata == new.metadata
    return old.text == new.text != ""


def _unused(target: Path, taken: set[Path]) -> Path:
    """Two sources of the same name must not overwrite each other."""
    names = (target.with_stem(f"{target.stem}-{number}") if number > 1 else target for number in count(1))
    taken.add(name := next(name for name in names if name not in taken))
    return name
