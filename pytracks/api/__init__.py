"""The functions of the public API. All may be called from any thread.

`timeout` is in seconds for each puzzle, or None for no limit. Reaching it raises LimitReached, unless said otherwise.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from .. import formats
from ..engine import tasks
from ..engine.batches import Batch
from ..engine.tasks import DEFAULT_TIMEOUT
from ..engine.tasks.analysis import Analyze
from ..errors import InvalidPuzzle, PytracksError, ReadError
from ..formats.sources import read_entries
from ..puzzles import Puzzle, require_puzzle
from ..results import Analysis, Check, Explanation, Grade, Hint, Tier

if TYPE_CHECKING:
    from concurrent.futures import Executor

Result = TypeVar("Result")


def read(source: str | os.PathLike[str], format: str | None = None) -> list[Puzzle]:
    """The puzzles in a file, a folder, a game ID or a link. Raises ReadError if any cannot be read."""
    return _puzzles(read_entries(source, format))


def parse(text: str, format: str | None = None) -> list[Puzzle]:
    """The puzzles in a text. Raises ReadError if any cannot be read."""
    return _puzzles(formats.parse_entries(text, format))


def write(puzzles: Puzzle | Iterable[Puzzle], format: str = "text") -> str:
    """The puzzles as text. Raises WriteError if the format cannot hold one, and warns if it drops marks."""
    return formats.write([puzzles] if isinstance(puzzles, Puzzle) else list(map(require_puzzle, puzzles)), format)


def solve(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Puzzle:
    """The puzzle with a solution as its marks. Marks already there are kept. Raises NoSolution."""
    return tasks.Solve(timeout=timeout)(puzzle)


def solutions(puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = DEFAULT_TIMEOUT) -> Iterator[Puzzle]:
    """Each solution that keeps the marks, once, as it is found."""
    return tasks.Solutions(limit=limit, timeout=timeout).stream(puzzle)


def count(puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = DEFAULT_TIMEOUT) -> int:
    """How many solutions keep the marks, or `limit` if at least that many do."""
    return tasks.Count(limit=limit, timeout=timeout)(puzzle)


def check(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Check:
    """Whether the board is solved; if not, what is amiss, and whether it is right so far."""
    return tasks.CheckBoard(timeout=timeout)(puzzle)


def analyze(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Analysis:
    """Whether the givens have no solution, one or many, and what to do about it. A time-out gives what is proved."""
    return Analyze(timeout=timeout)(puzzle)


def hint(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Hint:
    """The simplest next step from the marks on the board, or which mark is wrong. Raises NoSolution."""
    return tasks.NextHint(timeout=timeout)(puzzle)


def why(puzzle: Puzzle, row: int, column: int, *, timeout: float | None = DEFAULT_TIMEOUT) -> Hint:
    """The steps that settle one cell, from the marks in the others. Raises NoSolution."""
    return tasks.Why(row=row, column=column, timeout=timeout)(puzzle)


def explain(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Explanation:
    """Every step from the marks on the board to the solution. Raises NoSolution."""
    return tasks.Explain(timeout=timeout)(puzzle)


def grade(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Grade:
    """The tier that the givens need. Raises NoSolution or NotUnique."""
    return tasks.GradePuzzle(timeout=timeout)(puzzle)


_TASKS: dict[Callable[..., Any], Callable[..., tasks.PuzzleTask[Any]]] = {
    solve: tasks.Solve,
    count: tasks.Count,
    check: tasks.CheckBoard,
    analyze: Analyze,
    hint: tasks.NextHint,
    explain: tasks.Explain,
    grade: tasks.GradePuzzle,
}


def batch(
    function: Callable[..., Result], puzzles: Iterable[Puzzle], *, executor: Executor | None = None, **options: Any
) -> Iterator[Result | PytracksError]:
    """`function(puzzle, **options)` for each puzzle, in order, with an error in place of a result where it raises one.

    The function is solve, count, check, analyze, hint, explain or grade. This is faster than a loop, and spreads the
    work over any `concurrent.futures.Executor`.
    """
    if function not in _TASKS:
        raise TypeError(f"batch takes one of: {', '.join(known.__name__ for known in _TASKS)}")
    return iter(Batch(_TASKS[function](**options), puzzles, executor))


def generate(
    kind: str,
    width: int,
    height: int,
    *,
    difficulty: Tier = "easy",
    count: int = 1,
    seed: int | None = None,
    symmetry: str = "rotate2",
    density: int = 20,
    timeout: float | None = DEFAULT_TIMEOUT,
    executor: Executor | None = None,
) -> Iterator[Puzzle]:
    """New `tracks` or `lightup` puzzles, each with one solution and needing exactly `difficulty`.

    No two are the same, even turned or flipped. `symmetry` and `density`, a percentage, are those of Light Up's walls.
    Raises CannotGenerate when no more turn up.
    """
    from ..engine.tasks.generating import Generate, distinct_puzzles

    if count < 0:
        raise InvalidPuzzle("count must not be negative")
    task = Generate(
        kind=kind,
        width=width,
        height=height,
        difficulty=difficulty,
        symmetry=symmetry,
        density=density,
        timeout=timeout,
    )
    return distinct_puzzles(task, count, int.from_bytes(os.urandom(8), "big") if seed is None else seed, executor)


def _puzzles(entries: list[formats.Entry]) -> list[Puzzle]:
    puzzles = []
    for entry in entries:
        if isinstance(entry.result, ReadError):
            raise entry.result
        puzzles.append(entry.result)
    return puzzles
