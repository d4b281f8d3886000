"""Chooses puzzles from a pool, so that their scores rise steadily."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter

from ..engine.tasks.generating import Made

_SCORE = attrgetter("score")


def pool_size(wanted: int) -> int:
    """Enough to reach well into the rare scores at either end."""
    return 2 * wanted + 12


def shares(steps: int, among: int) -> list[int]:
    """As even as can be, with any left over going to the first."""
    return [(steps + among - 1 - index) // among for index in range(among)]


def rising(pools: Sequence[tuple[Sequence[Made], int]], runs: int) -> list[list[Made]]:
    """Each pool, which is harder than the one before, gives every run so many steps, or as many as it can."""
    made: list[list[Made]] = [[] for _ in range(runs)]
    for pool, steps in pools:
        chosen = sorted(_evenly_spaced(pool, steps, runs), key=_SCORE)
        for index, run in enumerate(made):
            run += chosen[index::runs]
    return made


def _evenly_spaced(pool: Sequence[Made], steps: int, runs: int) -> Iterable[Made]:
    """For each run, the puzzles nearest to even steps between the pool's ends. Freaks do not count as its ends."""
    left = sorted(pool, key=_SCORE)
    freaks = len(left) // 40
    low, high = left[freaks].score, left[-1 - freaks].score
    for target in [low + (high - low) * (step + 0.5) / steps for step in range(steps)] * runs:
        if left:
            above = bisect_left(left, target, key=_SCORE)
            beside = [index for index in (above - 1, above) if 0 <= index < len(left)]
            yield left.pop(min((abs(left[index].score - target), index) for index in beside)[1])
