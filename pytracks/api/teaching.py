"""Hints, explanations and grades.

Each reasons with the techniques in the Prolog files `rules` as well, and `without` those named.
"""

from __future__ import annotations

from collections.abc import Iterable
from threading import Event

from ..engine.tasks import DEFAULT_TIMEOUT, RuleFiles
from ..engine.tasks.teaching import Explain, GradePuzzle, NextHint, Why
from ..kinds import terms_of
from ..puzzles import Puzzle
from ..results import Explanation, Grade, Hint
from .batches import in_batches


@in_batches(NextHint)
def hint(
    puzzle: Puzzle,
    *,
    level: int = 3,
    rules: RuleFiles = (),
    without: Iterable[str] = (),
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
) -> Hint:
    """The simplest next step from the marks on the board, or which mark is wrong. Raises NoSolution.

    `level` 1 says only where to look, and 2 adds the technique and its clues.
    """
    return NextHint(terms_of=terms_of, level=level, rules=rules, without=without, timeout=timeout)(puzzle, cancel)


def why(
    puzzle: Puzzle,
    row: int,
    column: int,
    *,
    rules: RuleFiles = (),
    without: Iterable[str] = (),
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
) -> Hint:
    """The steps that settle one cell, from the marks in the others. Raises NoSolution."""
    return Why(terms_of=terms_of, row=row, column=column, rules=rules, without=without, timeout=timeout)(puzzle, cancel)


@in_batches(Explain)
def explain(
    puzzle: Puzzle,
    *,
    rules: RuleFiles = (),
    without: Iterable[str] = (),
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
) -> Explanation:
    """Every step from the marks on the board to the solution. Raises NoSolution."""
    return Explain(terms_of=terms_of, rules=rules, without=without, timeout=timeout)(puzzle, cancel)


@in_batches(GradePuzzle)
def grade(
    puzzle: Puzzle,
    *,
    rules: RuleFiles = (),
    without: Iterable[str] = (),
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
) -> Grade:
    """The tier that the givens need, and a score for the effort. Raises NoSolution or NotUnique."""
    return GradePuzzle(terms_of=terms_of, rules=rules, without=without, timeout=timeout)(puzzle, cancel)
