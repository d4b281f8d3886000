"""Marking a class's answers to a course of puzzles."""

from __future__ import annotations

import os
import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from ..engine.tasks import DEFAULT_TIMEOUT
from ..errors import Cancelled, InvalidPuzzle, PuzzleWarning
from ..formats.submissions import Submission, submissions
from ..puzzles import Puzzle, require_puzzle
from ..puzzles.course import Course
from ..results import Marksheet
from .batches import batch
from .checking import check
from .marker import Marker
from .solving import count
from .texts import read, read_entries

if TYPE_CHECKING:
    from concurrent.futures import Executor

Source = str | os.PathLike[str]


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
    unreadable file scores nothing. Warns at the end of any puzzle that has no solution.

    Raises ReadError if the course cannot be read.
    """
    puzzles = puzzles_of(course)
    check_all = partial(batch, check, rules_only=True, timeout=timeout, executor=executor, cancel=cancel)
    sheets = _marksheets(handed_in(answers, by_folder), Marker(Course(puzzles), check_all), format, cancel)
    return warning_of_unsolvable(sheets, puzzles, timeout, cancel)


def puzzles_of(course: Source | Puzzle | Iterable[Puzzle]) -> list[Puzzle]:
    if isinstance(course, str | os.PathLike):
        course = read(course)
    if not (puzzles := [course] if isinstance(course, Puzzle) else list(map(require_puzzle, course))):
        raise InvalidPuzzle("the course has no puzzles")
    return [puzzle.fresh() for puzzle in puzzles]


def handed_in(sources: Source | Iterable[Source], by_folder: bool) -> list[Submission]:
    several = [sources] if isinstance(sources, str | os.PathLike) else sources
    return [found for source in several for found in submissions(os.fspath(source), by_folder)]


def _marksheets(
    found: Sequence[Submission], marker: Marker, format: str | None, cancel: Event | None
) -> Iterator[Marksheet]:
    for name, sources in found:
        if cancel and cancel.is_set():
            raise Cancelled("cancelled")
        notes: list[str] = []
        entries = [entry for source in sources for entry in read_entries(source, format, notes)]
        yield marker.marksheet(name, entries, notes)


def warning_of_unsolvable(
    sheets: Iterable[Marksheet], puzzles: Sequence[Puzzle], timeout: float | None, cancel: Event | None
) -> Generator[Marksheet]:
    """Passes the sheets on. A right answer proves that a puzzle has a solution, so only the others are solved."""
    unproven = dict(enumerate(puzzles, 1))
    for sheet in sheets:
        for answer in sheet.answers:
            if answer.verdict == "right":
                unproven.pop(answer.puzzle, None)
        yield sheet
    counts = batch(count, list(unproven.values()), limit=1, timeout=timeout, cancel=cancel)
    for number, solutions in zip(unproven, counts, strict=True):
        if solutions == 0:
            warn_of_no_solution(number)


def warn_of_no_solution(number: int) -> None:
    warnings.warn(f"puzzle {number} of the course has no solution, so no answer to it can be right", PuzzleWarning, 2)
