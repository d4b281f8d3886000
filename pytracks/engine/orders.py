"""Fills orders for new puzzles: tries seed after seed, drops the repeats, and says why when no more turn up."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from threading import Event
from typing import TYPE_CHECKING

from ..errors import CannotGenerate, LimitReached, NoSolution, PytracksError
from ..puzzles import Puzzle
from ..puzzles.repeats import DistinctPuzzles
from .batches import Batch
from .tasks.generating import FindNearest, Generate, Nearest, Order

if TYPE_CHECKING:
    from concurrent.futures import Executor

# How many repeats in a row end the search, and how many repeats a seed that gives nothing at all counts for.
_PATIENCE, _BLANK = 200, 70


def fill_orders(
    tasks: Sequence[Generate], count: int, seed: int, executor: Executor | None, cancel: Event | None
) -> Generator[Puzzle]:
    """`count` puzzles for each task. An order that cannot be filled is reported once the others are done."""
    designs = list(dict.fromkeys(task.order.design for task in tasks))
    made = DistinctPuzzles()
    failures: list[PytracksError] = []
    for task in tasks:
        try:
            yield from _fill(task, made, count, seed, executor, cancel)
        except (CannotGenerate, NoSolution, LimitReached) as failure:
            if len(designs) > 1:
                failure.args = (f"draft {designs.index(task.order.design) + 1}: {failure}",)
            failures.append(failure)
    if failures:
        failures[0].args = ("\n".join(dict.fromkeys(map(str, failures))),)
        raise failures[0]


def _fill(
    task: Generate, made: DistinctPuzzles, count: int, seed: int, executor: Executor | None, cancel: Event | None
) -> Generator[Puzzle]:
    """Seeds are tried and judged in order, so the outcome does not depend on who works on which."""
    found = tried = wasted = 0
    while found < count:
        numbers = range(tried, tried + min(10_000, count - found + wasted))
        tried = numbers.stop
        batch = Batch(task, [task.seed(seed, number) for number in numbers], executor, cancel)
        with closing(iter(batch)) as outcomes:
            for outcome in outcomes:
                if isinstance(outcome, PytracksError):
                    raise outcome
                if outcome is not None and made.add(outcome):
                    found, wasted = found + 1, 0
                    yield outcome
                else:
                    wasted += _BLANK if outcome is None else 1
                hopeless = wasted > _PATIENCE or (outcome is None and not found)
                if hopeless or found == count:
                    break
        if hopeless:
            raise _refusal(task, found, seed, cancel)


def _refusal(task: Generate, found: int, seed: int, cancel: Event | None) -> CannotGenerate:
    order, nearest = task.order, Nearest()
    outcome = f"found {_amount(order, found)} after many tries"
    if order.design is None:
        message = f"{outcome}; ask for a larger board or another {'technique' if order.technique else 'difficulty'}"
    elif found:
        message = outcome
    else:
        question = FindNearest(
            terms_of=task.terms_of, order=order, rules=task.rules, without=task.without, timeout=task.timeout
        )
        nearest = question(task.seed(seed, 0), cancel)
        message = f"{outcome}. {_advice(order, nearest)}"
    refusal = CannotGenerate(message)
    refusal.tiers, refusal.ambiguous = nearest.tiers, nearest.ambiguous
    return refusal


def _amount(order: Order, found: int) -> str:
    """Such as "only 2 different hard 4x4 tracks puzzles" or "no puzzle that needs pocket on this draft"."""
    words = [f"only {found} different" if found else "no", order.difficulty]
    if order.design is None:
        words += [f"{order.width}x{order.height}", order.kind]
    words.append("puzzles" if found > 1 else "puzzle")
    if order.technique:
        words += ["that need" if found > 1 else "that needs", order.technique]
    if order.design is not None:
        words.append("on this draft")
    return " ".join(filter(None, words))


def _advice(order: Order, nearest: Nearest) -> str:
    if nearest.ambiguous:
        return f"{nearest.text} Change the design there."
    if not nearest.tiers:
        return "Nor did one of another difficulty turn up."
    *others, last = nearest.tiers
    tiers = f"{', '.join(others)} or {last}" if others else last
    return f"{'Without that demand it' if order.technique else 'It'} can be made {tiers}."
