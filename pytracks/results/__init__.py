"""What the solver has to say about a puzzle, as immutable values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Fact, Position, Puzzle

Tier = Literal["easy", "tricky", "hard", "expert"]
TIERS: tuple[Tier, ...] = ("easy", "tricky", "hard", "expert")


@dataclass(frozen=True)
class Violation:
    """A rule that a board breaks, or has yet to meet. Row 0 and column 0 of `places` are the hints."""

    rule: str
    places: tuple[Position, ...]
    text: str

    @property
    def broken(self) -> bool:
        """False if the board is merely unfinished here."""
        return self.rule not in ("loose_end", "no_piece", "line_short", "dark", "number_short")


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


@dataclass(frozen=True)
class Check:
    """Whether a board is solved, and if not, why not.

    `right_so_far` says whether some solution has all the marks; it is None if time ran out before that was known.
    `wrong` has the cells whose marks are to blame.
    """

    violations: tuple[Violation, ...]
    right_so_far: bool | None
    text: str
    wrong: tuple[Position, ...] = ()

    @property
    def solved(self) -> bool:
        return not self.violations

    def __bool__(self) -> bool:
        return self.solved


@dataclass(frozen=True)
class Hint:
    """The `steps` to the next thing to write down.

    If `wrong` has any cells, the steps say instead why the mark in the first is wrong. If `choice` has any, nothing
    more is forced, and solutions differ there.
    """

    text: str
    steps: tuple[Step, ...] = ()
    wrong: tuple[Position, ...] = ()
    choice: tuple[Position, ...] = ()


@dataclass(frozen=True)
class Technique:
    """How often a rule was used."""

    rule: str
    tier: Tier
    uses: int


@dataclass(frozen=True)
class Grade:
    """The tier that a puzzle needs. For `expert`, the techniques are those used before the first what-if."""

    tier: Tier
    techniques: tuple[Technique, ...]


@dataclass(frozen=True)
class Analysis:
    """What is known about a draft. Everything here is proved; `unproved` says what time did not allow.

    - `none`: `clash` is a minimal set of clues that have no solution, together with the walls or the two ends.
    - `one`: each clue in `spare` could be removed, though perhaps not all at once.
    - `many`: `shared` is marked with what all solutions have in common, and the clues in `additions` would leave one.
    """

    puzzle: Puzzle
    verdict: Literal["none", "one", "many", "unknown"]
    solutions: tuple[Puzzle, ...] = ()
    cause: str = ""
    clash: tuple[Fact, ...] = ()
    spare: tuple[Fact, ...] = ()
    shared: Puzzle | None = None
    additions: tuple[Fact, ...] = ()
    unproved: tuple[str, ...] = ()
