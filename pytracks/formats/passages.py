"""Stretches of text that know where they came from, and the small readers that all formats share."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ..errors import PuzzleWarning, ReadError
from ..puzzles import MAX_SIDE

Line = tuple[int, str]

MAX_DIGITS = 6
MAX_NESTING = 200
UNDECODABLE = "\ufffd"

_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x0c\x1a"
# No board has three letters in a row, other than walls (x), lights (o) and track (c). In other scripts
# two letters make a word.
_WORD = r"(?i)(?![xoc]{3})[^\W\d_]{3}|(?:\ufffd|[^\W\x00-\x7f]){2}"


class Passage(NamedTuple):
    """Some text, the number of its first line, and the name of its source."""

    text: str
    line: int
    source: str

    def lines(self) -> list[Line]:
        """The numbered lines, without blank lines, comment lines and trailing spaces."""
        lines = [line for line in enumerate(map(str.rstrip, self.text.split("\n")), self.line) if line[1]]
        if any(mark in self.text for mark in "%#/;"):
            return [line for line in lines if not _is_comment(line[1].lstrip())]
        return lines

    def cut(self, offsets: Iterable[int]) -> Iterator[Passage]:
        """The parts between the offsets, including the part before the first, which may be empty."""
        line = self.line
        for start, end in pairwise(chain([0], offsets, [len(self.text)])):
            text = self.text[start:end]
            yield Passage(text, line, self.source)
            line += text.count("\n")

    def cut_before(self, pattern: str) -> Iterator[Passage]:
        """Like `cut`, at each line that starts with the pattern, whatever its case and indentation."""
        # A search for a newline is several times faster than one for `^`.
        return self.cut(match.start() for match in re.finditer(rf"(?i)\n[ \t]*(?:{pattern})", "\n" + self.text))

    def warn(self, problem: str, line: int = 0) -> None:
        warnings.warn(str(ReadError(problem, line or self.line, self.source)), PuzzleWarning, stacklevel=2)


def tidy(text: str) -> str:
    """Undoes what editors do to text: other line ends, invisible marks, no-break spaces, wide digits."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for character in _INVISIBLE:
        text = text.replace(character, "")
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFKC", text)


def is_prose(line: str) -> bool:
    """Whether the line holds a word, as a title does and a row of cells does not."""
    return re.search(_WORD, line) is not None


def _is_comment(line: str) -> bool:
    # A `#` may also be a wall.
    return line.startswith(("%", "//", ";")) or (line.startswith("#") and is_prose(line))


def quoted(text: str) -> str:
    """The text as a message shows it: short, and with control characters escaped."""
    text = text.strip() or text
    if text == UNDECODABLE:
        return "a byte that is not UTF-8"
    return repr(text if len(text) <= 40 else text[:37] + "...")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def whole_number(text: str, meaning: str, line: int = 0) -> int:
    if not (text.isascii() and text.isdigit()):
        raise ReadError(f"found {quoted(text) if text else 'nothing'}, expected {meaning}", line)
    if len(text) > MAX_DIGITS:
        raise ReadError(f"found {quoted(text)}, expected {meaning} of at most {MAX_DIGITS} digits", line)
    return int(text)


def side_length(text: str, meaning: str, line: int = 0) -> int:
    """A width or a height, checked against the limit before anything of that size is built."""
    if (text.isdigit() and len(text) > MAX_DIGITS) or not 1 <= whole_number(text, meaning, line) <= MAX_SIDE:
        raise ReadError(f"found {quoted(text)}, expected {meaning} from 1 to the limit of {MAX_SIDE}", line)
    return int(text)
