"""Fits a block's cells to a Light Up board."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...errors import ReadError
from ...puzzles import LightUp
from ..alphabets import DIGITS, Alphabet
from ..excerpts import quoted
from . import cells, margins
from .blocks import Block
from .cells import BLANK, Row, has_blanks, spells_white
from .lines import Line, symbols_in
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
    if not (size and len(rows) == size.height and {len(row.packed) for row in rows} == {size.width}):
        numbers = [] if size and len(block.rows) <= size.height else margins.numbers_above(block.rows)
        rows = margins.trimmed(_cut(block.rows[len(numbers) :], block) if numbers else rows, block)
    if not rows:
        raise ReadError("found only empty cells, expected a board")
    _require_one_symbol_to_a_cell(rows, block)
    drawing = [(row.line.number, row.packed) for row in rows]
    used = set("".join(text for _, text in drawing))
    _require_white(rows, used, block)
    width = _width(drawing, block)
    _ALPHABET.require_rows(drawing, width, _usual_symbols(used))
    compare_numbers_above(numbers, len(rows), width, block)
    _report_mixed_spellings(drawing, used, block)
    return _ALPHABET.board(_with_plain_walls(drawing, used, len(numbers) > 1, block))


def _cut(lines: Sequence[Line], block: Block) -> list[Row]:
    if len(lines) == 1 and not (block.size and block.size.height == 1):
        lines = _unfolded(lines[0])
    rows = cells.cut(lines)
    # Where white has a symbol, empty rows and columns lie around the board.
    return cells.without_margins(rows) if has_blanks(rows) and spells_white(rows) else rows


def _unfolded(line: Line) -> list[Line]:
    """A board on one line has its rows in brackets, between slashes, or as words of one length."""
    texts = [text for text in _ROW_BREAK.split(line.text) if symbols_in(text)]
    words = cells.words([line._replace(text=line.text.replace("|", " "))])[0].cells
    if len(texts) == 1 and len(lengths := set(map(len, words))) == 1 and lengths != {1}:
        texts = words
    return [line._replace(text=text) for text in texts] or [line]


def _require_one_symbol_to_a_cell(rows: Sequence[Row], block: Block) -> None:
    """Several symbols together are packed cells, except in a table or among numbers such as -1."""
    is_table = cells.delimiter([row.line for row in rows])
    if is_table or all(re.fullmatch("-?[0-9]+", cell) for row in rows for cell in row.cells):
        for line, found in rows:
            if len(found) > 1 and len(longest := max(found, key=len)) > 1:
                raise ReadError(f"found {quoted(longest)} in one cell, expected one symbol to a cell", line.number)
        return
    uneven = next(filter(_has_uneven_gaps, rows), None)
    if uneven and not block.size and spells_white(rows) and len({len(row.packed) for row in rows}) == 1:
        block.warn("found uneven gaps in this row, and took every symbol in it for a cell", uneven.line.number)


def _has_uneven_gaps(row: Row) -> bool:
    """They may part two boards that lie side by side, or a bullet from its row."""
    text, count = row.line.text.strip(), len(row.cells)
    if count < 2 or len(row.packed) > count:
        return count > 1
    gaps = re.findall(" +", text)[1 - count :]
    return len(set(gaps)) > 1 and set(text).isdisjoint(BARS + "[(")


def _require_white(rows: Sequence[Row], used: set[str], block: Block) -> None:
    if not used.isdisjoint(WHITES + BLANK) or not used <= set(WALLS + LIGHTS + DIGITS):
        return
    offsets = {tuple(symbol.start() for symbol in re.finditer(r"\S", row.line.text)) for row in rows}
    is_as_stated = block.size and {len(row.packed) for row in rows} == {block.size.width}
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
    if "O" in used and dots and 2 * sum(text.count("O") for _, text in drawing) < len(drawing):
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
