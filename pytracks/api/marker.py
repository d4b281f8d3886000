"""Matches a student's answers to the puzzles of a course, and has the checker judge them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import get_args

from ..errors import Cancelled, EngineError, NotAnAttempt, PytracksError, ReadError
from ..formats import Entry
from ..puzzles import Puzzle
from ..puzzles.attempts import Marks, attempt, shows_no_clues
from ..puzzles.course import Course
from ..results import Check, MarkedAnswer, Marksheet
from ..results.marking import Verdict

Answer = Puzzle | Marks
CheckAll = Callable[[list[Puzzle]], Iterable[Check | PytracksError]]

_BEST_FIRST = get_args(Verdict)


class Marker:
    """Most of a class's answers are alike, so each different one is checked once."""

    def __init__(self, course: Course, check_all: CheckAll) -> None:
        self._course, self._check_all = course, check_all
        self._judged: dict[Answer, list[MarkedAnswer]] = {}

    def marksheet(self, name: str, entries: Sequence[Entry], notes: list[str]) -> Marksheet:
        best = {number: MarkedAnswer(number, "missing") for number in range(1, len(self._course.puzzles) + 1)}
        boards = [entry.attempt for entry in entries if not isinstance(entry.attempt, ReadError)]
        if not (boards or any(entry.text for entry in entries)):
            return Marksheet(name, tuple(best.values()), _error(entries[0], name), tuple(notes))
        self._judge([board for board in dict.fromkeys(boards) if board not in self._judged])
        strays, latest = [], 0
        for entry in entries:
            answers = self._answers(entry.attempt, latest + 1)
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

    def _answers(self, board: Answer | ReadError, due: int) -> list[MarkedAnswer]:
        """An answer with no clues belongs to the puzzles that it solves, or else to the one that is `due` next."""
        answers = [] if isinstance(board, ReadError) else self._judged[board]
        if isinstance(board, ReadError) or not shows_no_clues(board):
            return answers
        right = [answer for answer in answers if answer.verdict == "right"]
        return right or [answer for answer in answers if answer.puzzle == due] or answers[:1]

    def _place_stray(self, entry: Entry, number: int, best: dict[int, MarkedAnswer]) -> Iterator[str]:
        """A board that no clues identify goes to the unanswered puzzle in whose place it stands, or gives a note."""
        is_in_gap = entry.format and number in best and best[number].verdict == "missing"
        if isinstance(entry.attempt, ReadError):
            error = entry.attempt
            if is_in_gap:
                best[number] = MarkedAnswer(number, "unreadable", error.problem, error.source, error.line)
            else:
                yield str(error)
        elif is_in_gap and isinstance(changed := self._attempt(number - 1, entry.attempt), MarkedAnswer):
            best[number] = replace(changed, source=entry.source, line=entry.line)
        else:
            yield f"{_place(entry)}: is none of the course's puzzles"

    def _judge(self, boards: Sequence[Answer]) -> None:
        attempts: list[tuple[Answer, int, Puzzle]] = []
        for board in boards:
            tried = {index: self._attempt(index, board) for index in self._course.nearest(board)}
            kept = [(board, index, outcome) for index, outcome in tried.items() if isinstance(outcome, Puzzle)]
            changed = [outcome for outcome in tried.values() if isinstance(outcome, MarkedAnswer)]
            self._judged[board] = [] if kept or shows_no_clues(board) else changed[:1]
            attempts += kept
        checks = self._check_all([played for _, _, played in attempts]) if attempts else []
        for (board, index, played), outcome in zip(attempts, checks, strict=True):
            is_untouched = played == self._course.puzzles[index]
            self._judged[board].append(_checked(index + 1, outcome, is_untouched))

    def _attempt(self, index: int, board: Answer) -> Puzzle | MarkedAnswer:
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
    error = entry.attempt
    assert isinstance(error, ReadError)
    if error.source != name:
        return str(error)
    return f"line {error.line}: {error.problem}" if error.line else error.problem
