"""Links to Light Up puzzles on puzz.link, pzv.jp and kanpen.net. They are decoded, never fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from ..errors import ReadError
from ..puzzles import UNKNOWN, WALL, LightUp, Puzzle
from . import codes, pzprv3
from .excerpts import Excerpt, counted, quoted, side_length
from .marks import warn_if_marked

_ADDRESS = "https://puzz.link/p?akari"
_NAME = r"(?:akari|lightup|bijutsukan)(?:_edit|_play)?"
_FILE = r"pzprv3(?:\.[0-9])?"
_START = rf"(?:https?://[\w./-]{{1,60}}\?(?:\w+=\w+&)?)?(?:{_FILE}(?:/|%2F))?{_NAME}(?:/|%2F|\.html\?)"
_LINK = re.compile(rf"{_NAME}(?:\.html\?pzpr=)?/(v:[^/]*/)?([^/\s]*)/([^/\s]*)/?([^/\s\"'`<>()\],;&#?]*)", re.I)
_LINK_WITH_FILE = re.compile(rf"{_FILE}(?:/|%2F)[^\s\"<>)`]*", re.I)
_KANPEN_LINK = re.compile(r"bijutsukan\.html\?problem=([\w./%+]*)", re.I)
_WRAPPED_LINK = re.compile(
    rf"({_NAME}/[0-9]{{1,3}}/[0-9]{{1,3}}/[0-9a-z.]*)((?:[ \t]*[ \n][ \t]*[0-9a-z.]+(?=/?(?:\s|\Z)))+)"
)

_RUNS = "ghijklmnopqrstuvwxyz"
# A number's symbol also covers up to two white cells after it.
_NUMBERS = {symbol: str(index % 5) + UNKNOWN * (index // 5) for index, symbol in enumerate("0123456789abcde")}
_MEANINGS = _NUMBERS | codes.blank_runs(_RUNS) | {".": WALL}
_SYMBOLS = {cells: symbol for symbol, cells in _NUMBERS.items()}


def split(whole: Excerpt) -> Iterator[Excerpt]:
    return codes.split(
        whole.part(_WRAPPED_LINK.sub(lambda wrapped: _unwrapped(wrapped, whole), whole.text), whole.line), _START
    )


def _unwrapped(wrapped: re.Match[str], whole: Excerpt) -> str:
    """Mail breaks a long link over lines. The words after a link that stops short are its rest if they fill it."""
    link, rest = wrapped.groups()
    *_, width, height, body = link.split("/")
    missing = int(width) * int(height) - _cell_count(body)
    stops_short = missing > 0
    for word in re.finditer(r"\S+", rest):
        if missing <= 0:
            break
        missing -= _cell_count(word[0])
        if -2 <= missing <= 0:
            taken = rest[: word.end()]
            return link + "".join(taken.split()) + "\n" * taken.count("\n") + rest[word.end() :]
    if stops_short:
        line = whole.line + whole.text.count("\n", 0, wrapped.start())
        whole.warn(f"skipped {quoted(rest)}, which may be the rest of a link that stops short", line)
    return wrapped[0]


def _cell_count(code: str) -> int:
    return sum(len(_MEANINGS.get(symbol, "")) for symbol in code)


def read(excerpt: Excerpt) -> LightUp:
    text = codes.unescaped(excerpt)
    if saved := _LINK_WITH_FILE.search(excerpt.text):
        return _read_file(unquote(saved[0]), excerpt)
    if kanpen := _KANPEN_LINK.search(excerpt.text):
        return _read_file("pzprv3/lightup/" + _as_pzprv3(unquote(kanpen[1])), excerpt)
    if not (link := _LINK.search(text)):
        raise ReadError(f"found {quoted(text)}, expected a Light Up link such as {_ADDRESS}/WIDTH/HEIGHT/CELLS")
    if link[1]:
        excerpt.warn("the link says that the puzzle has variant rules (v:), but it is read with the usual rules")
    width, height = side_length(link[2], "a width"), side_length(link[3], "a height")
    cells = codes.expand(link[4].lower(), _MEANINGS, "a digit, a dot or a letter other than f")
    # Published links overrun by the white cells of a final number, and some leave out their last white cells.
    excess = cells[width * height :]
    problem = f"found {counted(len(cells), 'cell')} in the link, expected {width * height} for {width}x{height}"
    if excess not in ("", UNKNOWN, UNKNOWN * 2):
        raise ReadError(problem)
    if len(cells) < width * height:
        excerpt.warn(f"{problem}; the rest are taken to be white, but the link may have been cut short")
    return LightUp(codes.into_rows(cells, width, height))


def _read_file(text: str, link: Excerpt) -> LightUp:
    """A link may hold a whole saved file, with slashes for its line ends and `_` for its spaces."""
    return pzprv3.read(link.part(text.replace("_", " ").replace("\n", "/"), link.line))


def _as_pzprv3(problem: str) -> str:
    """Kanpen gives rows, columns and then the board, with 5 for a wall that has no number."""
    parts = problem.split("/")
    return "/".join(parts[:2] + [row.replace("5", "-") for row in parts[2:]])


def obstacle(puzzle: Puzzle) -> str | None:
    return codes.number_above_four(puzzle)


def write(puzzle: Puzzle) -> str:
    warn_if_marked(puzzle, "a link")
    cells = re.sub("[0-4]_{0,2}", lambda number: _SYMBOLS[number[0]], "".join(puzzle.givens))
    body = codes.pack_blanks(cells, _RUNS).replace(WALL, ".")
    # Chat programs take a final dot for a full stop, and leave it out of the link.
    return f"{_ADDRESS}/{puzzle.width}/{puzzle.height}/{body}{'/' if body.endswith('.') else ''}\n"


def placeholder(note: str) -> str:
    return f"{_ADDRESS}/0/0/ % {note}\n"


def join(texts: Sequence[str]) -> str:
    return "".join(texts)
