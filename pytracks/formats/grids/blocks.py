"""Gathers a text's rows into boards, and reports what is left over."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from ...errors import ReadError
from ..excerpts import Excerpt, quoted
from .dialects import DIALECTS, HINT, Dialect, hint_side, is_counting
from .fitting import Pattern, are_left_over, as_row
from .lines import NAMED_HINTS, PAIR, TOKEN, WORDLESS_DOUBTS, Line, Sort, sort_of_symbols, sorted_lines, symbols_in
from .sizes import Size, stated_size

_LEAST_SIDE = 3  # Fewer rows are more likely some of a board, or some other text, than a whole board.
_MOST_WORDY_LINES = 12  # A puzzle's file has a title and a few remarks. With more, it is some other file.


@dataclass
class Board:
    """The lines of one board. `hints` has the lines of `row` and `column` hints, and `above` whatever heads it."""

    size: Size | None = None
    above: list[Line] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)
    hints: dict[str, Line] = field(default_factory=dict)
    dialect: Dialect = DIALECTS[-2]

    @property
    def pattern(self) -> Pattern:
        return Pattern([row.text for row in self.rows], self.dialect)

    @property
    def is_tracks(self) -> bool:
        return bool(self.hints) or self.dialect.is_tracks

    @property
    def line_numbers(self) -> list[int]:
        return [line.number for line in (*self.rows, *self.hints.values())] + ([self.size.line] if self.size else [])


class Block(Excerpt):
    """The text of one board. It has a `fault` if it is already known that it cannot be read."""

    def __init__(self, excerpt: Excerpt, board: Board, fault: ReadError | None = None) -> None:
        vars(self).update(vars(excerpt))
        self.board, self.fault = board, fault


def split(source: Excerpt, is_among_others: bool) -> Iterator[Block]:
    try:
        lines = sorted_lines(source)
    except ReadError as error:
        yield Block(source, Board(), error)
        return
    is_all_doubtful = not is_among_others and all(line.sort not in (Sort.ROW, Sort.SIZE) for line in lines)
    boards = [board for section in _sections(lines) for board in _boards(*section, is_all_doubtful, source)]
    texts = source.text.split("\n")
    # A file of sized boards with blank lines between, as pytracks writes it, is trusted if any of them has white.
    is_set = any(board.size and board.pattern.whites for board in boards)
    blocks = []
    for board in boards:
        first, last = min(board.line_numbers) - source.line, max(board.line_numbers) - source.line
        block = Block(source.part("\n".join(texts[first : last + 1]), first + source.line), board)
        stands_apart = not (first and texts[first - 1].strip())
        block.is_trusted |= is_set and stands_apart and bool(board.size and board.size.height == len(board.rows))
        blocks.append(block)
    whole = [block.board for block in blocks if not _is_scrap(block)]
    for before, block in zip([None, *blocks], blocks, strict=False):
        if not _is_scrap(block) or not (whole or is_among_others):
            yield block
        elif _could_be_a_row_of(block.board, whole):
            yield Block(block, block.board, ReadError(f"found {quoted(block.text)} on its own, expected it in a board"))
        elif not (before and _is_scrap(before) and before.line + 1 == block.line):
            block.warn(f"skipped {quoted(block.text.splitlines()[0])}, which is in no board")
    _report_other_text(lines, whole, source)


def _is_scrap(block: Block) -> bool:
    """A lone row, or numbers such as a list of lights, make a board only where there is no other."""
    rows, size = block.board.rows, block.board.size
    if not size:
        return len(rows) + bool(rows and block.board.hints) < 2
    is_numbers = all(symbols_in(row.text).isdigit() for row in rows)
    return is_numbers and not (size.is_named or size.is_placeholder or block.is_trusted)


def _could_be_a_row_of(scrap: Board, boards: Sequence[Board]) -> bool:
    widths = {len(symbols_in(board.rows[-1].text)) for board in boards if board.rows}
    return not scrap.size and any(len(symbols_in(row.text)) in widths for row in scrap.rows)


def _report_other_text(lines: Sequence[Line], boards: Sequence[Board], source: Excerpt) -> None:
    """Source code and prose hold a few lines, here and there, that happen to make a board."""
    if boards and not source.is_trusted and not any(board.size or board.hints for board in boards):
        rows, others = sum(len(board.rows) for board in boards), sum(line.sort is Sort.WORDS for line in lines)
        is_tiny = all(min(len(board.rows), *board.pattern.widths) < _LEAST_SIDE for board in boards)
        if others > (len(boards) if is_tiny else rows + _MOST_WORDY_LINES):
            source.warn(f"took this for a board, and skipped {others} lines of other text", boards[0].rows[0].number)


def _sections(lines: Sequence[Line]) -> Iterator[tuple[Size | None, list[Line]]]:
    """Each size, with the lines under it. Two numbers may instead be a row that the size above still calls for."""
    size: Size | None = None
    section: list[Line] = []
    drawn = 0
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        is_owed = size and drawn < size.height and (size.is_named or size.width == len(symbols_in(line.text)))
        is_in_table = section and not line.blanks and section[-1].sort is Sort.ROW and line.typed[-1] in ",;\t"
        if line.sort is Sort.SIZE and (is_owed or is_in_table) and PAIR.fullmatch(line.typed):
            line = line._replace(sort=Sort.NUMBERS)
        if line.sort is Sort.SIZE:
            yield size, section
            size, section, drawn = stated_size(line, below), [], 0
        else:
            section.append(line)
            drawn += line.sort in (Sort.ROW, *WORDLESS_DOUBTS)
    yield size, section


def _boards(size: Size | None, lines: list[Line], is_all_doubtful: bool, source: Excerpt) -> list[Board]:
    lines = _without_commented_boards(_single_spaced(lines), source)
    if all(line.sort is not Sort.ROW for line in lines):
        lines = _with_likeliest_rows(lines, size, is_all_doubtful)
    settled = [pair for paragraph in _paragraphs(lines, size) for pair in _settled(paragraph, size)]
    lines, patterns = [line for line, _ in settled], [pattern for _, pattern in settled]
    height = size.height_of(_drawn_width(lines, patterns[0])) if size and lines else 0
    if height:
        lines = _of_height(lines, patterns[0], height, source)
    _report_left_out(lines, patterns, source)
    boards = _gathered(zip(lines, patterns, strict=True), size, height, source)
    return [board for width, run in groupby(boards, _unsized_width) for board in _parted(list(run), width, source)]


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Where a blank line follows every row, only more of them make a gap."""
    drawn = (Sort.ROW, *WORDLESS_DOUBTS)
    gaps = [line.blanks for above, line in pairwise(lines) if above.sort in drawn and line.sort in drawn]
    spacing = min(gaps) if len(gaps) > 1 else 0
    return [line._replace(blanks=max(line.blanks - spacing, 0)) for line in lines] if spacing else lines


def _without_commented_boards(lines: list[Line], source: Excerpt) -> list[Line]:
    """A board, such as the answer, may be commented out with `#`: under a comment, or under the board itself."""
    runs = [list(run) for _, run in groupby(lines, lambda line: line.typed.lstrip().startswith("#"))]
    for above, run, below in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        drawn = [line for line in run if line.sort is not Sort.WORDS]
        ends = {(line.typed.strip()[:1], line.typed.strip()[-1:]) for line in drawn}
        if len(drawn) < 2 or ends == {("#", "#")} or not run[0].typed.lstrip().startswith("#"):
            continue
        is_wider = bool(above) and len(symbols_in(drawn[-1].typed)) == len(symbols_in(above[-1].text)) + 1
        goes_on = bool(below) and not below[0].blanks and below[0].sort in (Sort.ROW, Sort.STROKE)
        if (run[0].sort is Sort.WORDS or is_wider) and not goes_on:
            source.warn(f"skipped {quoted(drawn[0].typed)} and the lines like it, as a comment", drawn[0].number)
            run[:] = [line._replace(text="", sort=Sort.COMMENT) for line in run]
    return [line for run in runs for line in run]


def _with_likeliest_rows(lines: list[Line], size: Size | None, is_all_doubtful: bool) -> list[Line]:
    """Where no row is plain, doubtful lines of one width stand in: under a size, or if they are most of the text."""

    def width(line: Line) -> int:
        tokens = TOKEN.findall(line.text)
        return len(tokens) if len(tokens) > 1 else len(symbols_in(line.text))

    doubtful = [line for line in lines if line.sort in WORDLESS_DOUBTS and symbols_in(line.text)]
    noted = [line for line in lines if _is_title(line) and sort_of_symbols(line.text) is Sort.ROW and width(line) > 2]
    if len(noted) > 1:
        doubtful = noted
    elif not size:
        is_run = len(lines) == 1 or any(above.number + 1 == line.number for above, line in pairwise(doubtful))
        doubtful = doubtful if is_all_doubtful and is_run and len(doubtful) >= 2 * sum(map(_is_title, lines)) else []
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
    columns = (len(HINT.findall(line.text)) for line in lines if line.sort is Sort.HINTS and _axis(line) == "column")
    labels = [label for line in lines if line.sort is Sort.ROW for label in pattern.dialect.parts(line.text)[:1]]
    return next(columns, 0) or (max(pattern.widths) - is_counting(labels) if pattern.hint_side is None else 0)


def _of_height(lines: list[Line], pattern: Pattern, height: int, source: Excerpt) -> list[Line]:
    """A size settles what fitting could not: it takes in doubtful lines while rows are lacking, or leaves them out."""
    doubtful = [index for index, line in enumerate(lines) if line.sort in WORDLESS_DOUBTS]
    lacking = height - sum(line.sort is Sort.ROW for line in lines)
    for index in sorted(doubtful, key=lambda index: not pattern.is_as_wide(lines[index].text))[: max(lacking, 0)]:
        lines[index] = as_row(lines[index], lines[index].text)
    rows = [index for index, line in enumerate(lines) if line.sort is Sort.ROW]
    gaps = (count for count in range(height, len(rows)) if _has_gap(lines[rows[count - 1] + 1 : rows[count] + 1]))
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
    if (
        first.was_doubtful
        and symbols_in(first.text)
        and pattern.whites.isdisjoint(first.text)
        and not pattern.has_blanks
    ):
        return 0
    if (last.was_doubtful and set(symbols_in(last.text)) != {"_"}) or (
        max(widths) > min(widths) + 1 and pattern.whites
    ):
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
        if (under_row and pattern.has_blanks and is_sparse) or (
            (under_row or over_row) and pattern.is_much_like_a_row(line)
        ):
            source.warn(f"skipped {quoted(line.typed)}, which touches the board and may be part of it", line.number)
        elif are_left_over(line) and not (above and are_left_over(above)):
            source.warn(f"skipped {quoted(line.typed)}, which is in no board", line.number)


def _has_gap(lines: Sequence[Line]) -> bool:
    """Takes the lines after one row, up to and with the next. One line of a frame is no gap."""
    between = [line.sort for line in lines[:-1]]
    return any(line.blanks for line in lines) or between not in ([], [Sort.FRAME])


def _axis(hints: Line) -> str:
    named = NAMED_HINTS.fullmatch(hints.text)
    return "row" if named and named[1].lower() == "row" else "column"


def _gathered(lines: Iterable[tuple[Line, Pattern]], size: Size | None, height: int, source: Excerpt) -> list[Board]:
    boards = [Board(size)] if size else []
    above: list[Line] = []
    for line, pattern in lines:
        if line.sort not in (Sort.ROW, Sort.HINTS):
            above.append(line)
            continue
        if not (boards and _goes_on(boards[-1], line, pattern, _has_gap([*above, line]), height)):
            boards.append(Board(None, above))
        elif boards[-1].rows and (words := [other for other in above if _is_title(other)]):
            source.warn(f"skipped {quoted(words[0].typed)}, which stands among the rows of a board", words[0].number)
        if not boards[-1].rows or pattern.dialect.is_tracks:
            boards[-1].dialect = pattern.dialect
        if line.sort is Sort.ROW:
            boards[-1].rows.append(line)
        else:
            boards[-1].hints[_axis(line)] = line
        above = []
    return boards


def _is_title(line: Line) -> bool:
    return line.sort is Sort.WORDS and bool(symbols_in(line.typed)) and not line.typed.lstrip().startswith("#")


def _goes_on(board: Board, line: Line, pattern: Pattern, has_gap: bool, height: int) -> bool:
    """A board goes on until a gap. It goes across one while its size calls for rows, or its Tracks rows have hints."""
    latest = board.rows[-_LEAST_SIDE:]
    is_hinted = bool(latest) and hint_side([row.text for row in latest]) is not None
    if line.sort is Sort.HINTS:
        is_wanted = not (has_gap and latest) or ((is_hinted or bool(NAMED_HINTS.match(line.text))) and board.is_tracks)
        return _axis(line) not in board.hints and is_wanted
    if not latest or (board.size and len(board.rows) < height):
        return True
    if any(hints.number > latest[-1].number for hints in board.hints.values()):
        return False
    is_more_tracks = is_hinted and hint_side([line.text]) is not None and (board.is_tracks or pattern.dialect.is_tracks)
    return not has_gap or (is_more_tracks and not board.size)


def _unsized_width(board: Board) -> int:
    """The width of a Light Up board that has no size, or else 0."""
    return 0 if board.size or board.is_tracks else len(board.dialect.parts(board.rows[-1].text))


def _parted(parts: list[Board], width: int, source: Excerpt) -> list[Board]:
    """Parts of one width may be one board or several. Where their shapes leave doubt, it warns."""
    if len(parts) == 1 or not width:
        return parts
    heights = [len(part.rows) for part in parts]
    each_has_title = all(any(line.sort is not Sort.STROKE for line in part.above) for part in parts)
    follow_blanks = all(line.blanks for part in parts[1:] for line in [*part.above, *part.rows][:1])
    is_flat = min(heights) < min(_LEAST_SIDE, width) and (min(heights) == 1 or not each_has_title)
    is_one = (sum(heights) == width and not each_has_title) or max(heights) == 1
    if is_one or is_flat:
        gaps = [line for part in parts[1:] for line in [*part.above, part.rows[0]]]
        is_parted = any(line.blanks or line.sort in WORDLESS_DOUBTS for line in gaps)
        if any(map(_is_title, gaps)) or (is_parted and not is_one):
            advice = "if it starts another, give each board a line of its rows and columns"
            source.warn(f"taking this line to go on with the board above; {advice}", parts[1].rows[0].number)
        return [Board(None, parts[0].above, [row for part in parts for row in part.rows], {}, parts[0].dialect)]
    if (set(heights) == {width}) + each_has_title + follow_blanks < 2:
        advice = "if it does not, remove what parts it from the row above, or start with a line giving rows and columns"
        source.warn(f"taking this line to start another board; {advice}", parts[1].rows[0].number)
    return parts
