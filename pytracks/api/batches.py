"""One question about many puzzles."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar

from ..engine import jobs
from ..engine.batches import Batch
from ..engine.cores import allowed_cores
from ..engine.tasks import PuzzleTask
from ..errors import InvalidPuzzle, PytracksError
from ..kinds import terms_of
from ..puzzles import Puzzle

if TYPE_CHECKING:
    from concurrent.futures import Executor

Result = TypeVar("Result")
Question = TypeVar("Question", bound=Callable[..., Any])

_TASKS: dict[Callable[..., Any], Callable[..., PuzzleTask[Any]]] = {}


def in_batches(task: Callable[..., PuzzleTask[Any]]) -> Callable[[Question], Question]:
    """Lets `batch` take the function. The task's fields must have the names of the function's keyword arguments."""

    def register(function: Question) -> Question:
        _TASKS[function] = task
        return function

    return register


def batch(
    function: Callable[..., Result],
    puzzles: Iterable[Puzzle],
    *,
    executor: Executor | None = None,
    cancel: Event | None = None,
    **options: Any,
) -> Generator[Result | PytracksError]:
    """`function(puzzle, **options)` for each puzzle, in order, with an error in place of a result where it raises one.

    The function is solve, count, check, analyze, hint, explain or grade. This is faster than a loop, and spreads the
    work over any `concurrent.futures.Executor`.
    """
    if function not in _TASKS:
        raise TypeError("batch takes one of: solve, count, check, analyze, hint, explain, grade")
    return iter(Batch(_TASKS[function](terms_of=terms_of, **options), puzzles, executor, cancel))


def threads(most: int | None = None) -> AbstractContextManager[None]:
    """In a `with` block, long work is spread over up to `most` threads, or one for each core. No result changes."""
    if most is not None and not (isinstance(most, int) and most > 0):
        raise InvalidPuzzle("the number of threads must be a positive whole number, or None")
    return jobs.threads(most or allowed_cores())
