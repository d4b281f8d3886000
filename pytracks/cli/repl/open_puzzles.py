"""The puzzles open at the prompt, and how to get back to where they were."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...api.pictures import BOOKLET_SUFFIX, IMAGE_SUFFIXES, draw
from ...errors import InvalidPuzzle, PuzzleWarning, PytracksError, ReadError
from ...formats import Entry, write
from ...formats.passages import counted
from ...formats.sources import read_entries
from ...puzzles import Puzzle
from ..batch_run import attempts_at
from ..saving import Destination, answer_format


@dataclass(frozen=True)
class _State:
    read: tuple[Entry, ...] = ()
    entries: tuple[Entry, ...] = ()
    index: int = 0


class OpenPuzzles:
    def __init__(self) -> None:
        self._state = _State()
        self._history: list[_State] = []
        self._saved = self._state.entries

    @property
    def puzzle(self) -> Puzzle:
        return self._open_puzzle(self._state.entries)

    @property
    def as_loaded(self) -> Puzzle:
        return self._open_puzzle(self._state.read)

    @property
    def number(self) -> int:
        return self._state.index + 1

    @property
    def total(self) -> int:
        return len(self._state.entries)

    @property
    def unsaved(self) -> bool:
        return self._state.entries not in (self._saved, self._state.read)

    def load(self, source: str, format: str | None, original: str | None) -> list[ReadError]:
        """Opens a source, unless none of it can be read. Returns the errors of its unreadable puzzles."""
        entries = tuple(read_entries(source, format))
        if original is not None:
            entries = tuple(map(_with_attempt, entries, attempts_at(original, entries)))
        errors = [entry.result for entry in entries if isinstance(entry.result, ReadError)]
        if len(errors) == len(entries):
            raise errors[0]
        self._move_to(_State(entries, entries))
        return errors

    def change(self, puzzle: Puzzle) -> None:
        entries = list(self._state.entries)
        entries[self._state.index] = replace(entries[self._state.index], result=puzzle)
        self._move_to(replace(self._state, entries=tuple(entries)))

    def go_to(self, number: int) -> None:
        if not 1 <= number <= self.total:
            raise InvalidPuzzle(f"there is no puzzle {number}; the last is {self.total}")
        self._state = replace(self._state, index=number - 1)

    def undo(self) -> None:
        if not self._history:
            raise InvalidPuzzle("there is nothing to undo")
        self._state = self._history.pop()

    def save(self, path: str, format: str | None = None) -> str:
        """Saves every puzzle that is open, or a picture of this one. Returns what was saved."""
        puzzle, entries = self.puzzle, self._state.entries
        if Path(path).suffix.lower() in (*IMAGE_SUFFIXES, BOOKLET_SUFFIX):
            draw(puzzle, path)
            return "a picture"
        destination = Destination(path, self._state.read)
        if not (format := format or destination.format):
            own = answer_format(entries)
            format = own if _keeps_marks(entries, own) else "json"
        if _keeps_marks(entries, format):
            destination.save(entries, format)
            self._saved = entries
        else:
            destination.save_text(write(entries, format))  # This keeps a copy of any source that it replaces.
        return f"{counted(self.total, 'puzzle')} as {format}"

    def _open_puzzle(self, entries: tuple[Entry, ...]) -> Puzzle:
        if not entries:
            raise InvalidPuzzle("no puzzle is loaded; try: load FILE")
        result = entries[self._state.index].result
        if isinstance(result, ReadError):
            raise result
        return result

    def _move_to(self, state: _State) -> None:
        if self._state.entries and state != self._state:
            self._history.append(self._state)
        self._state = state


def _with_attempt(entry: Entry, attempt: Puzzle | PytracksError) -> Entry:
    if not isinstance(attempt, Puzzle | ReadError):
        raise attempt
    return replace(entry, result=attempt)


def _keeps_marks(entries: Sequence[Entry], format: str) -> bool:
    with warnings.catch_warnings(record=True) as losses:
        warnings.simplefilter("always", PuzzleWarning)
        write(entries, format)
    return not losses
