"""Course files: `puzzles N`, then for each puzzle `size WxH` and its rows. They hold both kinds of puzzle."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ..errors import ReadError
from ..puzzles import Puzzle, Tracks
from . import text_tracks
from .alphabets import DIGITS, Alphabet, packed, require_rows
from .passages import Line, Passage, counted, quoted, side_length

_LIGHT_UP = Alphabet(white="_.", wall="Xx", light="*")
_ROW_SYMBOLS = _LIGHT_UP.symbols + text_tracks.SYMBOLS + "? \t"

# A header or a title starts with two letters. A row does not, unless they are walls (x) or track (c).
_HEADING = r"[abd-wyz]{2}"
_COUNT_START = re.compile(r"[ \t]*puzzles[ \t:=]*[0-9]", re.I)
_COUNT = re.compile(r"[ \t]*puzzles[ \t:=]*([0-9]{1,9})[ \t]*(?:[\n%#]|\Z)", re.I)
_SIZE_START = re.compile(r"[ \t]*size[ \t:=]*-?[0-9]", re.I)
_SIZE = re.compile(r"\s*size[\s:=]*([0-9]+)\s*[x×*]\s*([0-9]+)\s*(?:[%#(].*)?", re.I)


def split(whole: Passage) -> Iterator[Passage]:
    # Files that were joined end to end have several `puzzles N` lines, each counting its own section.
    sections: list[list[Passage]] = []
    for part in whole.cut_before(_HEADING):
        if not sections or _COUNT_START.match(part.text):
            sections.append([])
        sections[-1].append(part)
    for section in sections:
        passages = list(filter(_holds_puzzle, section))
        if (count := _COUNT.match(section[0].text)) and int(count[1]) != len(passages):
            section[0].warn(f"found {counted(len(passages), 'puzzle')}, but this line says {count[1]}")
        yield from passages


def _holds_puzzle(passage: Passage) -> bool:
    """Rows under a mistyped size line still count as a puzzle, so that it is reported rather than dropped."""
    rows = (text for _, text in passage.lines() if _is_row(text))
    return bool(_SIZE_START.match(passage.text) or list(islice(rows, 1, 2)))


def _is_row(text: str) -> bool:
    """Tells a row from a title, an underline or a puzzle's number."""
    return not text.strip(_ROW_SYMBOLS) and bool(text.strip(DIGITS + "=═─. \t"))


def read(passage: Passage) -> Puzzle:
    lines = passage.board_lines()
    (header, heading), *lines = lines[1:] if _COUNT.match(passage.text) else lines
    if not (size := _SIZE.fullmatch(heading)):
        raise ReadError(f"found {quoted(heading)}, expected a size such as 'size 8x6'", header)
    width, height = side_length(size[1], "a width", header), side_length(size[2], "a height", header)
    if _is_tracks(lines, width, height):
        column_hints = text_tracks.read_column_hints(lines[0], width)
        return Tracks(column_hints, *text_tracks.read_rows(lines[0], _rows(lines[1:], height, header), width))
    return _LIGHT_UP.read(_rows(lines, height, header), width)


def _is_tracks(lines: Sequence[Line], width: int, height: int) -> bool:
    """Pieces give a Tracks board away. One without any is known by its hints, so that its error makes sense."""
    hints_on_top = len(lines) > 1 and not lines[0][1].strip(DIGITS + "? \t")
    if text_tracks.has_piece("".join([text for _, text in lines[: height + hints_on_top]])):
        return True
    # A top row of numbered walls looks like column hints too, but then no hint makes the next row longer.
    return hints_on_top and lines[1][1][-1] in DIGITS + "?" and len(packed(lines[1][1])) > width


def _rows(lines: Sequence[Line], height: int, header: int) -> list[Line]:
    """The board's lines, without any title of the next puzzle that trails them."""
    rows = [*lines[:height], *(line for line in lines[height:] if _is_row(line[1]))]
    require_rows(rows, height, header)
    return rows


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    board = text_tracks.write(puzzle) if isinstance(puzzle, Tracks) else _LIGHT_UP.write(puzzle)
    return f"size {puzzle.width}x{puzzle.height}\n{board}"


def placeholder(note: str) -> str:
    return f"size 0x0\n% {note}\n"


def join(texts: Sequence[str]) -> str:
    return f"puzzles {len(texts)}\n" + "".join(texts)
