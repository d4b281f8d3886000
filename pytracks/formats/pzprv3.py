"""Files saved by puzz.link: `pzprv3`, `lightup`, rows, columns, then the board. Here `#` is a light and `-` a wall."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from ..errors import ReadError
from ..puzzles import LightUp, Puzzle
from .alphabets import Alphabet, require_rows
from .passages import Line, Passage, is_prose, quoted, side_length

_ALPHABET = Alphabet(white=".", wall="-", light="#", no_light="+")
_HEADER = ("'pzprv3'", "'lightup'", "the number of rows", "the number of columns")


def split(whole: Passage) -> Iterator[Passage]:
    title, *boards = whole.cut_before(r"pzprv3(?:\.\d)?[ \t]*(?:[/\n]|\Z)")
    if list(islice((text for _, text in title.lines() if not is_prose(text)), 2, 3)):
        yield title  # Too long for a title: a board has lost its header.
    yield from boards


def read(passage: Passage) -> LightUp:
    lines = _lines(passage)
    if not lines[0][1].lower().startswith("pzprv3"):
        raise ReadError(f"found {quoted(lines[0][1])}, expected {_HEADER[0]}", lines[0][0])
    if len(lines) < len(_HEADER):
        raise ReadError(f"found nothing after this line, expected {_HEADER[len(lines)]}", lines[-1][0])
    _, (kind_line, kind), (height_line, rows), (width_line, columns), *rest = lines
    if kind.lower() not in ("lightup", "akari"):
        raise ReadError(f"found a puzzle of the kind {quoted(kind)}, expected {_HEADER[1]}", kind_line)
    height = side_length(rows, "a number of rows", height_line)
    width = side_length(columns, "a number of columns", width_line)
    # After the board, puzz.link may add sections such as `info:` and `history:`.
    board = rest[:height] + list(takewhile(lambda line: not line[1].strip(_ALPHABET.symbols + " \t"), rest[height:]))
    require_rows(board, height, height_line)
    return _ALPHABET.read(board, width)


def _lines(passage: Passage) -> list[Line]:
    """Where a file has to fit on one line, slashes stand for its line ends."""
    lines = passage.board_lines()
    return [(number, part.strip()) for number, text in lines for part in text.split("/") if part.strip()]


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    board = _ALPHABET.write(puzzle, gap=" ").replace("\n", " \n")
    return f"pzprv3\nlightup\n{puzzle.height}\n{puzzle.width}\n{board}"


def placeholder(note: str) -> str:
    return f"pzprv3\n% {note}\n"


def join(texts: Sequence[str]) -> str:
    return "\n".join(texts)
