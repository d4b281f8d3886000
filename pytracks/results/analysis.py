"""What is known about a setter's draft."""

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Fact, Puzzle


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
