"""Setting new puzzles."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from threading import Event
from typing import TYPE_CHECKING

from ..engine.tasks import DEFAULT_TIMEOUT, RuleFiles
from ..engine.tasks.generating import DENSITIES, SYMMETRIES, Generate, distinct_puzzles
from ..errors import InvalidPuzzle
from ..kinds import terms_of
from ..puzzles import Puzzle
from ..results import Tier

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = ["DENSITIES", "SYMMETRIES", "generate"]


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
    rules: RuleFiles = (),
    without: Iterable[str] = (),
    timeout: float | None = DEFAULT_TIMEOUT,
    executor: Executor | None = None,
    cancel: Event | None = None,
) -> Iterator[Puzzle]:
    """New `tracks` or `lightup` puzzles, each with one solution and needing exactly `difficulty`.

    No two are the same, even turned or flipped. `symmetry` and `density`, a percentage, are those of Light Up's walls.
    Raises CannotGenerate when no more turn up.
    """
    if count < 0:
        raise InvalidPuzzle("count must not be negative")
    task = Generate(
        terms_of=terms_of,
        kind=kind,
        width=width,
        height=height,
        difficulty=difficulty,
        symmetry=symmetry,
        density=density,
        rules=rules,
        without=without,
        timeout=timeout,
    )
    chosen_seed = int.from_bytes(os.urandom(8), "big") if seed is None else seed
    return distinct_puzzles(task, count, chosen_seed, executor, cancel)
