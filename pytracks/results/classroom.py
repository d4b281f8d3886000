"""The rules that hints and grades use, and what a test finds of a user's own."""

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Puzzle
from .teaching import Step, Tier


@dataclass(frozen=True)
class Rule:
    """A rule that a step can name. One of the `game` cannot be left out, and one's `own` comes from a file."""

    name: str
    tier: Tier
    role: Literal["game", "technique", "own"]
    text: str


@dataclass(frozen=True)
class Rulebook:
    """The rules of the `game` as a player is told them, and the `rules` of reasoning, simplest first.

    `what_if` describes what is done when none of those applies.
    """

    kind: str
    game: tuple[str, ...]
    rules: tuple[Rule, ...]
    what_if: str = ""


@dataclass(frozen=True)
class RuleTrial:
    """How a user's technique fared against the solver.

    If it is `sound`, it said something new in `fired` of the `positions` tried, and was always right. Otherwise
    it takes the wrong `step` on the board `position`, and `solution` shows that this need not be so.
    """

    rule: str
    sound: bool
    text: str
    positions: int = 0
    fired: int = 0
    position: Puzzle | None = None
    step: Step | None = None
    solution: Puzzle | None = None
