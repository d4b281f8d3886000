"""Reads a block as a Tracks board, whose hints may lie on either side, above or below, or be left out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...errors import InvalidPuzzle, ReadError
from ...puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN, Tracks
from ...puzzles.drafts import DraftTracks
from ..excerpts import OnlyAnAttempt, counted, quoted, whole_number
from .blocks import Block
from .dialects import BLANK, HINT, LEFT, NOTHING, RIGHT, hint_side, without_punctuation
from .fitting import Pattern
from .lines import NAMED_HINTS, TOKEN, Line, Sort
from .sizes import report_wrong_numbers, require_within_limit
from .symbols import BARS, END_MARKERS, NO_HINT, TRACKS_CELLS

Hints = tuple[int | None, ...]

_RESPELL = str.maketrans(TRACKS_CELLS)
_EXPECTED = "a cell: _ x + ═ ║ ╔ ╗ ╚ ╝, or - | F 7 L J"
_END_MARKER = re.compile(f"[{END_MARKERS}]")
_LEFT_FRAME = re.compile(rf"\s*(?:[0-9]+|\?)?\s*([{BARS}])")
_RIGHT_FRAME = re.compile(rf".*([{BARS}])\s*(?:[0-9]+|\?)?\s*$")


def read(block: Block) -> Tracks:
    """A bar at the side of every row may be track or a frame. The hints and the two ends let only one of them fit."""
    if block.board.size:
        block.board.size.require_sound()
    if not (rows := block.board.rows):
        raise ReadError("found hints but no board, expected a line of cells for each row, with the ends as pieces")
    require_within_limit(len(rows) - 1, 1)
    if len(_END_MARKER.findall("".join(row.text for row in rows))) <= 2:
        rows = [row._replace(text=_END_MARKER.sub(" ", row.text)) for row in rows]
    errors: list[ReadError | InvalidPuzzle] = []
    for unframed in _without_frames(rows):
        try:
            return _puzzle(unframed, block)
        except (ReadError, InvalidPuzzle) as error:
            errors.append(error)
    # An error about the ends comes from a reading that fitted in every other way.
    raise next((error for error in errors if isinstance(error, InvalidPuzzle)), errors[0])


def _without_frames(rows: list[Line]) -> Iterator[list[Line]]:
    yield rows
    for sides in ((_LEFT_FRAME, _RIGHT_FRAME), (_RIGHT_FRAME,), (_LEFT_FRAME,)):
        bars = [[bar.start(1) for side in sides if (bar := side.match(row.text))] for row in rows]
        if all(len(set(found)) == len(sides) for found in bars):
            texts = (_blanked(row.text, found) for row, found in zip(rows, bars, strict=True))
            yield [row._replace(text=text) for row, text in zip(rows, texts, strict=True)]


def _blanked(text: str, offsets: Sequence[int]) -> str:
    return "".join(" " if offset in offsets else symbol for offset, symbol in enumerate(text))


def _puzzle(rows: list[Line], block: Block) -> Tracks:
    board, pattern = block.board, block.board.pattern
    top, side = board.hints.get("column"), board.hints.get("row")
    if not top and set("012345689?").intersection("".join(row.text for row in rows)):
        top, *rows = rows  # The rows have hints, so this line should have been the columns'.
    columns = _hints(top, "a column hint", is_one=bool(board.size and board.size.width == 1)) if top else ()
    if top and not side:
        _require_size(rows, top, len(columns), block)
        if hint_side([row.text for row in rows]) is None:
            problem = "found no number here, expected the row's hint at its end, or a line such as 'rows: 0 2 2 2'"
            raise ReadError(problem, rows[0].number)
        drawing, hints = _hinted(rows, top, len(columns), pattern)
    else:
        drawing = _unhinted(rows, len(columns), pattern, block)
        hints = _hints(side, "a row hint") if side else (None,) * len(rows)
        if not (top or side):
            _require_every_row(drawing, rows, block)
        _require_size(rows, top, len(drawing[0]), block)
    require_within_limit(len(drawing), len(drawing[0]))
    text = "\n".join(drawing).translate(_RESPELL)
    is_finished = None not in hints and sum(map(text.count, PIECE_SIDES)) >= sum(hint or 0 for hint in hints)
    givens = tuple(text.replace(BLANK, NO_TRACK if is_finished and UNKNOWN not in text else UNKNOWN).split("\n"))
    puzzle = _with_two_ends(DraftTracks(columns or (None,) * len(drawing[0]), hints, givens), block)
    report_wrong_numbers(board.above, puzzle.height, puzzle.width, block)
    return puzzle


def _hints(line: Line, meaning: str, is_one: bool = False) -> Hints:
    named = NAMED_HINTS.fullmatch(line.text)
    words = TOKEN.findall(without_punctuation(named[2] if named else line.text))
    is_packed = len(words) == 1 and not is_one
    return tuple([_hint(word, meaning, line.number) for word in (words[0] if is_packed else words)])


def _hint(word: str, meaning: str, number: int) -> int | None:
    return None if word == NO_HINT else whole_number(word.strip(), meaning, number)


def _require_size(rows: Sequence[Line], top: Line | None, width: int, block: Block) -> None:
    if (size := block.board.size) and size.is_turned(len(rows), width):
        size.report_turned(block)
    elif size:
        if width != size.width:
            found = counted(width, "column hint") if top else f"{counted(width, 'cell')} in this row"
            raise ReadError(f"found {found}, expected {size.width}", (top or rows[0]).number)
        size.require_height([row.number for row in rows])
    if not rows:
        raise ReadError("found no rows, expected a board")


def _hinted(rows: Sequence[Line], top: Line, width: int, pattern: Pattern) -> tuple[list[str], Hints]:
    side = LEFT if hint_side([row.text for row in rows]) == LEFT else RIGHT
    dialect, drawing, hints = pattern.dialect, [], []
    margin = max(len(list(takewhile(BLANK.__eq__, dialect.parts(top.text)))) - (side == LEFT), 0)
    for row in rows:
        parts = dialect.parts(row.text)
        while parts[-1:] == [BLANK]:
            parts.pop()
        if dialect.is_table:  # A spreadsheet may have a margin, and may leave out the empty cells that end a row.
            parts = parts[margin:] if set(parts[:margin]) == {BLANK} else parts
            parts += [BLANK] * (width + 1 - len(parts)) * (side == LEFT)
        cells, hint = _hint_apart(parts, width if dialect.gap == NOTHING else len(parts), side)
        hints.append(_hint(hint, "the row's hint", row.number))
        symbols = _symbols(cells, row.number, hint)
        if len(symbols) != width and dialect.gap not in (",", ";"):
            symbols = _by_position(row.text, hint, width, top.text, side) or symbols
        drawing.append(_of_width(symbols, width, row.number))
    return drawing, tuple(hints)


def _hint_apart(parts: list[str], width: int, side: int) -> tuple[list[str], str]:
    """A row's cells, and its hint. In a packed row, the hint is every digit beyond the width."""
    beyond = "".join(parts[:-width] if side == LEFT else parts[width:])
    count = len(parts) - width if beyond.isdigit() else 1
    return (parts[count:], "".join(parts[:count])) if side == LEFT else (parts[:-count], "".join(parts[-count:]))


def _symbols(cells: Sequence[str], number: int, hint: str = "") -> str:
    for cell in cells:
        if strays := cell.strip("".join(TRACKS_CELLS) + BLANK):
            if hint and HINT.fullmatch(cell) and cell in (cells[0], cells[-1]):
                raise ReadError(f"found the hints {quoted(cell)} and {quoted(hint)} in this row, expected one", number)
            raise ReadError(f"found {quoted(cell if cell.isalpha() else strays[0])}, expected {_EXPECTED}", number)
    return "".join(cells)


def _of_width(symbols: str, width: int, number: int) -> str:
    if len(symbols) != width:
        is_plain = len(symbols) > width or BLANK in symbols or UNKNOWN in symbols.translate(_RESPELL)
        advice = "" if is_plain else " (an empty cell is a space, then the gap)"
        raise ReadError(f"found {counted(len(symbols), 'cell')} in this row, expected {width}{advice}", number)
    return symbols


def _by_position(text: str, hint: str, width: int, top: str, side: int) -> str | None:
    """An answer's row has two characters to a cell, under the column hints, and a space for a cell with no track."""
    text, indent = without_punctuation(text).rstrip(), top.removesuffix(top.lstrip())
    text = text.replace(hint, " " * len(hint), 1) if side == LEFT else text.removesuffix(hint)
    # A tab may stand for a gap, or for a run of spaces.
    layouts = [(text.expandtabs(stop), len(indent.expandtabs(stop))) for stop in (8, 4, 1)]
    exact = [(row, start) for row, start in layouts if len(row) == start + 2 * width]
    row, start = layouts[0]
    # A row that is too long is either indented further than the column hints, or has its hint further off.
    too_long = [(row, start), (row, len(row) - 2 * width)] if len(row) > start + 2 * width else []
    readings = {_cells_at(row, start, width) for row, start in (layouts[:1] if side == LEFT else exact or too_long)}
    found = [cells.replace(BLANK, NO_TRACK) for cells in readings if cells]
    return found[0] if len(found) == 1 else None


def _cells_at(row: str, start: int, width: int, pitch: int = 2) -> str | None:
    """The characters `pitch` apart from `start`, or None if there are any others."""
    cells = row[start : start + pitch * width : pitch].ljust(width)
    return cells if cells.replace(BLANK, "") == row.replace(BLANK, "") else None


def _unhinted(rows: Sequence[Line], width: int, pattern: Pattern, block: Block) -> list[str]:
    drawing = [_symbols(pattern.dialect.parts(row.text), row.number) for row in rows]
    require_within_limit(len(rows), max(map(len, drawing)))
    stated = width or (block.board.size.width if block.board.size else 0)
    if pattern.dialect.is_table:
        drawing = [symbols.ljust(stated or max(map(len, drawing))) for symbols in drawing]
    elif pattern.has_blanks:
        drawing = _drawn_on_spaces([row.text.expandtabs().rstrip() for row in rows], stated, block) or drawing
    return [_of_width(cells, width or len(drawing[0]), row.number) for cells, row in zip(drawing, rows, strict=True)]


def _drawn_on_spaces(texts: Sequence[str], width: int, block: Block) -> list[str] | None:
    """A track with nothing around it. No symbol shows an empty column at either side, so only a size can."""
    offsets = {offset for text in texts for offset, symbol in enumerate(text) if symbol != BLANK}
    left, right = min(offsets, default=0), max(offsets, default=0)
    pitch = 2 if all((offset - left) % 2 == 0 for offset in offsets) else 1
    if left and not width:
        block.warn("took the spaces before the track for a margin; if they are cells, add a line such as 'size 8x8'")
    start = left % pitch if right < pitch * width else left
    drawing = [_cells_at(text, start, width or (right - left) // pitch + 1, pitch) for text in texts]
    return None if None in drawing else [cells or "" for cells in drawing]


def _require_every_row(drawing: Sequence[str], rows: Sequence[Line], block: Block) -> None:
    """With no hints, a row that has no track is a blank line. Only the puzzle that was set can show where it was."""
    for line in block.board.above:
        if line.sort is Sort.WORDS and len(HINT.findall(line.typed)) in {len(drawing), len(drawing[0])} - {1, 2}:
            advice = "if it holds hints, start it with 'columns:' or 'rows:'"
            block.warn(f"found no hints, and skipped {quoted(line.typed)}; {advice}", line.number)
    if (size := block.board.size) and len(rows) < size.height and not size.is_turned(len(rows), len(drawing[0])):
        track = DraftTracks.blank(tuple(row.translate(_RESPELL).replace(BLANK, UNKNOWN) for row in drawing))
        raise OnlyAnAttempt(f"found {counted(len(rows), 'row')}, expected {size.height}; write x for no track", track)


def _with_two_ends(draft: DraftTracks, block: Block) -> Tracks:
    try:
        return draft.finished()
    except InvalidPuzzle as error:
        border = draft.givens[0] + draft.givens[-1] + "".join(row[0] + row[-1] for row in draft.givens)
        shapeless = _END_MARKER.findall("".join(row.text for row in block.board.rows))
        shapeless += [cell for cell in border if cell == SOME_TRACK]
        advice = f"; {shapeless[0]!r} has no shape, so draw each end as a piece, such as ═ or ║" if shapeless else ""
        raise OnlyAnAttempt(f"{error}{advice}", draft) from None
