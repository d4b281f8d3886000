"""Gathers the rows of a section into boards, by their hints and by the gaps between them."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import groupby

from ..excerpts import Excerpt, quoted
from .dialects import DIALECTS, Dialect, hint_side
from .fitting import Pattern
from .lines import NAMED_HINTS, WORDLESS_DOUBTS, Line, Sort
from .rows import Section, axis_of, has_gap_in, is_title
from .sizes import Size

LEAST_SIDE = 3  # Fewer rows are more likely some of a board, or some other text, than a whole board.


@dataclass
class Board:
    """The lines of one board. `hints` has the lines of `row` and `column` hints, and `above` whatever heads it."""

    size: Size | None = None
    above: list[Line] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)
    hints: dict[str, Line] = field(default_factory=dict)
    dialect: Dialect = DIALECTS[0]  # It matters only once there are rows.

    @property
    def pattern(self) -> Pattern:
        return Pattern([row.text for row in self.rows], self.dialect)

    @property
    def is_tracks(self) -> bool:
        return bool(self.hints) or self.dialect.is_tracks

    @property
    def line_numbers(self) -> list[int]:
        return [line.number for line in (*self.rows, *self.hints.values())] + ([self.size.line] if self.size else [])


def boards_in(section: Section, source: Excerpt) -> list[Board]:
    runs = groupby(_gathered(section, source), _unsized_width)
    return [board for width, run in runs for board in _parted(list(run), width, source)]


def _gathered(section: Section, source: Excerpt) -> list[Board]:
    lines, patterns, size, height = section
    boards = [Board(size)] if size else []
    above: list[Line] = []
    for line, pattern in zip(lines, patterns, strict=True):
        if line.sort not in (Sort.ROW, Sort.HINTS):
            above.append(line)
            continue
        if not (boards and _goes_on(boards[-1], line, pattern, has_gap_in([*above, line]), height)):
            boards.append(Board(None, above))
        elif boards[-1].rows and (words := [other for other in above if is_title(other)]):
            source.warn(f"skipped {quoted(words[0].typed)}, which stands among the rows of a board", words[0].number)
        if not boards[-1].rows or pattern.dialect.is_tracks:
            boards[-1].dialect = pattern.dialect
        if line.sort is Sort.ROW:
            boards[-1].rows.append(line)
        else:
            boards[-1].hints[axis_of(line)] = line
        above = []
    return boards


def _goes_on(board: Board, line: Line, pattern: Pattern, has_gap: bool, height: int) -> bool:
    """A board goes on until a gap. It goes across one while its size calls for rows, or its Tracks rows have hints."""
    latest = board.rows[-LEAST_SIDE:]
    is_hinted = bool(latest) and hint_side([row.text for row in latest]) is not None
    if line.sort is Sort.HINTS:
        is_wanted = not (has_gap and latest) or ((is_hinted or bool(NAMED_HINTS.match(line.text))) and board.is_tracks)
        return axis_of(line) not in board.hints and is_wanted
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
    is_flat = min(heights) < min(LEAST_SIDE, width) and (min(heights) == 1 or not each_has_title)
    is_one = (sum(heights) == width and not each_has_title) or max(heights) == 1
    if is_one or is_flat:
        gaps = [line for part in parts[1:] for line in [*part.above, part.rows[0]]]
        is_parted = any(line.blanks or line.sort in WORDLESS_DOUBTS for line in gaps)
        if any(map(is_title, gaps)) or (is_parted and not is_one):
            advice = "if it starts another, give each board a line of its rows and columns"
            source.warn(f"taking this line to go on with the board above; {advice}", parts[1].rows[0].number)
        return [Board(None, parts[0].above, [row for part in parts for row in part.rows], {}, parts[0].dialect)]
    if (set(heights) == {width}) + each_has_title + follow_blanks < 2:
        advice = "if it does not, remove what parts it from the row above, or start with a line giving rows and columns"
        source.warn(f"taking this line to start another board; {advice}", parts[1].rows[0].number)
    return parts
