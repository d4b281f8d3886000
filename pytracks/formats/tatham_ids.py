"""The descriptions in Simon Tatham's game IDs: the part after the colon."""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import ascii_lowercase

from ..errors import ReadError
from ..puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, WALL, LightUp, Puzzle, Rows, Tracks
from . import codes
from .excerpts import counted, quoted, side_length, whole_number

_SIDE_BITS = {"E": 1, "N": 2, "W": 4, "S": 8}
_PIECE_DIGITS = {piece: f"{sum(_SIDE_BITS[side] for side in sides):X}" for piece, sides in PIECE_SIDES.items()}
_RUNS = codes.blank_runs(ascii_lowercase)
_TRACKS_CELLS = _RUNS | {digit: piece for piece, digit in _PIECE_DIGITS.items()}
_LIGHT_UP_CELLS = _RUNS | {"B": WALL} | {digit: digit for digit in "01234"}
_END = "S"


def decode_light_up(parameters: str, description: str) -> LightUp:
    return LightUp(_rows(parameters, description, _LIGHT_UP_CELLS, "a to z, B, or 0 to 4 (or Tracks hints to follow)"))


def decode_tracks(parameters: str, description: str) -> Tracks:
    cells, *clues = description.split(",")
    rows = _rows(parameters, cells, _TRACKS_CELLS, "a to z, or a piece: 3 5 6 9 A C")
    width, height = len(rows[0]), len(rows)
    if len(clues) != width + height:
        raise ReadError(f"found {counted(len(clues), 'hint')}, expected {width + height} for {width}x{height}")
    hints = tuple(whole_number(clue.upper().removeprefix(_END), "a hint") for clue in clues)
    puzzle = Tracks(hints[:width], hints[width:], rows)
    if [index for index, clue in enumerate(clues) if clue.upper().startswith(_END)] != _end_hints(puzzle):
        raise ReadError("found S on other hints than those of the ends, expected one end below and one on the left")
    return puzzle


def _rows(parameters: str, code: str, meanings: dict[str, str], expected: str) -> Rows:
    # A square board may give its size once.
    if not (size := re.match(r"([0-9]+)(?:[xX]([0-9]+))?", parameters)):
        raise ReadError(f"found {quoted(parameters)}, expected a size such as 8x8")
    width, height = side_length(size[1], "a width"), side_length(size[2] or size[1], "a height")
    cells = codes.expand(code, meanings, expected)
    if len(cells) != width * height:
        raise ReadError(f"found {counted(len(cells), 'cell')}, expected {width * height} for {width}x{height}")
    return codes.into_rows(cells, width, height)


def _end_hints(puzzle: Tracks) -> list[int] | None:
    """Which hints, counting columns and then rows, belong to the ends; None unless they are below and on the left."""
    below = _pointing(puzzle.givens[-1], "S")
    left = _pointing([row[0] for row in puzzle.givens], "W")
    return [below[0], puzzle.width + left[0]] if below and left else None


def _pointing(cells: Sequence[str], side: str) -> list[int]:
    return [index for index, cell in enumerate(cells) if side in PIECE_SIDES.get(cell, "")]


def light_up_obstacle(puzzle: Puzzle) -> str | None:
    return _too_small(puzzle, 2) or codes.number_above_four(puzzle)


def tracks_obstacle(puzzle: Tracks) -> str | None:
    if None in puzzle.column_hints + puzzle.row_hints:
        return "a missing hint"
    if any(NO_TRACK in row or SOME_TRACK in row for row in puzzle.givens):
        return "cells that are given as empty, or as track of unknown shape"
    if not _end_hints(puzzle):
        return "these ends: it needs one on the left side and one at the bottom"
    return _too_small(puzzle, 4)


def _too_small(puzzle: Puzzle, least: int) -> str | None:
    if min(puzzle.width, puzzle.height) < least:
        return f"a {puzzle.width}x{puzzle.height} board: the game needs at least {least} cells a side"
    return None


def encode_light_up(puzzle: Puzzle) -> str:
    return codes.pack_blanks("".join(puzzle.givens), ascii_lowercase).replace(WALL, "B")


def encode_tracks(puzzle: Tracks) -> str:
    cells = codes.pack_blanks("".join(puzzle.givens), ascii_lowercase).translate(str.maketrans(_PIECE_DIGITS))
    ends = _end_hints(puzzle) or []
    hints = enumerate(puzzle.column_hints + puzzle.row_hints)
    return cells + "".join(f",{_END if index in ends else ''}{hint}" for index, hint in hints)
