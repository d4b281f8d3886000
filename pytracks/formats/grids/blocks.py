"""Cuts a text into a block for each board, and reports what is left over."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...errors import ReadError
from ..excerpts import Excerpt, quoted
from .boards import LEAST_SIDE, Board, boards_in
from .lines import Line, Sort, sorted_lines, symbols_in
from .rows import sections, settled_section

_MOST_WORDY_LINES = 12  # A puzzle's file has a title and a few remarks. With more, it is some other file.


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
    settled = (settled_section(*section, is_all_doubtful, source) for section in sections(lines))
    boards = [board for section in settled for board in boards_in(section, source)]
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
        is_tiny = all(min(len(board.rows), *board.pattern.widths) < LEAST_SIDE for board in boards)
        if others > (len(boards) if is_tiny else rows + _MOST_WORDY_LINES):
            source.warn(f"took this for a board, and skipped {others} lines of other text", boards[0].rows[0].number)
