"""What there is to see on a Light Up board, whatever it is drawn with."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...puzzles import (
    LIGHT,
    NO_LIGHT,
    UNKNOWN,
    Fact,
    LightUp,
    Position,
    filled_cells,
    neighbour,
)


class LightUpLook(NamedTuple):
    """A Light Up cell, and whether some other cell's light shines through it along its row or its column."""

    symbol: str
    given: bool
    across: bool = False
    down: bool = False

    @property
    def lit(self) -> bool:
        return self.across or self.down or self.symbol == LIGHT


class LightUpView:
    """Shows the marks added so far, and the beams of the lights among them."""

    def __init__(self, puzzle: LightUp, deduced: Iterable[Fact] = ()) -> None:
        self._puzzle = puzzle
        self._marks: dict[bool, Counter[Position]] = {True: Counter(), False: Counter()}
        self._beams: dict[str, Counter[Position]] = {"EW": Counter(), "NS": Counter()}
        for row, column, mark in filled_cells(puzzle.marks):
            self.count(Fact("light", row, column, mark == LIGHT), +1)
        # A light that has only just been deduced does not shine yet, since its reason may be that a cell is dark.
        for fact in deduced:
            self._marks[bool(fact.value)][fact.row, fact.column] += 1

    def count(self, fact: Fact, change: int) -> list[Position]:
        """Adds a fact (+1) or takes it back (-1). Returns the cells that may look different now."""
        place = fact.row, fact.column
        self._marks[bool(fact.value)][place] += change
        changed = [place]
        if fact.value:
            for sides, beams in self._beams.items():
                for seen in self._in_sight(place, sides):
                    beams[seen] += change
                    changed.append(seen)
        return changed

    def look(self, row: int, column: int) -> LightUpLook:
        if (given := self._puzzle.givens[row - 1][column - 1]) != UNKNOWN:
            return LightUpLook(given, given=True)
        place = row, column
        symbol = LIGHT if self._marks[True][place] else NO_LIGHT if self._marks[False][place] else UNKNOWN
        return LightUpLook(symbol, False, across=self._beams["EW"][place] > 0, down=self._beams["NS"][place] > 0)

    def look_in_step(self, before: LightUpLook, after: LightUpLook) -> LightUpLook:
        """No step takes a mark away."""
        return after

    def _in_sight(self, place: Position, sides: str) -> Iterator[Position]:
        """The white cells up to a wall, or up to and including a light, whose own beam carries on from there."""
        for side in sides:
            row, column = neighbour(*place, side)
            while self._puzzle.contains(row, column) and self._puzzle.givens[row - 1][column - 1] == UNKNOWN:
                yield row, column
                if self._puzzle.marks[row - 1][column - 1] == LIGHT:
                    break
                row, column = neighbour(row, column, side)
