"""A Tracks puzzle, as an immutable value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import ClassVar

from ..errors import InvalidPuzzle, NotAnAttempt
from .board import UNKNOWN, Board, Rows, filled_cells, overlay
from .facts import Fact, cells_beside, require_facts
from .pieces import NO_TRACK, PIECE_SIDES, SOME_TRACK, takes_mark
from .track_marks import TrackMarks

MAX_HINT = 999_999

_MIRRORED = str.maketrans("╚╝╔╗", "╝╚╗╔")
_TRANSPOSED = str.maketrans("═║╚╗", "║═╗╚")


def _leaving(border: Iterable[str], side: str) -> list[int]:
    """The places along a border whose pieces cross that side."""
    return [place for place, symbol in enumerate(border, 1) if symbol in PIECE_SIDES and side in PIECE_SIDES[symbol]]


@dataclass(frozen=True)
class Tracks(Board):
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
        self._require_ends()

    def _require_ends(self) -> None:
        if len(ends := self.ends()) != 2:
            places = "".join(f"; row {row}, column {column}" for row, column, _ in ends[:6]).replace(";", ":", 1)
            raise InvalidPuzzle(f"expected 2 ends (given pieces that point off the board), found {len(ends)}{places}")

    @staticmethod
    def _takes_mark(given: str, mark: str) -> bool:
        return takes_mark(given, mark)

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
        rows, height, width = self.givens, self.height, self.width
        ends = [(1, column, "N") for column in _leaving(rows[0], "N")]
        ends += [(height, column, "S") for column in _leaving(rows[-1], "S")]
        ends += [(row, 1, "W") for row in _leaving([cells[0] for cells in rows], "W")]
        ends += [(row, width, "E") for row in _leaving([cells[-1] for cells in rows], "E")]
        return sorted(ends)

    def fresh(self) -> "Tracks":
        """The puzzle without the player's marks."""
        return replace(self, marks=(), sides=frozenset())

    def unmarked(self, row: int, column: int) -> "Tracks":
        """The puzzle without the marks in one cell and on its sides."""
        self._require(row, column)
        sides = frozenset(fact for fact in self.sides if (row, column) not in cells_beside(fact))
        return replace(self, marks=overlay(self.marks, [(row, column, UNKNOWN)]), sides=sides)

    def marked(self, facts: Iterable[Fact]) -> "Tracks":
        """The puzzle with `track`, `piece`, `east` and `south` facts marked. Two crossed sides become a piece.

        A given stays as it is.
        """
        changing = TrackMarks(self.givens, self.marks, self.sides)
        for fact in facts:
            self._require(fact.row, fact.column)
            changing.add(fact)
        changing.join_up()
        return replace(self, marks=changing.marks, sides=frozenset(changing.sides))

    def played(self, moves: Iterable[Fact]) -> "Tracks":
        """The puzzle after a player's moves, each of which replaces the marks that contradict it.

        The value None rubs out. Raises InvalidPuzzle for a move that would change a given.
        """
        changing = TrackMarks(self.givens, self.marks, self.sides)
        for move in require_facts(moves):
            for cell in cells_beside(move):
                self._require(*cell)
            changing.play(move)
        return replace(self, marks=changing.marks, sides=frozenset(changing.sides))

    def _mirrored(self) -> "Tracks":
        rows = tuple(row[::-1].translate(_MIRRORED) for row in self.givens)
        return Tracks(self.column_hints[::-1], self.row_hints, rows)

    def _transposed(self) -> "Tracks":
        rows = tuple("".join(column).translate(_TRANSPOSED) for column in zip(*self.givens, strict=True))
        return Tracks(self.row_hints, self.column_hints, rows)

    def _answer_alone(self) -> "Tracks":
        """The track that is drawn, whichever pieces of it were given."""
        rows = tuple(row.replace(NO_TRACK, UNKNOWN) for row in self.rows)
        return Tracks((None,) * self.width, (None,) * self.height, rows)

    def _clues_every_attempt_shows(self) -> tuple[object, ...]:
        """A file may draw the givens and the marks alike, so only the hints are sure."""
        return self.column_hints + self.row_hints

    def _shows_clues(self) -> bool:
        return any(hint is not None for hint in self._clues_every_attempt_shows())

    def _with_clues_for(self, board: "Tracks") -> "Tracks":
        """The board with these hints, if it has none. It may lack empty lines at its edges, which only hints show."""
        if board._shows_clues():
            return board
        drawn = board.rows
        pieces = [cell for cell in filled_cells(self.givens) if cell[2] in PIECE_SIDES]
        for down, across in product(range(self.height - board.height + 1), range(self.width - board.width + 1)):
            if all(
                board.contains(r - down, c - across) and drawn[r - down - 1][c - across - 1] == p for r, c, p in pieces
            ):
                cells = [(row + down, column + across, symbol) for row, column, symbol in filled_cells(drawn)]
                return self._drawn_over(cells, board.sides if not (down or across) else frozenset())
        return board

    def _drawn_over(self, cells: Iterable[tuple[int, int, str]], sides: frozenset[Fact] = frozenset()) -> "Tracks":
        """The board with these marks. Raises NotAnAttempt if one contradicts a given."""
        marks = []
        for row, column, symbol in cells:
            if takes_mark(given := self.givens[row - 1][column - 1], symbol):
                marks.append((row, column, symbol))
            elif symbol != given and not takes_mark(symbol, given):
                raise NotAnAttempt(f"the board changes the original's clues at row {row}, column {column}")
        return replace(self, marks=overlay(self.fresh().marks, marks), sides=sides)

    def _clues_changed_by(self, board: "Tracks") -> Iterator[str]:
        shown = board.rows
        for row, column, given in filled_cells(self.givens):
            symbol = shown[row - 1][column - 1]
            if not (symbol == given or takes_mark(given, symbol) or (given, symbol) == (NO_TRACK, UNKNOWN)):
                yield f"row {row}, column {column}"
        for axis in ("row", "column"):
            pairs = zip(getattr(self, f"{axis}_hints"), getattr(board, f"{axis}_hints"), strict=True)
            yield from (f"the hint of {axis} {index}" for index, (old, new) in enumerate(pairs, 1) if old != new)

    def _with_marks_of(self, board: "Tracks") -> "Tracks":
        fixed = [(row, column, UNKNOWN) for row, column, given in filled_cells(self.givens) if given != SOME_TRACK]
        fixed += [(r, c, UNKNOWN) for r, c, shown in filled_cells(board.rows) if shown == self.givens[r - 1][c - 1]]
        return replace(self, marks=overlay(board.rows, fixed), sides=board.sides)
