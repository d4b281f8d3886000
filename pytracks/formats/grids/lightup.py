"""Fits a block's cells to a Light Up board."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile
from string import ascii_lowercase

from ...errors import ReadError
from ...puzzles import LightUp
from ..alphabets import DIGITS, Alphabet
from ..excerpts import quoted
from . import cells
from .blocks import Block
from .cells import BLANK, Row
from .doubts import report_skipped, report_taken
from .lines import Line, Role, symbols_in
from .sizes import compare_numbers_above, require_within_limit
from .symbols import BARS, DASHES, DOTS, LIGHTS, NO_LIGHTS, WALLS, WHITES

_ALPHABET = Alphabet(white=WHITES + BLANK, wall=WALLS, light=LIGHTS, no_light=NO_LIGHTS)
_ROW_BREAK = re.compile(r"[\])],? *[\[(]|/|\\n")
_PLAIN_WALL_IN_PENCILBOX = "5"


def read(block: Block) -> LightUp:
    size = block.size
    if size:
        size.require_sound()
        if not block.rows:
            size.require_height([])
    numbers, rows = [], _cut(block.rows, block)
    if not (size and len(rows) == size.height and {len(_packed(row)) for row in rows} == {size.width}):
        numbers = [] if size and len(block.rows) <= size.height else _numbers_above(block.rows)
        rows = _cut(block.rows[len(numbers) :], block) if numbers else rows
        rows = _without_row_labels(_without_numbers_at_edges(rows, block))
        rows = _fitted_sheet(rows, block) if _is_sheet(rows) else rows
    if not rows:
        raise ReadError("found only empty cells, expected a board")
    _require_one_symbol_to_a_cell(rows, block)
    drawing = [(row.line.number, _packed(row)) for row in rows]
    used = set("".join(text for _, text in drawing))
    _require_white(rows, used, block)
    width = _width(drawing, block)
    _ALPHABET.require_rows(drawing, width, _usual_symbols(used))
    compare_numbers_above(numbers, len(rows), width, block)
    _report_mixed_spellings(drawing, used, block)
    return _ALPHABET.board(_with_plain_walls(drawing, used, len(numbers) > 1, block))


def _packed(row: Row) -> str:
    return "".join(row.cells)


def _is_sheet(rows: Sequence[Row]) -> bool:
    return any(BLANK in row.cells for row in rows)


def _spells_white(rows: Sequence[Row]) -> bool:
    return not set(WHITES).isdisjoint("".join(map(_packed, rows)))


def _cut(lines: Sequence[Line], block: Block) -> list[Row]:
    if len(lines) == 1 and not (block.size and block.size.height == 1):
        lines = _unfolded(lines[0])
    rows = cells.cut(lines)
    # Where white has a symbol, empty rows and columns lie around the board.
    return cells.without_margins(rows) if _is_sheet(rows) and _spells_white(rows) else rows


def _unfolded(line: Line) -> list[Line]:
    """A board on one line has its rows in brackets, between slashes, or as words of one length."""
    texts = [text for text in _ROW_BREAK.split(line.text) if symbols_in(text)]
    words = cells.words([line._replace(text=line.text.replace("|", " "))])[0].cells
    if len(texts) == 1 and len(lengths := set(map(len, words))) == 1 and lengths != {1}:
        texts = words
    return [line._replace(text=text) for text in texts] or [line]


def _numbers_above(lines: Sequence[Line]) -> list[Line]:
    """The lines at the top that hold one number, and are not as wide as the board."""
    widths = {len(symbols_in(line.text)) for line in lines if line.role is not Role.NUMBER}
    if not widths:
        return []
    is_sheet = cells.delimiter([line for line in lines if line.role is not Role.NUMBER])
    return list(
        takewhile(lambda line: line.role is Role.NUMBER and (is_sheet or len(line.text.strip()) not in widths), lines)
    )


def _without_numbers_at_edges(rows: list[Row], block: Block) -> list[Row]:
    """A top or bottom row of nothing but numbers may be column labels or a title.

    As walls, each of them could have only one light beside it, so a larger number shows that they are not.
    """
    for edge in (0, -1):
        if len(rows) < 2:
            break
        line, numbers = rows[edge]
        others = rows[1:] if edge == 0 else rows[:-1]
        if BLANK in numbers[:1] and _has_row_labels(others):
            numbers = numbers[1:]
        if _is_size_in_sheet(numbers, others):
            rows = others
        elif not "".join(numbers).isdigit() or all(_packed(row).isdigit() for row in others):
            continue
        elif _is_sequence(numbers if len(numbers) > 1 else list(numbers[0])):
            rows = others
        elif block.size and len(rows) <= block.size.height:
            continue
        elif block.size or "".join(numbers).strip("01") or len("".join(numbers)) != len(_packed(others[edge])):
            if len(numbers) < 2 or not _is_sheet(rows):
                report_skipped(line, block)
                rows = others
        elif len(_packed(others[edge])) > 1:
            report_taken(line, block)
    for row in rows[1:-1]:
        if row.line.role is Role.NUMBER and len(_packed(row)) > 1 and not block.size and _spells_white(rows):
            report_taken(row.line, block)
    return rows


def _is_size_in_sheet(first: Sequence[str], rows: Sequence[Row]) -> bool:
    """No wall in a corner can be a 3 or more."""
    stated = list(takewhile(lambda cell: cell != BLANK, first))
    sides = {str(len(rows)), str(len(rows[0].cells))}
    is_alone = len(stated) <= 2 < len(first) and cells.is_blank(first[len(stated) :])
    return is_alone and set(stated) == sides and int(stated[0]) > 2


def _is_sequence(labels: Sequence[str]) -> bool:
    """Whether they count rows or columns, in a way that no edge of a solvable board does."""
    names = [label.rstrip(".").lower().lstrip("r") for label in labels]
    counts = [[str(first + index) for index in range(len(names))] for first in (0, 1)]
    orders = [*counts, *(order[::-1] for order in counts), list(ascii_lowercase[: len(names)])]
    return names in orders and len(names) > 1 and set(names) != {"0", "1"}


def _has_row_labels(rows: Sequence[Row], edge: int = 0) -> bool:
    return all(len(row.cells) > 1 for row in rows) and _is_sequence([row.cells[edge] for row in rows])


def _without_row_labels(rows: list[Row]) -> list[Row]:
    if _has_row_labels(rows):
        rows = [Row(line, found[1:]) for line, found in rows]
    return [Row(line, found[:-1]) for line, found in rows] if _has_row_labels(rows, -1) else rows


def _fitted_sheet(rows: list[Row], block: Block) -> list[Row]:
    """A spreadsheet may leave out the empty cells that end a row, or hold more of them than the board."""
    if _spells_white(rows):
        return rows
    width = max(len(row.cells) for row in rows)
    if not (size := block.size) or size.is_turned(len(rows), width):
        if short := next((row for row in rows if len(row.cells) < width), None):
            problem = f"found {len(short.cells)} cells in this row and {width} in another; the rest are taken as white"
            block.warn(problem, short.line.number)
        elif not size and all(row.cells[-1] == BLANK and row.line.text.endswith((",", ";")) for row in rows):
            block.warn("every row ends in a delimiter, which is taken for a last column of white cells")
        return cells.padded(rows, width)
    if len(rows) > size.height and cells.is_blank(rows[0].cells) and cells.is_blank(rows[-1].cells):
        block.warn("found more empty rows than the size allows, and left out the last", rows[-1].line.number)
    for edge in (-1, 0):
        while len(rows) > size.height and cells.is_blank(rows[edge].cells):
            rows.pop(edge)
    if all(cells.is_blank(row.cells[size.width :]) for row in rows):
        rows = [Row(line, found[: size.width]) for line, found in rows]
    return cells.padded(rows, size.width)


def _require_one_symbol_to_a_cell(rows: Sequence[Row], block: Block) -> None:
    """Rows are packed or they are spaced. A mixture may be groups of cells, but may be cells of two characters."""
    is_table = cells.delimiter([row.line for row in rows])
    is_numeric = all(re.fullmatch("-?[0-9]+", cell) for row in rows for cell in row.cells)
    for line, found in rows:
        if len(found) > 1 and len(long := max(found, key=len)) > 1 and (is_table or is_numeric):
            raise ReadError(f"found {quoted(long)} in one cell, expected one symbol to a cell", line.number)
    if block.size or is_table or len({len(_packed(row)) for row in rows}) > 1:
        return
    for line, found in rows:
        gaps = re.findall(r" +", line.text[line.text.find("".join(found[:1])) :].strip())
        is_uneven = len(found) > 2 and len(set(gaps[1 - len(found) :])) > 1 and set(line.text).isdisjoint(BARS + "[(")
        if len(found) > 1 and (len(_packed(Row(line, found))) > len(found) or is_uneven):
            if _spells_white(rows):
                block.warn("found uneven gaps in this row, and took every symbol in it for a cell", line.number)
            return


def _require_white(rows: Sequence[Row], used: set[str], block: Block) -> None:
    if not used.isdisjoint(WHITES + BLANK) or not used <= set(WALLS + LIGHTS + DIGITS):
        return
    offsets = {tuple(symbol.start() for symbol in re.finditer(r"\S", row.line.text)) for row in rows}
    is_as_stated = block.size and {len(_packed(row)) for row in rows} == {block.size.width}
    if len(offsets) > 1 and not is_as_stated and any(" " in row.line.text for row in rows):
        problem = "found spaces where the white cells may be, expected a symbol such as . for each white cell"
        raise ReadError(problem, rows[0].line.number)
    if not block.size and not used <= set(DIGITS):
        block.warn("found no white cell; if spaces stand for them, write . for each", rows[0].line.number)


def _width(drawing: Sequence[tuple[int, str]], block: Block) -> int:
    """The width that every row must have."""
    lengths = [len(text) for _, text in drawing]
    width = max(lengths[:3], key=lengths.count)
    if block.size is None:
        require_within_limit(len(drawing), width)
        if len(drawing) == 1:
            block.warn("found a single row; a board has a line for each of its rows", drawing[0][0])
        return width
    if block.size.is_turned(len(drawing), width):
        block.size.report_turned(block)
        return width
    block.size.require_height([number for number, _ in drawing])
    return block.size.width


def _usual_symbols(used: set[str]) -> str:
    return "_ X *" if "_" in used else "- x o" if "." not in used and not used.isdisjoint(DASHES) else ". # *"


def _report_mixed_spellings(drawing: Sequence[tuple[int, str]], used: set[str], block: Block) -> None:
    """Two symbols for one thing suggest that one of them means something else."""

    def first_line(symbol: str) -> int:
        return next(number for number, text in drawing if symbol in text)

    dashes, dots = ([symbol for symbol in symbols if symbol in used] for symbols in (DASHES, DOTS))
    if dashes and dots:
        problem = f"found both {dashes[0]!r} and {dots[0]!r}, expected one symbol for white; write # for a wall"
        raise ReadError(problem, max(map(first_line, (dashes[0], dots[0]))))
    for meaning, symbols in (("white", DOTS + "-" + BLANK), ("a wall", WALLS), ("a light", LIGHTS.replace("O", ""))):
        if len(found := [symbol for symbol in symbols if symbol in used]) > 1:
            first, second = ("an empty cell" if symbol == BLANK else repr(symbol) for symbol in found[:2])
            block.warn(f"found both {first} and {second}, and took each for {meaning}", max(map(first_line, found[:2])))
    if "O" in used and dots and "0" not in used and 2 * sum(text.count("O") for _, text in drawing) < len(drawing):
        block.warn("took the letter O for a light; a wall with no light beside it is the digit 0", first_line("O"))


def _with_plain_walls(
    drawing: Sequence[tuple[int, str]], used: set[str], is_pencilbox: bool, block: Block
) -> list[str]:
    """Pencilbox and many students write 5 for a wall with no number. Under a size line, 5 is what it says."""
    rows = [text for _, text in drawing]
    if _PLAIN_WALL_IN_PENCILBOX not in used or not used.isdisjoint(WALLS + "6789"):
        return rows
    line = next(number for number, text in drawing if _PLAIN_WALL_IN_PENCILBOX in text)
    if block.size:
        block.warn("found a wall numbered 5, which cannot be met; write # for a wall with no number", line)
        return rows
    if not is_pencilbox:
        block.warn("took 5 for a wall with no number, since no wall can have five lights", line)
    return [row.replace(_PLAIN_WALL_IN_PENCILBOX, WALLS[0]) for row in rows]
