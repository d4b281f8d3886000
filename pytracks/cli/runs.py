"""A run takes every puzzle of some sources through one task, and keeps track of how they fared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from ..attempts import attempt
from ..batches import Batch
from ..errors import InvalidPuzzle, LimitReached, NoSolution, NotUnique, PytracksError, ReadError
from ..formats import Entry
from ..puzzles import Puzzle
from ..sources import read_entries
from ..tasks import Result, Task
from .console import INTERRUPTED, Progress, complain, note, say

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Interrupted(PytracksError):
    status = INTERRUPTED


@dataclass(frozen=True)
class Item:
    """One place in the input. `subject` is the puzzle to work on, or why there is none."""

    entry: Entry
    subject: Puzzle | PytracksError

    @property
    def place(self) -> str:
        return f"{self.entry.source}:{self.entry.line}" if self.entry.line else self.entry.source


def failure_word(error: PytracksError) -> str:
    """What stands in a failed puzzle's place, where the output has a word for each puzzle."""
    words = {NoSolution: "unsolvable", NotUnique: "ambiguous", LimitReached: "unknown", Interrupted: "interrupted"}
    return words.get(type(error), "error")


class Run:
    def __init__(self, sources: Sequence[str], format: str | None, jobs: int = 1, as_json: bool = False) -> None:
        self.items = [Item(entry, entry.result) for source in sources for entry in read_entries(source, format)]
        self.as_json, self.status = as_json, 0
        self._jobs = jobs
        self._failures: Counter[str] = Counter()

    def freshen(self) -> None:
        self.items = [
            replace(item, subject=item.subject.fresh()) if isinstance(item.subject, Puzzle) else item
            for item in self.items
        ]

    def compare_with(self, source: str | None) -> None:
        """Takes the givens from the original: one for all the boards, or one for each."""
        if source is None:
            return
        originals = [entry.result for entry in read_entries(source)]
        if len(originals) not in (1, len(self.items)):
            raise InvalidPuzzle(f"{source} has {len(originals)} puzzles, expected 1 or {len(self.items)}")
        for index, item in enumerate(self.items):
            if isinstance(original := originals[index % len(originals)], ReadError):
                self.items[index] = replace(item, subject=original)
            elif isinstance(item.subject, Puzzle):
                try:
                    self.items[index] = replace(item, subject=attempt(original, item.subject))
                except InvalidPuzzle as error:
                    self.items[index] = replace(item, subject=error)

    def perform(self, task: Task[Puzzle, Result], handle: Callable[[Item, Result | PytracksError], None]) -> None:
        """Handles each item's outcome in order. Ctrl-C stops the work, but every item is still handled."""
        puzzles = [item.subject for item in self.items if isinstance(item.subject, Puzzle)]
        progress, done = Progress(len(self.items)), 0
        with workers(self._jobs if len(puzzles) > 1 else 1) as executor:
            batch = Batch(task, puzzles, executor)
            try:
                with closing(iter(batch)) as outcomes:
                    for item in self.items:
                        outcome = next(outcomes) if isinstance(item.subject, Puzzle) else item.subject
                        done += 1
                        self._deliver(item, outcome, handle)
                        progress.advance()
            except KeyboardInterrupt:
                self.status = INTERRUPTED
                late = iter(batch.finished_early())
                for item in self.items[done:]:
                    found = next(late, None) if isinstance(item.subject, Puzzle) else item.subject
                    self._deliver(item, Interrupted("interrupted") if found is None else found, handle)
        self._summarise()

    def report(
        self,
        task: Task[Puzzle, Result],
        text: Callable[[Item, Result], str],
        fields: Callable[[Result], dict[str, Any]],
        status: Callable[[Result], int] = lambda _: 0,
        one_line: bool = False,
    ) -> int:
        """Performs the task and writes each outcome as text or JSON."""

        def write(item: Item, outcome: Result | PytracksError) -> None:
            if not isinstance(outcome, PytracksError):
                self.status = max(self.status, status(outcome))
            if self.as_json:
                say(json_line(item, outcome if isinstance(outcome, PytracksError) else fields(outcome)))
            elif one_line:
                say(failure_word(outcome) if isinstance(outcome, PytracksError) else text(item, outcome))
            elif not isinstance(outcome, PytracksError):
                say(self.labelled(item, text(item, outcome)))
            elif len(self.items) > 1 and not isinstance(outcome, Interrupted):
                say(self.labelled(item, failure_word(outcome)))

        self.perform(task, write)
        return self.status

    def labelled(self, item: Item, text: str) -> str:
        if len(self.items) == 1:
            return text
        return f"{item.place}:\n{text}\n" if "\n" in text else f"{item.place}: {text}"

    def fail(self, item: Item, error: PytracksError) -> None:
        self.status = max(self.status, error.status)
        self._failures[failure_word(error)] += 1
        if not isinstance(error, Interrupted):
            complain(str(error) if isinstance(error, ReadError) else f"{item.place}: {error}")

    def _deliver(
        self, item: Item, outcome: Result | PytracksError, handle: Callable[[Item, Result | PytracksError], None]
    ) -> None:
        if isinstance(outcome, PytracksError):
            self.fail(item, outcome)
        handle(item, outcome)

    def _summarise(self) -> None:
        if len(self.items) > 1 or self.status == INTERRUPTED:
            counts = {"done": len(self.items) - self._failures.total(), **self._failures}
            total = f"{len(self.items)} puzzle{'s' * (len(self.items) > 1)}"
            note(f"{total}: " + ", ".join(f"{count} {word}" for word, count in counts.items()))


def json_line(item: Item, content: dict[str, Any] | PytracksError) -> str:
    from .as_json import line

    if isinstance(content, PytracksError):
        content = {"status": failure_word(content), "message": str(content)}
    return line({"source": item.entry.source, "line": item.entry.line, "status": "ok", **content})


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    from .workers import Workers

    pool = Workers(jobs)
    try:
        yield pool
    finally:
        pool.stop()
