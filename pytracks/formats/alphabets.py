"""Light Up boards drawn one symbol to a cell. The formats that do so differ mainly in their symbols."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import ReadError
from ..puzzles import LIGHT, NO_LIGHT, UNKNOWN, WALL, LightUp, Puzzle
from .marks import has_marks, warn_of_loss
from .passages import Line, counted, quoted

DIGITS = "0123456789"


class Alphabet:
    """The symbols for each kind of cell. All are read, and the first of each kind is written."""

    def __init__(self, white: str, wall: str, light: str, no_light: str = "") -> None:
        kinds = {UNKNOWN: white, WALL: wall, LIGHT: light, NO_LIGHT: no_light}
        cells = {symbol: cell for cell, symbols in kinds.items() for symbol in symbols} | {d: d for d in DIGITS}
        self.symbols = "".join(cells)
        self._expected = " ".join(symbols[0] for symbols in kinds.values() if symbols) + " or a digit"
        self._holds_no_light = bool(no_light)
        self._erase = str.maketrans("", "", self.symbols + "\n")
        self._to_givens = {ord(s): UNKNOWN if cell in (LIGHT, NO_LIGHT) else cell for s, cell in cells.items()}
        self._to_marks = {ord(s): cell if cell in (LIGHT, NO_LIGHT) else UNKNOWN for s, cell in cells.items()}
        self._to_symbols = {ord(cell): (symbols or white)[0] for cell, symbols in kinds.items()}

    def read(self, lines: Sequence[Line], width: int) -> LightUp:
        """Reads rows that are packed or spaced. There must be at least one."""
        drawing = packed("\n".join([text for _, text in lines]))
        if drawing.translate(self._erase) or set(map(len, drawing.split("\n"))) != {width}:
            for line in lines:
                self._check_row(line, width)
        givens, marks = drawing.translate(self._to_givens), drawing.translate(self._to_marks)
        return LightUp(tuple(givens.split("\n")), tuple(marks.split("\n")))

    def _check_row(self, line: Line, width: int) -> None:
        number, row = line[0], packed(line[1])
        if strays := row.translate(self._erase):
            column = row.index(strays[0]) + 1
            raise ReadError(f"found {quoted(strays[0])} in column {column}, expected {self._expected}", number)
        if len(row) != width:
            raise ReadError(f"found {counted(len(row), 'cell')} in this row, expected {width}", number)

    def write(self, puzzle: Puzzle, gap: str = "") -> str:
        """The rows, each ending in a newline, with `gap` between cells."""
        rows = puzzle.rows if has_marks(puzzle) else puzzle.givens
        drawing = "\n".join(map(gap.join, rows) if gap else rows) + "\n"
        if NO_LIGHT in drawing and not self._holds_no_light:
            warn_of_loss('the "no light" marks are left out')
        return drawing.translate(self._to_symbols)


def packed(text: str) -> str:
    return text.replace(" ", "").replace("\t", "")


def require_rows(lines: Sequence[Line], height: int, header: int) -> None:
    """Raises ReadError unless there are `height` lines, as promised on the line numbered `header`."""
    if len(lines) != height:
        place = lines[height][0] if len(lines) > height else lines[-1][0] if lines else header
        raise ReadError(f"found {counted(len(lines), 'row')}, expected {height} as line {header} says", place)
