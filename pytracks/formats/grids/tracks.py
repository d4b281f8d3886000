"""Fits a block's cells to a Tracks board, whose hints may lie on either side, above or below, or be left out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from ...errors import InvalidPuzzle, ReadError
from ...puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN, Tracks
from ...puzzles.drafts import DraftTracks
from ..excerpts import WrongEnds, counted, quoted, whole_number
from . import cells
from .blocks import Block
from .cells import BLANK, Row
from .hints import LEFT, NEVER_A_PIECE, RIGHT, count, hinted
from .lines import Line, Role, is_all_hints, is_hint
from .sizes import Size, compare_numbers_above, require_within_limit
from .symbols import BARS, DELIMITERS, DOTS, END_MARKERS, NO_HINT, TRACKS_CELLS

Hints = tuple[int | None, ...]

_RESPELL = str.maketrans(TRACKS_CELLS)
_KNOWN = "".join(TRACKS_CELLS) + BLANK
_EXPECTED = "a cell: _ x + ═ ║ ╔ ╗ ╚ ╝, or - | F 7 L J"
_END_MARKER = re.compile(f"[{END_MARKERS}]")
_LEFT_FRAME = re.compile(rf"\s*(?:[0-9]+|\?)?\s*([{BARS}])")
_RIGHT_FRAME = re.compile(rf".*([{BARS}])\s*(?:[0-9]+|\?)?\s*$")


def read(block: Block) -> Tracks:
    """Tries each way to cut the rows. The hints and the two ends leave no room for a wrong way to fit."""
    if block.size:
        block.size.require_sound()
    if "╪" in block.text or "╫" in block.text:
        raise ReadError("found a Tracks board as `print` draws it, expected one as `convert` writes it")
    errors: list[ReadError | InvalidPuzzle] = []
    for attempt in _attempts(block):
        try:
            return attempt()
        except (ReadError, InvalidPuzzle) as error:
            errors.append(error)
    # An error about the ends comes from a cut that fitted in every other way.
    raise next((error for error in errors if isinstance(error, InvalidPuzzle)), errors[0])


def _attempts(block: Block) -> Iterator[Callable[[], Tracks]]:
    lines = list(block.rows)
    if 0 < len(_END_MARKER.findall("".join(line.text for line in lines))) <= 2:
        lines = [line._replace(text=_END_MARKER.sub(" ", line.text)) for line in lines]
    if gap := cells.delimiter([line for line in lines if line.role is not Role.NUMBER]):
        yield lambda: _fit(cells.fields(lines, gap), block, is_sheet=True)
    yield partial(_fit, cells.words(lines), block)
    for sides in ((_LEFT_FRAME, _RIGHT_FRAME), (_RIGHT_FRAME,), (_LEFT_FRAME,)):
        if unframed := _without_frame(lines, sides):
            yield partial(_fit, cells.words(unframed), block)


def _without_frame(lines: Sequence[Line], sides: Sequence[re.Pattern[str]]) -> list[Line] | None:
    """None unless every row has a bar on these sides, with at most its hint outside. Any other bar is a piece."""
    unframed = []
    for line in lines:
        text = line.text
        for side in sides:
            if frame := side.match(cells.without_punctuation(text)):
                text = f"{text[: frame.start(1)]} {text[frame.end(1) :]}"
            elif not is_all_hints(line.text):
                return None
        unframed.append(line._replace(text=text))
    return unframed


def _fit(rows: list[Row], block: Block, is_sheet: bool = False) -> Tracks:
    numbers, top, rows = _column_hints_apart(rows, block)
    if is_sheet and top:
        rows = cells.without_margins(rows)
    columns = _column_hints(top, block.size) if top else ()
    _require_size(rows, top, len(columns), block)
    listed = block.listed_hints.get("row")
    if top and columns and not listed:
        drawing, hints = _hinted_rows(rows, top, len(columns), is_sheet)
    else:
        drawing = _unhinted(rows, len(columns) or (block.size.width if block.size else None), is_sheet, block)
        words = cells.words([listed])[0].cells if listed else [NO_HINT] * len(rows)
        hints = tuple(_hint(word, "a row hint", listed.number if listed else 0) for word in words)
    if not (top or listed):
        _report_unnamed_hints(block, {len(drawing), len(drawing[0])})
    is_course_layout = bool(top) and not is_sheet
    puzzle = _puzzle(columns or (None,) * len(drawing[0]), hints, drawing, is_course_layout, block)
    compare_numbers_above(numbers, puzzle.height, puzzle.width, block)
    return puzzle


def _report_unnamed_hints(block: Block, lengths: set[int]) -> None:
    """A name such as `across` may mean either set of hints."""
    for line in block.above:
        if line.role is Role.TITLE and count(line) in lengths - {1, 2}:
            advice = "if it holds hints, start it with 'columns:' or 'rows:'"
            block.warn(f"found no hints, and skipped {quoted(line.typed)}; {advice}", line.number)


def _require_size(rows: Sequence[Row], top: Row | None, width: int, block: Block) -> None:
    size = block.size
    if size and size.is_turned(len(rows), width):
        size.report_turned(block)
    elif size:
        if top and width != size.width:
            raise ReadError(f"found {counted(width, 'column hint')}, expected {size.width}", top.line.number)
        size.require_height([row.line.number for row in rows])
    if not rows:
        raise ReadError("found hints but no rows, expected a board")
    require_within_limit(len(rows), width)


def _column_hints_apart(rows: list[Row], block: Block) -> tuple[list[Line], Row | None, list[Row]]:
    """Any numbers that head the board, the column hints if there are any, and the rows."""
    if listed := block.listed_hints.get("column"):
        return [], cells.words([listed])[0], rows
    leading = list(takewhile(lambda row: is_all_hints(row.line.text), rows))
    if block.size and block.size.width == 1 and leading:
        return [], rows[0], rows[1:]
    last = [row for row in rows[1:][-1:] if is_all_hints(row.line.text)]
    candidates = [row for row in leading + last if len(_hint_words(row.cells)) > 1]
    if top := max(candidates, key=lambda row: (len(_filled(row.cells)), len(_hint_words(row.cells))), default=None):
        if top in last:
            numbers = _numbers_above(rows)
            return numbers, top, rows[len(numbers) : -1]
        above = rows[: rows.index(top)]
        if stray := next((row.line for row in above if row.line.role is not Role.NUMBER), None):
            raise ReadError(f"found {quoted(stray.text)} above the column hints, expected only those", stray.number)
        return [row.line for row in above], top, rows[len(above) + 1 :]
    numbers = _numbers_above(rows)
    rest = rows[len(numbers) :]
    if rest and not set(NEVER_A_PIECE + NO_HINT).isdisjoint("".join(row.line.text for row in rest)):
        return [], rows[0], rows[1:]  # The rows have hints, so this line should have been the columns'.
    return numbers, None, rest


def _numbers_above(rows: Sequence[Row]) -> list[Line]:
    """Where spaces are cells, a lone number may be the hint of an empty row: a 0, or one that is set in."""
    lines = [row.line for row in rows]
    has_blanks = set(DOTS + DELIMITERS).isdisjoint("".join(line.text for line in lines))
    numbers = takewhile(lambda line: line.role is Role.NUMBER, lines)
    return list(takewhile(lambda line: not (has_blanks and line.text.startswith((" ", "\t", "0"))), numbers))


def _filled(found: Sequence[str]) -> list[str]:
    return [cell for cell in found if cell != BLANK and cell not in BARS]


def _hint_words(found: Sequence[str]) -> list[str]:
    """Hints of one digit each may be packed."""
    words = _filled(found)
    return list(words[0]) if len(words) == 1 else words


def _column_hints(top: Row, size: Size | None) -> Hints:
    words = _filled(top.cells) if size and size.width == 1 else _hint_words(top.cells)
    return tuple([_hint(word, "a column hint", top.line.number) for word in words])


def _hint(word: str, meaning: str, number: int) -> int | None:
    return None if word == NO_HINT else whole_number(word.strip(), meaning, number)


def _hinted_rows(rows: Sequence[Row], top: Row, width: int, is_sheet: bool) -> tuple[list[str], Hints]:
    lines = [row.line for row in rows]
    on_left = hinted(lines, LEFT) > hinted(lines, RIGHT)
    indent = top.line.text.removesuffix(top.line.text.lstrip())
    drawing, hints = [], []
    for line, found in cells.padded(rows, width + 1) if is_sheet and on_left else rows:
        words, hint = _hint_apart(found, width, on_left, is_sheet)
        hints.append(_hint(hint, "the row's hint", line.number))
        symbols = _checked_symbols(words, hint, line.number)
        is_title = on_left and not symbols and (hints[-1] or 0) > width
        if len(symbols) < width and not (is_sheet or is_title):
            symbols = _spaced_out(cells.without_punctuation(line.text), hint, width, indent, on_left) or symbols
        drawing.append(_require_width(symbols, width, line.number))
    return drawing, tuple(hints)


def _hint_apart(found: list[str], width: int, on_left: bool, is_sheet: bool) -> tuple[list[str], str]:
    """The words that hold a row's cells, and its hint. In a packed row the width shows where the hint starts."""
    if not found:
        return [], ""
    words, hint = (found[1:], found[0]) if on_left else (found[:-1], found[-1])
    symbols = "".join(found)
    if is_sheet or is_hint(hint) or len(symbols) <= width:
        return words, hint
    packed, glued = (symbols[-width:], symbols[:-width]) if on_left else (symbols[:width], symbols[width:])
    return ([packed], glued) if is_hint(glued) else (words, hint)


def _checked_symbols(words: Sequence[str], hint: str, number: int) -> str:
    symbols = "".join(words)
    if strays := symbols.strip(_KNOWN):
        if hint and strays in (words[0], words[-1]) and is_hint(strays):
            raise ReadError(f"found the hints {quoted(strays)} and {quoted(hint)} in this row, expected one", number)
        raise ReadError(f"found {quoted(strays[0])}, expected {_EXPECTED}", number)
    return symbols


def _spaced_out(text: str, hint: str, width: int, indent: str, on_left: bool) -> str | None:
    """The cells of a row in which spaces are cells."""
    if on_left:
        return cells.cells_at(text.replace(hint, " " * len(hint), 1).expandtabs(), len(indent.expandtabs()), width)
    return cells.by_position(text.rstrip()[: -len(hint)], width, indent)


def _require_width(symbols: str, width: int, number: int) -> str:
    if len(symbols) != width:
        is_plain = len(symbols) > width or BLANK in symbols or not set(DOTS).isdisjoint(symbols)
        advice = "" if is_plain else " (an empty cell is a space, then the gap)"
        raise ReadError(f"found {counted(len(symbols), 'cell')} in this row, expected {width}{advice}", number)
    return symbols


def _unhinted(rows: Sequence[Row], width: int | None, is_sheet: bool, block: Block) -> list[str]:
    drawing = [_checked_symbols(found, "", line.number) for line, found in rows]
    require_within_limit(len(rows), max(map(len, drawing)))
    if is_sheet:
        drawing = [symbols.ljust(width or max(map(len, drawing))) for symbols in drawing]
    elif set(DOTS + "xX").isdisjoint("".join(drawing)):
        drawing = _drawn_on_spaces([row.line.text.expandtabs().rstrip() for row in rows], width, block) or drawing
    width = width or len(drawing[0])
    return [_require_width(symbols, width, row.line.number) for symbols, row in zip(drawing, rows, strict=True)]


def _drawn_on_spaces(texts: Sequence[str], width: int | None, block: Block) -> list[str] | None:
    """A track with nothing around it. No symbol shows an empty column at either side, so only a size can."""
    offsets = {offset for text in texts for offset, symbol in enumerate(text) if symbol != BLANK}
    if not offsets:
        return None
    left, right = min(offsets), max(offsets)
    pitch = 2 if all((offset - left) % 2 == 0 for offset in offsets) else 1
    if width is None and left:
        block.warn("took the spaces before the track for a margin; if they are cells, add a line such as 'size 8x8'")
    start = left % pitch if width and right < pitch * width else left
    drawing = [cells.cells_at(text, start, width or (right - left) // pitch + 1, pitch) for text in texts]
    return None if None in drawing else [symbols or "" for symbols in drawing]


def _puzzle(columns: Hints, rows: Hints, drawing: Sequence[str], is_course_layout: bool, block: Block) -> Tracks:
    """In a course file a space is a cell with no track. Elsewhere it is so only once all the track is drawn."""
    text = "\n".join(drawing).translate(_RESPELL)
    pieces = sum(map(text.count, PIECE_SIDES))
    is_finished = None not in rows and pieces >= sum(hint or 0 for hint in rows) and UNKNOWN not in text
    givens = text.replace(BLANK, NO_TRACK if is_course_layout or is_finished else UNKNOWN).split("\n")
    try:
        return Tracks(columns, rows, tuple(givens))
    except InvalidPuzzle as error:
        if "ends" not in str(error):
            raise
        border = givens[0] + givens[-1] + "".join(row[0] + row[-1] for row in givens)
        shapeless = _END_MARKER.findall("".join(line.text for line in block.rows))
        shapeless += [cell for cell in border if cell == SOME_TRACK]
        advice = f"; {shapeless[0]!r} has no shape, so draw each end as a piece, such as ═ or ║" if shapeless else ""
        raise WrongEnds(f"{error}{advice}", DraftTracks(columns, rows, tuple(givens))) from None
