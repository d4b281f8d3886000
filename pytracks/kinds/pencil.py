"""What a page asks of a kind of puzzle, to mark its board."""

from collections.abc import Iterable
from typing import Any, Protocol

from ..puzzles import Fact, Puzzle


class Pencil(Protocol):
    def pencilled(self, board: Any, moves: Iterable[Fact]) -> Puzzle:
        """The board after moves that each change only what they are aimed at. One that is refused costs only itself."""

    def marks_of(self, board: Any) -> list[Fact]:
        """The player's marks, as a hint's `mistakes` name them."""
