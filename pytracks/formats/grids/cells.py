"""Cuts the rows of a block into cells: at a spreadsheet's delimiter, at spaces, or by their position."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..excerpts import UNDECODABLE
from .lines import Line, symbols_in
from .symbols import BARS, DELIMITERS, PUNCTUATION, WHITES

BLANK = " "  # A cell that holds nothing.

_TO_SPACES = str.maketrans(PUNCTUATION, " " * len(PUNCTUATION))
_NO_BARS = str.maketrans(BARS, " " * len(BARS))
_DECORATED = re.compile(r"([█░#])\1\1|[█░]([^█░])[█░]|\*\*(.)\*\*")
_EXCESS = " []{}()\"'`"


class Row(NamedTuple):
    """A line cut up. Each of `cells` is one cell, or several that are packed together, or a hint or a label."""

    line: Line
    cells: list[str]

    @property
    def packed(self) -> str:
        return "".join(self.cells)


def has_blanks(rows: Sequence[Row]) -> bool:
    return any(BLANK in row.cells for row in rows)


def spells_white(rows: Sequence[Row]) -> bool:
    return any(not set(WHITES).isdisjoint(row.packed) for row in rows)


def delimiter(lines: Sequence[Line]) -> str:
    """The character that parts the cells of most rows, unless spaces do or nothing does."""
    for candidate in DELIMITERS:
        parted = [line.text for line in lines if candidate in line.text]
        if 2 * len(parted) > len(lines) and _parts_cells(candidate, parted):
            return candidate
    return ""


def _parts_cells(candidate: str, texts: Sequence[str]) -> bool:
    """A tab may indent, a comma may end a row in a list, and a bar may be a frame or a piece of track."""
    rows = [[_cell(field) for field in text.replace("\\|", "║").split(candidate)] for text in texts]
    if candidate in BARS:
        rows = [row[1:-1] or row for row in rows]
    elif candidate != "\t" and any(cell != BLANK for row in rows for cell in row[1:]):
        return True
    return all(len(cell) == 1 or cell.isdigit() for row in rows for cell in row) and (
        candidate not in BARS or min(map(len, rows)) > 1
    )


def fields(lines: Sequence[Line], gap: str) -> list[Row]:
    """The rows as a spreadsheet holds them. A table's outer bars make no cells."""
    texts = [line.text.replace("\0", UNDECODABLE).replace("\\|", "║") for line in lines]
    if gap in BARS:
        texts = [text.strip().removeprefix(gap).removesuffix(gap) for text in texts]
    rows = []
    for line, text in zip(lines, texts, strict=True):
        [found] = csv.reader([text[: csv.field_size_limit()] or " "], delimiter=gap, skipinitialspace=True)
        rows.append(Row(line, list(map(_cell, found))))
    return rows


def _cell(field: str) -> str:
    field = field.strip(_EXCESS + "\t")
    if len(field) > 1 and (decorated := _DECORATED.fullmatch(field)):
        return decorated[decorated.lastindex or 0]
    return field or BLANK


def is_blank(cells: Sequence[str]) -> bool:
    return cells.count(BLANK) == len(cells)


def without_margins(rows: Sequence[Row]) -> list[Row]:
    """The table without its empty rows, and without the empty columns at either side."""
    rows = [row for row in rows if not is_blank(row.cells)]
    filled = [index for row in rows for index, cell in enumerate(row.cells) if cell != BLANK]
    left, right = min(filled, default=0), max(filled, default=0)
    return [Row(line, cells[left : right + 1]) for line, cells in rows]


def padded(rows: Sequence[Row], width: int) -> list[Row]:
    return [Row(line, cells + [BLANK] * (width - len(cells))) for line, cells in rows]


def without_punctuation(text: str) -> str:
    """Every other character stays where it is."""
    return text.translate(_TO_SPACES)


def words(lines: Sequence[Line]) -> list[Row]:
    return [Row(line, without_punctuation(line.text).split()) for line in lines]


def cut(lines: Sequence[Line]) -> list[Row]:
    """The likeliest cut, in which bars are a frame unless they part the cells."""
    gap = delimiter(lines)
    return fields(lines, gap) if gap else words([line._replace(text=line.text.translate(_NO_BARS)) for line in lines])


def width(text: str, gap: str) -> int:
    """Roughly how many cells a row has. It serves to compare rows before they are cut."""
    return text.count(gap) + 1 - 2 * (gap in BARS) if gap else len(symbols_in(text))


def by_position(text: str, width: int, indent: str) -> str | None:
    """The cells of a row of two characters to a cell, in which spaces are cells. None if their places are in doubt."""
    for row, margin in _without_tabs(text, indent):
        if len(row) == margin + 2 * width and (cells := cells_at(row, margin, width)):
            return cells
    # The row is too long: either it is indented further than the column hints, or its hint stands apart.
    row, margin = text.expandtabs(), len(indent.expandtabs())
    if len(row) < margin + 2 * width:
        return None
    readings = {cells_at(row, start, width) for start in (margin, len(row) - 2 * width)} - {None}
    return readings.pop() if len(readings) == 1 else None


def _without_tabs(text: str, indent: str) -> list[tuple[str, int]]:
    """What the row and its margin may have been before tabs got in: as gaps, or as runs of spaces."""
    if "\t" not in text:
        return [(text, len(indent.expandtabs()))]
    expanded = [(text.expandtabs(stop), len(indent.expandtabs(stop))) for stop in (8, 4)]
    return [(text.replace("\t", " "), len(indent)), *expanded]


def cells_at(row: str, start: int, width: int, pitch: int = 2) -> str | None:
    """The characters `pitch` apart from `start`, or None if there are any others."""
    cells = row[start : start + pitch * width : pitch].ljust(width)
    return cells if cells.replace(BLANK, "") == row.replace(BLANK, "") else None
