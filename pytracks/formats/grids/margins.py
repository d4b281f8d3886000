"""Takes off what lies around a Light Up board: numbers above it, labels, and a spreadsheet's spare cells."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from string import ascii_lowercase

from . import cells
from .blocks import Block
from .cells import BLANK, Row, has_blanks, spells_white
from .doubts import report_skipped, report_taken
from .lines import Line, Role, symbols_in


def numbers_above(lines: Sequence[Line]) -> list[Line]:
    """The lines at the top that hold one number, and are not as wide as the board."""
    others = [line for line in lines if line.role is not Role.NUMBER]
    widths = set() if cells.delimiter(others) else {len(symbols_in(line.text)) for line in others}
    numbers = takewhile(lambda line: line.role is Role.NUMBER and len(line.text.strip()) not in widths, lines)
    return list(numbers) if others else []


def trimmed(rows: list[Row], block: Block) -> list[Row]:
    if len(rows) > 1 and not _is_part_of_board(rows[0], rows[1:], block):
        rows = rows[1:]
    if len(rows) > 1 and not _is_part_of_board(rows[-1], rows[-2::-1], block):
        rows = rows[:-1]
    for line, _ in rows[1:-1]:
        if line.role is Role.NUMBER and len(line.text.strip()) > 1 and not block.size and spells_white(rows):
            report_taken(line, block)
    rows = _without_row_labels(rows)
    return _fitted_sheet(rows, block) if has_blanks(rows) and not spells_white(rows) else rows


def _is_part_of_board(edge: Row, others: Sequence[Row], block: Block) -> bool:
    """A top or bottom row of nothing but numbers may be column labels, a size or a title.

    As walls, each of them could have only one light beside it, so a larger number shows that they are not.
    """
    numbers = edge.cells[1:] if BLANK in edge.cells[:1] and _has_row_labels(others) else edge.cells
    digits, width = "".join(numbers), len(others[0].packed)
    if _is_size_in_sheet(numbers, others):
        return False
    if not digits.isdigit() or all(row.packed.isdigit() for row in others):
        return True
    if _is_sequence(numbers if len(numbers) > 1 else digits):
        return False
    if (block.size and len(others) < block.size.height) or (len(numbers) > 1 and has_blanks(others)):
        return True
    could_be_walls = not block.size and not digits.strip("01") and len(digits) == width
    if not could_be_walls:
        report_skipped(edge.line, block)
    elif width > 1:
        report_taken(edge.line, block)
    return could_be_walls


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
    width = max(len(row.cells) for row in rows)
    if not (size := block.size) or size.is_turned(len(rows), width):
        if short := next((row for row in rows if len(row.cells) < width), None):
            problem = f"found {len(short.cells)} cells in this row and {width} in another; the rest are taken as white"
            block.warn(problem, short.line.number)
        elif not size and all(row.cells[-1] == BLANK and row.line.text.endswith((",", ";")) for row in rows):
            block.warn("every row ends in a delimiter, which is taken for a last column of white cells")
        elif not size and all(row.cells[0] == BLANK and row.line.text.startswith((",", ";")) for row in rows):
            block.warn("every row starts with a delimiter, which is taken for a first column of white cells")
        return cells.padded(rows, width)
    if len(rows) > size.height and cells.is_blank(rows[0].cells) and cells.is_blank(rows[-1].cells):
        block.warn("found more empty rows than the size allows, and left out the last", rows[-1].line.number)
    for edge in (-1, 0):
        while len(rows) > size.height and cells.is_blank(rows[edge].cells):
            rows.pop(edge)
    if all(cells.is_blank(row.cells[size.width :]) for row in rows):
        rows = [Row(line, found[: size.width]) for line, found in rows]
    return cells.padded(rows, size.width)
