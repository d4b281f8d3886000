"""The symbols of Tracks, and how sides make pieces."""

from collections.abc import Callable

from .board import UNKNOWN
from .facts import OPPOSITE, STEPS, Fact, neighbour, side_fact

NO_TRACK, SOME_TRACK = "x", "+"
PIECE_SIDES = {"═": "EW", "║": "NS", "╚": "NE", "╝": "NW", "╔": "SE", "╗": "SW"}
SIDES_PIECE = {frozenset(sides): piece for piece, sides in PIECE_SIDES.items()}
PIECE_NAMES = {"═": "horiz", "║": "vert", "╚": "ne", "╝": "nw", "╔": "se", "╗": "sw"}


def takes_mark(given: str, mark: str) -> bool:
    return given == UNKNOWN or (given == SOME_TRACK and mark in PIECE_SIDES)


def crosses(symbol: str, side: str) -> bool | None:
    """Whether the symbol has track across that side of its cell, or None if it does not say."""
    return None if symbol in (UNKNOWN, SOME_TRACK) else side in PIECE_SIDES.get(symbol, "")


def is_shown(side: Fact, symbol_at: Callable[[int, int], str]) -> bool:
    """Whether a cell beside a side already shows what the mark on that side says."""
    near = "E" if side.about == "east" else "S"
    here, beyond = symbol_at(side.row, side.column), symbol_at(*neighbour(side.row, side.column, near))
    return side.value in (crosses(here, near), crosses(beyond, OPPOSITE[near]))


def inferred_piece(
    row: int, column: int, holds_track: bool, is_marked: Callable[[Fact], object], symbol_at: Callable[[int, int], str]
) -> str | None:
    """The piece in a cell that track enters by exactly two sides, from marks on them or from pieces next door.

    Pieces next door are not enough by themselves: the player must have touched the cell, or know that it holds track.
    """
    laid = {side for side in STEPS if is_marked(side_fact(row, column, side, True))}
    entering = {side for side in STEPS if crosses(symbol_at(*neighbour(row, column, side)), OPPOSITE[side])}
    return SIDES_PIECE.get(frozenset(laid | entering)) if laid or holds_track else None
