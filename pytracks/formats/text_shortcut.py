"""Reads a board that is exactly as a course file writes it.

This serves only speed, and `grids` reads it the same. Without it, solving a course would take nearly twice as long.
"""

from __future__ import annotations

import re

from ..errors import InvalidPuzzle
from ..puzzles import LIGHT, NO_TRACK, UNKNOWN, LightUp, Puzzle, Tracks

_SIZE = re.compile(r"size ([1-9][0-9]{0,2})x([1-9][0-9]{0,2})\n")
_LIGHT_UP_BOARD = re.compile(r"[_X*0-4\n]+")
_ONLY_LIGHTS = str.maketrans("X01234", UNKNOWN * 6)


def read(text: str) -> Puzzle | None:
    """The puzzle under a size line, or None if the text is anything else."""
    if not (size := _SIZE.match(text)):
        return None
    width, height = int(size[1]), int(size[2])
    board = text[size.end() :].rstrip("\n")
    try:
        return _light_up(board, width, height) if _LIGHT_UP_BOARD.fullmatch(board) else _tracks(board, width, height)
    except (InvalidPuzzle, ValueError):
        return None


def _light_up(board: str, width: int, height: int) -> LightUp | None:
    if len(board) != height * (width + 1) - 1 or board.count("\n") != height - 1 or UNKNOWN not in board:
        return None
    if LIGHT not in board:
        return LightUp(tuple(board.split("\n")))
    return LightUp(tuple(board.replace(LIGHT, UNKNOWN).split("\n")), tuple(board.translate(_ONLY_LIGHTS).split("\n")))


def _tracks(board: str, width: int, height: int) -> Tracks | None:
    if board.count("\n") != height:
        return None
    top, *lines = board.split("\n")
    end, gaps = 2 * width, " " * width
    hints = top.rstrip(" ").split(" ") + [line[end:] for line in lines]
    if len(hints) != width + height or any(line[1:end:2] != gaps for line in lines):
        return None
    if "".join(hints).strip("0123456789?") or max(map(len, hints)) > 6:
        return None
    numbers = tuple([None if hint == "?" else int(hint) for hint in hints])
    return Tracks(numbers[:width], numbers[width:], tuple([line[:end:2].replace(" ", NO_TRACK) for line in lines]))
