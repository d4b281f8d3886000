"""Reads a board as `print` draws it: in a box, with three characters to a cell, and `r1` beside its first row."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...errors import ReadError
from ...puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN, Fact, LightUp, Puzzle, Tracks
from ...puzzles.pieces import is_shown
from ..alphabets import Alphabet
from ..excerpts import Excerpt, quoted, whole_number
from .dialects import HINT
from .symbols import NO_HINT

_BOX = re.compile(
    r"(?m)^ *┌[─┬╫┅┃]+┐ *\n *r1 .*\n(?:[^│├╪┇━\n]*[│├╪┇━].*\n){0,999} *└[─┴╫┅┃]+┘.*(?:\n +[AB][AB ]*$)?(?:\n *c1\b.*)?"
)
_ABOVE_BOX = re.compile(r"(?m)^(?: *[0-9?\[({!][0-9? \[\](){}!]*\n){1,6}(?: *\n| +[AB][AB ]*\n)?\Z")
_LIGHT_UP = Alphabet(white=" ·░", wall="█", light="☼", no_light="•")
_GIVENS = {piece: piece for piece in PIECE_SIDES} | {"■": NO_TRACK, "╬": SOME_TRACK}
_MARKS = dict(zip("━┃┗┛┏┓", "═║╚╝╔╗", strict=True)) | {NO_TRACK: NO_TRACK, SOME_TRACK: SOME_TRACK}
_SIDE_MARKS = {"━": True, "┃": True, "╎": False, "╌": False}


class Drawing(Excerpt):
    """The text of one such board."""


def cut(whole: Excerpt) -> Iterator[Excerpt]:
    """The drawings, and the text between them."""
    if "┌" not in whole.text or "r1 " not in whole.text:
        yield whole
        return
    offsets = [0]
    for box in _BOX.finditer(whole.text):
        lines_above = "\n".join(whole.text[offsets[-1] : box.start()].split("\n")[-8:])
        hints = _ABOVE_BOX.search(lines_above) if "╪" in box[0] or "╫" in box[0] else None
        offsets += [box.start() - len(hints[0] if hints else ""), box.end()]
    for index, part in enumerate(whole.cut(offsets[1:])):
        yield Drawing(part.text, part.line, part.source, part.notes) if index % 2 else part


def read(drawing: Drawing) -> Puzzle:
    lines = drawing.text.split("\n")
    top = next(index for index, line in enumerate(lines) if "┌" in line)
    left, right = lines[top].index("┌"), lines[top].index("┐")
    rows = [index for index, line in enumerate(lines) if re.match(r" *r[0-9]+ ", line)]
    for index in rows:
        if lines[index][right : right + 1] not in ("│", "╪", "┇", "━"):
            raise ReadError("found a row that does not end under the corner of its box", drawing.line + index)
    if "╪" not in drawing.text and "╫" not in drawing.text:
        cells = [(drawing.line + row, lines[row][left + 2 : right : 4 if "┬" in lines[top] else 3]) for row in rows]
        return _light_up(cells)
    above = [line for line in lines[:top] if HINT.search(line)]
    width = len(HINT.findall(above[-1])) if above else 0
    if right - left not in (4 * width, 3 * width + 1):
        raise ReadError("found no hint above some column, expected a number or ? above each", drawing.line + top)
    centres = range(left + 2, right, 4 if right - left == 4 * width else 3)
    return _tracks(lines, rows, centres, _column_hints(above, centres), drawing.line)


def _light_up(rows: Sequence[tuple[int, str]]) -> LightUp:
    _LIGHT_UP.require_rows(rows, len(rows[0][1]), "a space, █ ☼")
    return _LIGHT_UP.board([cells for _, cells in rows])


def _column_hints(above: Sequence[str], centres: range) -> list[str]:
    """Hints of three digits or more are written downwards."""
    upper = takewhile(lambda line: all(hint.start() in centres for hint in HINT.finditer(line)), above[-2::-1])
    hints = HINT.findall(above[-1])
    for line in upper:
        hints = [line[centre : centre + 1].strip() + hint for centre, hint in zip(centres, hints, strict=True)]
    return hints


def _tracks(lines: Sequence[str], rows: Sequence[int], centres: range, columns: Sequence[str], first: int) -> Tracks:
    drawn = ["".join(lines[row][centre] for centre in centres) for row in rows]
    for row, cells in zip(rows, drawn, strict=True):
        if strays := cells.strip("".join(_GIVENS | _MARKS) + " ·"):
            raise ReadError(f"found {quoted(strays[0])}, expected a piece of track", first + row)
    givens, marks = (
        tuple("".join(layer.get(cell, UNKNOWN) for cell in cells) for cells in drawn) for layer in (_GIVENS, _MARKS)
    )
    beside = [(HINT.findall(lines[row][centres.stop :]) or [""])[0] for row in rows]
    hints = [None if hint == NO_HINT else whole_number(hint, "a hint beside each row") for hint in (*columns, *beside)]
    puzzle = Tracks(tuple(hints[: len(columns)]), tuple(hints[len(columns) :]), givens, marks)
    sides = _sides(lines, rows, centres) if centres.step == 4 else ()
    shown = puzzle.rows
    marked = frozenset(side for side in sides if not is_shown(side, lambda row, column: shown[row - 1][column - 1]))
    return Tracks(puzzle.column_hints, puzzle.row_hints, givens, marks, marked)


def _sides(lines: Sequence[str], rows: Sequence[int], centres: range) -> Iterator[Fact]:
    """The marks in the gaps between cells."""
    for row, index in enumerate(rows, 1):
        for column, centre in enumerate(centres, 1):
            if column < len(centres) and (east := lines[index][centre + 2]) in _SIDE_MARKS:
                yield Fact("east", row, column, _SIDE_MARKS[east])
            if row < len(rows) and (south := lines[index + 1][centre : centre + 1]) in _SIDE_MARKS:
                yield Fact("south", row, column, _SIDE_MARKS[south])
