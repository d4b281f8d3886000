"""Sorts each line of a text, by what the line alone shows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from string import ascii_lowercase
from typing import NamedTuple

from ..excerpts import MAX_BOARD_CHARACTERS, MAX_BOARD_LINES, UNDECODABLE, Excerpt, too_long
from .symbols import BARS, CELL_SYMBOLS, DELIMITERS, END_MARKERS, PIECE_NAMES, PUNCTUATION


class Sort(Enum):
    SIZE = auto()  # size 4x3, or 3 4
    HINTS = auto()  # rows: 0 2 2 2
    COMMENT = auto()
    FRAME = auto()  # +--+--+, or A B C D
    ROW = auto()  # .1.#
    # Lines of the other sorts are doubtful: they are rows only where they fit.
    WORDS = auto()  # Easy, or .1.# top row
    NUMBERS = auto()  # 2024, or 1 3 2 0
    STROKE = auto()  # ----, or ,,,
    STRANGE = auto()  # .BBB


WORDLESS_DOUBTS = (Sort.NUMBERS, Sort.STROKE, Sort.STRANGE)


class Line(NamedTuple):
    """`text` is the part of the `typed` line that may be cells, and `blanks` counts the blank lines just above."""

    number: int
    typed: str
    text: str
    sort: Sort
    blanks: int = 0
    was_doubtful: bool = False

    @property
    def whole(self) -> str:
        """The text with any words in it, in case they are not a note but a bad cell."""
        return plainly_written(_NOTE.split(self.typed, maxsplit=1)[0])


PAIR = re.compile(r"\s*([0-9]+)(?: +|[ \t]*[xX×,;][ \t]*|\t)([0-9]+)[\s,;]*")
NAMED_HINTS = re.compile(
    r"(?i)\s*(row|col|top|hints)[a-z_ ]{0,15}[\s:=]+[\[(]?((?:[0-9]+|\?)(?:[\s,]+[0-9?]+)+)[\])\s,.]*"
)
TOKEN = re.compile(rf"[^\s{DELIMITERS}]+")

_LONGEST_ROW = 20_000
_NAMED_SIZE = re.compile(r"(?i)\s*\"?size[\s:=,;]*-?[0-9]")
_ONE_SIDE = re.compile(r"(?i)\s*(?:(rows|height)|cols|columns|width)[\s:=]+([0-9]+)\s*")
_COMMENT = re.compile(r"\s*(?:%|//|; [^;]*$|;[^;]{3,}$|sep=.$)")
# Some people draw a wall as %, so that starts a note only if it is not followed by more cells.
_NOTE = re.compile(r"%(?![ #x%0-9]{0,999}[._-][ ._#x%0-9-]{0,999}$|$)|//|/\*|<-")
_ROW_NAME = re.compile(r"(?i)\s*(?:(?:row|line|r) ?[0-9]+[:.)]? (?=.*[^\s0-9])|\w+ ?= ?(?=[\[(\"'])|\w+\((?=\[))")
_LIST = re.compile(r"\s*[\[{]{1,4}([^,]*,.*[^\]})])[\]})]{1,4}[,;.]?\s{0,99}")
_ROW_BREAKS = (r"(?<=[\])]),? *(?=[\[(])", r"(?<=[\"']), *(?=[\"'])", "/")
_WHOLE_DECIMAL = re.compile(r"(?<![^,;\t])([0-9]+)\.0+(?![^,;\t])")  # A data frame writes 2 as 2.0.
_PIECE_NAME = re.compile(rf"(?i)(?<![^\W_])(?:{'|'.join(PIECE_NAMES)})(?![^\W_])")
_LETTERS = re.compile(rf"(?:[^\W\d_]|{UNDECODABLE})+")
_NUMBER = re.compile(
    r"\?|[-+#_.]?[0-9]+(?:[-.:/][0-9]+|_[0-9]{3})*[.:]?"
)  # Also a date, a numbering or a Prolog variable.
_EMPTY_FIELDS = re.compile(rf"[{DELIMITERS}][ \"']*[{DELIMITERS}]")
_FRAME = re.compile(r"(?=.*(?:[├┤┬┴┼╠╣╦╩]|[-=]\+|\+[-=]|:-|--[ :]*\|[ :]*--))[-─═━:=+|│ ├┤┬┴┼┌┐└┘╠╣╦╩╬╔╗╚╝]+")
_BORDER = re.compile(r"\s*[┌└╔╚╭╰┏┗][─═━]+[┐┘╗╝╮╯┓┛]\s*")
_BETWEEN_BARS = re.compile(r"([^│║┃]*)[│║┃](.*)[│║┃]([^│║┃]*)")
_ORNAMENT = re.compile(r"([-=*#]{2,}) ?[0-9]+ ?\1|#+ [0-9]+\.?|[0-9]+ ?[x×] ?[0-9]+")
_PROLOG_BINDING = re.compile(r"\s*[A-Z] = \S+\s*")
_JANKO_SECTION = re.compile(r"(?:\[|(?=[a-z]))(?i:(begin|problem|solution|moves|end))\]?")
_NO_QUOTES = str.maketrans("", "", "[](){}\"'")
_NOT_SYMBOLS = str.maketrans("", "", " \t" + BARS + PUNCTUATION)


def symbols_in(text: str) -> str:
    """The text without whatever may part cells."""
    return text.translate(_NOT_SYMBOLS)


def sorted_lines(excerpt: Excerpt) -> list[Line]:
    """The lines that are not blank. Raises ReadError if they are far too many for the boards that they draw."""
    lines: list[Line] = []
    sides: dict[bool, str] = {}
    for number, typed, blanks in _without_asides(_within_limits(excerpt)):
        if side := _ONE_SIDE.fullmatch(typed):
            sides[bool(side[1])] = side[2]
        if len(sides) == 2:
            lines.append(Line(number, typed, f"{sides.pop(True)} {sides.pop(False)}", Sort.SIZE, blanks))
        else:
            lines += [Line(number, typed, text, sort, blanks) for text, sort in _sorted_parts(typed)]
    return _without_boxes(lines)


def _within_limits(excerpt: Excerpt) -> Iterator[tuple[int, str, int]]:
    first = last = excerpt.line - 1
    count = characters = paragraph = 0
    for number, text in excerpt.all_lines():
        if not text.strip(" "):
            continue
        blanks = number - last - 1
        # One blank line after each row is double spacing, and does not start a board.
        if not count or (blanks and paragraph > 1) or (len(text) < 12 and PAIR.fullmatch(text)):
            first, count, characters = number, 0, 0
        paragraph = 1 if blanks else paragraph + 1
        last, count, characters = number, count + 1, characters + len(text)
        if count > MAX_BOARD_LINES:
            raise too_long(f"{MAX_BOARD_LINES:,} lines", first)
        if characters > MAX_BOARD_CHARACTERS:
            raise too_long(f"{MAX_BOARD_CHARACTERS:,} characters", first)
        yield number, text, blanks


def _without_asides(lines: Iterator[tuple[int, str, int]]) -> Iterator[tuple[int, str, int]]:
    """Leaves out block comments, and the `solution` and `moves` that follow the `problem` on a page of janko.at."""
    has_problem = in_solution = in_comment = False
    for number, text, blanks in list(lines):
        if section := _JANKO_SECTION.fullmatch(text.strip()):
            in_solution = has_problem and section[1].lower() in ("solution", "moves")
            has_problem = in_solution or section[1].lower() == "problem"
        if section or not (in_solution or in_comment):
            yield number, text, blanks
        in_comment = (in_comment or text.lstrip().startswith("/*")) and "*/" not in text


def _without_boxes(lines: list[Line]) -> list[Line]:
    """A closed box is a frame, though it is drawn with the pieces of Tracks."""
    borders = [index for index, line in enumerate(lines) if _BORDER.fullmatch(line.typed)]
    for top, bottom in zip(borders, borders[1:], strict=False):
        inside = [_BETWEEN_BARS.fullmatch(line.typed) for line in lines[top + 1 : bottom]]
        if inside and all(inside) and len(lines[top].typed.strip()) == len(lines[bottom].typed.strip()):
            for index, row in enumerate(filter(None, inside), top + 1):
                text, sort = _sorted("{}|{}|{}".format(*row.groups()))
                lines[index] = lines[index]._replace(text=text, sort=sort)
            lines[top], lines[bottom] = (lines[index]._replace(sort=Sort.FRAME) for index in (top, bottom))
    return lines


def _sorted_parts(typed: str) -> list[tuple[str, Sort]]:
    """A whole board may stand on one line, with its rows in brackets or quotes, or between slashes."""
    if len(typed) > _LONGEST_ROW:
        return [("", Sort.WORDS) if first_word(typed[:200]) else (typed, Sort.ROW)]
    text, sort = _sorted(typed)
    for row_break in _ROW_BREAKS if sort is Sort.ROW and ("," in typed or "/" in typed) else ():
        parts = re.split(row_break, typed)
        widths = {len(symbols_in(plainly_written(part))) for part in parts}
        if len(parts) > 2 and len(widths) == 1 and min(widths) > 2:
            return list(map(_sorted, parts))
    return [(text, sort)]


def _sorted(typed: str) -> tuple[str, Sort]:
    if (_COMMENT.match(typed) and not typed.startswith("\t\t")) or _PROLOG_BINDING.fullmatch(typed):
        return "", Sort.COMMENT
    if typed.lstrip().startswith(("```", "~~~")):
        return "", Sort.WORDS
    text = _NOTE.split(typed, maxsplit=1)[0]
    if _NAMED_SIZE.match(text):
        return text, Sort.SIZE
    if NAMED_HINTS.fullmatch(text):
        return text, Sort.HINTS
    if _is_labels(text):
        return "", Sort.FRAME
    text = plainly_written(text)
    if first_word(text):
        word = next(token for token in TOKEN.finditer(text) if _has_other_letters(token[0]))
        cells = text[: word.start() + word[0].startswith("(")]
        return cells, Sort.SIZE if cells.endswith("# ") and PAIR.fullmatch(cells[:-2]) else Sort.WORDS
    return text, sort_of_symbols(text)


def plainly_written(text: str) -> str:
    """Without a row's name or a list's brackets, and with pieces for their names. Nothing else moves."""
    if name := _ROW_NAME.match(text):
        text = " " * name.end() + text[name.end() :]
    if "," in text and (listed := _LIST.fullmatch(text)):
        text = " " * listed.start(1) + listed[1]
    if ".0" in text and max(map(text.count, ",;\t")) > 2:
        text = _WHOLE_DECIMAL.sub(r"\1", text)
    if _has_other_letters(text) and len(TOKEN.findall(text)) > 1:
        text = _PIECE_NAME.sub(lambda name: PIECE_NAMES[name[0].lower()], text)
    return text


def sort_of_symbols(text: str) -> Sort:
    """The sort of a line that has no words."""
    stripped, symbols = text.strip(), symbols_in(text)
    if not symbols:
        return Sort.WORDS if set(DELIMITERS).isdisjoint(text) or stripped.startswith(("]", "}", ")")) else Sort.STROKE
    if _FRAME.fullmatch(stripped):
        return Sort.FRAME
    if _is_size(text):
        return Sort.SIZE
    if all(_NUMBER.fullmatch(token) for token in TOKEN.findall(text.translate(_NO_QUOTES))):
        return Sort.ROW if _EMPTY_FIELDS.search(text) else Sort.NUMBERS
    if len(set(symbols)) == 1 and not symbols.isalpha() and not _EMPTY_FIELDS.search(text):
        return Sort.STROKE
    is_mostly_cells = 2 * sum(map(CELL_SYMBOLS.__contains__, symbols)) > len(symbols)
    return Sort.ROW if is_mostly_cells and not _ORNAMENT.fullmatch(stripped.strip("([])")) else Sort.STRANGE


def _is_size(text: str) -> bool:
    """Two numbers are a size, unless they are among more cells and small enough to be a row's walls."""
    if not (pair := PAIR.fullmatch(text)) or text.startswith("\t\t"):
        return False
    if " x " in text.lower():
        return not {pair[1], pair[2]} <= {"0", "1"}
    return not text.rstrip(" ").endswith((",", ";", "\t")) or not {pair[1], pair[2]} & {"0", "1", "2"}


def _is_labels(text: str) -> bool:
    """Whether it names the columns, or an end of the track."""
    if text.strip() in END_MARKERS:
        return text.startswith(" ")
    names = TOKEN.findall(text.lower().replace('"', ""))
    letters = "".join(names)
    if len(letters) > 1 and ascii_lowercase.startswith(letters):
        return True
    return names[:1] == ["c1"] and names == [f"c{column}" for column in range(1, len(names) + 1)]


def _has_other_letters(text: str) -> bool:
    return not CELL_SYMBOLS.issuperset("".join(_LETTERS.findall(text)))


def first_word(text: str) -> str:
    return next(filter(_is_word, _LETTERS.findall(text)), "")


def _is_word(letters: str) -> bool:
    """`Easy` is a word, and neither `xxo` nor `BBWB` is."""
    different = set(letters.lower())
    if len(letters) < 2 or CELL_SYMBOLS.issuperset(letters.strip("AB")):
        return False
    return (
        len(different) > 2
        or not letters.isascii()
        or letters.istitle()
        or (len(different) == 2 and not different.isdisjoint("aeiouy"))
    )
