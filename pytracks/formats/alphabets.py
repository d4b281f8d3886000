"""The symbols in which a format draws Light Up boards, one to a cell."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import ReadError
from ..puzzles import LIGHT, NO_LIGHT, UNKNOWN, WALL, LightUp, Puzzle
from .excerpts import Line, counted, quoted
from .marks import has_marks, warn_of_loss

DIGITS = "0123456789"


class Alphabet:
    """The symbols for each kind of cell. All are read, and the first of each kind is written."""

    def __init__(self, white: str, wall: str, light: str, no_light: str = "") -> None:
        kinds = {UNKNOWN: white, WALL: wall, LIGHT: light, NO_LIGHT: no_light}
        cells = {symbol: cell for cell, symbols in kinds.items() for symbol in symbols} | {d: d for d in DIGITS}
        self.symbols = "".join(cells)
        self._expected = " ".join(symbols[0] for symbols in kinds.values() if symbols)
        self._holds_no_light = bool(no_light)
        self._erase = str.maketrans("", "", self.symbols)
        self._to_givens = {ord(s): UNKNOWN if cell in (LIGHT, NO_LIGHT) else cell for s, cell in cells.items()}
        self._to_marks = {ord(s): cell if cell in (LIGHT, NO_LIGHT) else UNKNOWN for s, cell in cells.items()}
        self._to_symbols = {ord(cell): (symbols or white)[0] for cell, symbols in kinds.items()}

    def require_rows(self, rows: Sequence[Line], width: int, expected: str = "") -> None:
        """Raises ReadError unless each packed row is `width` of these symbols."""
        for number, row in rows:
            if strays := row.translate(self._erase):
                place = f"{quoted(strays[0])} in column {row.index(strays[0]) + 1}"
                raise ReadError(f"found {place}, expected {expected or self._expected} or a digit", number)
            if len(row) != width:
                raise ReadError(f"found {counted(len(row), 'cell')} in this row, expected {width}", number)

    def board(self, rows: Sequence[str]) -> LightUp:
        drawing = "\n".join(rows)
        givens, marks = drawing.translate(self._to_givens), drawing.translate(self._to_marks)
        return LightUp(tuple(givens.split("\n")), tuple(marks.split("\n")))

    def write(self, puzzle: Puzzle, gap: str = "") -> str:
        """The rows, each ending in a newline, with `gap` between cells."""
        rows = puzzle.rows if has_marks(puzzle) else puzzle.givens
        drawing = "\n".join(map(gap.join, rows) if gap else rows) + "\n"
        if NO_LIGHT in drawing and not self._holds_no_light:
            warn_of_loss('the "no light" marks are left out')
        return drawing.translate(self._to_symbols)
