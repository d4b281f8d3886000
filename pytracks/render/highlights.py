"""The places on a board that a picture draws attention to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ..puzzles import Fact, Position, Puzzle, cells_beside
from ..results import Step

Emphasis = Literal["premise", "conclusion", "error"]


@dataclass(frozen=True)
class Highlights:
    """Places are (row, column), from 1. (row, 0) is that row's hint, and (0, column) is that column's."""

    errors: frozenset[Position] = frozenset()
    premises: frozenset[Position] = frozenset()
    conclusions: frozenset[Position] = frozenset()

    @classmethod
    def of_step(cls, step: Step) -> Highlights:
        """The places that a step reasons from and about."""
        return cls(premises=_places_of(step.premises), conclusions=_places_of(step.conclusions))

    def by_place(self) -> dict[Position, Emphasis]:
        """One emphasis to a place: an error outranks a conclusion, which outranks a premise."""
        ranked: dict[Emphasis, frozenset[Position]] = {
            "premise": self.premises,
            "conclusion": self.conclusions,
            "error": self.errors,
        }
        return {place: emphasis for emphasis, places in ranked.items() for place in sorted(places)}

    def on(self, puzzle: Puzzle) -> dict[Position, Emphasis]:
        """Like `by_place`, but only for places that the puzzle has."""
        return {place: emphasis for place, emphasis in self.by_place().items() if _has_place(puzzle, *place)}


def places_touched(fact: Fact) -> list[Position]:
    """The cell or hint that a fact is about, or the cells on both sides of a side."""
    beside = cells_beside(fact)
    # Beyond the top or left edge there is no cell, and a zero would be taken for a hint.
    return [place for place in beside if len(beside) == 1 or 0 not in place]


def _places_of(facts: Iterable[Fact]) -> frozenset[Position]:
    return frozenset(place for fact in facts for place in places_touched(fact))


def _has_place(puzzle: Puzzle, row: int, column: int) -> bool:
    if puzzle.kind == "tracks" and (row == 0) != (column == 0):
        return puzzle.contains(row or 1, column or 1)
    return puzzle.contains(row, column)
