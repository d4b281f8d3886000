"""The table of dialects. A dialect is a way to part a row into cells, with an alphabet."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from ..alphabets import DIGITS
from ..excerpts import UNDECODABLE
from .symbols import (
    BARS,
    DASHES,
    DELIMITERS,
    DOTS,
    END_MARKERS,
    LIGHTS,
    NO_HINT,
    NO_LIGHTS,
    PUNCTUATION,
    SHADE,
    TRACKS_CELLS,
    WALLS,
)

BLANK = " "  # A cell that holds nothing.
SPACES, NOTHING = " ", ""
LEFT, RIGHT = 0, -1
HINT = re.compile(r"[0-9]+|\?")

_TO_SPACES = str.maketrans(PUNCTUATION, " " * len(PUNCTUATION))
_NO_BARS = str.maketrans(BARS, " " * len(BARS))
_AROUND_CELLS = " \t[]{}()\"'`"
_AROUND_ROWS = " \t" + BARS + END_MARKERS + PUNCTUATION
_SEVERAL_NUMBERS = re.compile(r"-?[0-9?]+(?:(?: *[,;\t|│] *| +)-?[0-9?]+)+")
_DECORATED = re.compile(r"([█░#])\1\1|[█░]([^█░])[█░]|\*\*(.)\*\*")


class Dialect(NamedTuple):
    gap: str
    alphabet: frozenset[str]

    @property
    def is_tracks(self) -> bool:
        return self.alphabet is _TRACKS

    @property
    def is_table(self) -> bool:
        """Whether something is written between the cells, so that a cell can be empty."""
        return self.gap not in (SPACES, NOTHING)

    def parts(self, text: str) -> list[str]:
        """The cells of a row, with any hint or label that stands beside them."""
        if self.is_table:
            return _fields(text, self.gap)
        words = without_punctuation(text if self.is_tracks else text.translate(_NO_BARS)).split()
        if self.gap == SPACES or not 0 < len(words) <= 3:
            return words
        packed = words.index(max(words, key=len))
        before, after = words[:packed], words[packed + 1 :]
        are_labels = all(word.strip("." + BARS).isalnum() or word in (NO_HINT, *BARS) for word in before + after)
        return [*before, *words[packed], *after] if are_labels else words

    def strays(self, text: str) -> list[str]:
        """The parts of a row that are not in the alphabet. A number at one end may be a hint or a label."""
        parts = [part for part in self.parts(text) if part != BLANK]
        if self.alphabet.issuperset(parts):
            return []
        for edge in (RIGHT, LEFT):
            if parts and parts[edge] not in self.alphabet and HINT.fullmatch(parts[edge].removesuffix(".")):
                del parts[edge]
                break
        return [part for part in parts if part not in self.alphabet]


_WITH_DOTS = frozenset(DOTS + SHADE + WALLS + LIGHTS + NO_LIGHTS + DIGITS)
_WITH_DASHES = frozenset(DASHES + WALLS + LIGHTS + DIGITS)
_TRACKS = frozenset(TRACKS_CELLS)
DIALECTS = [
    Dialect(gap, alphabet) for gap in (*DELIMITERS, SPACES, NOTHING) for alphabet in (_WITH_DOTS, _WITH_DASHES, _TRACKS)
]


def dialect_of(rows: Sequence[str], has_hints: bool) -> Dialect:
    """The dialect that leaves fewest lines unread, and then fewest symbols. Only Tracks reads a line of hints."""

    has_uprights = len({sum(map(row.count, BARS)) for row in rows}) > 1  # A frame has the same bars in every row.

    def unread(dialect: Dialect) -> tuple[int, int]:
        strays = [dialect.strays(row) for row in rows]
        lacks_tracks = not dialect.is_tracks and (has_hints or (has_uprights and not dialect.is_table))
        return sum(map(bool, strays)) + lacks_tracks, len("".join(map("".join, strays)))

    def part_most_rows(gaps: str, end: str = "") -> bool:
        return 2 * sum(not set(gaps).isdisjoint(row.rstrip(end)) for row in rows) > len(rows)

    # A comma or a semicolon that only ends a row, as in a list of strings, parts nothing.
    plain_gaps = () if part_most_rows(",;", end=" ,;") else (SPACES, NOTHING)
    gaps = [*filter(part_most_rows, DELIMITERS), *plain_gaps] or [NOTHING]
    scores = {}
    for dialect in (dialect for dialect in DIALECTS if dialect.gap in gaps):
        scores[dialect] = unread(dialect)
        if scores[dialect] == (0, 0):
            break
    return min(scores, key=scores.__getitem__)


def are_several_numbers(text: str) -> bool:
    """Whether the line is nothing but numbers, with no empty cell between them."""
    return bool(_SEVERAL_NUMBERS.fullmatch(text.replace('"', "").strip(_AROUND_ROWS)))


def hint_side(texts: Sequence[str]) -> int | None:
    """The side on which most of the rows have a number, if there is one."""
    rows = [row for text in texts if (row := text.strip(_AROUND_ROWS))]
    side = max((RIGHT, LEFT), key=lambda side: sum(_hint_weight(row, side) for row in rows))
    return side if 2 * sum(bool(HINT.match(row[side])) for row in rows) > len(rows) else None


def _hint_weight(row: str, side: int) -> int:
    """A 7 may be a piece, so it counts for less."""
    return 1 if row[side] == "7" else 2 * bool(HINT.match(row[side]))


def is_counting(labels: Sequence[str]) -> bool:
    """Whether they count rows or columns, as the edge of no solvable board does."""
    names = [label.rstrip(".").lower().lstrip("r") for label in labels]
    counts = [[str(first + index) for index in range(len(names))] for first in (0, 1)]
    orders = [*counts, *(order[::-1] for order in counts), list(ascii_lowercase[: len(names)])]
    return names in orders and len(names) > 1 and set(names) != {"0", "1"}


def without_punctuation(text: str) -> str:
    """Every other character stays where it is."""
    return text.translate(_TO_SPACES)


def _fields(text: str, delimiter: str) -> list[str]:
    """A table's outer bars make no cells, and Markdown writes an upright piece as `\\|`."""
    text = text.replace("\0", UNDECODABLE).replace("\\|", "║")[: csv.field_size_limit()]
    if delimiter in BARS:
        text = text.strip().removeprefix(delimiter).removesuffix(delimiter)
    [fields] = csv.reader([text or " "], delimiter=delimiter, skipinitialspace=True)
    return [_cell(field.strip(_AROUND_CELLS)) for field in fields]


def _cell(field: str) -> str:
    if len(field) > 1 and (decorated := _DECORATED.fullmatch(field)):
        return decorated[decorated.lastindex or 0]
    return field or BLANK
