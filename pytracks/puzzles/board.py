"""What the puzzles have in common.

A board is two layers of rows, one character to a cell: `givens`, which the setter printed, and `marks`, which the
player or the solver added.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from ..errors import InvalidPuzzle

MAX_SIDE = 500
UNKNOWN = "_"
_IS_FILLED = bytes(code != ord(UNKNOWN) for code in range(256))

Rows = tuple[str, ...]


def filled_cells(rows: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The row, column and symbol of every cell that is not blank."""
    for row, symbols in enumerate(rows, 1):
        if symbols.strip(UNKNOWN):
            for column, symbol in enumerate(symbols, 1):
                if symbol != UNKNOWN:
                    yield row, column, symbol


def overlay(rows: Sequence[str], cells: Iterable[tuple[int, int, str]]) -> Rows:
    grid = [list(symbols) for symbols in rows]
    for row, column, symbol in cells:
        grid[row - 1][column - 1] = symbol
    return tuple(map("".join, grid))


def _filled(rows: Sequence[str]) -> int:
    """A bit for each cell that is not blank. A batch has millions of cells, too many to visit one by one."""
    return int.from_bytes("".join(rows).encode("ascii", "replace").translate(_IS_FILLED), "little")


def given_error(row: int, column: int) -> InvalidPuzzle:
    return InvalidPuzzle(f"row {row}, column {column} is given, so it cannot be changed")


class Shown:
    """A value that prints as its board, and that a notebook shows as a picture.

    The drawing code imports the puzzles, so this is the one place that imports from a later folder.
    """

    def _repr_svg_(self) -> str:
        return self._picture("svg")

    def __str__(self) -> str:
        return self._picture("text")

    def _picture(self: Any, format: Literal["svg", "text"]) -> str:
        from ..api.printing import picture

        return picture(self, format=format)


class Board(Shown):
    """The base of each kind of puzzle."""

    givens: Rows
    marks: Rows

    @property
    def width(self) -> int:
        return len(self.givens[0])

    @property
    def height(self) -> int:
        return len(self.givens)

    @property
    def rows(self) -> Rows:
        """The board as it looks: givens and marks together."""
        return tuple(
            "".join([given if mark == UNKNOWN else mark for given, mark in zip(givens, marks, strict=True)])
            for givens, marks in zip(self.givens, self.marks, strict=True)
        )

    def contains(self, row: int, column: int) -> bool:
        """Whether the position is on the board."""
        return 1 <= row <= self.height and 1 <= column <= self.width

    def _settle_layers(self, given_symbols: str, mark_symbols: str) -> None:
        givens = tuple(self.givens)
        if isinstance(self.givens, str) or not givens or not isinstance(givens[0], str) or not givens[0]:
            raise InvalidPuzzle("a board needs a sequence of rows, each a string of at least one cell")
        if max(len(givens), len(givens[0])) > MAX_SIDE:
            raise InvalidPuzzle(f"the board is {len(givens[0])}x{len(givens)}; the limit is {MAX_SIDE} cells a side")
        marks = tuple(self.marks)
        layers = [("givens", givens, given_symbols)]
        if marks:
            layers.append(("marks", marks, mark_symbols))
        else:
            object.__setattr__(self, "marks", (UNKNOWN * len(givens[0]),) * len(givens))
        for name, layer, symbols in layers:
            if len(layer) != len(givens) or set(map(len, layer)) != {len(givens[0])}:
                raise InvalidPuzzle(f"{name} must be {len(givens)} rows of {len(givens[0])} cells")
            if stray := "".join(layer).strip(symbols):
                raise InvalidPuzzle(f"found {stray[0]!r} in {name}, expected one of {symbols}")
            object.__setattr__(self, name, layer)
        if marks and _filled(givens) & _filled(marks):
            for row, column, mark in filled_cells(marks):
                if not self._takes_mark(givens[row - 1][column - 1], mark):
                    raise InvalidPuzzle(f"row {row}, column {column} is given, so it cannot be marked")

    def _require(self, row: int, column: int) -> None:
        if not self.contains(row, column):
            raise InvalidPuzzle(f"row {row}, column {column} is off the {self.width}x{self.height} board")

    @staticmethod
    def _takes_mark(given: str, mark: str) -> bool:
        return given == UNKNOWN
