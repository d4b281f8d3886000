"""Asks Prolog for new puzzles, one seed each, and keeps those that are not repeats."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from ...errors import CannotGenerate, InvalidPuzzle, PytracksError
from ...puzzles import MAX_SIDE, Puzzle
from ...puzzles.symmetry import canonical
from ...results import TIERS
from ..batches import Batch
from ..jobs import Reply
from . import Task

if TYPE_CHECKING:
    from concurrent.futures import Executor

SYMMETRIES = ("none", "mirror", "rotate2", "mirror4", "rotate4")
DENSITIES = range(5, 81)

# How many repeats in a row end the search, and how many repeats a seed that gives nothing at all counts for.
_PATIENCE, _BLANK = 200, 70


@dataclass(frozen=True, kw_only=True)
class Generate(Task[int, Puzzle | None]):
    """The puzzle for a seed, or None if the tries allowed for one seed gave none."""

    kind: str
    width: int
    height: int
    difficulty: str
    symmetry: str
    density: int

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, choices in (("difficulty", TIERS), ("symmetry", SYMMETRIES)):
            if getattr(self, name) not in choices:
                raise InvalidPuzzle(f"{name} must be one of {', '.join(choices)}")
        if not all(type(side) is int and 2 <= side <= MAX_SIDE for side in (self.width, self.height)):
            raise InvalidPuzzle(f"a new board must be 2 to {MAX_SIDE} cells a side")
        if type(self.density) is not int or self.density not in DENSITIES:
            raise InvalidPuzzle(f"density must be a percentage from {DENSITIES[0]} to {DENSITIES[-1]}")
        self._shape()

    def request(self, subject: int) -> str:
        return self.addressed(self.kind, f"generate({self._shape()},{self.difficulty},{subject})")

    def _shape(self) -> str:
        return self.terms_of(self.kind).shape_term(self.width, self.height, self.symmetry, self.density)

    def result(self, subject: int, replies: list[Reply]) -> Puzzle | None:
        [reply] = replies
        return self.terms_of(self.kind).new_puzzle(reply[1]) if reply[0] == "puzzle" else None


def distinct_puzzles(
    task: Generate, count: int, seed: int, executor: Executor | None, cancel: Event | None
) -> Iterator[Puzzle]:
    """Seeds are tried and judged in order, so the outcome does not depend on who works on which."""
    seen: set[object] = set()
    tried = wasted = 0
    while len(seen) < count:
        numbers = range(tried, tried + min(10_000, count - len(seen) + wasted))
        tried = numbers.stop
        seeds = [random.Random(f"{seed}:{number}").getrandbits(31) for number in numbers]
        batch = Batch(task, seeds, executor, cancel)
        with closing(iter(batch)) as outcomes:
            for outcome in outcomes:
                if isinstance(outcome, PytracksError):
                    raise outcome
                if outcome is not None and (key := canonical(outcome)) not in seen:
                    seen.add(key)
                    wasted = 0
                    yield outcome
                    if len(seen) == count:
                        return
                elif (wasted := wasted + (_BLANK if outcome is None else 1)) > _PATIENCE or not seen:
                    raise CannotGenerate(_refusal(task, len(seen)))


def _refusal(task: Generate, found: int) -> str:
    wanted = f"{task.difficulty} {task.width}x{task.height} {task.kind} puzzle"
    outcome = f"only {found} different {wanted}{'s' * (found > 1)}" if found else f"no {wanted}"
    return f"found {outcome} after many tries; ask for a larger board or another difficulty"
