"""What there is to see in each cell of a board, whatever it is drawn with.

A view takes facts one at a time and says which cells each may have changed, so that a walkthrough of thousands of
steps never has to look at the whole board again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ..puzzles import (
    LIGHT,
    NO_LIGHT,
    NO_TRACK,
    PIECE_SIDES,
    SIDES_PIECE,
    SOME_TRACK,
    STEPS,
    UNKNOWN,
    Fact,
    LightUp,
    Position,
    Puzzle,
    Tracks,
    filled_cells,
    side_fact,
)
from .highlights import places_touched


class TracksLook(NamedTuple):
    """A Tracks cell. `east` and `south` are marks on those sides: crossed, closed, or None for no mark."""

    symbol: str
    given: bool
    east: bool | None = None
    south: bool | None = None


class LightUpLook(NamedTuple):
    """A Light Up cell, and whether some other cell's light shines through it along its row or its column."""

    symbol: str
    given: bool
    across: bool = False
    down: bool = False

    @property
    def lit(self) -> bool:
        return self.across or self.down or self.symbol == LIGHT


class End(NamedTuple):
    """Where the track leaves the board."""

    label: str
    row: int
    column: int
    side: str


def positions(puzzle: Puzzle) -> Iterator[Position]:
    return product(range(1, puzzle.height + 1), range(1, puzzle.width + 1))


def neighbour(row: int, column: int, side: str) -> Position:
    return row + STEPS[side][0], column + STEPS[side][1]


def ends(puzzle: Tracks) -> list[End]:
    """The two ends. A is the one further left, so that the track reads from left to right."""
    exits = sorted((column + STEPS[side][1], row, column, side) for row, column, side in puzzle.ends())
    return [End(label, row, column, side) for label, (_, row, column, side) in zip("AB", exits, strict=True)]


class TracksView:
    """Shows what `Tracks.marked` would give for the facts added so far."""

    def __init__(self, puzzle: Tracks) -> None:
        self._puzzle = puzzle
        self._printed = {(row, column): symbol for row, column, symbol in filled_cells(puzzle.rows)}
        self._facts: Counter[Fact] = Counter()
        self._facts_beside: Counter[Position] = Counter()
        for fact in puzzle.sides:
            self.count(fact, +1)

    def count(self, fact: Fact, change: int) -> list[Position]:
        """Adds a fact (+1) or takes it back (-1). Returns the cells that may look different now."""
        self._facts[fact] += change
        touched = places_touched(fact)
        for place in touched:
            self._facts_beside[place] += change
        # The marks on a cell's north and west sides belong to its neighbours.
        owners = [neighbour(*place, side) for place in touched for side in "NW"]
        return [place for place in touched + owners if self._puzzle.contains(*place)]

    def look(self, row: int, column: int) -> TracksLook:
        symbol = self._symbol(row, column)
        given = symbol != UNKNOWN and symbol == self._puzzle.givens[row - 1][column - 1]
        if not self._facts_beside[row, column]:
            return TracksLook(symbol, given)
        return TracksLook(symbol, given, self._side_mark(row, column, "E"), self._side_mark(row, column, "S"))

    def _symbol(self, row: int, column: int) -> str:
        printed = self._printed.get((row, column), UNKNOWN)
        if printed not in (UNKNOWN, SOME_TRACK) or not self._facts_beside[row, column]:
            return printed
        if printed == UNKNOWN and self._facts[Fact("track", row, column, False)]:
            return NO_TRACK
        vague = SOME_TRACK if self._facts[Fact("track", row, column, True)] else printed
        return self._piece_laid(row, column, vague == SOME_TRACK) or vague

    def _piece_laid(self, row: int, column: int, holds_track: bool) -> str | None:
        laid = {side for side in STEPS if self._facts[side_fact(row, column, side, True)]}
        entering = {
            side
            for side, facing in zip("NESW", "SWNE", strict=True)
            if facing in PIECE_SIDES.get(self._printed.get(neighbour(row, column, side), UNKNOWN), "")
        }
        return SIDES_PIECE.get(frozenset(laid | entering)) if laid or holds_track else None

    def _side_mark(self, row: int, column: int, side: str) -> bool | None:
        """The mark on a side, unless the cell on either side already shows as much."""
        beyond = neighbour(row, column, side)
        if not self._puzzle.contains(*beyond):
            return None
        for crossed in (True, False):
            if self._facts[side_fact(row, column, side, crossed)]:
                facing = "W" if side == "E" else "N"
                shown = _crosses(self._symbol(row, column), side), _crosses(self._symbol(*beyond), facing)
                return None if crossed in shown else crossed
        return None


def _crosses(symbol: str, side: str) -> bool | None:
    return None if symbol in (UNKNOWN, SOME_TRACK) else side in PIECE_SIDES.get(symbol, "")


class LightUpView:
    """Shows the marks added so far, and the beams of the lights among them."""

    def __init__(self, puzzle: LightUp) -> None:
        self._puzzle = puzzle
        self._marks: dict[bool, Counter[Position]] = {True: Counter(), False: Counter()}
        self._beams: dict[str, Counter[Position]] = {"EW": Counter(), "NS": Counter()}
        for row, column, mark in filled_cells(puzzle.marks):
            self.count(Fact("light", row, column, mark == LIGHT), +1)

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

    def _in_sight(self, place: Position, sides: str) -> Iterator[Position]:
        """The white cells up to a wall, or up to and including a light, whose own beam carries on from there."""
        for side in sides:
            row, column = neighbour(*place, side)
            while self._puzzle.contains(row, column) and self._puzzle.givens[row - 1][column - 1] == UNKNOWN:
                yield row, column
                if self._puzzle.marks[row - 1][column - 1] == LIGHT:
                    break
                row, column = neighbour(row, column, side)


Look = TracksLook | LightUpLook


def view_of(puzzle: Puzzle) -> TracksView | LightUpView:
    return TracksView(puzzle) if isinstance(puzzle, Tracks) else LightUpView(puzzle)
