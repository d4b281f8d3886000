"""The marks of Light Up, as a page makes them. This module is a Pencil."""

from collections.abc import Iterable

from ...puzzles import LIGHT, UNKNOWN, Fact, LightUp, filled_cells


def pencilled(board: LightUp, moves: Iterable[Fact]) -> LightUp:
    on_board = (move for move in moves if move.about == "light" and board.contains(move.row, move.column))
    return board.played(move for move in on_board if board.givens[move.row - 1][move.column - 1] == UNKNOWN)


def marks_of(board: LightUp) -> list[Fact]:
    return [Fact("light", row, column, mark == LIGHT) for row, column, mark in filled_cells(board.marks)]
