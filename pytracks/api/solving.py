"""Finding and counting solutions."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from threading import Event

from ..engine.jobs import Ending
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
) -> Iterator[Puzzle]:
    """Each solution that keeps the marks, once, as it is found."""
    return _until_ending(solutions_of_each([puzzle], limit=limit, trace=trace, timeout=timeout, cancel=cancel))


def solutions_of_each(
    puzzles: Sequence[Puzzle], *, limit: int | None, trace: Trace | None, timeout: float | None, cancel: Event | None
) -> Generator[Puzzle | Ending]:
    """For each puzzle in turn, its solutions as they are found, and then an Ending."""
    return Solutions(terms_of=terms_of, limit=limit, trace=trace, timeout=timeout).stream(puzzles, cancel)


def _until_ending(events: Generator[Puzzle | Ending]) -> Generator[Puzzle]:
    with closing(events):
        for event in events:
            if not isinstance(event, Ending):
                yield event
            elif event.error:
                raise event.error


@in_batches(Count)
def count(
    puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> int:
    """How many solutions keep the marks, or `limit` if at least that many do."""
    return Count(terms_of=terms_of, limit=limit, timeout=timeout)(puzzle, cancel)
