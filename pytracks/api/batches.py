"""One question about many puzzles."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar

from ..engine.batches import Batch
from ..engine.tasks import PuzzleTask
from ..errors import PytracksError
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
