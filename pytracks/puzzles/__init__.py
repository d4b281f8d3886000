"""The puzzles, as immutable values.

A board is two layers of rows, one character to a cell: `givens`, which the setter printed, and `marks`, which the
player or the solver added. Positions are 1-based, row then column.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from ..errors import InvalidPuzzle

MAX_SIDE = 500
MAX_HINT = 999_999

UNKNOWN = "_"
NO_TRACK, SOME_TRACK = "x", "+"
PIECE_SIDES = {"═": "EW", "║": "NS", "╚": "NE", "╝": "NW", "╔": "SE", "╗": "SW"}
SIDES_PIECE = {frozenset(sides): piece for piece, sides in PIECE_SIDES.items()}
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
WALL, LIGHT, NO_LIGHT = "X", "*", "+"

Position = tuple[int, int]
Rows = tuple[str, ...]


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
    """

    about: Literal["track", "east", "south", "piece", "row", "column", "light", "number"]
    row: int
    column: int
    value: bool | int | str


def side_fact(row: int, column: int, side: str, crossed: bool) -> Fact:
    """Says whether track crosses a side. A side is named from the cell above it or to its left."""
    about: Literal["east", "south"] = "east" if side in "EW" else "south"
    return Fact(about, row - (side == "N"), column - (side == "W"), crossed)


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


def _takes_mark(given: str, mark: str) -> bool:
    return given == UNKNOWN or (given == SOME_TRACK and mark in PIECE_SIDES)


class _Board:
    """What the two puzzles have in common."""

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
        return overlay(self.givens, filled_cells(self.marks))

    def contains(self, row: int, column: int) -> bool:
        """Whether the position is on the board."""
        return 1 <= row <= self.height and 1 <= column <= self.width

    def _settle_layers(self, given_symbols: str, mark_symbols: str) -> None:
        givens = tuple(self.givens)
        if isinstance(self.givens, str) or not givens or not isinstance(givens[0], str) or not givens[0]:
            raise InvalidPuzzle("a board needs a sequence of rows, each a string of at least one cell")
        if max(len(givens), len(givens[0])) > MAX_SIDE:
            raise InvalidPuzzle(f"the board is {len(givens[0])}x{len(givens)}; the limit is {MAX_SIDE} cells a side")
        blank = (UNKNOWN * len(givens[0]),) * len(givens)
        marks = tuple(self.marks) or blank
        for name, layer, symbols in (("givens", givens, given_symbols), ("marks", marks, mark_symbols)):
            if len(layer) != len(givens) or set(map(len, layer)) != {len(givens[0])}:
                raise InvalidPuzzle(f"{name} must be {len(givens)} rows of {len(givens[0])} cells")
            if stray := "".join(layer).strip(symbols):
                raise InvalidPuzzle(f"found {stray[0]!r} in {name}, expected one of {symbols}")
            object.__setattr__(self, name, layer)
        for row, column, mark in filled_cells(marks):
            if not _takes_mark(givens[row - 1][column - 1], mark):
                raise InvalidPuzzle(f"row {row}, column {column} is given, so it cannot be marked")

    def _require(self, row: int, column: int) -> None:
        if not self.contains(row, column):
            raise InvalidPuzzle(f"row {row}, column {column} is off the {self.width}x{self.height} board")

    def _repr_svg_(self) -> str:
        from ..render import svg

        assert isinstance(self, Tracks | LightUp)
        return svg(self)

    def __str__(self) -> str:
        from ..render import text

        assert isinstance(self, Tracks | LightUp)
        return text(self)


@dataclass(frozen=True)
class Tracks(_Board):
    """A Tracks puzzle. A cell is `_`, a piece, `x` (no track) or `+` (some track). A missing hint is None.

    `sides` holds the player's marks on single sides (`east` and `south` facts) that make no whole piece yet.
    """

    kind: ClassVar[str] = "tracks"

    column_hints: tuple[int | None, ...]
    row_hints: tuple[int | None, ...]
    givens: Rows
    marks: Rows = ()
    sides: frozenset[Fact] = frozenset()

    def __post_init__(self) -> None:
        symbols = UNKNOWN + NO_TRACK + SOME_TRACK + "".join(PIECE_SIDES)
        self._settle_layers(symbols, symbols)
        for name, length in (("column_hints", self.width), ("row_hints", self.height)):
            hints = tuple(getattr(self, name))
            if len(hints) != length:
                raise InvalidPuzzle(f"found {len(hints)} {name.replace('_', ' ')}, expected {length}")
            for hint in hints:
                if hint is not None and not (type(hint) is int and 0 <= hint <= MAX_HINT):
                    raise InvalidPuzzle(f"a hint must be a whole number from 0 to {MAX_HINT}")
            object.__setattr__(self, name, hints)
        object.__setattr__(self, "sides", frozenset(self.sides))
        for fact in self.sides:
            if not self._is_inner_side(fact):
                raise InvalidPuzzle(f"{fact} is not about a side between two cells")
        if len(ends := self.ends()) != 2:
            places = "".join(f"; row {row}, column {column}" for row, column, _ in ends[:6]).replace(";", ":", 1)
            raise InvalidPuzzle(f"expected 2 ends (given pieces that point off the board), found {len(ends)}{places}")

    def _is_inner_side(self, fact: Fact) -> bool:
        about, row, column, _ = fact
        return (
            about in ("east", "south")
            and type(row) is type(column) is int
            and self.contains(row, column)
            and self.contains(row + (about == "south"), column + (about == "east"))
        )

    def ends(self) -> list[tuple[int, int, str]]:
        """Where the track leaves the board: a row, a column and a side, one of `NESW`."""
        rows, columns = range(1, self.height + 1), range(1, self.width + 1)
        border = [(row, column, side) for row in rows for column, side in ((1, "W"), (self.width, "E"))]
        border += [(row, column, side) for column in columns for row, side in ((1, "N"), (self.height, "S"))]
        return sorted(end for end in border if end[2] in PIECE_SIDES.get(self.givens[end[0] - 1][end[1] - 1], ""))

    def fresh(self) -> Tracks:
        """The puzzle without the player's marks."""
        return replace(self, marks=(), sides=frozenset())

    def unmarked(self, row: int, column: int) -> Tracks:
        """The puzzle without the marks in one cell and on its sides."""
        self._require(row, column)
        sides = frozenset(fact for fact in self.sides if (row, column) not in cells_beside(fact))
        return replace(self, marks=overlay(self.marks, [(row, column, UNKNOWN)]), sides=sides)

    def marked(self, facts: Iterable[Fact]) -> Tracks:
        """The puzzle with `track`, `piece`, `east` and `south` facts marked. Two crossed sides become a piece.

        A given stays as it is.
        """
        cells = {(row, column): symbol for row, column, symbol in filled_cells(self.rows)}
        sides = set(self.sides)

        def mark(row: int, column: int, symbol: str) -> None:
            vaguer = symbol == SOME_TRACK and cells.get((row, column)) in PIECE_SIDES
            if _takes_mark(self.givens[row - 1][column - 1], symbol) and not vaguer:
                cells[row, column] = symbol

        for fact in facts:
            self._require(fact.row, fact.column)
            if fact.about in ("east", "south"):
                sides.discard(fact._replace(value=not fact.value))
                sides.add(fact)
            elif fact.about == "track":
                mark(fact.row, fact.column, SOME_TRACK if fact.value else NO_TRACK)
            elif fact.about == "piece":
                if fact.value not in PIECE_SIDES:
                    raise InvalidPuzzle(f"found the piece {fact.value!r}, expected one of {''.join(PIECE_SIDES)}")
                mark(fact.row, fact.column, str(fact.value))
            else:
                raise InvalidPuzzle(f"a Tracks board cannot be marked with {fact.about!r}")

        drawn = sides | _sides_shown(cells)
        entered = {cell for fact in sides if fact.value for cell in cells_beside(fact)}
        for row, column in entered | {cell for cell, symbol in cells.items() if symbol == SOME_TRACK}:
            crossed = frozenset(side for side in STEPS if side_fact(row, column, side, True) in drawn)
            if crossed in SIDES_PIECE and cells.get((row, column), SOME_TRACK) == SOME_TRACK:
                mark(row, column, SIDES_PIECE[crossed])

        marks = [(r, c, symbol) for (r, c), symbol in cells.items() if symbol != self.givens[r - 1][c - 1]]
        blank = [UNKNOWN * self.width] * self.height
        return replace(self, marks=overlay(blank, marks), sides=frozenset(sides - _sides_shown(cells)))


def cells_beside(fact: Fact) -> tuple[Position, ...]:
    """The two cells that meet at a side, or the one place that any other fact is about."""
    about, row, column, _ = fact
    if about in ("east", "south"):
        return (row, column), (row + (about == "south"), column + (about == "east"))
    return ((row, column),)


def _sides_shown(cells: dict[Position, str]) -> set[Fact]:
    """What pieces and empty cells already say about their sides."""
    return {
        side_fact(row, column, side, side in PIECE_SIDES.get(symbol, ""))
        for (row, column), symbol in cells.items()
        if symbol != SOME_TRACK
        for side in STEPS
    }


@dataclass(frozen=True)
class LightUp(_Board):
    """A Light Up puzzle. A given is `_` (white), `X` (wall) or a digit. A mark is `*` (light) or `+` (no light)."""

    kind: ClassVar[str] = "lightup"

    givens: Rows
    marks: Rows = ()

    def __post_init__(self) -> None:
        self._settle_layers(UNKNOWN + WALL + "0123456789", UNKNOWN + LIGHT + NO_LIGHT)

    def fresh(self) -> LightUp:
        """The puzzle without the player's marks."""
        return replace(self, marks=())

    def unmarked(self, row: int, column: int) -> LightUp:
        """The puzzle without the mark in one cell."""
        self._require(row, column)
        return replace(self, marks=overlay(self.marks, [(row, column, UNKNOWN)]))

    def marked(self, facts: Iterable[Fact]) -> LightUp:
        """The puzzle with `light` facts marked."""
        cells = []
        for about, row, column, value in facts:
            self._require(row, column)
            if about != "light":
                raise InvalidPuzzle(f"a Light Up board cannot be marked with {about!r}")
            cells.append((row, column, LIGHT if value else NO_LIGHT))
        return replace(self, marks=overlay(self.marks, cells))


Puzzle = Tracks | LightUp


def require_puzzle(value: object) -> Puzzle:
    if not isinstance(value, Puzzle):
        raise TypeError(f"expected a Tracks or LightUp puzzle, found {type(value).__name__}")
    return value
