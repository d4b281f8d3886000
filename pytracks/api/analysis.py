"""Analysing a setter's draft."""

from __future__ import annotations

from collections.abc import Generator
from threading import Event

from ..engine.jobs import cores_for_one_request
from ..engine.tasks import DEFAULT_TIMEOUT
from ..engine.tasks.analysis import Analyze
from ..kinds import terms_of
from ..puzzles import Puzzle, require_puzzle
from ..results import Analysis
from .batches import in_batches


@in_batches(Analyze)
def analyze(
    puzzle: Puzzle, *, keep_marks: bool = False, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> Analysis:
    """Whether the givens have no solution, one or many, and what to do about it. A time-out gives what is proved.

    With `keep_marks`, the marks are part of the answer that is wanted. Repairs and additions keep them, and the
    verdict is `none` if no solution has them.
    """
    return _alone(keep_marks, timeout)(puzzle, cancel)


def analyze_gradually(
    puzzle: Puzzle, *, keep_marks: bool = False, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> Generator[Analysis]:
    """The analysis as it grows: first the verdict, and last what `analyze` gives. Closing it stops the work."""
    return _alone(keep_marks, timeout).gradually(require_puzzle(puzzle), cancel)


def _alone(keep_marks: bool, timeout: float | None) -> Analyze:
    return Analyze(terms_of=terms_of, keep_marks=keep_marks, cores=cores_for_one_request(), timeout=timeout)
