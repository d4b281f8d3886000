"""Positions, and statements about them. Positions count from 1, row then column."""

from collections.abc import Iterable
from operator import index
from typing import Literal, NamedTuple

Position = tuple[int, int]

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
_YES_OR_NO = ("track", "east", "south", "light", "wall")


class Fact(NamedTuple):
    """One statement about a board.

    | `about`         | `value`                                                         |
    |-----------------|-----------------------------------------------------------------|
    | `track`         | whether the cell holds track                                    |
    | `east`, `south` | whether track crosses that side of the cell                     |
    | `piece`         | the piece in the cell                                           |
    | `row`, `column` | that line's hint; the other coordinate is 0                     |
    | `light`         | whether the cell holds a light                                  |
    | `number`        | the number on the wall                                          |
    | `wall`          | whether the cell is a wall; only for editing a draft            |

    In a move or an edit, the value None rubs out what was there.
    """

    about: Literal["track", "east", "south", "piece", "row", "column", "light", "number", "wall"]
    row: int
    column: int
    value: bool | int | str | None


def side_fact(row: int, column: int, side: str, crossed: bool) -> Fact:
    """Says whether track crosses a side. A side is named from the cell above it or to its left."""
    about: Literal["east", "south"] = "east" if side in "EW" else "south"
    return Fact(about, row - (side == "N"), column - (side == "W"), crossed)


def cells_beside(fact: Fact) -> tuple[Position, ...]:
    """The two cells that meet at a side, or the one place that any other fact is about."""
    about, row, column, _ = fact
    if about in ("east", "south"):
        return (row, column), (row + (about == "south"), column + (about == "east"))
    return ((row, column),)


def neighbour(row: int, column: int, side: str) -> Position:
    return row + STEPS[side][0], column + STEPS[side][1]


def require_facts(given: Iterable[Fact]) -> list[Fact]:
    """Plain tuples and lists of four will do."""
    facts = list(given)
    if not all(isinstance(fact, tuple | list) and len(fact) == 4 for fact in facts):
        raise TypeError("expected facts, each like Fact('light', 2, 3, True)")
    if any(about in _YES_OR_NO and isinstance(value, str) for about, _, _, value in facts):
        raise TypeError(f"the value of a fact about {', '.join(_YES_OR_NO)} is True, False or None")
    return [Fact(about, index(row), index(column), value) for about, row, column, value in facts]
