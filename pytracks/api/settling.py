"""Lets the solver choose among the ways to read a board in a picture: a misread board seldom has just one solution."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from threading import Event

from ..errors import InvalidPuzzle, LimitReached
from ..pictures.readings import Choice, Option, Reading
from ..puzzles import UNKNOWN, Puzzle
from ..puzzles.drafts import Draft
from ..puzzles.facts import Position
from .solving import solutions

POSSIBLE = 0.01  # A clue was read clearly unless another reading has this chance.
RIVAL = 0.04  # A reading with this chance is reported, unless the solver rules it out.
CONVINCING = 0.8  # A cell with less than this chance is reported in any case.
MOST_CHANGES, MOST_DOUBTS, MOST_TRIALS = 3, 12, 60
SECONDS = 10.0  # For one solve.
MOST_NAMED = 12

NO_BOARD = "found no Tracks or Light Up board in the picture; it must show the whole grid, and any numbers beside it"
_FAULTS = ("has no solution", "", "has more than one solution")  # By the number of solutions found.
_TOO_HARD = "took too long to solve, so its reading is not confirmed"


@dataclass(frozen=True)
class Settled:
    """The chosen reading, the positions to check against the picture, and the warning that names them, if any."""

    choice: Choice
    doubtful: tuple[Position, ...] = ()
    warning: str = ""


def settle(reading: Reading, cancel: Event | None = None) -> Settled:
    """The likeliest reading or, if that has no solution or many, the likeliest that has one and changes only doubts."""
    likeliest, doubts = reading.likeliest, _doubts(reading)
    unclear = {position for position, option in likeliest.items() if option.chance < CONVINCING}
    doubted = unclear | {position for position, _ in doubts}

    if reading.is_cut_off:
        return _settled(likeliest, doubted, "seems to be cut off: its lines run on beyond the cells that were read")

    def is_sound(changes: Choice) -> bool:
        return len(_solutions(reading.drafted({**likeliest, **changes}), cancel)) == 1

    try:
        found = _solutions(reading.drafted(likeliest), cancel)
        if len(found) == 1:
            rivals = [(position, option) for position, option in doubts if option.chance >= RIVAL]
            unclear |= {at for rank, (at, option) in enumerate(rivals) if rank >= MOST_TRIALS or is_sound({at: option})}
            return _settled(likeliest, unclear, "is not clear everywhere") if unclear else Settled(likeliest)
        if changes := next(filter(is_sound, _trials(reading, doubts)), None):
            problem = f"{_FAULTS[len(found)]} as first read, so a less likely reading was taken at {_named(changes)}"
            return _settled({**likeliest, **changes}, doubted, problem)
    except LimitReached:
        return _settled(likeliest, doubted, _TOO_HARD)
    suspects = doubted | (_differences(*found) if found else _least_sure(likeliest))
    return _settled(likeliest, suspects, f"{_FAULTS[len(found)]} as it was read")


def fault_of(draft: Draft, cancel: Event | None = None) -> str:
    """What is wrong with a board, such as "has no solution", or nothing."""
    try:
        draft.puzzle()
        return _FAULTS[len(_solutions(draft, cancel))]
    except InvalidPuzzle as error:
        return f"is no puzzle yet: {error}"
    except LimitReached:
        return _TOO_HARD


def _solutions(draft: Draft, cancel: Event | None) -> list[Puzzle]:
    """None, one or two. The marks are left out, since the player may have gone wrong."""
    try:
        return list(solutions(draft.puzzle().fresh(), limit=2, timeout=SECONDS, cancel=cancel))
    except InvalidPuzzle:
        return []


def _doubts(reading: Reading) -> list[tuple[Position, Option]]:
    """The other clues that positions may hold, the likeliest first."""
    others = [(position, option) for position in reading.options for option in reading.clues(position)[1:3]]
    possible = [(position, option) for position, option in others if option.chance >= POSSIBLE]
    return sorted(possible, key=lambda doubt: -doubt[1].chance)


def _trials(reading: Reading, doubts: list[tuple[Position, Option]]) -> list[Choice]:
    """Sets of changes to a few doubtful positions, the likeliest first."""

    def odds(changes: Choice) -> float:
        return math.prod(min(0.9, new.chance / reading.clues(at)[0].chance) for at, new in changes.items())

    groups = (group for size in range(1, MOST_CHANGES + 1) for group in combinations(doubts[:MOST_DOUBTS], size))
    trials: list[Choice] = [dict(group) for group in groups if len(dict(group)) == len(group)]
    # Pieces that are drawn alike are doubted alike, so many may be givens that were all taken for marks.
    all_given = {at: new for at, new in doubts if new.given == reading.options[at][0].mark != UNKNOWN}
    return [*sorted(trials, key=odds, reverse=True)[:MOST_TRIALS], all_given]


def _differences(one: Puzzle, other: Puzzle) -> set[Position]:
    rows = enumerate(zip(one.rows, other.rows, strict=True), 1)
    return {(row, column + 1) for row, (a, b) in rows for column in range(one.width) if a[column] != b[column]}


def _least_sure(choice: Choice) -> set[Position]:
    return set(sorted(choice, key=lambda position: choice[position].chance)[:3])


def _settled(choice: Choice, doubtful: Iterable[Position], problem: str) -> Settled:
    positions = tuple(sorted(doubtful))
    return Settled(choice, positions, problem + (f"; check {_named(positions)}" if positions else ""))


def _named(positions: Iterable[Position]) -> str:
    names = [
        f"r{row}c{column}" if row and column else f"the number of {f'row {row}' if row else f'column {column}'}"
        for row, column in sorted(positions)
    ]
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
