"""Finding and counting solutions."""

from __future__ import annotations

from collections.abc import Generator
from threading import Event

from ..engine.tasks import DEFAULT_TIMEOUT, Trace
from ..engine.tasks.solving import Count, Solutions, Solve
from ..kinds import terms_of
from ..puzzles import Puzzle
from .batches import in_batches


@in_batches(Solve)
def solve(
    puzzle: Puzzle, *, trace: Trace | None = None, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> Puzzle:
    """The puzzle with a solution as its marks. Marks already there are kept. Raises NoSolution.

    `trace`, such as `print`, is called with a line for each deduction, guess, contradiction, nogood and jump back.
    """
    return Solve(terms_of=terms_of, trace=trace, timeout=timeout)(puzzle, cancel)


def solutions(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    trace: Trace | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
) -> Generator[Puzzle]:
    """Each solution that keeps the marks, once, as it is found."""
    return Solutions(terms_of=terms_of, limit=limit, trace=trace, timeout=timeout).stream(puzzle, cancel)


@in_batches(Count)
def count(
    puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> int:
    """How many solutions keep the marks, or `limit` if at least that many do."""
    return Count(terms_of=terms_of, limit=limit, timeout=timeout)(puzzle, cancel)
