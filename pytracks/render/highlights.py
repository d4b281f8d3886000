"""The places on a board that a picture draws attention to."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Literal

from ..puzzles import STEPS, Fact, Position, Puzzle, cells_beside, neighbour
from ..results import Check, Hint, Step

Emphasis = Literal["focus", "premise", "conclusion", "error"]


@dataclass(frozen=True)
class Highlights:
    """Places are (row, column), from 1. (row, 0) is that row's hint, and (0, column) is that column's.

    `focus` is where else to look, and `area` is outlined. What is `deduced` is written into its cells, while the rest
    of the board stays as it was seen: such a light does not shine yet.
    """

    errors: frozenset[Position] = frozenset()
    premises: frozenset[Position] = frozenset()
    conclusions: frozenset[Position] = frozenset()
    focus: frozenset[Position] = frozenset()
    area: frozenset[Position] = frozenset()
    deduced: tuple[Fact, ...] = ()

    def __post_init__(self) -> None:
        for name in ("errors", "premises", "conclusions", "focus", "area"):
            object.__setattr__(self, name, frozenset((row, column) for row, column in getattr(self, name)))
        object.__setattr__(self, "deduced", tuple(self.deduced))

    @classmethod
    def of(cls, result: Step | Hint | Check) -> "Highlights":
        """What a result speaks of, for a picture of the board that it was found on.

        For a check, that is what is wrong, and not what is merely unfinished.
        """
        if isinstance(result, Check):
            broken = (place for violation in result.violations if violation.broken for place in violation.places)
            return cls(errors=frozenset((*result.wrong, *broken)))
        if isinstance(result, Step):
            result = Hint(result.text, (result,))
        elif not isinstance(result, Hint):
            raise TypeError(f"expected a Step, a Hint or a Check, found {type(result).__name__}")
        steps, wrong = result.steps, frozenset(result.wrong)
        grounds = [fact for step in steps for fact in step.premises]
        grounds += [fact for step in steps[:-1] for fact in step.conclusions]
        return cls(
            errors=wrong,
            premises=_places_of(grounds),
            conclusions=_places_of(steps[-1].conclusions) if steps else frozenset(result.choice),
            focus=frozenset(result.focus).union(*(step.focus for step in steps)),
            area=frozenset(place for step in steps for place in step.area),
            deduced=tuple(fact for step in steps for fact in step.conclusions if wrong.isdisjoint(cells_beside(fact))),
        )

    def __bool__(self) -> bool:
        return any(getattr(self, field.name) for field in fields(self))

    def by_place(self) -> dict[Position, Emphasis]:
        """One emphasis to a place, the weightiest. An outline is enough for the focus inside it."""
        ranked: dict[Emphasis, frozenset[Position]] = {
            "focus": self.focus - self.area,
            "premise": self.premises,
            "conclusion": self.conclusions,
            "error": self.errors,
        }
        return {place: emphasis for emphasis, places in ranked.items() for place in sorted(places)}

    def on(self, puzzle: Puzzle, hints: Container[Position]) -> dict[Position, Emphasis]:
        """Like `by_place`, but only for the puzzle's cells and the places of its hints."""
        return {place: kind for place, kind in self.by_place().items() if place in hints or puzzle.contains(*place)}

    def area_on(self, puzzle: Puzzle) -> list[Position]:
        return sorted(place for place in self.area if puzzle.contains(*place))

    def outline_on(self, puzzle: Puzzle) -> Iterator[tuple[int, int, str]]:
        """The row, column and side of each stretch of the area's outline."""
        inside = dict.fromkeys(self.area_on(puzzle))
        return ((*cell, side) for cell in inside for side in STEPS if neighbour(*cell, side) not in inside)


NO_HIGHLIGHTS = Highlights()


def places_touched(fact: Fact) -> list[Position]:
    """The cell or hint that a fact is about, or the cells on both sides of a side."""
    beside = cells_beside(fact)
    # Beyond the top or left edge there is no cell, and a zero would be taken for a hint.
    return [place for place in beside if len(beside) == 1 or 0 not in place]


def _places_of(facts: Iterable[Fact]) -> frozenset[Position]:
    return frozenset(place for fact in facts for place in places_touched(fact))
