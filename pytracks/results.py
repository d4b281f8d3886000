"""What the solver has to say about a puzzle, as immutable values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .puzzles import Fact, Position, Puzzle

Tier = Literal["easy", "tricky", "hard", "expert"]
TIERS: tuple[Tier, ...] = ("easy", "tricky", "hard", "expert")


@dataclass(frozen=True)
class Violation:
    """A rule that a board breaks, or has yet to meet. Row 0 and column 0 of `places` are the hints."""

    rule: str
    places: tuple[Position, ...]
    text: str


@dataclass(frozen=True)
class Step:
    """One deduction: by `rule`, the `premises` imply the `conclusions`.

    A what-if holds its chain in `steps`. The first concludes what is supposed, and the last, which concludes
    nothing, is the contradiction.
    """

    rule: str
    tier: Tier
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    text: str
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """Every step from `puzzle` to its solution, or to the point where the player has a choice."""

    puzzle: Puzzle
    steps: tuple[Step, ...]
    solved: bool
    text: str
    choice: tuple[Position, ...] = ()
