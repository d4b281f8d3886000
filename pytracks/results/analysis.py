"""What is known about a setter's draft."""

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Fact, Position, Puzzle


@dataclass(frozen=True)
class Repair:
    """A change of clues that gives a draft a solution. `Draft.edited` takes the `changes`, and `puzzle` has them."""

    changes: tuple[Fact, ...]
    text: str
    unique: bool
    puzzle: Puzzle
    solution: Puzzle


@dataclass(frozen=True)
class Advice:
    """What an analysis says on one topic. `items` name the clues or the repairs. Until `final`, more may be proved."""

    topic: Literal["verdict", "repairs", "clash", "spare", "shared", "additions"]
    text: str
    items: tuple[str, ...] = ()
    final: bool = False


@dataclass(frozen=True)
class Analysis:
    """What is known about a draft. Everything here is proved; `unproved` says what is not.

    - `none`: any of `repairs` gives it a solution, and the likeliest come first. `clash` is a minimal set of clues
      that have no solution, together with the walls or the two ends.
    - `one`: each clue in `spare` could be removed, though perhaps not all at once.
    - `many`: `shared` is marked with what all solutions have in common, and they differ in the `loose` cells. The
      clues in `additions` would leave one.

    `mended` is the draft with its additions or its first repair made, and `advice` is all of this in words.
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
    repairs: tuple[Repair, ...] = ()
    loose: tuple[Position, ...] = ()
    mended: Puzzle | None = None
    advice: tuple[Advice, ...] = ()
