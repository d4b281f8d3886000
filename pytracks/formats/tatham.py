"""Simon Tatham's Portable Puzzle Collection: game IDs, which are read and written, and saves, which are only read."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..errors import ReadError
from ..puzzles import Puzzle, Tracks
from . import codes, tatham_ids, tatham_saves
from .excerpts import Excerpt, quoted
from .marks import warn_if_marked

# A square board may give its size once. That is also how a time of day starts, so it counts only where an ID would be.
_SQUARE = r"(?:^[ \t]*|(?<=#)|(?<=id: ))[0-9]{1,3}(?=\w{0,21}(?::|%3A)(?![0-9]{1,3}x[0-9]{1,3}\w{0,21}:)[0-9]*[a-z])"
_SIZE = rf"(?:(?<![0-9a-z])[0-9]+x[0-9]+|{_SQUARE})"
_START = _SIZE + r"(?:[a-z][a-z0-9]{0,20})?(?:[:#]|%3A|%23)"
_ID = re.compile(rf"({_SIZE}(?:[a-z][a-z0-9]{{0,20}})?)([:#]) ?((?:, ?|[^\s\"'`<>()\],;])*)", re.I)
_OTHER_GAME = re.compile(r"/(?!tracks|lightup)(\w+)\.html#")
_SAVE = re.compile(r"^[ \t]*SAVEFILE:.*(?:\n\s*(?!SAVEFILE)[A-Z]+[ \t]*:[0-9]+:.*)*", re.I | re.M)


def split(whole: Excerpt) -> Iterator[Excerpt]:
    parts = whole.cut(offset for save in _SAVE.finditer(whole.text) for offset in save.span())
    for part in parts:
        yield from [part] if _is_save(part) else codes.split(part, _START)


def _is_save(excerpt: Excerpt) -> bool:
    return excerpt.text.lstrip()[:9].upper() == "SAVEFILE:"


def read(excerpt: Excerpt) -> Puzzle:
    if _is_save(excerpt):
        return tatham_saves.read(excerpt)
    text = codes.unescaped(excerpt)
    if not (game_id := _ID.search(text)):
        raise ReadError(f"found {quoted(text)}, expected a game ID such as 3x3:a1cBc")
    if game := _OTHER_GAME.search(text):
        raise ReadError(f"found a link to the game {quoted(game[1])}, expected tracks or lightup")
    parameters, separator, description = map(str.strip, game_id.groups())
    if separator == "#":
        raise ReadError(
            f"found the random seed {quoted(game_id[0])}, which only Simon Tatham's program can expand; "
            "expected the game ID, with a colon, that it shows under Game > Specific"
        )
    description = description.replace(" ", "").rstrip(",.")
    decode = tatham_ids.decode_tracks if "," in description else tatham_ids.decode_light_up
    return decode(parameters, description)


def obstacle(puzzle: Puzzle) -> str | None:
    return tatham_ids.tracks_obstacle(puzzle) if isinstance(puzzle, Tracks) else tatham_ids.light_up_obstacle(puzzle)


def write(puzzle: Puzzle) -> str:
    warn_if_marked(puzzle, "a game ID")
    description = tatham_ids.encode_tracks(puzzle) if isinstance(puzzle, Tracks) else tatham_ids.encode_light_up(puzzle)
    return f"{puzzle.width}x{puzzle.height}:{description}\n"


def placeholder(note: str) -> str:
    return f"0x0:a % {note}\n"


def join(texts: Sequence[str]) -> str:
    return "".join(texts)
