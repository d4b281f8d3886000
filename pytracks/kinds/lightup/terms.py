"""Light Up puzzles as Prolog terms, and back."""

from __future__ import annotations

from ...engine.jobs import Reply
from ...errors import InvalidPuzzle
from ...puzzles import LIGHT, UNKNOWN, WALL, LightUp, overlay


def puzzle_term(puzzle: LightUp) -> str:
    """Packed for prolog/bridge/packing.pl. A puzzle's rows hold nothing that could end a Prolog string."""
    givens, marks = "".join(puzzle.givens), "".join(puzzle.marks).rstrip(UNKNOWN)
    return f'lightup_rows({puzzle.height},{puzzle.width},"{givens}","{marks}")'


def solved_puzzle(puzzle: LightUp, answer: list[Reply]) -> LightUp:
    """The answer lists the lights."""
    blank = [UNKNOWN * puzzle.width] * puzzle.height
    return LightUp(puzzle.givens, overlay(blank, [(row, column, LIGHT) for _, row, column in answer]))


def shape_term(width: int, height: int, *, symmetry: str, density: int, ends: str) -> str:
    if symmetry == "rotate4" and width != height:
        raise InvalidPuzzle("the symmetry rotate4 needs a square board")
    return f"lightup({width},{height},{symmetry},{density})"


def new_puzzle(term: Reply) -> LightUp:
    (_, height, width), *walls = term[1]
    cells = [(row, column, str(number[0]) if number else WALL) for _, row, column, *number in walls]
    return LightUp(overlay([UNKNOWN * width] * height, cells))
