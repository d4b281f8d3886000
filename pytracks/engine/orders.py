"""Fills orders for new puzzles: tries seed after seed, drops what will not do, and says why when no more turn up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from math import ceil
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING

from ..errors import CannotGenerate, LimitReached, NoSolution, PytracksError
from ..puzzles import Puzzle
from ..puzzles.repeats import DistinctPuzzles, UsedPuzzles
from .batches import Batch
from .tasks.generating import FindNearest, Generate, Made, Nearest, Order

if TYPE_CHECKING:
    from concurrent.futures import Executor

# How many repeats in a row end the search, and how many repeats a seed that gives nothing at all counts for.
_PATIENCE, _BLANK = 200, 70
# How many scores show roughly what a band can expect, and how many in a row outside it end the search anyway.
_FAIR_SAMPLE, _MOST_MISSES = 50, 2000


class Setter:
    """Makes no puzzle twice, and none of the `excluded`. An order that fails does not stop the others."""

    def __init__(self, seed: int, excluded: Iterable[Puzzle], executor: Executor | None, cancel: Event | None) -> None:
        self._seed, self._executor, self._cancel = seed, executor, cancel
        self._made, self._excluded = DistinctPuzzles(), UsedPuzzles(excluded)
        self._tried: Counter[Order] = Counter()
        self.failures: list[tuple[Order, PytracksError]] = []

    def fill(self, tasks: Sequence[Generate], count: int) -> Generator[Made]:
        """`count` puzzles in all, shared among the tasks. Those that fail leave their share to the others."""
        waiting, failed = list(tasks), []
        while count and waiting:
            for left, task in zip(range(len(waiting), 0, -1), list(waiting), strict=True):
                try:
                    for made in self._fill(task, ceil(count / left)):
                        count -= 1
                        yield made
                except (CannotGenerate, NoSolution, LimitReached) as failure:
                    waiting.remove(task)
                    failed.append((task.order, failure))
        if count:
            self.failures += failed

    def raise_failures(self, designs: Sequence[Puzzle | None]) -> None:
        """All in one error, which is of the first one's class."""
        texts = [
            f"draft {designs.index(order.design) + 1}: {failure}" if len(designs) > 1 else str(failure)
            for order, failure in self.failures
        ]
        if texts:
            _, first = self.failures[0]
            first.args = ("\n".join(dict.fromkeys(texts)),)
            raise first

    def _fill(self, task: Generate, count: int) -> Generator[Made]:
        """Seeds are tried and judged in order, so the outcome does not depend on who works on which."""
        order, band = task.order, _BandSearch(task)
        found = wasted = passed_over = 0
        while found < count:
            first = self._tried[order]
            numbers = range(first, first + min(10_000, count - found + wasted + passed_over))
            batch = Batch(task, [task.seed(self._seed, number) for number in numbers], self._executor, self._cancel)
            with closing(iter(batch)) as outcomes:
                for outcome in outcomes:
                    self._tried[order] += 1
                    if isinstance(outcome, PytracksError):
                        raise outcome
                    if outcome is None or not self._made.add(outcome.puzzle):
                        wasted += _BLANK if outcome is None else 1
                    elif band.admits(outcome.score) and outcome.puzzle not in self._excluded:
                        found, wasted, passed_over = found + 1, 0, 0
                        yield outcome
                        band.restart_clock()
                    else:
                        wasted, passed_over = 0, passed_over + 1
                    is_barren = outcome is None and not (found or passed_over)
                    if (hopeless := wasted > _PATIENCE or is_barren or band.is_hopeless) or found == count:
                        break
            if hopeless:
                raise self._refusal(task, found, band, is_exhausted=bool(found or passed_over))

    def _refusal(self, task: Generate, found: int, band: _BandSearch, is_exhausted: bool) -> PytracksError:
        order, nearest = task.order, Nearest()
        outcome = f"found {_amount(order, found)}{' beside those excluded' * bool(self._excluded)}"
        if band.is_out_of_time:
            return LimitReached(f"{outcome} within the time limit; {band.advice}")
        if band.misses:
            message = f"{outcome} after many tries; {band.advice}"
        elif order.design is None:
            other = "technique" if order.technique else "difficulty"
            message = f"{outcome} after many tries; ask for a larger board or another {other}"
        elif is_exhausted:
            message = f"{outcome} after many tries"
        else:
            question = FindNearest(
                terms_of=task.terms_of, order=order, rules=task.rules, without=task.without, timeout=task.timeout
            )
            nearest = question(task.seed(self._seed, 0), self._cancel)
            message = f"{outcome} after many tries. {_advice(order, nearest)}"
        refusal = CannotGenerate(message)
        refusal.tiers, refusal.ambiguous = nearest.tiers, nearest.ambiguous
        return refusal


class _BandSearch:
    """Watches the scores go by, to tell a band that is rare from one that is out of reach."""

    def __init__(self, task: Generate) -> None:
        self._band, self._timeout = task.order.band, task.timeout
        self._seen: set[int] = set()
        self.misses = 0
        self.restart_clock()

    def restart_clock(self) -> None:
        self._since = monotonic()

    def admits(self, score: int) -> bool:
        self._seen.add(score)
        self.misses = 0 if self._band is None or score in self._band else self.misses + 1
        return not self.misses

    @property
    def is_out_of_time(self) -> bool:
        return bool(self.misses and self._timeout and monotonic() - self._since > self._timeout)

    @property
    def is_hopeless(self) -> bool:
        """A band is out of reach if it lies beyond a fair sample of scores by half their spread."""
        if self._band is None or self.misses < _FAIR_SAMPLE:
            return self.is_out_of_time
        least, most = min(self._seen), max(self._seen)
        distance = max(self._band[0] - most, least - self._band[-1])
        return distance > (most - least) / 2 or self.misses > _MOST_MISSES or self.is_out_of_time

    @property
    def advice(self) -> str:
        return f"those made scored from {min(self._seen)} to {max(self._seen)}, and a larger board scores more"


def _amount(order: Order, found: int) -> str:
    """Such as "only 2 different hard 4x4 tracks puzzles" or "no puzzle that needs pocket on this draft"."""
    words = [f"only {found} different" if found else "no", order.difficulty]
    if order.design is None:
        words += [f"{order.width}x{order.height}", order.kind]
    words.append("puzzles" if found > 1 else "puzzle")
    if order.technique:
        words += ["that need" if found > 1 else "that needs", order.technique]
    if order.band is not None:
        words.append(f"with a score of {order.band[0]}-{order.band[-1]}")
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
