"""Saved games from Simon Tatham's collection: `KEY:length:value` lines that hold a game ID and the player's moves."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..errors import ReadError
from ..puzzles import PIECE_SIDES, UNKNOWN, Fact, LightUp, Puzzle, Tracks, cells_beside, filled_cells, side_fact
from .excerpts import Excerpt, counted, quoted, whole_number
from .tatham_ids import decode_light_up, decode_tracks

_GAMES: dict[str, Callable[[str, str], Puzzle]] = {
    "train tracks": decode_tracks,
    "tracks": decode_tracks,
    "light up": decode_light_up,
}
_SIDES = {"U": "N", "R": "E", "D": "S", "L": "W"}
_TRACKS_STEP = re.compile(r"([TtNn])([SUDLR])([0-9]{1,6}),([0-9]{1,6})")
_LIGHT_UP_STEP = re.compile(r"([LI])()([0-9]{1,6}),([0-9]{1,6})")


class _Record(NamedTuple):
    key: str
    value: str
    line: int


class _Step(NamedTuple):
    """One change to one cell. A move is a list of them."""

    action: str
    target: str
    row: int
    column: int


def read(excerpt: Excerpt) -> Puzzle:
    records = [_record(text, number) for number, text in excerpt.lines()]
    puzzle = _puzzle(records)
    moves = _moves_in_force(records)
    if hint := next((move for move in moves if "H" in move.value), None):
        excerpt.warn("only the game can replay its own hints, so the marks from this one are missing", hint.line)
    steps = [step for move in moves for step in _steps(move, puzzle)]
    return puzzle.marked(_tracks_facts(steps, puzzle) if isinstance(puzzle, Tracks) else _light_up_facts(steps))


def _record(text: str, number: int) -> _Record:
    if text.count(":") < 2:
        raise ReadError(f"found {quoted(text)}, expected KEY:length:value", number)
    key, length, value = (part.strip() for part in text.split(":", 2))
    if len(value) != whole_number(length, "a length", number):
        raise ReadError(f"found a value of {counted(len(value), 'character')}, expected {length}", number)
    return _Record(key.upper(), value, number)


def _find(records: Sequence[_Record], *keys: str) -> _Record:
    """The record with the first of these keys that occurs."""
    if found := next((record for key in keys for record in records if record.key == key), None):
        return found
    raise ReadError(f"found the end of the save, expected a {keys[0]} line", records[-1].line)


def _puzzle(records: Sequence[_Record]) -> Puzzle:
    game = _find(records, "GAME")
    if not (decode := _GAMES.get(game.value.lower())):
        raise ReadError(f"found a save of {quoted(game.value)}, expected Train Tracks or Light Up", game.line)
    parameters, description = _find(records, "CPARAMS", "PARAMS"), _find(records, "DESC")
    try:
        return decode(parameters.value, description.value)
    except ReadError as error:
        raise ReadError(error.problem, description.line) from None


def _moves_in_force(records: Sequence[_Record]) -> list[_Record]:
    """The moves since the last restart, without those that were undone."""
    history = [record for record in records if record.key in ("MOVE", "SOLVE", "RESTART")]
    position = _find(records, "STATEPOS")
    state = whole_number(position.value, "the number of a state", position.line)
    # The first state is the empty board.
    if not 1 <= state <= len(history) + 1:
        raise ReadError(f"found STATEPOS {state}, expected 1 to {len(history) + 1} for these moves", position.line)
    played = history[: state - 1]
    return played[max((index for index, move in enumerate(played, 1) if move.key == "RESTART"), default=0) :]


def _steps(move: _Record, puzzle: Puzzle) -> Iterator[_Step]:
    pattern = _TRACKS_STEP if isinstance(puzzle, Tracks) else _LIGHT_UP_STEP
    for text in move.value.split(";"):
        if text in ("", "S", "H"):  # These only note that the game solved the board, or gave a hint.
            continue
        if not (match := pattern.fullmatch(text)):
            raise ReadError(f"found {quoted(text)}, expected a move such as TS2,3 or L2,3", move.line)
        step = _Step(match[1], match[2], int(match[4]) + 1, int(match[3]) + 1)
        if not puzzle.contains(step.row, step.column):
            raise ReadError(f"found {quoted(text)}, expected a move on the board", move.line)
        if isinstance(puzzle, LightUp) and puzzle.givens[step.row - 1][step.column - 1] != UNKNOWN:
            raise ReadError(f"found {quoted(text)} on a wall, expected a move on a white cell", move.line)
        yield step


def _tracks_facts(steps: Sequence[_Step], puzzle: Tracks) -> list[Fact]:
    """T marks track and N marks no track, in a cell (S) or across one side. In lower case they erase that mark."""
    facts: set[Fact] = set()
    for action, target, row, column in steps:
        track = action in "Tt"
        fact = Fact("track", row, column, track) if target == "S" else side_fact(row, column, _SIDES[target], track)
        if action.isupper():
            facts.add(fact)
        else:
            facts.discard(fact)
    if steps:  # The game joins up a cell that two givens point into, and the player need never touch it.
        facts.update(
            side_fact(row, column, side, True)
            for row, column, piece in filled_cells(puzzle.givens)
            for side in PIECE_SIDES[piece]
        )
    # Sorting puts track after no track, so that it wins where the game holds both.
    return sorted(fact for fact in facts if not _is_on_border(fact, puzzle))


def _is_on_border(fact: Fact, puzzle: Tracks) -> bool:
    return not all(puzzle.contains(*cell) for cell in cells_beside(fact))


def _light_up_facts(steps: Sequence[_Step]) -> list[Fact]:
    """L toggles a light and I toggles a "no light" mark. Each replaces the other."""
    marks: dict[tuple[int, int], str] = {}
    for action, _, row, column in steps:
        if marks.pop((row, column), None) != action:
            marks[row, column] = action
    return [Fact("light", row, column, action == "L") for (row, column), action in marks.items()]
