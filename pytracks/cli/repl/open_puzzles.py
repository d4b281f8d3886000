"""The puzzles open at the prompt, and how to get back to where they were."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytracks

from ...api.texts import read_entries
from ...errors import InvalidPuzzle, PuzzleWarning, PytracksError, ReadError
from ...formats import Entry, counted, write
from ...puzzles import Puzzle
from ...render import BOOKLET_SUFFIX, IMAGE_SUFFIXES
from ..batch_run import attempts_at
from ..saving import Destination, answer_format


class _Place(NamedTuple):
    """One of the puzzles of a source. `games` has a game for each that has been looked at, by its index."""

    read: tuple[Entry, ...]
    games: dict[int, pytracks.Game]
    at: int = 0

    @property
    def game(self) -> pytracks.Game:
        if not self.read:
            raise InvalidPuzzle("no puzzle is loaded; try: load FILE")
        if isinstance(result := self.read[self.at].result, ReadError):
            raise result
        return self.games.setdefault(self.at, pytracks.Game(result))

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(
            replace(entry, result=self.games[at].puzzle) if at in self.games else entry
            for at, entry in enumerate(self.read)
        )


class _Change(NamedTuple):
    """A move in the game at one place, or the loading of another source."""

    before: _Place
    after: _Place

    @property
    def is_move(self) -> bool:
        return self.before is self.after


class OpenPuzzles:
    """Undo and redo go through the changes to all the puzzles, and the loads between them, in order."""

    def __init__(self) -> None:
        self._place = _Place((), {})
        self._done: list[_Change] = []
        self._undone: list[_Change] = []
        self._saved = self._place.entries
        self._ever_read: list[Entry] = []

    @property
    def puzzle(self) -> Puzzle:
        return self._place.game.puzzle

    @property
    def as_loaded(self) -> Puzzle:
        return self._place.game.history[0]

    @property
    def number(self) -> int:
        return self._place.at + 1

    @property
    def total(self) -> int:
        return len(self._place.read)

    @property
    def unsaved(self) -> bool:
        return self._place.entries not in (self._saved, self._place.read)

    def load(self, source: str, format: str | None, original: str | None) -> list[ReadError]:
        """Opens a source, unless none of it can be read. Returns the errors of its unreadable puzzles."""
        entries = tuple(read_entries(source, format))
        if original is not None:
            entries = tuple(map(_with_attempt, entries, attempts_at(original, entries)))
        errors = [entry.result for entry in entries if isinstance(entry.result, ReadError)]
        if len(errors) == len(entries):
            raise errors[0]
        self._ever_read += entries
        before, self._place = self._place, _Place(entries, {})
        if before.read:
            self._record(_Change(before, self._place))
        return errors

    def change(self, puzzle: Puzzle) -> None:
        if puzzle != self.puzzle:
            self._place.game.change(puzzle)
            self._record(_Change(self._place, self._place))

    def go_to(self, number: int) -> None:
        if not 1 <= number <= self.total:
            raise InvalidPuzzle(f"there is no puzzle {number}; the last is {self.total}")
        self._place = self._place._replace(at=number - 1)

    def undo(self) -> None:
        if not self._done:
            raise InvalidPuzzle("there is nothing to undo")
        self._undone.append(change := self._done.pop())
        self._place = change.before
        if change.is_move:
            self._place.game.undo()

    def redo(self) -> None:
        if not self._undone:
            raise InvalidPuzzle("there is nothing to redo")
        self._done.append(change := self._undone.pop())
        self._place = change.after
        if change.is_move:
            self._place.game.redo()

    def save(self, path: str, format: str | None = None) -> str:
        """Saves every puzzle that is open, or a picture of this one. Returns what was saved."""
        puzzle, entries = self.puzzle, self._place.entries
        if Path(path).suffix.lower() in (*IMAGE_SUFFIXES, BOOKLET_SUFFIX):
            pytracks.draw(puzzle, path)
            return "a picture"
        destination = Destination(path, self._ever_read)
        if not (format := format or destination.format):
            own = answer_format(entries)
            format = own if _keeps_marks(entries, own) else "json"
        destination.save(entries, format)
        if _keeps_marks(entries, format):
            self._saved = entries
        return f"{counted(self.total, 'puzzle')} as {format}"

    def _record(self, change: _Change) -> None:
        self._done.append(change)
        self._undone.clear()


def _with_attempt(entry: Entry, attempt: Puzzle | PytracksError) -> Entry:
    if not isinstance(attempt, Puzzle | ReadError):
        raise attempt
    return replace(entry, result=attempt)


def _keeps_marks(entries: Sequence[Entry], format: str) -> bool:
    with warnings.catch_warnings(record=True) as losses:
        warnings.simplefilter("always", PuzzleWarning)
        write(entries, format)
    return not losses
