"""What `grid` and `janko` share: bare Light Up boards, parted by blank lines or by lines giving rows and columns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ..errors import ReadError
from ..puzzles import MAX_SIDE, LightUp, Puzzle
from .alphabets import Alphabet, packed, require_rows
from .passages import MAX_BOARD_LINES, MAX_DIGITS, TITLE_LENGTH, Line, Passage, is_prose, side_length, too_long

_SYMBOLS = "._#X*-xo0123456789 "
# In janko, `1 x 2` is a row of three walls, so an x marks a size only without spaces.
_SIZE = re.compile(r"\s*([0-9]+)(?:[ \t]+|[xX]|[ \t]*[×,][ \t]*)([0-9]+)")


def split(whole: Passage) -> Iterator[Passage]:
    boards = list(_boards(whole))
    all_lines = whole.text.split("\n")
    for board in boards:
        first, last = board[0][0], board[-1][0]
        yield Passage("\n".join(all_lines[first - whole.line : last - whole.line + 1]), first, whole.source)


def _boards(whole: Passage) -> Iterator[list[Line]]:
    for sized, group in groupby(_paragraphs(whole), lambda lines: bool(_size(lines[0]))):
        paragraphs = list(group)
        yield from paragraphs if sized else _unsized_boards(paragraphs, whole)


def _untitled(lines: Iterable[Line]) -> Iterator[Line]:
    return (line for line in lines if not _is_title(line[1][:TITLE_LENGTH]))


def _is_title(text: str) -> bool:
    return bool(text.strip(_SYMBOLS)) and (is_prose(text) or not text.strip("= \t"))


def _paragraphs(whole: Passage) -> list[list[Line]]:
    """The lines, parted at each size line and at each gap that is not inside a board of known size."""
    paragraphs: list[list[Line]] = []
    height = width = 0
    board_start = (0, whole.line)  # Where the present board starts, if the text is double-spaced.
    for index, line in enumerate(_untitled(whole.lines())):
        current = paragraphs[-1] if paragraphs else []
        owed = 0 < len(current) <= height
        gap = not current or line[0] > current[-1][0] + 1
        # On a board two cells wide, a row of two numbered walls looks like a size.
        if (gap or height) and not (owed and width == 2) and (size := _size(line)):
            height, width = int(size[1][:MAX_DIGITS]), int(size[2][:MAX_DIGITS])
            paragraphs.append([line])
        elif gap and not owed:
            height = width = 0
            paragraphs.append([line])
        else:
            current.append(line)
        if len(paragraphs[-1]) == 1 and (height or len(current) != 1):
            board_start = index, line[0]
        elif index - board_start[0] > MAX_BOARD_LINES:
            raise too_long(f"{MAX_BOARD_LINES:,} lines", board_start[1], whole.source)
    return paragraphs


def _unsized_boards(paragraphs: list[list[Line]], whole: Passage) -> list[list[Line]]:
    """A blank line ends a board, unless the text is double-spaced or the parts add up to a square."""
    if len(paragraphs) == 1:
        return paragraphs
    rows = [line for paragraph in paragraphs for line in paragraph]
    widths = {len(packed(text)) for _, text in rows}
    if len(rows) == len(paragraphs) or widths == {len(rows)}:
        return [rows]
    if len(widths) == 1 and widths != set(map(len, paragraphs)):
        advice = "if it does not, remove the blank line above it, or start with a line giving rows and columns"
        whole.warn(f"taking this line to start another board; {advice}", paragraphs[1][0][0])
    return paragraphs


def _size(line: Line) -> re.Match[str] | None:
    return _SIZE.fullmatch(line[1])


def read(passage: Passage, alphabet: Alphabet) -> LightUp:
    lines = list(_untitled(passage.board_lines()))
    header = lines[0][0]
    if size := _size(lines[0]):
        height = side_length(size[1], "a number of rows", header)
        width = side_length(size[2], "a number of columns", header)
        require_rows(lines[1:], height, header)
        return alphabet.read(lines[1:], width)
    width = len(packed(lines[0][1]))
    if max(width, len(lines)) > MAX_SIDE:
        raise ReadError(f"found a {width}x{len(lines)} board, expected at most the limit of {MAX_SIDE} cells a side")
    return alphabet.read(lines, width)


def size_line(puzzle: Puzzle) -> str:
    return f"{puzzle.height} {puzzle.width}\n"


def placeholder(note: str) -> str:
    return f"0 0\n% {note}\n"


def join(texts: Sequence[str]) -> str:
    return "\n".join(texts)
