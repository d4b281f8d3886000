"""The marks of a Tracks board while they are being changed."""

from collections.abc import Iterable

from ..errors import InvalidPuzzle
from .board import UNKNOWN, Rows, filled_cells, given_error, overlay
from .facts import OPPOSITE, Fact, cells_beside, side_fact
from .pieces import NO_TRACK, PIECE_SIDES, SOME_TRACK, crosses, inferred_piece, is_shown, takes_mark


class TrackMarks:
    """Every fact that it is handed must start on the board."""

    def __init__(self, givens: Rows, marks: Rows, sides: Iterable[Fact]) -> None:
        self._givens = givens
        self._cells = {(row, column): symbol for rows in (givens, marks) for row, column, symbol in filled_cells(rows)}
        self.sides = set(sides)

    @property
    def marks(self) -> Rows:
        marked = [(*cell, symbol) for cell, symbol in self._cells.items() if symbol != self._given(*cell)]
        return overlay([UNKNOWN * len(row) for row in self._givens], marked)

    def add(self, fact: Fact) -> None:
        """Adds to what is there. A given stays as it is, and so does a piece that is merely said to hold track."""
        if fact.about in ("east", "south"):
            self.sides.discard(fact._replace(value=not fact.value))
            self.sides.add(fact)
            return
        cell, symbol = (fact.row, fact.column), cell_symbol(fact._replace(value=fact.value or False))
        vaguer = symbol == SOME_TRACK and self._symbol(*cell) in PIECE_SIDES
        if takes_mark(self._given(*cell), symbol) and not vaguer:
            self._cells[cell] = symbol

    def play(self, move: Fact) -> None:
        """Makes a move, to which the marks that contradict it give way."""
        if move.about in ("east", "south"):
            self._clear_side(move)
        else:
            self._clear_cell(move)
        if move.value is not None:
            self.add(move)
        self.join_up()

    def join_up(self) -> None:
        """Turns crossed sides into pieces, and drops the marks on sides that the cells then show."""
        vague = {cell for cell, symbol in self._cells.items() if symbol == SOME_TRACK}
        entered = {cell for side in self.sides if side.value for cell in cells_beside(side)} - self._cells.keys()
        is_marked = self.sides.__contains__
        pieces = {cell: inferred_piece(*cell, cell in vague, is_marked, self._symbol) for cell in vague | entered}
        self._cells |= {cell: piece for cell, piece in pieces.items() if piece}
        self.sides = {side for side in self.sides if not is_shown(side, self._symbol)}

    def _clear_cell(self, move: Fact) -> None:
        cell = move.row, move.column
        given, symbol = self._given(*cell), cell_symbol(move)
        if not (takes_mark(given, symbol) or (given, symbol) == (SOME_TRACK, UNKNOWN)):
            raise given_error(*cell)
        self._rub_out(*cell)
        self.sides = {side for side in self.sides if cell not in cells_beside(side)}

    def _clear_side(self, move: Fact) -> None:
        near = "E" if move.about == "east" else "S"
        for cell, side in zip(cells_beside(move), (near, OPPOSITE[near]), strict=True):
            symbol = self._symbol(*cell)
            if crosses(symbol, side) in (None, bool(move.value)):
                continue
            if symbol == self._given(*cell):
                raise given_error(*cell)
            self._rub_out(*cell)
            remaining = (side_fact(*cell, other, True) for other in PIECE_SIDES.get(symbol, ""))
            self.sides.update(fact for fact in remaining if all(self._contains(*end) for end in cells_beside(fact)))
        self.sides -= {move._replace(value=True), move._replace(value=False)}

    def _rub_out(self, row: int, column: int) -> None:
        if (given := self._given(row, column)) == UNKNOWN:
            self._cells.pop((row, column), None)
        else:
            self._cells[row, column] = given

    def _contains(self, row: int, column: int) -> bool:
        return 1 <= row <= len(self._givens) and 1 <= column <= len(self._givens[0])

    def _given(self, row: int, column: int) -> str:
        return self._givens[row - 1][column - 1]

    def _symbol(self, row: int, column: int) -> str:
        return self._cells.get((row, column), UNKNOWN)


def cell_symbol(fact: Fact) -> str:
    """The symbol that a `track` or `piece` fact puts in its cell."""
    if fact.about not in ("track", "piece"):
        raise InvalidPuzzle(f"a Tracks board cannot be marked with {fact.about!r}")
    if fact.value is None:
        return UNKNOWN
    if fact.about == "track":
        return SOME_TRACK if fact.value else NO_TRACK
    if fact.value not in PIECE_SIDES:
        raise InvalidPuzzle(f"found the piece {fact.value!r}, expected one of {''.join(PIECE_SIDES)}")
    return str(fact.value)
