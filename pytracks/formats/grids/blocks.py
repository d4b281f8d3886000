"""Cuts a text into a block for each board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...errors import ReadError
from ..excerpts import Excerpt, quoted
from . import cells, hints
from .doubts import report_skipped
from .lines import Line, Role, classified, symbols_in
from .parts import Part, gathered

_LEAST_HEIGHT = 3  # Fewer rows are more likely some of a board than a whole one.


class Block(Excerpt):
    """The text of one board, and its `part`. It has a `fault` if it is already known that it cannot be read."""

    def __init__(self, excerpt: Excerpt, part: Part, fault: ReadError | None = None) -> None:
        super().__init__(excerpt.text, excerpt.line, excerpt.source, excerpt.notes)
        self.size, self.rows, self.listed_hints, self.fault = part.size, part.rows, part.listed_hints, fault
        self.above = part.above


def split(excerpt: Excerpt, is_among_others: bool = False) -> Iterator[Block]:
    """`is_among_others` says that the source has boards outside this excerpt, so that a lone row is not its board."""
    try:
        parts = list(_without_numberings(gathered(classified(excerpt), excerpt), excerpt))
    except ReadError as error:
        yield Block(excerpt, Part(excerpt.line), error)
        return
    boards = [board for width, run in groupby(parts, _unsized_width) for board in _boards(list(run), width, excerpt)]
    widths = {len(symbols_in(board.rows[-1].text)) for board in boards if board.rows and not _is_lone_row(board)}
    lines = excerpt.text.split("\n")
    for board in boards:
        text = excerpt.part("\n".join(lines[board.first - excerpt.line : board.last - excerpt.line + 1]), board.first)
        if not (_is_lone_row(board) and (len(boards) > 1 or is_among_others)):
            yield Block(text, board)
        elif len(symbols_in(board.rows[0].text)) in widths:
            yield Block(text, board, ReadError(f"found {quoted(text.text)} on its own, expected it in a board"))
        else:
            text.warn(f"skipped {quoted(text.text)}, which looks like a row but is in no board")


def _is_lone_row(part: Part) -> bool:
    return len(part.rows) == 1 and part.size is None


def _without_numberings(parts: Sequence[Part], source: Excerpt) -> Iterator[Part]:
    """Leaves out numbers that head no board. If they are all there is, they are a board of numbered walls."""
    for index, part in enumerate(parts):
        if part.size or part.listed_hints or any(row.role is not Role.NUMBER for row in part.rows):
            yield part
        elif len(parts) == 1:
            lengths = [len(row.text.strip()) for row in part.rows]
            yield from [part] if lengths.count(lengths[0]) == len(lengths) > 1 else []
        elif index and parts[index - 1].rows and _could_follow(parts[index - 1].rows[-1], part.rows[0]):
            report_skipped(part.rows[0], source)


def _could_follow(row: Line, line: Line) -> bool:
    return row.number + 1 == line.number and len(symbols_in(row.text)) == len(line.text.strip())


def _unsized_width(part: Part) -> int:
    """The width of a Light Up board that has no size line, or else 0."""
    if part.size or part.listed_hints or hints.is_tracks(part.rows):
        return 0
    return cells.width(part.rows[-1].text, cells.delimiter(part.rows))


def _boards(parts: list[Part], width: int, source: Excerpt) -> list[Part]:
    """Parts of one width, with no size line, may be one board or several. Where their shapes leave doubt, it warns."""
    if len(parts) == 1 or not width:
        return parts
    if all(len(part.rows) == 1 for part in parts):
        parts = _single_spaced(parts)
    heights = [
        sum(row.role is not Role.NUMBER or len(row.text.strip()) == width for row in part.rows) for part in parts
    ]
    each_is_headed = all(map(_is_headed, parts))
    if len(parts) == 1 or (sum(heights) == width and not each_is_headed):
        return [_joined(parts)]
    is_flat = min(heights) < min(_LEAST_HEIGHT, width)
    if is_flat and (min(heights) == 1 or not each_is_headed):
        if not all(map(_follows_only_comments, parts[1:])):
            advice = "if it starts another, give each board a line of its rows and columns"
            source.warn(f"taking this line to go on with the board above; {advice}", parts[1].first)
        return [_joined(parts)]
    signs = [set(heights) == {width}, each_is_headed, all(part.blanks for part in parts[1:])]
    if is_flat or sum(signs) < 2:
        advice = "if it does not, remove what parts it from the row above, or start with a line giving rows and columns"
        source.warn(f"taking this line to start another board; {advice}", parts[1].first)
    return parts


def _single_spaced(parts: Sequence[Part]) -> list[Part]:
    """Where a gap follows every row, only a wider gap ends a board."""
    least = min(part.blanks for part in parts[1:])
    boards = [[parts[0]]]
    for part in parts[1:]:
        if least and part.blanks > least:
            boards.append([])
        boards[-1].append(part)
    return list(map(_joined, boards))


def _is_headed(part: Part) -> bool:
    return part.rows[0].role is Role.NUMBER or any(line.role in (Role.TITLE, Role.COMMENT) for line in part.above)


def _follows_only_comments(part: Part) -> bool:
    return not part.blanks and all(line.role is Role.COMMENT for line in part.above)


def _joined(parts: Sequence[Part]) -> Part:
    for row in (row for part in parts[1:] for row in part.rows):
        parts[0].add(row)
    return parts[0]
