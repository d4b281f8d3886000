"""What there is to see on a Tracks board, whatever it is drawn with."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import cycle
from string import ascii_uppercase
from typing import NamedTuple

from ...puzzles import (
    NO_TRACK,
    SOME_TRACK,
    STEPS,
    UNKNOWN,
    Fact,
    Position,
    Tracks,
    filled_cells,
    neighbour,
    side_fact,
)
from ...puzzles.pieces import inferred_piece, is_shown
from ...render.highlights import places_touched
from ...render.views import End


class TracksLook(NamedTuple):
    """A Tracks cell. `east` and `south` are marks on those sides: crossed, closed, or None for no mark."""

    symbol: str
    given: bool
    east: bool | None = None
    south: bool | None = None


def ends(puzzle: Tracks) -> list[End]:
    """Lettered from left to right, which is how the track then reads. A draft may have any number."""
    exits = sorted((column + STEPS[side][1], row, column, side) for row, column, side in puzzle.ends())
    return [End(label, row, column, side) for label, (_, row, column, side) in zip(cycle(ascii_uppercase), exits)]


def hints(puzzle: Tracks) -> dict[Position, int | None]:
    rows = {(row, 0): hint for row, hint in enumerate(puzzle.row_hints, 1)}
    return rows | {(0, column): hint for column, hint in enumerate(puzzle.column_hints, 1)}


class TracksView:
    """Shows what `Tracks.marked` would give for the facts added so far."""

    def __init__(self, puzzle: Tracks, deduced: Iterable[Fact] = ()) -> None:
        self._before_step: TracksView | None = None
        if facts := list(deduced):
            self._before_step, puzzle = TracksView(puzzle), puzzle.marked(facts)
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
        now = self._look_now(row, column)
        return self.look_in_step(self._before_step.look(row, column), now) if self._before_step else now

    def look_in_step(self, before: TracksLook, after: TracksLook) -> TracksLook:
        """A side that was closed before the step stays marked, since the step may rest on it."""
        return after._replace(
            east=False if before.east is False else after.east,
            south=False if before.south is False else after.south,
        )

    def _look_now(self, row: int, column: int) -> TracksLook:
        symbol = self._symbol(row, column)
        given = symbol != UNKNOWN and symbol == self._puzzle.givens[row - 1][column - 1]
        if not self._facts_beside[row, column]:
            return TracksLook(symbol, given)
        return TracksLook(symbol, given, self._side_mark(row, column, "E"), self._side_mark(row, column, "S"))

    def _symbol(self, row: int, column: int) -> str:
        printed = self._printed_at(row, column)
        if printed not in (UNKNOWN, SOME_TRACK) or not self._facts_beside[row, column]:
            return printed
        if printed == UNKNOWN and self._facts[Fact("track", row, column, False)]:
            return NO_TRACK
        vague = SOME_TRACK if self._facts[Fact("track", row, column, True)] else printed
        return inferred_piece(row, column, vague == SOME_TRACK, self._facts.__getitem__, self._printed_at) or vague

    def _printed_at(self, row: int, column: int) -> str:
        return self._printed.get((row, column), UNKNOWN)

    def _side_mark(self, row: int, column: int, side: str) -> bool | None:
        """The mark on a side, unless the cell on either side already shows as much."""
        beyond = neighbour(row, column, side)
        if not self._puzzle.contains(*beyond):
            return None
        for crossed in (True, False):
            if self._facts[mark := side_fact(row, column, side, crossed)]:
                return None if is_shown(mark, self._symbol) else crossed
        return None
