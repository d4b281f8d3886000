"""Settles whether a doubtful line is a row, by how like it is to the rows near it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..excerpts import Excerpt, quoted
from .lines import Line, Role, is_all_hints, is_mostly_cells, is_numbering, symbols_in
from .neighbours import Paragraph, Place, before_wide_gap, is_spaced
from .symbols import BARS, CELL_SYMBOLS, DASHES, DOTS, SURE_PIECES, WHITES

_LONGEST_LINE = 2_000  # No more of a title is searched for a row.
_NOTE_MARKER = re.compile(r"\s[-#*<=>!]+\s*$")
_COMMENT = re.compile(r"\s*(?:#+ |;)")
_THREE_NUMBERS = re.compile(r"(?<![0-9])[0-9]+[ ,]+[0-9]+[ ,]+[0-9]")


class Promise(NamedTuple):
    """What a size line says of the board being read: its width, and whether any of its rows are still to come."""

    width: int = 0
    owes_rows: bool = False

    @property
    def is_kept(self) -> bool:
        return bool(self.width) and not self.owes_rows


def settled(place: Place, promise: Promise, source: Excerpt) -> Line:
    """The line as a row, or in the role that it has instead. One that is left out in doubt is reported."""
    line, near = place.line, place.near
    match line.role:
        case Role.STROKE if "|" in line.text:
            return line._replace(role=Role.FRAME if _is_table_rule(place) else Role.ROW)
        case Role.STROKE if _is_stroke_a_row(place, promise, source):
            return line._replace(role=Role.ROW)
        case Role.EMPTY if _is_empty_row(place, promise, source):
            return line._replace(role=Role.ROW)
        case Role.NUMBER | Role.PAIR if near.has_empty_cells and place.is_as_wide:
            return line._replace(role=Role.ROW)
        case Role.ODD if _is_odd_row(place, promise):
            return line._replace(role=Role.ROW)
        case Role.NOTED if cells := _cells_before_note(place, promise):
            return line._replace(text=cells, role=Role.ROW)
        case Role.NOTED | Role.TITLE if near.delimiter and _is_sheet_row_with_word(place):
            return line._replace(text=line.typed, role=Role.ROW)
        case Role.BORDER:
            return line._replace(role=Role.FRAME if near.is_boxed else Role.ROW)
        case Role.FRAME if not near.has_bars:
            return line._replace(role=Role.STROKE)
        case Role.NOTED | Role.ODD | Role.TITLE | Role.COMMENT:
            if _could_be_row(place):
                report_skipped(line, source)
            is_comment = line.role is Role.COMMENT or _COMMENT.match(line.typed)
            return line._replace(role=Role.COMMENT if is_comment else Role.TITLE)
    return line


def report_skipped(line: Line, source: Excerpt) -> None:
    source.warn(f"skipped {quoted(line.typed)}, which touches the board and may be part of it", line.number)


def report_taken(line: Line, source: Excerpt) -> None:
    shown = quoted(line.text) if line.role is not Role.EMPTY else "this empty row"
    source.warn(f"took {shown} for a row of the board; if it is not one, remove it", line.number)


def _is_table_rule(place: Place) -> bool:
    """`|-|-|` lies under the header of a Markdown table, unless the table's white cells are dashes."""
    text, near, above = place.line.text, place.near, place.above
    if near.is_tracks or "-" not in near.symbols or all(len(row.text) != len(text) for row in near.rows):
        return True
    return above is not None and above.role in (Role.LABELS, Role.TITLE, Role.EMPTY) and " " not in text.strip()


def _is_stroke_a_row(place: Place, promise: Promise, source: Excerpt) -> bool:
    """A line of one symbol is a row if the board may use that symbol, and is as wide and as widely spaced."""
    line, near = place.line, place.near
    symbol, width = line.text.strip()[0], len(symbols_in(line.text))
    if near.delimiter or (near.is_spaced and not is_spaced(line.text) and symbol != "_"):
        return False
    if promise.owes_rows and width == promise.width:
        return symbol in "_#*" or (symbol in DASHES and near.symbols.isdisjoint(DOTS) and not near.is_tracks)
    if not near.rows:
        return promise.owes_rows and symbol in WHITES
    if near.is_spaced != is_spaced(line.text):
        return False
    if not _may_use(near, symbol):
        if place.is_as_wide and (symbol in "_#*═─" or near.symbols <= set(DOTS)) and not place.touches_title:
            report_skipped(line, source)
        return False
    # A row that is one cell out is kept where it cannot be a rule, so that its error names it.
    is_mistyped = abs(width - max(near.widths)) <= 1 and (place.is_between_rows or promise.owes_rows)
    if (place.is_as_wide or is_mistyped) and not (promise.is_kept and symbol != "_"):
        return bool(promise.width) or _is_row_of_unsized_board(place, symbol, source)
    if width <= max(near.widths) + 1 and (place.is_as_wide or not place.touches_title):
        report_skipped(line, source)
    return False


def _may_use(near: Paragraph, symbol: str) -> bool:
    if symbol in WHITES:
        return symbol in near.symbols or (near.symbols.isdisjoint(WHITES) and not near.is_tracks)
    return symbol == "#" and (symbol in near.symbols or near.symbols.isdisjoint("Xx_" + DASHES))


def _is_row_of_unsized_board(place: Place, symbol: str, source: Excerpt) -> bool:
    """With no size to go by, a row that could as well be an underline or a rule is reported."""
    line, above = place.line, place.above
    if above and above.role is Role.TITLE and place.touches_title and symbol == "-" and not is_spaced(line.text):
        underlines = len(above.typed.strip()) == len(line.text.strip())
        (report_skipped if underlines else report_taken)(line, source)
        return not underlines
    if symbol == "#" and not place.is_between_rows:
        report_taken(line, source)
    return True


def _is_empty_row(place: Place, promise: Promise, source: Excerpt) -> bool:
    line, near = place.line, place.near
    if near.is_tracks and not near.delimiter:
        return set(line.text) <= set(BARS + " ")  # Upright pieces, with spaces between.
    if not (near.has_empty_cells and near.delimiter in line.text):
        return False
    if line.text.isspace() and not (place.is_as_wide and (place.above or place.below)):
        return False
    is_header = _is_table_header(place)
    if not promise.width and (is_header or place.touches_title):
        (report_skipped if is_header else report_taken)(line, source)
    return not is_header


def _is_table_header(place: Place) -> bool:
    """A Markdown table must have a header, so people leave it empty."""
    line, above, below, _ = place
    is_first = above is None or not above.text.lstrip().startswith(("+", "|"))
    return "|" in line.text and is_first and below is not None and below.role in (Role.FRAME, Role.STROKE)


def _is_odd_row(place: Place, promise: Promise) -> bool:
    """A line of strange symbols is kept if it is as wide as a row, so that its error names them."""
    text, near = place.line.text, place.near
    symbols = symbols_in(text)
    if promise.owes_rows and len(symbols) in (promise.width, promise.width + near.is_tracks):
        return True
    if near.is_tracks and len(text.split()) > 2 and text.rstrip()[-1].isdigit():
        return True
    if promise.is_kept and not near.symbols.issuperset(re.sub("[0-9]", "", symbols)):
        return False
    return place.is_as_wide or (place.is_between_rows and is_mostly_cells(symbols) and not is_numbering(text))


def _is_sheet_row_with_word(place: Place) -> bool:
    """A title fills one cell of a spreadsheet, or two with its number. A row with `NaN` in it has others."""
    typed, near = place.line.typed, place.near
    return near.width(typed) in near.widths and len(_single_cells(typed, near)) > 1 - place.is_between_rows


def _single_cells(text: str, near: Paragraph) -> list[str]:
    return [cell for field in text.split(near.delimiter) if (cell := field.strip(' "')) in CELL_SYMBOLS]


def _cells_before_note(place: Place, promise: Promise) -> str | None:
    """The cells of a line that goes on in words, if it is a row."""
    text, near = place.line.text, place.near
    if near.is_tracks:
        return _tracks_row_before_note(text, near)
    if near.delimiter:
        text = text.rstrip(" ")
        text = text.removesuffix('"') if text.count('"') % 2 else text
        if near.width(text) > max(near.widths):  # The note has a column of its own.
            text = text.removesuffix(near.delimiter)
        return text if near.width(text) >= min(near.widths) - 1 else None
    words = before_wide_gap(text).split()
    is_expected = promise.owes_rows or place.is_between_rows
    is_ornament = len(set("".join(words))) == 1 and words[0][0] in "#*-="
    if (is_ornament or is_numbering(text)) and not is_expected and before_wide_gap(text) == text.rstrip():
        return None
    # The note itself may start with a dash or a number.
    for count in range(len(words), max(len(words) - 3, 0), -1):
        row = " ".join(words[:count])
        if len(symbols_in(row)) in (near.widths or {promise.width}) and (is_expected or not is_all_hints(row)):
            return row
    return None


def _tracks_row_before_note(text: str, near: Paragraph) -> str | None:
    text = _NOTE_MARKER.sub("", text).rstrip(" ")
    symbols = symbols_in(text)
    are_hints = is_all_hints(text) and len(symbols) > 2 and not is_numbering(text)
    are_cells = len(symbols) > 2 and not set(DOTS).isdisjoint(symbols) and not is_numbering(text)
    has_piece = len(symbols) > 1 and not set(SURE_PIECES).isdisjoint(symbols)
    return text if are_hints or are_cells or has_piece or near.width(text) in near.widths else None


def _could_be_row(place: Place) -> bool:
    """Whether a line that touches the board is as long as a row and uses its symbols, or holds a row's worth."""
    line, near = place.line, place.near
    if not (near.rows and (place.above or place.below)):
        return False
    text = line.typed[:_LONGEST_LINE]
    if line.role is Role.COMMENT:  # Some people draw a wall as %.
        rest = re.sub("[0-9 ]", "", text)
        return rest[0] == "%" and near.width(text) in near.widths and near.symbols.issuperset(rest[1:])
    if near.is_tracks and _THREE_NUMBERS.search(text):
        return True
    return _could_be_sheet_row(text, near) if near.delimiter else _could_be_plain_row(text, near)


def _could_be_sheet_row(text: str, near: Paragraph) -> bool:
    first, delimiter, _ = text.partition(near.delimiter)
    starts_empty = near.has_empty_cells and not first.strip(' "')
    return bool(delimiter) and (starts_empty or bool(_single_cells(text, near)))


def _could_be_plain_row(text: str, near: Paragraph) -> bool:
    marks = [symbol for symbol in near.symbols if not symbol.isalnum() and symbol not in BARS]
    width = near.width(text)
    is_cut_like_a_row = len(text.split()) == 1 or (near.is_spaced and is_spaced(text))
    if is_cut_like_a_row and width > 2 and abs(width - max(near.widths)) <= 1 and any(map(text.count, marks)):
        return width in near.widths or not text.rstrip().endswith(".")
    stretches = map(symbols_in, re.findall(f"[{re.escape(''.join(near.symbols))}0-9 ]+", text))
    least = max(min(near.widths) - 1, 3)
    return any(len(stretch) >= least and sum(map(stretch.count, marks)) > 1 for stretch in stretches)
