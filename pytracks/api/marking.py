"""Marking a class's answers to a course of puzzles."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, get_args

from ..engine.tasks import DEFAULT_TIMEOUT
from ..errors import Cancelled, EngineError, InvalidPuzzle, NotAnAttempt, PytracksError, ReadError
from ..formats import Entry
from ..formats.sources import read_entries
from ..formats.submissions import Submission, submissions
from ..puzzles import Puzzle, require_puzzle
from ..puzzles.attempts import attempt
from ..puzzles.course import Course
from ..results import Check, MarkedAnswer, Marksheet
from ..results.marking import Verdict
from .batches import batch
from .checking import check
from .texts import read

if TYPE_CHECKING:
    from concurrent.futures import Executor

Source = str | os.PathLike[str]
CheckAll = Callable[[list[Puzzle]], Iterable[Check | PytracksError]]

_BEST_FIRST = get_args(Verdict)


def mark(
    answers: Source | Iterable[Source],
    course: Source | Puzzle | Iterable[Puzzle],
    *,
    by_folder: bool = False,
    format: str | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    executor: Executor | None = None,
    cancel: Event | None = None,
) -> Generator[Marksheet]:
    """A Marksheet for each file of answers, as it is marked. With `by_folder`, each subfolder is one student's.

    Each answer is matched to its puzzle by its clues. Any valid solution counts, and a changed clue does not. An
    unreadable file scores nothing. Raises ReadError if the course cannot be read.
    """
    puzzles = _puzzles_of(course)
    sources = [answers] if isinstance(answers, str | os.PathLike) else answers
    found = [found for source in sources for found in submissions(os.fspath(source), by_folder)]
    check_all = partial(batch, check, rules_only=True, timeout=timeout, executor=executor, cancel=cancel)
    return _marksheets(found, _Marker(Course(puzzles), check_all), format, cancel)


def _puzzles_of(course: Source | Puzzle | Iterable[Puzzle]) -> list[Puzzle]:
    if isinstance(course, str | os.PathLike):
        return read(course)
    if not (puzzles := [course] if isinstance(course, Puzzle) else list(map(require_puzzle, course))):
        raise InvalidPuzzle("the course has no puzzles")
    return puzzles


def _marksheets(
    found: Sequence[Submission], marker: _Marker, format: str | None, cancel: Event | None
) -> Generator[Marksheet]:
    for name, sources in found:
        if cancel and cancel.is_set():
            raise Cancelled("cancelled")
        notes: list[str] = []
        found_entries = (entry for source in sources for entry in read_entries(source, format, notes))
        entries = [replace(entry, result=entry.attempt) for entry in found_entries]
        yield marker.marksheet(name, entries, notes)


class _Marker:
    """Most of a class's answers are alike, so each different board is checked once."""

    def __init__(self, course: Course, check_all: CheckAll) -> None:
        self._course, self._check_all = course, check_all
        self._judged: dict[Puzzle, list[MarkedAnswer]] = {}

    def marksheet(self, name: str, entries: Sequence[Entry], notes: list[str]) -> Marksheet:
        best = {number: MarkedAnswer(number, "missing") for number in range(1, len(self._course.puzzles) + 1)}
        boards = [entry.result for entry in entries if isinstance(entry.result, Puzzle)]
        if not (boards or any(entry.text for entry in entries)):
            return Marksheet(name, tuple(best.values()), _error(entries[0], name), tuple(notes))
        self._judge([board for board in dict.fromkeys(boards) if board not in self._judged])
        strays, latest = [], 0
        for entry in entries:
            answers = self._judged[entry.result] if isinstance(entry.result, Puzzle) else []
            if answers and all(best[answer.puzzle].source for answer in answers):
                notes += [] if len(answers) > 1 else [f"{_place(entry)}: answers puzzle {answers[0].puzzle} again"]
            for answer in answers:
                placed = replace(answer, source=entry.source, line=entry.line)
                best[answer.puzzle] = min(best[answer.puzzle], placed, key=lambda one: _BEST_FIRST.index(one.verdict))
            latest = answers[0].puzzle if answers else latest + bool(entry.format)
            if not answers:
                strays.append((latest, entry))
        notes += [note for number, entry in strays for note in self._place_stray(entry, number, best)]
        return Marksheet(name, tuple(best.values()), "" if boards else _error(entries[0], name), tuple(notes))

    def _place_stray(self, entry: Entry, number: int, best: dict[int, MarkedAnswer]) -> Iterator[str]:
        """A board that no clues identify goes to the unanswered puzzle in whose place it stands, or gives a note."""
        is_in_gap = entry.format and number in best and best[number].verdict == "missing"
        if isinstance(entry.result, ReadError):
            error = entry.result
            if is_in_gap:
                best[number] = MarkedAnswer(number, "unreadable", error.problem, error.source, error.line)
            else:
                yield str(error)
        elif is_in_gap and isinstance(changed := self._attempt(number - 1, entry.result), MarkedAnswer):
            best[number] = replace(changed, source=entry.source, line=entry.line)
        else:
            yield f"{_place(entry)}: is none of the course's puzzles"

    def _judge(self, boards: Sequence[Puzzle]) -> None:
        attempts: list[tuple[Puzzle, int, Puzzle]] = []
        for board in boards:
            tried = {index: self._attempt(index, board) for index in self._course.nearest(board)}
            kept = [(board, index, outcome) for index, outcome in tried.items() if isinstance(outcome, Puzzle)]
            self._judged[board] = [] if kept else [one for one in tried.values() if isinstance(one, MarkedAnswer)][:1]
            attempts += kept
        checks = self._check_all([played for _, _, played in attempts]) if attempts else []
        for (board, index, played), outcome in zip(attempts, checks, strict=True):
            is_untouched = played == self._course.puzzles[index]
            self._judged[board].append(_checked(index + 1, outcome, is_untouched))

    def _attempt(self, index: int, board: Puzzle) -> Puzzle | MarkedAnswer:
        try:
            return attempt(self._course.puzzles[index], board)
        except NotAnAttempt as error:
            return MarkedAnswer(index + 1, "changed", str(error))


def _checked(number: int, outcome: Check | PytracksError, is_untouched: bool) -> MarkedAnswer:
    if isinstance(outcome, Cancelled | EngineError):
        raise outcome
    if isinstance(outcome, PytracksError):
        return MarkedAnswer(number, "unknown", str(outcome))
    if outcome.solved:
        return MarkedAnswer(number, "right")
    if is_untouched:
        return MarkedAnswer(number, "unsolved")
    first = min(outcome.violations, key=lambda violation: not violation.broken)
    return MarkedAnswer(number, "wrong", first.text, rule=first.rule, places=first.places)


def _place(entry: Entry) -> str:
    return f"{entry.source}:{entry.line}"


def _error(entry: Entry, name: str) -> str:
    """The first error, without the name that its marksheet already gives."""
    error = entry.result
    assert isinstance(error, ReadError)
    if error.source != name:
        return str(error)
    return f"line {error.line}: {error.problem}" if error.line else error.problem
