"""Tells a player's marks from the givens, for files that draw both alike."""

from __future__ import annotations

from dataclasses import replace

from ..errors import InvalidPuzzle
from . import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN, LightUp, Puzzle, Tracks, filled_cells, overlay


class NotAnAttempt(InvalidPuzzle):
    """The board changes what the original gives, so it cannot be a solution of it."""

    status = 1


def attempt(original: Puzzle, board: Puzzle) -> Puzzle:
    """The original's clues, with whatever else the board shows as marks. Raises InvalidPuzzle if it alters a clue."""
    shapes = [f"a {puzzle.width}x{puzzle.height} {puzzle.kind} puzzle" for puzzle in (board, original)]
    if shapes[0] != shapes[1]:
        raise NotAnAttempt(f"the board is {shapes[0]}, but the original is {shapes[1]}")
    if changes := _changes(original, board):
        more = f"; and {len(changes) - 8} more" if len(changes) > 8 else ""
        raise NotAnAttempt(f"the board changes the original's clues at {'; '.join(changes[:8])}{more}")
    if isinstance(board, LightUp):
        return board
    fixed = [(row, column, UNKNOWN) for row, column, given in filled_cells(original.givens) if given != SOME_TRACK]
    fixed += [(r, c, UNKNOWN) for r, c, shown in filled_cells(board.rows) if shown == original.givens[r - 1][c - 1]]
    return replace(board, givens=original.givens, marks=overlay(board.rows, fixed))


def _changes(original: Puzzle, board: Puzzle) -> list[str]:
    shown = board.rows if isinstance(board, Tracks) else board.givens
    changes = [
        f"row {row}, column {column}"
        for row, (givens, symbols) in enumerate(zip(original.givens, shown, strict=True), 1)
        for column, (given, symbol) in enumerate(zip(givens, symbols, strict=True), 1)
        if given != symbol and not (isinstance(board, Tracks) and _refines(given, symbol))
    ]
    if isinstance(board, Tracks) and isinstance(original, Tracks):
        for axis in ("row", "column"):
            pairs = zip(getattr(original, f"{axis}_hints"), getattr(board, f"{axis}_hints"), strict=True)
            changes += [f"the hint of {axis} {index}" for index, (old, new) in enumerate(pairs, 1) if old != new]
    return changes


def _refines(given: str, symbol: str) -> bool:
    return given == UNKNOWN or (given, symbol) == (NO_TRACK, UNKNOWN) or (given == SOME_TRACK and symbol in PIECE_SIDES)
