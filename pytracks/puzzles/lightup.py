"""A Light Up puzzle, as an immutable value."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from ..errors import InvalidPuzzle
from .board import UNKNOWN, Board, Rows, filled_cells, given_error, overlay
from .facts import Fact, require_facts

WALL, LIGHT, NO_LIGHT = "X", "*", "+"

_WALLS_AND_LIGHTS = str.maketrans("0123456789" + LIGHT + NO_LIGHT, WALL * 10 + "9" + UNKNOWN)


@dataclass(frozen=True)
class LightUp(Board):
    """A Light Up puzzle. A given is `_` (white), `X` (wall) or a digit. A mark is `*` (light) or `+` (no light)."""

    kind: ClassVar[str] = "lightup"

    givens: Rows
    marks: Rows = ()

    def __post_init__(self) -> None:
        self._settle_layers(UNKNOWN + WALL + "0123456789", UNKNOWN + LIGHT + NO_LIGHT)

    def fresh(self) -> "LightUp":
        """The puzzle without the player's marks."""
        return replace(self, marks=())

    def unmarked(self, row: int, column: int) -> "LightUp":
        """The puzzle without the mark in one cell."""
        self._require(row, column)
        return replace(self, marks=overlay(self.marks, [(row, column, UNKNOWN)]))

    def marked(self, facts: Iterable[Fact]) -> "LightUp":
        """The puzzle with `light` facts marked."""
        return replace(self, marks=overlay(self.marks, map(self._mark, facts)))

    def played(self, moves: Iterable[Fact]) -> "LightUp":
        """The puzzle after a player's moves, each of which replaces the mark in its cell.

        The value None rubs out. Raises InvalidPuzzle for a move that would change a given.
        """
        cells = []
        for move in require_facts(moves):
            row, column, symbol = self._mark(move)
            if self.givens[row - 1][column - 1] != UNKNOWN:
                raise given_error(row, column)
            cells.append((row, column, UNKNOWN if move.value is None else symbol))
        return replace(self, marks=overlay(self.marks, cells))

    def _mark(self, fact: Fact) -> tuple[int, int, str]:
        about, row, column, value = fact
        self._require(row, column)
        if about != "light":
            raise InvalidPuzzle(f"a Light Up board cannot be marked with {about!r}")
        return row, column, LIGHT if value else NO_LIGHT

    def _mirrored(self) -> "LightUp":
        return LightUp(tuple(row[::-1] for row in self.givens))

    def _transposed(self) -> "LightUp":
        return LightUp(tuple(map("".join, zip(*self.givens, strict=True))))

    def _answer_alone(self) -> "LightUp":
        """The walls without their numbers, and the lights. A light is written as a 9, so that it turns with them."""
        return LightUp(tuple(row.translate(_WALLS_AND_LIGHTS) for row in self.rows))

    def _clues_every_attempt_shows(self) -> str:
        return "".join(self.givens)

    def _shows_clues(self) -> bool:
        return bool("".join(self.givens).strip(UNKNOWN))

    def _with_clues_for(self, board: "LightUp") -> "LightUp":
        """The board with these walls, if it shows nothing but its lights."""
        lights = [cell for cell in filled_cells(board.marks) if cell[2] == LIGHT]
        if board._shows_clues() or (board.width, board.height) != (self.width, self.height) or not lights:
            return board
        return self._drawn_over(lights)

    def _drawn_over(self, cells: Sequence[tuple[int, int, str]]) -> "LightUp":
        """The board with these marks, each of which takes the place of any wall."""
        givens = overlay(self.givens, [(row, column, UNKNOWN) for row, column, _ in cells])
        return LightUp(givens, overlay(self.fresh().marks, cells))

    def _clues_changed_by(self, board: "LightUp") -> Iterator[str]:
        for row, rows in enumerate(zip(self.givens, board.givens, strict=True), 1):
            for column, (given, symbol) in enumerate(zip(*rows, strict=True), 1):
                if given != symbol:
                    yield f"row {row}, column {column}"

    def _with_marks_of(self, board: "LightUp") -> "LightUp":
        return board
