"""Reads a block as a Light Up board: a rectangle of cells, one symbol to each."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...errors import ReadError
from ...puzzles import LightUp
from ..alphabets import DIGITS, Alphabet
from ..excerpts import quoted
from .blocks import Block
from .dialects import BLANK, is_counting
from .fitting import Pattern
from .lines import TOKEN, Line, Sort, first_word, sort_of_symbols, symbols_in
from .sizes import numbers_above, report_wrong_numbers, require_within_limit
from .symbols import DASHES, DOTS, LIGHTS, NO_LIGHTS, WALLS, WHITES

Table = list[list[str]]
Drawing = Sequence[tuple[int, str]]

_ALPHABET = Alphabet(white=WHITES + BLANK, wall=WALLS, light=LIGHTS, no_light=NO_LIGHTS)
_TWO_LIGHTS = re.compile(f"[{LIGHTS}]{{2}}")
_TWO_HALVES = re.compile(r"(?: |^)[^ |] [^ |](?:  +|\t| *(?:\||->|=>|→) *)[^ |] [^ |](?: |$)")
_PLAIN_WALL_IN_PENCILBOX = "5"


def read(block: Block) -> LightUp:
    rows, size, pattern = block.board.rows, block.board.size, block.board.pattern
    if size:
        size.require_sound()
        if not rows:
            size.require_height([])
    require_within_limit(len(rows), 1)
    _require_white(rows, pattern, block)
    table = [pattern.dialect.parts(row.text) for row in rows]
    table = _without_margins(table, pattern, block)
    for row, cells in zip(rows, table, strict=True):
        longest = max([*cells, first_word(row.text) if row.was_doubtful else ""], key=len)
        if len(cells) > 1 and len(longest) > 1:
            raise ReadError(f"found {quoted(longest)} in one cell, expected one symbol to a cell", row.number)
    drawing = [(row.number, "".join(cells)) for row, cells in zip(rows, table, strict=True)]
    used = set("".join(text for _, text in drawing))
    width = _width(drawing, block)
    _ALPHABET.require_rows(drawing, width, _usual_symbols(used))
    _report_mixed_spellings(drawing, used, block)
    if not size:
        _report_doubtful_edges(rows, pattern, block)
        _report_boards_side_by_side(rows, block)
        report_wrong_numbers(block.board.above, len(rows), width, block)
    return _ALPHABET.board(_with_plain_walls(drawing, used, block))


def _require_white(rows: Sequence[Line], pattern: Pattern, block: Block) -> None:
    """Numbers alone are nearly always a code, and a board with no white cell has some other way to write one."""
    size, symbols = block.board.size, pattern.symbols
    are_numbers = all(sort_of_symbols(row.text) in (Sort.NUMBERS, Sort.SIZE) for row in rows)
    has_white = pattern.whites or (pattern.has_blanks and any(BLANK in pattern.dialect.parts(row.text) for row in rows))
    if block.is_trusted or (has_white and (size or not are_numbers)) or not symbols <= set(_ALPHABET.symbols):
        return
    if are_numbers:
        problem = "found only numbers, which may be a code for the cells, expected . for white and # for a wall"
    else:
        problem = "found no white cell, expected . for each; spaces where the white cells may be are not read"
    # In a small answer every white cell may hold a light, but then no two are side by side.
    has_light = not symbols.isdisjoint(LIGHTS) and not any(_TWO_LIGHTS.search(symbols_in(row.text)) for row in rows)
    if size and size.is_named and not has_light:
        block.warn(problem, rows[0].number)
    elif not (size and has_light and (size.is_named or "0" not in symbols)):
        raise ReadError(problem, rows[0].number)


def _without_margins(table: Table, pattern: Pattern, block: Block) -> Table:
    """Takes off the rows' labels, and a spreadsheet's spare columns."""
    size = block.board.size
    if size and len(table) == size.height and {len("".join(cells)) for cells in table} == {size.width}:
        return table
    if (
        pattern.dialect.is_table and not pattern.has_blanks
    ):  # White has a symbol, so empty columns lie around the board.
        filled = [index for cells in table for index, cell in enumerate(cells) if cell != BLANK]
        table = [cells[min(filled) : max(filled) + 1] for cells in table]
    stand_apart = all(len(TOKEN.findall(row.text)) > 1 for row in block.board.rows) or pattern.dialect.is_table
    for edge, rest in ((0, slice(1, None)), (-1, slice(-1))):
        if stand_apart and min(map(len, table)) > 2 and is_counting([cells[edge] for cells in table]):
            table = [cells[rest] for cells in table]
    return _padded(table, block) if pattern.has_blanks else table


def _padded(table: Table, block: Block) -> Table:
    """A spreadsheet may leave out the empty cells that end a row, or hold more of them than the board."""
    rows, size, width = block.board.rows, block.board.size, max(map(len, table))
    if size and not size.is_turned(len(table), width):
        width = size.width
        table = [cells[:width] if set(cells[width:]) == {BLANK} else cells for cells in table]
    elif short := [(row, cells) for row, cells in zip(rows, table, strict=True) if len(cells) < width]:
        problem = f"found {len(short[0][1])} cells in this row and {width} in another; the rest are taken as white"
        block.warn(problem, short[0][0].number)
    elif not size and all(row.text.endswith((",", ";")) for row in rows):
        block.warn("every row ends in a delimiter, which is taken for a last column of white cells")
    elif not size and all(row.text.startswith((",", ";")) for row in rows):
        block.warn("every row starts with a delimiter, which is taken for a first column of white cells")
    return [cells + [BLANK] * (width - len(cells)) for cells in table]


def _width(drawing: Drawing, block: Block) -> int:
    """The width that every row must have."""
    lengths, size = [len(text) for _, text in drawing], block.board.size
    width = max(lengths[:3], key=lengths.count)
    if size is None:
        require_within_limit(len(drawing), width)
        if len(drawing) == 1 and not block.is_trusted:
            raise ReadError(f"found a single row, {quoted(drawing[0][1])}, expected a line for each row of a board")
        return width
    if size.is_turned(len(drawing), width):
        size.report_turned(block)
        return width
    size.require_height([number for number, _ in drawing])
    return size.width


def _usual_symbols(used: set[str]) -> str:
    return "_ X *" if "_" in used else "- x o" if "." not in used and not used.isdisjoint(DASHES) else ". # *"


def _report_doubtful_edges(rows: Sequence[Line], pattern: Pattern, block: Block) -> None:
    """With no size to go by, a first or last row may as well be a title, a rule or a spreadsheet's margin."""
    if block.is_trusted and all(row.was_doubtful for row in rows):
        return
    if pattern.symbols <= set(WHITES + LIGHTS):
        block.warn("found no wall, and took these lines for an open board", rows[0].number)
    title = block.board.above[-1].typed.strip() if block.board.above and not rows[0].blanks else ""
    for row in dict.fromkeys([rows[0], rows[-1]]):
        symbols = symbols_in(row.text)
        may_underline = row is rows[0] and title[:1].isalnum() and set(row.text.strip()) == {"-"}
        has_white = not pattern.whites.isdisjoint(symbols) or (symbols and BLANK in pattern.dialect.parts(row.text))
        if row.was_doubtful and (may_underline or not has_white):
            shown = quoted(row.text) if symbols else "this empty row"
            block.warn(f"took {shown} for a row of the board; if it is not one, remove it", row.number)


def _report_boards_side_by_side(rows: Sequence[Line], block: Block) -> None:
    """Spaced cells with one wider gap, or one bar, all the way down may be a puzzle beside its answer."""
    if all(_TWO_HALVES.search(row.text) for row in rows):
        advice = "if they are two boards, put one under the other"
        block.warn(f"took the cells on both sides of the gap for one board; {advice}", rows[0].number)


def _first_line(symbol: str, drawing: Drawing) -> int:
    return next(number for number, text in drawing if symbol in text)


def _report_mixed_spellings(drawing: Drawing, used: set[str], block: Block) -> None:
    """Two symbols for one thing suggest that one of them means something else."""
    dashes, dots = ([symbol for symbol in symbols if symbol in used] for symbols in (DASHES, DOTS))
    if dashes and dots:
        problem = f"found both {dashes[0]!r} and {dots[0]!r}, expected one symbol for white; write # for a wall"
        raise ReadError(problem, max(_first_line(dashes[0], drawing), _first_line(dots[0], drawing)))
    for meaning, symbols in (("white", DOTS + "-" + BLANK), ("a wall", WALLS), ("a light", LIGHTS.replace("O", ""))):
        if len(found := [symbol for symbol in symbols if symbol in used]) > 1:
            first, second = ("an empty cell" if symbol == BLANK else repr(symbol) for symbol in found[:2])
            line = max(_first_line(symbol, drawing) for symbol in found[:2])
            block.warn(f"found both {first} and {second}, and took each for {meaning}", line)
    if "O" in used and dots and 2 * sum(text.count("O") for _, text in drawing) < len(drawing):
        problem = "took the letter O for a light; a wall with no light beside it is the digit 0"
        block.warn(problem, _first_line("O", drawing))


def _with_plain_walls(drawing: Drawing, used: set[str], block: Block) -> list[str]:
    """Pencilbox and many students write 5 for a wall with no number. Under a size line, 5 is what it says."""
    rows, size = [text for _, text in drawing], block.board.size
    if not (too_high := sorted(used & set(DIGITS[5:]))):
        return rows
    line = _first_line(too_high[-1], drawing)
    may_be_plain = too_high == [_PLAIN_WALL_IN_PENCILBOX] and used.isdisjoint(WALLS)
    if may_be_plain and not size:
        if len(numbers_above(block.board.above)) < 2:  # Pencilbox gives its size as one number to a line.
            block.warn("took 5 for a wall with no number, since no wall can have five lights", line)
        return [row.replace(_PLAIN_WALL_IN_PENCILBOX, WALLS[0]) for row in rows]
    if may_be_plain or not (block.is_trusted or size):
        block.warn(
            f"found a wall numbered {too_high[-1]}, which cannot be met; write # for a wall with no number", line
        )
    return rows
