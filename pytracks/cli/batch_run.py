"""Asks one question about every puzzle of some sources, and keeps track of how they fared.

A question is a function of the public API with its options, such as `partial(pytracks.count, limit=2)`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import pytracks

from ..api.texts import read_entries
from ..engine.interrupts import Stop, stop_on_signal, uninterrupted
from ..errors import Cancelled, InvalidPuzzle, LimitReached, NoSolution, NotUnique, PytracksError, ReadError
from ..formats import Entry, counted
from ..puzzles import Puzzle
from ..puzzles.attempts import Marks
from .console import complain, note, printable, progress, say

if TYPE_CHECKING:
    from concurrent.futures import Executor

Result = TypeVar("Result")


class Verdict(NamedTuple):
    """How a puzzle is counted in the summary, and the exit status that it calls for."""

    word: str
    status: int = 0


@dataclass(frozen=True)
class Item:
    """One place in the input. `subject` is the puzzle to work on, or why there is none."""

    entry: Entry
    subject: Puzzle | PytracksError

    @property
    def place(self) -> str:
        return printable(f"{self.entry.source}:{self.entry.line}" if self.entry.line else self.entry.source)

    @property
    def puzzle(self) -> Puzzle:
        if isinstance(self.subject, PytracksError):
            raise self.subject
        return self.subject


def failure_word(error: PytracksError) -> str:
    """What stands in a failed puzzle's place, where the output has a word for each puzzle."""
    words = {NoSolution: "unsolvable", NotUnique: "ambiguous", LimitReached: "unknown", Cancelled: "interrupted"}
    return words.get(type(error), "error")


def _done(_: object) -> Verdict:
    return Verdict("done")


class BatchRun:
    """`fresh` rubs out the marks. `original` names a source of the givens: one for all the boards, or one for each."""

    def __init__(
        self,
        sources: Sequence[str],
        format: str | None,
        jobs: int = 1,
        as_json: bool = False,
        *,
        fresh: bool = False,
        original: str | None = None,
    ) -> None:
        self.entries = [entry for source in sources for entry in read_entries(source, format)]
        subjects = [entry.result for entry in self.entries] if original is None else attempts_at(original, self.entries)
        self.items = [
            Item(entry, subject.fresh() if fresh and isinstance(subject, Puzzle) else subject)
            for entry, subject in zip(self.entries, subjects, strict=True)
        ]
        self.as_json, self.status = as_json, 0
        self.jobs = jobs

    def perform(
        self,
        question: partial[Result],
        handle: Callable[[Item, Result | PytracksError], None],
        verdict: Callable[[Result], Verdict] = _done,
    ) -> None:
        """Handles each item's outcome in order. A signal stops the work, but every item is still handled, once."""
        self._load_rules(question.keywords)

        def ask(items: list[Item], stop: Stop) -> Generator[Result | PytracksError]:
            puzzles = [item.puzzle for item in items]
            with workers(min(self.jobs, len(puzzles))) as executor:
                yield from pytracks.batch(question.func, puzzles, executor=executor, cancel=stop, **question.keywords)

        self.deliver(ask, handle, verdict)

    def _load_rules(self, keywords: dict[str, Any]) -> None:
        """A fault in `--rules` or `--without` is no puzzle's fault, so it ends the run before the first."""
        choice = {name: keywords[name] for name in ("rules", "without") if keywords.get(name)}
        if choice:
            for kind in sorted({item.subject.kind for item in self.items if isinstance(item.subject, Puzzle)}):
                pytracks.rules(kind, **choice, timeout=keywords["timeout"])

    def deliver(
        self,
        work: Callable[[list[Item], Stop], Generator[Result | PytracksError]],
        handle: Callable[[Item, Result | PytracksError], None],
        verdict: Callable[[Result], Verdict],
    ) -> None:
        """As `perform`, with `work` to give the outcomes of the items that are puzzles."""
        words: list[str] = []
        with stop_on_signal() as stop:
            workable = [item for item in self.items if isinstance(item.subject, Puzzle)]
            with progress(words.__len__, len(self.items)), closing(work(workable, stop)) as outcomes:
                for item in self.items:
                    outcome = _next_outcome(outcomes) if isinstance(item.subject, Puzzle) else item.subject
                    words.append(self._judge(item, outcome, verdict))
                    handle(item, outcome)
            self.status = stop.status or self.status
            if len(words) > 1 or stop.status:
                counts = ", ".join(f"{count} {word}" for word, count in Counter(words).most_common())
                note(f"{counted(len(words), 'puzzle')}: {counts}")

    def report(
        self,
        question: partial[Result],
        text: Callable[[Puzzle, Result], str],
        fields: Callable[[Result], dict[str, Any]] = vars,
        verdict: Callable[[Result], Verdict] = _done,
        *,
        one_line: bool = False,
        with_source: bool = False,
        write: Callable[[str], None] = say,
    ) -> int:
        """Asks the question and writes each outcome as text or JSON. `with_source` labels the lines of `one_line`."""

        def handle(item: Item, outcome: Result | PytracksError) -> None:
            if self.as_json:
                write(json_line(item, outcome if isinstance(outcome, PytracksError) else fields(outcome)))
            elif one_line:
                line = failure_word(outcome) if isinstance(outcome, PytracksError) else text(item.puzzle, outcome)
                write(f"{item.place}: {line}" if with_source else line)
            elif not isinstance(outcome, PytracksError):
                write(self.labelled(item, text(item.puzzle, outcome)))
            elif len(self.items) > 1 and not isinstance(outcome, Cancelled):
                write(self.labelled(item, failure_word(outcome)))

        self.perform(question, handle, verdict)
        return self.status

    def labelled(self, item: Item, text: str) -> str:
        if len(self.items) == 1:
            return text
        return f"{item.place}:\n{text}\n" if "\n" in text else f"{item.place}: {text}"

    def fail(self, item: Item, error: PytracksError) -> None:
        self.status = max(self.status, error.status)
        if not isinstance(error, Cancelled):
            complain(str(error) if isinstance(error, ReadError) else f"{item.place}: {error}")

    def as_read(self) -> list[tuple[Item, Puzzle | PytracksError]]:
        """The outcomes of a run that has no question: each puzzle as it is. Those that cannot be read are reported."""
        for item in self.items:
            if isinstance(item.subject, PytracksError):
                self.fail(item, item.subject)
        return [(item, item.subject) for item in self.items]

    def _judge(self, item: Item, outcome: Result | PytracksError, verdict: Callable[[Result], Verdict]) -> str:
        if isinstance(outcome, PytracksError):
            self.fail(item, outcome)
            return failure_word(outcome)
        word, status = verdict(outcome)
        self.status = max(self.status, status)
        return word


def _next_outcome(outcomes: Iterator[Result | PytracksError]) -> Result | PytracksError:
    """Work that was stopped gives what it finished, and every later outcome is the interruption."""
    try:
        outcome = next(outcomes)
    except (Cancelled, StopIteration):
        return Cancelled("interrupted")
    return Cancelled("interrupted") if isinstance(outcome, Cancelled) else outcome


def attempts_at(source: str, entries: Sequence[Entry]) -> list[Puzzle | PytracksError]:
    """Each entry as an attempt at its original in the source."""
    originals = [entry.result for entry in read_entries(source)]
    if len(originals) not in (1, len(entries)):
        expected = f"1, or one for each of the {len(entries)} boards" if len(entries) > 1 else "1"
        advice = "; to score the answers of a class, use `pytracks mark`" if 1 < len(originals) < len(entries) else ""
        raise InvalidPuzzle(f"{source}: found {len(originals)} puzzles, expected {expected}{advice}")
    return [_attempt(originals[index % len(originals)], entry.attempt) for index, entry in enumerate(entries)]


def _attempt(original: Puzzle | ReadError, board: Puzzle | Marks | ReadError) -> Puzzle | PytracksError:
    if isinstance(board, ReadError):
        return board
    try:
        return original if isinstance(original, ReadError) else pytracks.attempt(original, board)
    except InvalidPuzzle as error:
        return error


def json_line(item: Item, content: dict[str, Any] | PytracksError) -> str:
    """A puzzle that fails is written as it was, so that the line can be read back and tried again."""
    from .as_json import line

    if isinstance(content, PytracksError):
        board = {"board": item.entry.result} if isinstance(item.entry.result, Puzzle) else {}
        content = {"status": failure_word(content), "error": str(content), **board}
    given = item.entry.metadata if "board" in content else {}
    return line({"source": item.entry.source, "line": item.entry.line, "status": "ok", **given, **content})


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """The executor that `--jobs` asks for. Without the flag, `jobs` is 0, and long work gets a thread on each core."""
    if jobs <= 1:
        with pytracks.threads(jobs or None):
            yield None
        return
    from .workers import Workers

    pool = Workers(jobs)
    try:
        yield pool
    finally:
        with uninterrupted():
            pool.stop()
