"""The rules that hints and grades use, and what a test finds of a user's own."""

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Puzzle
from .teaching import Step, Tier


@dataclass(frozen=True)
class Rule:
    """A rule that a step can name. One of the `game` cannot be left out, and one's `own` comes from a file.

    Its `weight` is what one use of it adds to the effort of a solve. That is 0 if it only ever finds a contradiction.
    """

    name: str
    tier: Tier
    role: Literal["game", "technique", "own"]
    text: str
    weight: float = 0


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

    If it is `sound`, it said something new in `fired` of the `positions` tried, and was always right. It `adds`
    something if the built-in techniques did not find all that it did; that is None if the trial cannot tell.
    If it is not sound, it takes the wrong `step` on the board `position`, and `solution` shows that this need not be
    so. If it never fired, `sound` is None.
    """

    rule: str
    sound: bool | None
    text: str
    positions: int = 0
    fired: int = 0
    position: Puzzle | None = None
    step: Step | None = None
    solution: Puzzle | None = None
    adds: bool | None = None
