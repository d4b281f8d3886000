"""Tells a Tracks board from a Light Up board, by its pieces and by the hints around it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..alphabets import DIGITS
from . import cells
from .cells import BLANK
from .lines import Line, Role, is_all_hints, is_hint
from .sizes import Size
from .symbols import BARS, DASHES, DOTS, END_MARKERS, NO_HINT, PUNCTUATION, SURE_PIECES

LEFT, RIGHT = 0, -1
NEVER_A_PIECE = DIGITS.replace("7", "")

_HINT = re.compile(r"[0-9]+|\?")
_AROUND_ROWS = " \t" + BARS + END_MARKERS + PUNCTUATION
_ONLY_IN_LIGHT_UP = "#*@oO█"
_MOST_HINT_LINES = 3  # A size, a title and the hints themselves.


def is_tracks(lines: Sequence[Line], size: Size | None = None) -> bool:
    """Pieces give a Tracks board away. One without any is known by its hints, so that its error makes sense."""
    symbols = set("".join(line.text for line in lines))
    if not symbols.isdisjoint(SURE_PIECES):
        return True
    if not symbols.isdisjoint(_ONLY_IN_LIGHT_UP):
        return False
    has_corner = not symbols.isdisjoint("JF")
    if (has_corner and any(is_all_hints(line.text) for line in lines)) or _has_hints_around(lines, size):
        return True
    # Without hints, a keyboard's pieces count only where they can be nothing else.
    has_upright = not symbols.isdisjoint(BARS) and any(set(BARS).isdisjoint(line.text) for line in lines)
    has_dash = not symbols.isdisjoint(DASHES + "=") and not symbols.isdisjoint(DOTS)
    if symbols.isdisjoint(NEVER_A_PIECE):
        return has_upright or has_dash or has_corner
    # The column hints may be mistyped, or have a note after them.
    return (has_dash or has_corner) and len(lines) > 2 and all_have_hints(lines[1:])


def _has_hints_around(lines: Sequence[Line], size: Size | None) -> bool:
    """Numbered walls, and the labels of rows and columns, can look like hints too."""
    tops = [line for line in lines if is_hint_line(line) or (line.role is Role.NUMBER and len(line.text.strip()) > 2)]
    tops = tops[:_MOST_HINT_LINES]
    rows = [line for line in lines if line not in tops and line.role is not Role.NUMBER]
    if not (tops and rows and max(hinted(rows, LEFT), hinted(rows, RIGHT)) > len(rows) / 2):
        return False
    gap = cells.delimiter(rows)
    if size and len(lines) == size.height and {cells.width(line.text, gap) for line in lines} == {size.width}:
        return False
    inside = _symbols_between_hints(rows, gap)
    if not inside.isdisjoint("JF"):
        return True
    has_no_piece = inside <= set("xXL") and not any("7" in row.text for row in rows)
    if has_no_piece or not inside.isdisjoint("01234") or _are_numbered(rows):
        return False
    width = max(len(top.text.strip()) if top.role is Role.NUMBER else count(top) for top in tops)
    return not inside.isdisjoint("7" + BARS) or all(cells.width(row.text, gap) > width for row in rows)


def _symbols_between_hints(lines: Sequence[Line], gap: str) -> set[str]:
    unframed = [line._replace(text=line.text.strip(" |")) for line in lines]
    rows = cells.fields(lines, gap) if gap else cells.words(unframed)
    return set("".join("".join(row.cells).replace(BLANK, "").strip(DIGITS + NO_HINT) for row in rows))


def _are_numbered(rows: Sequence[Line]) -> bool:
    numbers = [(_HINT.findall(row.text) or [""])[0] for row in rows]
    return len(rows) > 1 and any(numbers == [str(first + index) for index in range(len(rows))] for first in (0, 1))


def count(line: Line) -> int:
    """How many hints the line could hold."""
    return len(_HINT.findall(line.text))


def is_hint_line(line: Line) -> bool:
    """Whether the line is several hints, and not a spreadsheet's row of a few numbers among empty cells."""
    if not is_all_hints(line.text):
        return False
    text = line.text.strip(' \t,;"') if count(line) > 2 else line.text.strip()
    delimiters = max(*map(text.count, ",;\t"), text.count("|") - 2)
    return count(line) >= max(delimiters, 2)


def hinted(lines: Sequence[Line], side: int) -> int:
    """How many of the lines have a hint on that side."""
    texts = (line.text.strip(_AROUND_ROWS) for line in lines)
    return sum(is_hint(text[side]) for text in texts if text)


def all_have_hints(lines: Sequence[Line]) -> bool:
    """Whether each has one number, on the same side, as rows of Tracks do. A 7 may be a piece."""
    if any(len(_HINT.findall(line.text.replace("7", ""))) > 1 or "#" in line.text for line in lines):
        return False
    return len(lines) in (hinted(lines, LEFT), hinted(lines, RIGHT))
