"""Deductions, and the hints, explanations and grades that are made of them."""

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Fact, Position, Puzzle

Tier = Literal["easy", "tricky", "hard", "expert"]
TIERS: tuple[Tier, ...] = ("easy", "tricky", "hard", "expert")


@dataclass(frozen=True)
class Step:
    """One deduction: by `rule`, the `premises` imply the `conclusions`.

    A what-if holds its chain in `steps`. The first concludes what is supposed, and the last, which concludes
    nothing, is the contradiction.

    `focus` has every place that the sentence names or the argument uses; row 0 and column 0 are the hints. `area` has
    the cells that the sentence speaks of as one area.
    """

    rule: str
    tier: Tier
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    text: str
    steps: tuple["Step", ...] = ()
    focus: tuple[Position, ...] = ()
    area: tuple[Position, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """Every step from `puzzle` to its solution, or to the point where the player has a choice."""

    puzzle: Puzzle
    steps: tuple[Step, ...]
    solved: bool
    text: str
    choice: tuple[Position, ...] = ()


@dataclass(frozen=True)
class Hint:
    """The `steps` to the next thing to write down.

    If `wrong` has any cells, the steps say instead why the mark in the first is wrong. If `choice` has any, nothing
    more is forced, and solutions differ there. `focus` is where to look. `mistakes` are the wrong marks themselves:
    one on a side has both its cells in `wrong`, though their own marks may be right.

    A nudge, which is a hint of `level` 1 or 2, has only `text`, `focus` and, at level 2, the name of the `rule` to use.
    """

    text: str
    steps: tuple[Step, ...] = ()
    wrong: tuple[Position, ...] = ()
    choice: tuple[Position, ...] = ()
    focus: tuple[Position, ...] = ()
    level: int = 3
    rule: str | None = None
    mistakes: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Technique:
    """How often a rule was used."""

    rule: str
    tier: Tier
    uses: int


@dataclass(frozen=True)
class Grade:
    """The tier that a puzzle needs. For `expert`, the techniques are those used before the first what-if.

    `score` orders puzzles by the effort of the whole solve. Its thousands give the tier, from 1 for easy.
    """

    tier: Tier
    techniques: tuple[Technique, ...]
    score: int = 0
