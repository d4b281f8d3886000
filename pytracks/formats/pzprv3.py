"""Files saved by puzz.link: `pzprv3`, `lightup`, rows, columns, then the board. Here `#` is a light and `-` a wall."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from ..errors import ReadError
from ..puzzles import LightUp, Puzzle
from .alphabets import Alphabet
from .excerpts import Excerpt, Line, is_prose, quoted, require_height, side_length

_ALPHABET = Alphabet(white=".", wall="-", light="#", no_light="+")
_NOTE = r"(?<=.\S)\s+(?:%|//|<-|\(|(?<=[0-9.#+-]\s)\s*[^\W\d_]{2})"
_HEADER = ("'pzprv3'", "'lightup'", "the number of rows", "the number of columns")


def split(whole: Excerpt) -> Iterator[Excerpt]:
    title, *boards = whole.cut_before(r"pzprv3(?:\.\d)?[ \t]*(?:[/\n]|\Z)")
    if list(islice((text for _, text in title.lines() if not is_prose(text)), 2, 3)):
        yield title  # Too long for a title: a board has lost its header.
    yield from boards


def read(excerpt: Excerpt) -> LightUp:
    lines = _lines(excerpt)
    if not lines[0][1].lower().startswith("pzprv3"):
        raise ReadError(f"found {quoted(lines[0][1])}, expected {_HEADER[0]}", lines[0][0])
    if len(lines) < len(_HEADER):
        raise ReadError(f"found nothing after this line, expected {_HEADER[len(lines)]}", lines[-1][0])
    _, (kind_line, kind), (height_line, rows), (width_line, columns), *rest = lines
    if kind.lower() not in ("lightup", "akari", "bijutsukan"):
        raise ReadError(f"found a puzzle of the kind {quoted(kind)}, expected {_HEADER[1]}", kind_line)
    height = side_length(rows, "a number of rows", height_line)
    width = side_length(columns, "a number of columns", width_line)
    is_spaced = any(" " in text for _, text in rest[:1])
    rest = [(number, "".join(text.split())) for number, text in rest if not (is_spaced and text.startswith("--"))]
    board = rest[:height]
    # After the board, puzz.link may add sections such as `info:` and `history:`.
    more = list(takewhile(lambda line: not line[1].strip(_ALPHABET.symbols), rest[height:]))
    if not _ticks_numbers(more, board):
        board += more
    require_height([number for number, _ in board], height, height_line)
    _ALPHABET.require_rows(board, width)
    return _ALPHABET.board([row for _, row in board])


def _ticks_numbers(grid: Sequence[Line], board: Sequence[Line]) -> bool:
    """Whether this is the second grid, which has a `-` for each number that the player has ticked off."""
    ticks, cells = ("".join(row for _, row in lines) for lines in (grid, board))
    if len(ticks) != len(cells) or "-" not in ticks:
        return False
    return all(tick == "." or (tick == "-" and cell not in ".#+") for tick, cell in zip(ticks, cells, strict=True))


def _lines(excerpt: Excerpt) -> list[Line]:
    """Where a file has to fit on one line, slashes stand for its line ends."""
    lines = excerpt.board_lines()
    return [
        (number, part.strip())
        for number, text in lines
        for part in re.split(_NOTE, text, maxsplit=1)[0].split("/")
        if part.strip()
    ]


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    board = _ALPHABET.write(puzzle, gap=" ").replace("\n", " \n")
    return f"pzprv3\nlightup\n{puzzle.height}\n{puzzle.width}\n{board}"


def placeholder(note: str) -> str:
    return f"pzprv3\n% {note}\n"


def join(texts: Sequence[str]) -> str:
    return "\n".join(texts)
