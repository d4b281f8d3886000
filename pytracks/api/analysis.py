"""Analysing a setter's draft."""

from __future__ import annotations

from collections.abc import Generator
from threading import Event

from ..engine.tasks import DEFAULT_TIMEOUT
from ..engine.tasks.analysis import Analyze
from ..kinds import terms_of
from ..puzzles import Puzzle, require_puzzle
from ..results import Analysis
from .batches import in_batches


@in_batches(Analyze)
def analyze(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None) -> Analysis:
    """Whether the givens have no solution, one or many, and what to do about it. A time-out gives what is proved."""
    return Analyze(terms_of=terms_of, timeout=timeout)(puzzle, cancel)


def analyze_gradually(
    puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> Generator[Analysis]:
    """The analysis as it grows: first the verdict, and last what `analyze` gives. Closing it stops the work."""
    return Analyze(terms_of=terms_of, timeout=timeout).gradually(require_puzzle(puzzle), cancel)
