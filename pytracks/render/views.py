"""What there is to see in each cell of a board, whatever it is drawn with.

A view takes facts one at a time and says which cells each may have changed, so that a walkthrough of thousands of
steps never has to look at the whole board again.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import product
from typing import NamedTuple, Protocol, TypeVar

from ..puzzles import Fact, Position, Puzzle

Look = Hashable
OwnLook = TypeVar("OwnLook", bound=Look)


class View(Protocol[OwnLook]):
    def count(self, fact: Fact, change: int) -> list[Position]:
        """Adds a fact (+1) or takes it back (-1). Returns the cells that may look different now."""

    def look(self, row: int, column: int) -> OwnLook:
        """All that is needed to draw the cell. Cells that look alike have equal looks."""

    def look_in_step(self, before: OwnLook, after: OwnLook) -> OwnLook:
        """A cell in the step that changes it: as it is afterwards, with any mark that the step may rest on."""


class End(NamedTuple):
    """Where the track leaves the board."""

    label: str
    row: int
    column: int
    side: str


def positions(puzzle: Puzzle) -> Iterator[Position]:
    return product(range(1, puzzle.height + 1), range(1, puzzle.width + 1))
