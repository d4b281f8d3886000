"""The Tracks boards of course files: a line of column hints, then rows that each end in a hint."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import ReadError
from ..puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN, Rows, Tracks
from .marks import has_marks, warn_of_loss
from .passages import Line, counted, quoted, whole_number

NO_HINT = "?"
_CELLS = UNKNOWN + NO_TRACK + SOME_TRACK + "".join(PIECE_SIDES)
_OTHER_SPELLINGS = dict(zip("─│┌┐└┘━┃┏┓┗┛=.XCc", "═║╔╗╚╝═║╔╗╚╝═_x++", strict=True))
_RESPELL = str.maketrans(_OTHER_SPELLINGS)
SYMBOLS = _CELLS + "".join(_OTHER_SPELLINGS)


def has_piece(text: str) -> bool:
    return not text.isascii() and any(piece in text for piece in SYMBOLS if not piece.isascii())


def read_column_hints(top: Line, width: int) -> tuple[int | None, ...]:
    number, text = top
    hints = tuple([_hint(word, "a column hint", number) for word in text.split()])
    if len(hints) != width:
        raise ReadError(f"found {counted(len(hints), 'column hint')}, expected {width}", number)
    return hints


def read_rows(top: Line, lines: Sequence[Line], width: int) -> tuple[tuple[int | None, ...], Rows]:
    """The row hints and the cells. The line of column hints shows how far the board is indented."""
    indent = top[1].removesuffix(top[1].lstrip())
    rows, hints = zip(*(_row(line, width, indent) for line in lines), strict=True)
    return hints, rows


def _hint(word: str, meaning: str, number: int) -> int | None:
    return None if word == NO_HINT else whole_number(word, meaning, number)


def _row(line: Line, width: int, indent: str) -> tuple[str, int | None]:
    number, text = line
    *words, last = text.split()
    hint = _hint(last, "the row's hint", number)
    cells = "".join(words)
    if strays := cells.strip(SYMBOLS):
        if strays == words[-1] and (strays.isdigit() or strays == NO_HINT):
            raise ReadError(f"found the hints {quoted(strays)} and {quoted(last)} in this row, expected one", number)
        raise ReadError(f"found {quoted(strays[0])}, expected a cell: {' '.join(_CELLS)}", number)
    if len(cells) != width:
        placed = _by_position(text[: -len(last)], width, indent) if len(cells) < width else None
        if placed is None:
            advice = "" if UNKNOWN in cells or len(cells) > width else " (an empty cell is a space, then the gap)"
            raise ReadError(f"found {counted(len(cells), 'cell')} in this row, expected {width}{advice}", number)
        cells = placed
    return cells.translate(_RESPELL) if cells.strip(_CELLS) else cells, hint


def _by_position(text: str, width: int, indent: str) -> str | None:
    """The cells of a row in which spaces stand for empty cells, or None if their places are in doubt."""
    for row, margin in _without_tabs(text, indent):
        if len(row) == margin + 2 * width and (cells := _cells_at(row, margin, width)):
            return cells
    # The row is too long: either it is indented further than the column hints, or its hint stands apart.
    row, margin = text.expandtabs(), len(indent.expandtabs())
    if len(row) < margin + 2 * width:
        return None
    readings = {_cells_at(row, start, width) for start in (margin, len(row) - 2 * width)} - {None}
    return readings.pop() if len(readings) == 1 else None


def _without_tabs(text: str, indent: str) -> list[tuple[str, int]]:
    """What the row and its margin may have been before tabs got in: as gaps, as separators, or as runs of spaces."""
    if "\t" not in text:
        return [(text, len(indent.expandtabs()))]
    fields = text.removeprefix(indent).split("\t")[:-1]
    return [
        (text.replace("\t", " "), len(indent)),
        ("".join(f"{field.strip():1} " for field in fields) if text.endswith("\t") else "", 0),
        *((text.expandtabs(stop), len(indent.expandtabs(stop))) for stop in (8, 4)),
    ]


def _cells_at(row: str, start: int, width: int) -> str | None:
    end = start + 2 * width
    gaps = row[:start] + row[start + 1 : end : 2] + row[end:]
    return None if gaps.strip() else row[start:end:2].replace(" ", NO_TRACK)


def write(puzzle: Tracks) -> str:
    rows = _visible_rows(puzzle)
    if _is_answer(rows):
        rows = [row.replace(NO_TRACK, " ") for row in rows]
    lines = ["".join(f"{_shown(hint)} " for hint in puzzle.column_hints)]
    lines += [f"{' '.join(row)} {_shown(hint)}" for row, hint in zip(rows, puzzle.row_hints, strict=True)]
    return "\n".join(lines) + "\n"


def _shown(hint: int | None) -> str:
    return NO_HINT if hint is None else str(hint)


def _is_answer(rows: Sequence[str]) -> bool:
    return not any(UNKNOWN in row or SOME_TRACK in row for row in rows)


def _visible_rows(puzzle: Tracks) -> Sequence[str]:
    if puzzle.sides:
        warn_of_loss("the marks on single sides of cells are left out")
    if not has_marks(puzzle):
        return puzzle.givens
    if _leaves_board(puzzle.marks):
        warn_of_loss("a marked piece points off the board and would read as a third end, so the marks are left out")
        return puzzle.givens
    if not _is_answer(rows := puzzle.rows):
        warn_of_loss("text does not tell marks from givens, so the marks will read back as givens")
    return rows


def _leaves_board(rows: Sequence[str]) -> bool:
    borders = {"N": rows[0], "S": rows[-1], "W": [row[0] for row in rows], "E": [row[-1] for row in rows]}
    return any(side in PIECE_SIDES.get(cell, "") for side, cells in borders.items() for cell in cells)
