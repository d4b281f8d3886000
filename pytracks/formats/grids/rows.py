"""Settles which lines are rows, by the plain rows near them and by any size that they stand under."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ..excerpts import Excerpt, quoted
from .dialects import HINT, is_counting
from .fitting import Pattern, are_left_over, as_row
from .lines import NAMED_HINTS, PAIR, TOKEN, WORDLESS_DOUBTS, Line, Sort, sort_of_symbols, symbols_in
from .sizes import Size, stated_size


class Section(NamedTuple):
    """The lines from one size to the next, each with the pattern near it. The size calls for `height` rows."""

    lines: list[Line]
    patterns: list[Pattern]
    size: Size | None
    height: int


def sections(lines: Sequence[Line]) -> Iterator[tuple[Size | None, list[Line]]]:
    """Each size, with the lines under it. Two numbers may instead be a row that the size above still calls for."""
    size: Size | None = None
    section: list[Line] = []
    drawn = 0
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        is_owed = size and drawn < size.height and (size.is_named or size.width == len(symbols_in(line.text)))
        has_empty_cell = line.typed.endswith((",", ";", "\t")) or line.typed.count("\t") > 1
        is_in_table = section and not line.blanks and section[-1].sort is Sort.ROW and has_empty_cell
        if line.sort is Sort.SIZE and (is_owed or is_in_table) and PAIR.fullmatch(line.typed):
            line = line._replace(sort=Sort.NUMBERS)
        if line.sort is Sort.SIZE:
            yield size, section
            size, section, drawn = stated_size(line, below), [], 0
        else:
            section.append(line)
            drawn += line.sort in (Sort.ROW, *WORDLESS_DOUBTS)
    yield size, section


def settled_section(size: Size | None, lines: list[Line], is_all_doubtful: bool, source: Excerpt) -> Section:
    """`is_all_doubtful` says that the source has no plain row and no size anywhere."""
    lines = _without_commented_boards(_single_spaced(lines), source)
    if all(line.sort is not Sort.ROW for line in lines):
        lines = _with_likeliest_rows(lines, size, is_all_doubtful)
    settled = [pair for paragraph in _paragraphs(lines, size) for pair in _settled(paragraph, size)]
    lines, patterns = [line for line, _ in settled], [pattern for _, pattern in settled]
    height = size.height_of(_drawn_width(lines, patterns[0])) if size and lines else 0
    if height:
        lines = _of_height(lines, patterns[0], height, source)
    _report_left_out(lines, patterns, source)
    return Section(lines, patterns, size, height)


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Where a blank line follows every row, only more of them make a gap."""
    drawn = (Sort.ROW, *WORDLESS_DOUBTS)
    gaps = [line.blanks for above, line in pairwise(lines) if above.sort in drawn and line.sort in drawn]
    spacing = min(gaps) if len(gaps) > 1 else 0
    return [line._replace(blanks=max(line.blanks - spacing, 0)) for line in lines] if spacing else lines


def _without_commented_boards(lines: list[Line], source: Excerpt) -> list[Line]:
    """A board, such as the answer, may be commented out with `#`: under a comment, or under the board itself."""
    runs = [list(run) for _, run in groupby(lines, _may_be_commented)]
    for above, run, below in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        drawn = [line for line in run if line.sort is not Sort.WORDS]
        ends = {(line.typed.strip()[:1], line.typed.strip()[-1:]) for line in drawn}
        if len(drawn) < 2 or ends == {("#", "#")} or not _may_be_commented(run[0]):
            continue
        is_wider = bool(above) and len(symbols_in(drawn[-1].typed)) == len(symbols_in(above[-1].text)) + 1
        goes_on = bool(below) and not below[0].blanks and below[0].sort in (Sort.ROW, Sort.STROKE)
        if (run[0].sort is Sort.WORDS or is_wider) and not goes_on:
            source.warn(f"skipped {quoted(drawn[0].typed)} and the lines like it, as a comment", drawn[0].number)
            run[:] = [line._replace(text="", sort=Sort.COMMENT) for line in run]
    return [line for run in runs for line in run]


def _may_be_commented(line: Line) -> bool:
    """In a table, a `#` that has the first cell to itself is a wall."""
    return bool(re.match(r"\s*#(?! *[,;\t|])", line.typed))


def _with_likeliest_rows(lines: list[Line], size: Size | None, is_all_doubtful: bool) -> list[Line]:
    """Where no row is plain, doubtful lines of one width stand in: under a size, or if they are most of the text."""

    def width(line: Line) -> int:
        tokens = TOKEN.findall(line.text)
        return len(tokens) if len(tokens) > 1 else len(symbols_in(line.text))

    doubtful = [line for line in lines if line.sort in WORDLESS_DOUBTS and symbols_in(line.text)]
    noted = [line for line in lines if is_title(line) and sort_of_symbols(line.text) is Sort.ROW and width(line) > 2]
    if len(noted) > 1:
        doubtful = noted
    elif not size:
        is_run = len(lines) == 1 or any(above.number + 1 == line.number for above, line in pairwise(doubtful))
        doubtful = doubtful if is_all_doubtful and is_run and len(doubtful) >= 2 * sum(map(is_title, lines)) else []
    widths = Counter(map(width, doubtful))
    usual = size.width if size and size.width in widths else max(widths, key=widths.__getitem__, default=0)
    rows = {line for line in doubtful if width(line) == usual or len(widths) == len(doubtful)}
    return [as_row(line, line.text) if line in rows else line for line in lines]


def _paragraphs(lines: Sequence[Line], size: Size | None) -> list[list[Line]]:
    """The stretches that share a dialect. Each ends at a blank line or a title, once it has a board's worth of rows."""
    paragraphs: list[list[Line]] = [[]]
    least, drawn, has_row = min(size.height, size.width) if size else 0, 0, False
    last_row = max((index for index, line in enumerate(lines) if line.sort is Sort.ROW), default=0)
    for index, line in enumerate(lines):
        is_break = line.blanks or (line.sort in (Sort.WORDS, Sort.COMMENT) and len(symbols_in(line.text)) < 3)
        if is_break and has_row and drawn >= least and index <= last_row:
            paragraphs.append([])
            least, has_row = 0, False
        paragraphs[-1].append(line)
        drawn, has_row = drawn + (line.sort in (Sort.ROW, *WORDLESS_DOUBTS)), has_row or line.sort is Sort.ROW
    return paragraphs


def _settled(lines: Sequence[Line], size: Size | None) -> Iterator[tuple[Line, Pattern]]:
    pattern = Pattern.of(lines)
    drawn = [False, *(line.sort in (Sort.ROW, Sort.STROKE) for line in lines), False]
    for index, line in enumerate(lines):
        if size and size.width == 1 and pattern.hint_side is not None and line.number == size.line + 1:
            yield line._replace(sort=Sort.HINTS), pattern  # One column hint looks like any number.
        else:
            is_between_rows = drawn[index] and drawn[index + 2] and not line.blanks
            yield pattern.settled(line, is_between_rows) if pattern.symbols else line, pattern


def _drawn_width(lines: Sequence[Line], pattern: Pattern) -> int:
    columns = (len(HINT.findall(line.text)) for line in lines if line.sort is Sort.HINTS and axis_of(line) == "column")
    labels = [label for line in lines if line.sort is Sort.ROW for label in pattern.dialect.parts(line.text)[:1]]
    return next(columns, 0) or (max(pattern.widths) - is_counting(labels) if pattern.hint_side is None else 0)


def _of_height(lines: list[Line], pattern: Pattern, height: int, source: Excerpt) -> list[Line]:
    """A size settles what fitting could not: it takes in doubtful lines while rows are lacking, or leaves them out."""
    doubtful = [index for index, line in enumerate(lines) if line.sort in WORDLESS_DOUBTS]
    lacking = height - sum(line.sort is Sort.ROW for line in lines)
    for index in sorted(doubtful, key=lambda index: not pattern.is_as_wide(lines[index].text))[: max(lacking, 0)]:
        lines[index] = as_row(lines[index], lines[index].text)
    rows = [index for index, line in enumerate(lines) if line.sort is Sort.ROW]
    gaps = (count for count in range(height, len(rows)) if has_gap_in(lines[rows[count - 1] + 1 : rows[count] + 1]))
    rows = rows[: next(gaps, len(rows))]
    while len(rows) > height and (edge := _spare_edge(lines[rows[0]], lines[rows[-1]], pattern)) is not None:
        has_symbols = symbols_in(lines[rows[edge]].text) or not symbols_in(lines[rows[0]].text + lines[rows[-1]].text)
        line = lines[index := rows.pop(edge)]
        if has_symbols:
            source.warn(f"skipped {quoted(line.typed)}, for which the size has no room", line.number)
        lines[index] = line._replace(sort=Sort.FRAME)
    return lines


def _spare_edge(first: Line, last: Line, pattern: Pattern) -> int | None:
    """Which of the first and last rows may be something else: a rule, say, or a program's chatter."""
    widths = [len(pattern.dialect.parts(row.text)) for row in (first, last)]
    has_no_white = symbols_in(first.text) and pattern.whites.isdisjoint(first.text) and not pattern.has_blanks
    if first.was_doubtful and has_no_white:
        return 0
    is_misfit = max(widths) > min(widths) + 1 and pattern.whites
    if is_misfit or (last.was_doubtful and set(symbols_in(last.text)) != {"_"}):  # Nobody's chatter is underscores.
        return -1
    return None if symbols_in(first.text) else 0


def _report_left_out(lines: Sequence[Line], patterns: Sequence[Pattern], source: Excerpt) -> None:
    for index, (line, pattern) in enumerate(zip(lines, patterns, strict=True)):
        if line.sort in (Sort.ROW, Sort.HINTS, Sort.FRAME) or not pattern.symbols:
            continue
        above = lines[index - 1] if index and not line.blanks else None
        below = lines[index + 1] if index + 1 < len(lines) and not lines[index + 1].blanks else None
        under_row, over_row = (other is not None and other.sort is Sort.ROW for other in (above, below))
        # Where cells may be empty, one number or a few words can be all that a row holds.
        is_sparse = line.sort is Sort.NUMBERS or (pattern.dialect.is_table and pattern.is_as_wide(line.typed))
        may_be_last_row = under_row and pattern.has_blanks and is_sparse
        if may_be_last_row or ((under_row or over_row) and pattern.is_much_like_a_row(line)):
            source.warn(f"skipped {quoted(line.typed)}, which touches the board and may be part of it", line.number)
        elif are_left_over(line) and not (above and are_left_over(above)):
            source.warn(f"skipped {quoted(line.typed)}, which is in no board", line.number)


def has_gap_in(lines: Sequence[Line]) -> bool:
    """Takes the lines after one row, up to and with the next. One line of a frame is no gap."""
    between = [line.sort for line in lines[:-1]]
    return any(line.blanks for line in lines) or between not in ([], [Sort.FRAME])


def axis_of(hints: Line) -> str:
    named = NAMED_HINTS.fullmatch(hints.text)
    return "row" if named and named[1].lower() == "row" else "column"


def is_title(line: Line) -> bool:
    return line.sort is Sort.WORDS and bool(symbols_in(line.typed)) and not line.typed.lstrip().startswith("#")
