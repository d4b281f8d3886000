"""Tracks puzzles as Prolog terms, and back."""

from __future__ import annotations

from dataclasses import replace

from ...engine.jobs import Reply
from ...puzzles import NO_TRACK, PIECE_NAMES, SOME_TRACK, UNKNOWN, Rows, Tracks, filled_cells, overlay

_PIECES = {atom: piece for piece, atom in PIECE_NAMES.items()}
_STATES = {NO_TRACK: "imposs", SOME_TRACK: "cert(_)"} | {piece: f"cert({atom})" for piece, atom in PIECE_NAMES.items()}


def puzzle_term(puzzle: Tracks) -> str:
    columns, rows = (
        ",".join("none" if hint is None else str(hint) for hint in hints)
        for hints in (puzzle.column_hints, puzzle.row_hints)
    )
    sides = [
        f"{about}({row},{column},{'on' if value else 'off'})" for about, row, column, value in sorted(puzzle.sides)
    ]
    givens, marks = ",".join(_cells(puzzle.givens)), ",".join(_cells(puzzle.marks) + sides)
    return f"played(tracks({puzzle.width},{puzzle.height},[{columns}],[{rows}],[{givens}]),[{marks}])"


def _cells(rows: Rows) -> list[str]:
    return [f"cell({row},{column},{_STATES[symbol]})" for row, column, symbol in filled_cells(rows)]


def solved_puzzle(puzzle: Tracks, answer: list[Reply]) -> Tracks:
    """The answer lists the cells that hold track."""
    cells = [(row, column, _PIECES[state[1]]) for _, row, column, state in answer]
    cells += [(row, column, UNKNOWN) for row, column, given in filled_cells(puzzle.givens) if given != SOME_TRACK]
    return replace(puzzle, marks=overlay([NO_TRACK * puzzle.width] * puzzle.height, cells), sides=frozenset())


def shape_term(width: int, height: int, *, symmetry: str, density: int, ends: str) -> str:
    return f"tracks({width},{height},{ends})"


def new_puzzle(term: Reply) -> Tracks:
    _, width, height, *hints, givens = term[1]
    columns, rows = (tuple(None if hint == "none" else hint for hint in line) for line in hints)
    cells = [(row, column, _symbol(state)) for _, row, column, state in givens]
    return Tracks(columns, rows, overlay([UNKNOWN * width] * height, cells))


def _symbol(state: Reply | str) -> str:
    return NO_TRACK if state == "imposs" else _PIECES.get(state[1], SOME_TRACK)
