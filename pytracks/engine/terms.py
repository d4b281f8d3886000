"""Puzzles as Prolog terms, and Prolog's replies as values.

A term is built from numbers and fixed atoms alone, so nothing that a user typed can reach Prolog as code. In a
reply, an atom is a string, and a compound term is a list that starts with its name.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol, TypeVar

from ..puzzles import PIECE_NAMES, Fact, Position, Puzzle, cells_beside
from .jobs import Reply

Board = TypeVar("Board", bound=Puzzle)

VALUES: dict[str, bool | str] = {"on": True, "off": False} | {name: piece for piece, name in PIECE_NAMES.items()}


class Terms(Protocol[Board]):
    """How one kind of puzzle is put to Prolog, and read from its replies."""

    def puzzle_term(self, puzzle: Board) -> str:
        """The puzzle and its marks."""

    def solved_puzzle(self, puzzle: Board, answer: list[Reply]) -> Board:
        """The puzzle with an answer as its marks."""

    def shape_term(self, width: int, height: int, *, symmetry: str, density: int, ends: str) -> str:
        """What the generator is to make. Raises InvalidPuzzle if the parts do not go together."""

    def new_puzzle(self, term: Reply) -> Board:
        """A puzzle from the generator."""


def facts(terms: Iterable[Reply]) -> tuple[Fact, ...]:
    return tuple(
        Fact(about, row, column, value if isinstance(value, int) else VALUES[value])
        for _, about, row, column, value in terms
    )


def mark_positions(marks: Iterable[Reply]) -> tuple[Position, ...]:
    """The cells that marks are on. A mark on a side is on two."""
    return positions(facts(marks))


def positions(about: Iterable[Fact]) -> tuple[Position, ...]:
    return tuple(dict.fromkeys(cell for fact in about for cell in cells_beside(fact)))
