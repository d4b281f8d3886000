"""Setting new puzzles."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Literal

from ..engine.orders import fill_orders
from ..engine.tasks import DEFAULT_TIMEOUT, RuleFiles
from ..engine.tasks.generating import DENSITIES, ENDS, SIDES, SYMMETRIES, Generate, Order
from ..errors import InvalidPuzzle, PytracksError
from ..kinds import terms_of
from ..puzzles import Puzzle, require_puzzle
from ..puzzles.drafts import Draft
from ..results import Tier

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = ["DENSITIES", "ENDS", "SIDES", "SYMMETRIES", "generate"]


def generate(
    kind: str,
    width: int | None = None,
    height: int | None = None,
    *,
    sizes: Iterable[tuple[int, int]] = (),
    draft: Draft | Puzzle | Iterable[Draft | Puzzle] | None = None,
    difficulty: Tier | Iterable[Tier] | None = None,
    technique: str | None = None,
    count: int = 1,
    sort: Literal["score"] | None = None,
    seed: int | None = None,
    symmetry: str = "rotate2",
    density: int = 20,
    ends: str = "left-bottom",
    rules: RuleFiles = (),
    without: Iterable[str] = (),
    timeout: float | None = DEFAULT_TIMEOUT,
    executor: Executor | None = None,
    cancel: Event | None = None,
) -> Iterator[Puzzle]:
    """New `tracks` or `lightup` puzzles, each with one solution and needing exactly `difficulty`.

    The board is `width` by `height`, or of each of `sizes`, or a `draft` whose clues stay and whose marks are part of
    the answer. There are `count` puzzles for each difficulty and board, and no two are the same, even turned or
    flipped. With `technique`, none can be done without that rule, and the difficulty defaults to the rule's own;
    otherwise it defaults to easy. `sort="score"` gives the easiest first.

    `symmetry` and `density`, a percentage, are those of Light Up's walls. `ends` are the sides on which a track ends:
    a pair such as "top-right", or "any".

    Raises CannotGenerate, after the puzzles that were found, when no more turn up, and NoSolution for a draft that
    has none.
    """
    if count < 0:
        raise InvalidPuzzle("count must not be negative")
    if sort not in (None, "score"):
        raise InvalidPuzzle('sort must be "score" or None')
    boards = _boards(width, height, sizes, draft)
    order = partial(Order, kind=kind, technique=technique, symmetry=symmetry, density=density, ends=ends)
    orders = [
        order(width=across, height=down, design=design, difficulty=tier)
        for tier in _difficulties(difficulty, technique)
        for across, down, design in boards
    ]
    first = Generate(terms_of=terms_of, order=orders[0], rules=rules, without=without, timeout=timeout)
    tasks = [replace(first, order=each) for each in dict.fromkeys(orders)]
    chosen_seed = int.from_bytes(os.urandom(8), "big") if seed is None else seed
    puzzles = fill_orders(tasks, count, chosen_seed, executor, cancel)
    return _by_score(puzzles, first) if sort else puzzles


def _boards(
    width: int | None,
    height: int | None,
    sizes: Iterable[tuple[int, int]],
    draft: Draft | Puzzle | Iterable[Draft | Puzzle] | None,
) -> list[tuple[int, int, Puzzle | None]]:
    drafts = [] if draft is None else list(draft) if isinstance(draft, Iterable) else [draft]
    designs = [each.board if isinstance(each, Draft) else require_puzzle(each) for each in drafts]
    ways: list[list[tuple[int, int, Puzzle | None]]] = [
        [] if width is None and height is None else [(width or 0, height or 0, None)],
        [(across, down, None) for across, down in sizes],
        [(design.width, design.height, design) for design in designs],
    ]
    if len(given := [boards for boards in ways if boards]) != 1:
        raise InvalidPuzzle("give one of these: a width and a height, sizes, or a draft")
    return given[0]


def _difficulties(difficulty: Tier | Iterable[Tier] | None, technique: str | None) -> list[str | None]:
    if difficulty is None:
        return ["easy" if technique is None else None]
    if isinstance(difficulty, str) or not isinstance(difficulty, Iterable):
        return [difficulty]
    return list(difficulty) or _difficulties(None, technique)


def _by_score(puzzles: Generator[Puzzle], task: Generate) -> Generator[Puzzle]:
    """Whatever stops the generator, the puzzles made so far come before the error."""
    from .teaching import grade

    scores: dict[Puzzle, float] = {}
    failure = None
    try:
        with closing(puzzles):
            for puzzle in puzzles:
                scores[puzzle] = grade(puzzle, rules=task.rules, without=task.without, timeout=None).score
    except PytracksError as error:
        failure = error
    yield from sorted(scores, key=scores.__getitem__)
    if failure:
        raise failure
