"""A board as it was read from a picture: for each cell and each number beside the board, what it may be."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..puzzles import UNKNOWN, Rows
from ..puzzles.drafts import Draft
from ..puzzles.facts import Position


class Option(NamedTuple):
    """One way to read a cell. A number beside the board is a `given` too, at row 0 or column 0."""

    chance: float
    given: str = UNKNOWN
    mark: str = UNKNOWN


Choice = Mapping[Position, Option]


@dataclass(frozen=True)
class Reading:
    """`options` has the likeliest first. `drafted` makes the board from one option for each position."""

    options: Mapping[Position, list[Option]]
    drafted: Callable[[Choice], Draft]
    is_cut_off: bool = False

    @property
    def likeliest(self) -> Choice:
        return {position: options[0] for position, options in self.options.items()}

    def clues(self, position: Position) -> list[Option]:
        """The options that differ in what is given. Each has its likeliest mark, and the chance of all its marks."""
        merged: dict[str, Option] = {}
        for option in self.options[position]:
            first = merged.get(option.given, option._replace(chance=0))
            merged[option.given] = first._replace(chance=first.chance + option.chance)
        return list(merged.values())


def ranked(options: Iterable[Option]) -> list[Option]:
    return sorted(options, reverse=True)


def layers(choice: Choice) -> tuple[Rows, Rows]:
    """The givens and the marks."""
    height, width = max(choice)
    rows = [[choice[row, column] for column in range(1, width + 1)] for row in range(1, height + 1)]
    givens = tuple("".join(option.given for option in row) for row in rows)
    return givens, tuple("".join(option.mark for option in row) for row in rows)
