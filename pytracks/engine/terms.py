"""Puzzles as Prolog terms, and Prolog's replies as values.

A term is built from numbers and fixed atoms alone, so nothing that a user typed can reach Prolog as code. In a
reply, an atom is a string, and a compound term is a list that starts with its name.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ..puzzles import (
    LIGHT,
    NO_TRACK,
    SOME_TRACK,
    UNKNOWN,
    WALL,
    Fact,
    LightUp,
    Position,
    Puzzle,
    Rows,
    Tracks,
    cells_beside,
    filled_cells,
    overlay,
)
from ..results import Step, Violation
from .jobs import Reply

PIECE_ATOMS = {"═": "horiz", "║": "vert", "╚": "ne", "╝": "nw", "╔": "se", "╗": "sw"}
_PIECES = {atom: piece for piece, atom in PIECE_ATOMS.items()}
_STATES = {NO_TRACK: "imposs", SOME_TRACK: "cert(_)"} | {piece: f"cert({atom})" for piece, atom in PIECE_ATOMS.items()}
_VALUES: dict[str, bool | str] = {"on": True, "off": False, **_PIECES}


def puzzle_term(puzzle: Puzzle) -> str:
    return _tracks_term(puzzle) if isinstance(puzzle, Tracks) else _lightup_term(puzzle)


def _tracks_term(puzzle: Tracks) -> str:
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


def _lightup_term(puzzle: LightUp) -> str:
    facts = [f"size({puzzle.height},{puzzle.width})"]
    for row, column, symbol in filled_cells(puzzle.givens):
        facts.append(f"wall({row},{column})" if symbol == WALL else f"wall_num({row},{column},{symbol})")
    for row, column, symbol in filled_cells(puzzle.marks):
        facts.append(f"light({row},{column})" if symbol == LIGHT else f"no_light({row},{column})")
    return f"lightup([{','.join(facts)}])"


def solved_puzzle(puzzle: Puzzle, answer: list[Reply]) -> Puzzle:
    """The puzzle with an answer as its marks. The answer is a list of lights, or of cells that hold track."""
    if isinstance(puzzle, LightUp):
        blank = [UNKNOWN * puzzle.width] * puzzle.height
        return LightUp(puzzle.givens, overlay(blank, [(row, column, LIGHT) for _, row, column in answer]))
    cells = [(row, column, _PIECES[state[1]]) for _, row, column, state in answer]
    cells += [(row, column, UNKNOWN) for row, column, given in filled_cells(puzzle.givens) if given != SOME_TRACK]
    return replace(puzzle, marks=overlay([NO_TRACK * puzzle.width] * puzzle.height, cells), sides=frozenset())


def new_puzzle(term: Reply) -> Puzzle:
    if term[0] == "lightup":
        (_, height, width), *walls = term[1]
        cells = [(row, column, str(number[0]) if number else WALL) for _, row, column, *number in walls]
        return LightUp(overlay([UNKNOWN * width] * height, cells))
    _, width, height, columns, rows, pieces = term[1]
    cells = [(row, column, _PIECES[state[1]]) for _, row, column, state in pieces]
    return Tracks(columns, rows, overlay([UNKNOWN * width] * height, cells))


def facts(terms: Iterable[Reply]) -> tuple[Fact, ...]:
    return tuple(
        Fact(about, row, column, value if isinstance(value, int) else _VALUES[value])
        for _, about, row, column, value in terms
    )


def steps(terms: Iterable[Reply]) -> tuple[Step, ...]:
    return tuple(
        Step(rule, tier, facts(premises), facts(conclusions), text, steps(chain))
        for _, rule, tier, premises, conclusions, text, chain in terms
    )


def violations(terms: Iterable[Reply]) -> tuple[Violation, ...]:
    return tuple(
        Violation(rule, tuple((row, column) for _, row, column in places), text) for _, rule, places, text in terms
    )


def mark_positions(marks: Iterable[Reply]) -> tuple[Position, ...]:
    """The cells that marks are on. A mark on a side is on two."""
    return positions(
        Fact(name if name in ("east", "south") else "track", row, column, True) for name, row, column, *_ in marks
    )


def positions(about: Iterable[Fact]) -> tuple[Position, ...]:
    return tuple(dict.fromkeys(cell for fact in about for cell in cells_beside(fact)))
