"""Stretches of text that know where they came from, and the small readers that all formats share."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from operator import itemgetter

from ..errors import InvalidPuzzle, ReadError, ReadWarning
from ..puzzles import MAX_SIDE, Puzzle

Line = tuple[int, str]

MAX_DIGITS = 6
MAX_NESTING = 200
MAX_BOARD_LINES, MAX_BOARD_CHARACTERS = 50_000, 2_000_000
TITLE_LENGTH = 200  # A title or a comment shows itself well within this many characters.
UNDECODABLE = "\ufffd"

_BLOCK = r"(?s:.{1,50000}).*\n?"
_WRAPPING_TAG = r"(?i)</?(?:\w{0,20}(?:answer|solution|output|result)|think(?:ing)?|board|grid|pre|code)>"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\ufe0f\x0c\x1a"
# No board has three letters in a row, other than walls (x), lights (o) and track (c). In other scripts
# two letters make a word.
_WORD = r"(?i)(?![xoc]{3})[^\W\d_]{3}|(?:\ufffd|[^\W\x00-\x7f]){2}"


class Excerpt:
    """Some text, the number of its first line, and the name of its source.

    Its warnings are added to `notes` if that is a list, and are otherwise issued as Python's warnings.
    `is_trusted` says that it is known to hold puzzles, as when the user has named its format.
    """

    def __init__(
        self, text: str, line: int, source: str, notes: list[str] | None = None, is_trusted: bool = False
    ) -> None:
        self.text, self.line, self.source, self.notes, self.is_trusted = text, line, source, notes, is_trusted

    def part(self, text: str, line: int) -> Excerpt:
        """Other text from the same source."""
        return Excerpt(text, line, self.source, self.notes, self.is_trusted)

    def all_lines(self) -> Iterator[Line]:
        """The numbered lines, without empty ones."""
        # The text is taken a block at a time, so that a reader can give up early on a vast one.
        for block in self.cut(match.end() for match in re.finditer(_BLOCK, self.text)):
            if block.text.strip("\n"):
                yield from filter(itemgetter(1), enumerate(block.text.split("\n"), block.line))

    def lines(self) -> Iterator[Line]:
        """The numbered lines, without blank lines, comment lines and trailing spaces."""
        stripped = ((number, text.rstrip()) for number, text in self.all_lines())
        return (line for line in stripped if line[1] and not _is_comment(line[1].lstrip()))

    def board_lines(self) -> list[Line]:
        """All the lines of an excerpt that draws one board. Raises ReadError if it is far too long for that."""
        if len(self.text) > MAX_BOARD_CHARACTERS:
            raise too_long(f"{MAX_BOARD_CHARACTERS:,} characters", self.line, self.source)
        if self.text.count("\n") > MAX_BOARD_LINES:
            raise too_long(f"{MAX_BOARD_LINES:,} lines", self.line, self.source)
        return list(self.lines())

    def cut(self, offsets: Iterable[int]) -> Iterator[Excerpt]:
        """The parts between the offsets, including the part before the first, which may be empty."""
        line = self.line
        for start, end in pairwise(chain([0], offsets, [len(self.text)])):
            text = self.text[start:end]
            yield self.part(text, line)
            line += text.count("\n")

    def cut_before(self, pattern: str) -> Iterator[Excerpt]:
        """Like `cut`, at each line that starts with the pattern, whatever its case and indentation."""
        # A search for a newline is several times faster than one for `^`.
        return self.cut(match.start() for match in re.finditer(rf"(?i)\n[ \t]*(?:{pattern})", "\n" + self.text))

    def warn(self, problem: str, line: int = 0) -> None:
        warning = ReadWarning(problem, line or self.line, self.source)
        if self.notes is None:
            warnings.warn(warning, stacklevel=2)
        else:
            self.notes.append(str(warning))


class OnlyAnAttempt(InvalidPuzzle):
    """A drawing is no puzzle: it has three ends, say. Its `board` may still be a player's attempt at one."""

    def __init__(self, problem: str, board: Puzzle) -> None:
        super().__init__(problem)
        self.board = board


class ReadExcerpt(Excerpt):
    """An excerpt whose puzzle was read in finding where it ends."""

    def __init__(self, excerpt: Excerpt, puzzle: Puzzle) -> None:
        super().__init__(excerpt.text, excerpt.line, excerpt.source, excerpt.notes)
        self.puzzle = puzzle


def too_long(amount: str, line: int, source: str = "") -> ReadError:
    problem = f"found more than {amount} in one puzzle, expected a board within the limit of {MAX_SIDE} cells a side"
    return ReadError(problem, line, source)


def tidy(text: str) -> str:
    """Undoes what editors, terminals and mail do to text: line ends, invisible marks, colours, quoting and tags."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    for character in _INVISIBLE:
        text = text.replace(character, "")
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]{0,30}m", "", text)
    if ">" in text:
        text = re.sub(_WRAPPING_TAG, "", text) if "</" in text else text
        text = re.sub(r"(?m)^>[> ]*", lambda quoting: " " * len(quoting[0]), text)
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFKC", text)


def is_prose(line: str) -> bool:
    """Whether the line holds a word, as a title does and a row of cells does not."""
    return re.search(_WORD, line[:TITLE_LENGTH]) is not None


def _is_comment(line: str) -> bool:
    # A `#` may also be a wall, and a `;` may part cells.
    return line.startswith(("%", "//")) or (line.startswith(("#", ";")) and is_prose(line)) or line.startswith("; ")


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


def require_height(numbers: Sequence[int], height: int, header: int) -> None:
    """Takes each row's line number. Raises ReadError unless they are as many as the line numbered `header` says."""
    if len(numbers) != height:
        place = numbers[height] if len(numbers) > height else numbers[-1] if numbers else header
        raise ReadError(f"found {counted(len(numbers), 'row')}, expected {height} as line {header} says", place)
