"""Says what each line of a text is, as far as the line alone shows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from string import ascii_lowercase
from typing import NamedTuple

from ..alphabets import DIGITS
from ..excerpts import MAX_BOARD_CHARACTERS, MAX_BOARD_LINES, TITLE_LENGTH, UNDECODABLE, Excerpt, too_long
from .symbols import CELL_SYMBOLS, DELIMITERS, END_MARKERS, NO_HINT, PIECE_NAMES, PUNCTUATION, WHITES


class Role(Enum):
    ROW = auto()
    SIZE = auto()  # size 4x3
    SIDE = auto()  # rows 3
    HINTS = auto()  # rows: 0 2 2 2
    TITLE = auto()
    COMMENT = auto()
    LABELS = auto()  # A B C D, or the name of an end
    # Lines of the other roles may or may not be rows.
    NUMBER = auto()  # 2024
    PAIR = auto()  # 3 4
    EMPTY = auto()  # ,,,
    STROKE = auto()  # ----
    FRAME = auto()  # +--+--+
    BORDER = auto()  # ┌────┐
    NOTED = auto()  # .1.. top row
    ODD = auto()  # .BBB, or #12


class Line(NamedTuple):
    """`text` is the part that may be cells, without any note or row name, and `typed` is the whole line."""

    number: int
    text: str
    role: Role
    typed: str


PAIR = re.compile(r"\s*([0-9]+)(?:[ \t]+|[ \t]*[xX×,][ \t]*)([0-9]+)\s*")
SIDE = re.compile(r"(?i)\s*(rows|height|cols|columns|width)[\s:=]+([0-9]+)\s*")
HINTS = re.compile(r"(?i)\s*(row|col|top|hints)[a-z_ ]{0,15}[\s:=]+[\[(]?((?:[0-9]+|\?)(?:[\s,]+[0-9?]+)+)[\])\s,.]*")

_MAX_ROW_LENGTH = 20_000
_SIZE = re.compile(r"(?i)\s*\"?size[\s:=,;]*-?[0-9]")
_SIZE_IN_TITLE = re.compile(r"\s*[0-9]+ ?[x×] ?[0-9]+[\s,:-]*")
_FENCE = ("```", "~~~")
_LETTERS = re.compile(r"[^\W\d_]+")
_PIECE_NAME = re.compile(rf"(?i)(?<![^\W_])(?:{'|'.join(PIECE_NAMES)})(?![^\W_])")
_ROW_NAME = re.compile(r"(?i)\s*(?:(?:row|line|r) ?[0-9]+[:.)]? (?=.*[^\s0-9])|\w+ ?= ?(?=[\[(\"']))")
_NOTE = re.compile(r"%|//|/\*|<-|(?<=[^ ]) +(?:(?:←|\(|;|-- )(?=[^,;]{0,80}[^\W\d_]{2})|\([^\W\d]+\)\s*$)")
_HASH_NOTE = re.compile(r"(?<=[^ ])( +)#(?= [^,;|\t]{0,9}[^\W\d_]{2})")
_WITH_POINT = re.compile(r"(?<![^,;\t])([0-9]+)\.0+(?![^,;\t])")  # A data frame writes 2 as 2.0.
_LIST = re.compile(r"\s*(?:\w+\()?[\[{]+([^,]*,.*[^\]})])[\]})]{1,4}[,;.]?\s{0,99}")
_TOKEN = re.compile(rf"[^\s{DELIMITERS}]+")
_STROKE = re.compile(r"([-–—=_*#~─═━+^])(?:\1+|(?: \1)+)")
_FRAME = re.compile(r"[-─═━:=+|│ ├┤┬┴┼┌┐└┘╠╣╦╩╬╔╗╚╝]+")
_JUNCTION = re.compile(r"[├┤┬┴┼╠╣╦╩]|[-=]\+|\+[-=]|^\|[-: |]*--|--[-: ]*\|[-: ]*--")
_BORDER = re.compile(r"[┌└╔╚╭╰┏┗][─═━]+[┐┘╗╝╮╯┓┛]")
_TABLE_RULE = re.compile(r"\|(?: ?- ?\|){2,}")
_NUMBERING = re.compile(r"(?:#+ |[#(\[])?[0-9]+[.:)\]]?|([-=*#]+) ?[0-9]+ ?\1|[0-9]{1,4}(?:[-./][0-9]{1,4}){1,2}")
_SECTION = re.compile(r"(?:\[|(?=[a-z]))(?i:(begin|problem|solution|moves|end))\]?")
_NOT_CELLS = str.maketrans("", "", " \t" + PUNCTUATION)


def classified(excerpt: Excerpt) -> list[Line]:
    """The lines that are not blank. Raises ReadError if they are far too many for the boards that they draw."""
    return [classify(number, text) for number, text in _without_solutions(list(_within_limits(excerpt)))]


def _within_limits(excerpt: Excerpt) -> Iterator[tuple[int, str]]:
    first = last = excerpt.line - 1
    count = characters = paragraph = 0
    for number, text in excerpt.all_lines():
        if not text.strip(" "):
            continue
        # One blank line after each row is double spacing, and does not start a board.
        if not count or (number > last + 1 and paragraph > 1) or (len(text) < 12 and PAIR.fullmatch(text)):
            first, count, characters = number, 0, 0
        paragraph = paragraph + 1 if number == last + 1 else 1
        last, count, characters = number, count + 1, characters + len(text)
        if count > MAX_BOARD_LINES:
            raise too_long(f"{MAX_BOARD_LINES:,} lines", first)
        if characters > MAX_BOARD_CHARACTERS:
            raise too_long(f"{MAX_BOARD_CHARACTERS:,} characters", first)
        yield number, text


def _without_solutions(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """On a page of janko.at, the sections `solution` and `moves` follow `problem`, and are not other puzzles."""
    has_problem = skipping = False
    for number, text in lines:
        if section := _SECTION.fullmatch(text.strip()):
            skipping = has_problem and section[1].lower() in ("solution", "moves")
            has_problem = skipping or section[1].lower() == "problem"
        if section or not skipping:
            yield number, text


def classify(number: int, typed: str) -> Line:
    role, text = _role_and_cells(typed)
    return Line(number, text, role, typed)


def _role_and_cells(typed: str) -> tuple[Role, str]:
    stripped = typed.strip()
    # Semicolons and tabs may also part the cells of a spreadsheet.
    is_comment = stripped.startswith(("%", "//")) or (stripped.startswith("; ") and stripped.count(";") == 1)
    if is_comment and not typed.startswith("\t\t"):
        return Role.COMMENT, typed
    if len(typed) > _MAX_ROW_LENGTH:
        return Role.TITLE if has_word(stripped[:TITLE_LENGTH]) else Role.ROW, typed
    if stripped.startswith(_FENCE) or (stripped[:1] in "([" and _SIZE_IN_TITLE.fullmatch(stripped.strip("([])"))):
        return Role.TITLE, typed
    text = _without_note(typed)
    if ".0" in text and max(map(text.count, ",;\t")) > 2:
        text = _WITH_POINT.sub(r"\1", text)
    if "," in text and (listed := _LIST.fullmatch(text)):
        text = " " * listed.start(1) + listed[1]
    if not _has_other_letters(text):
        return _role_of_symbols(text), text
    for role, pattern in ((Role.SIZE, _SIZE.match), (Role.SIDE, SIDE.fullmatch), (Role.HINTS, HINTS.fullmatch)):
        if pattern(text):
            return role, text
    if _is_labels(text):
        return Role.LABELS, text
    if name := _ROW_NAME.match(text):
        text = " " * name.end() + text[name.end() :]
    if len(_TOKEN.findall(text)) > 1:
        text = _PIECE_NAME.sub(lambda name: PIECE_NAMES[name[0].lower()], text)
    if not has_word(text):
        return _role_of_symbols(text), text
    cells = text[: next(token.start() for token in _TOKEN.finditer(text) if _has_other_letters(token[0]))]
    is_title = not symbols_in(cells).strip(DELIMITERS) or _SIZE_IN_TITLE.fullmatch(cells)
    return (Role.TITLE, typed) if is_title else (Role.NOTED, cells)


def _without_note(text: str) -> str:
    if marker := _NOTE.search(text):
        rest = set(symbols_in(text[marker.end() :]))
        may_be_cell = marker[0] == "%" and rest <= CELL_SYMBOLS and (not rest or not rest.isdisjoint(WHITES))
        text = text if may_be_cell else text[: marker.start()].rstrip(" ")
    # A `#` may be a wall, unless the gap before it is wider than those between the cells.
    if marker := _HASH_NOTE.search(text):
        before = text[: marker.start()].strip(" ")
        if len(before) > 1 and marker[1] not in before:
            return text[: marker.start()]
    return text


def _role_of_symbols(text: str) -> Role:
    stripped = text.strip()
    symbols = symbols_in(stripped)
    if not text.strip(DELIMITERS + ' "') and text.strip(' "'):
        return Role.EMPTY
    if not symbols:
        return Role.TITLE
    if text.count("\t") > 1 and is_mostly_cells(symbols) and not _STROKE.fullmatch(stripped):
        return Role.ROW
    if stripped.isdigit():
        return Role.NUMBER
    if (pair := PAIR.fullmatch(text)) and not (" x " in text.lower() and {pair[1], pair[2]} <= {"0", "1"}):
        return Role.PAIR
    if stripped in END_MARKERS and text.startswith(" "):
        return Role.LABELS
    if _STROKE.fullmatch(stripped) or _TABLE_RULE.fullmatch(stripped):
        return Role.STROKE
    if _FRAME.fullmatch(stripped) and (_JUNCTION.search(stripped) or ":-" in stripped):
        return Role.FRAME
    if _BORDER.fullmatch(stripped):
        return Role.BORDER
    if not is_mostly_cells(symbols) or _NUMBERING.fullmatch(stripped):
        return Role.ODD
    return Role.ROW


def is_mostly_cells(symbols: str) -> bool:
    return CELL_SYMBOLS.issuperset(symbols) or 2 * sum(map(CELL_SYMBOLS.__contains__, symbols)) > len(symbols)


def _is_labels(text: str) -> bool:
    names = _TOKEN.findall(text.lower())
    if text.strip() in END_MARKERS:
        return text.startswith(" ")
    letters = "".join(names)
    in_order = len(letters) > 1 and ascii_lowercase.startswith(letters)
    return in_order or names == [f"c{column}" for column in range(1, len(names) + 1)]


def _has_other_letters(text: str) -> bool:
    """Whether it has a letter that is no cell, or `c1`, the name of a column."""
    letters = "".join(_LETTERS.findall(text))
    return not CELL_SYMBOLS.issuperset(letters) or UNDECODABLE * 2 in text or "c1" in text[:20]


def has_word(text: str) -> bool:
    """Whether some letters read as a word, as `Easy` does and `BBBB` does not."""
    return UNDECODABLE * 2 in text or any(map(_is_word, _LETTERS.findall(text)))


def _is_word(letters: str) -> bool:
    kinds = set(letters.lower())
    if len(kinds) < 2 or CELL_SYMBOLS.issuperset(letters.strip("AB")):
        return False
    return len(kinds) > 2 or not letters.isascii() or not letters.isupper() or not kinds.isdisjoint("aeiou")


def symbols_in(text: str) -> str:
    return text.translate(_NOT_CELLS)


def is_hint(word: str) -> bool:
    return word == NO_HINT or (word.isascii() and word.isdigit())


def is_all_hints(text: str) -> bool:
    symbols = symbols_in(text)
    return bool(symbols.strip(DELIMITERS)) and not symbols.strip(DIGITS + NO_HINT + DELIMITERS)


def is_numbering(text: str) -> bool:
    """Whether it could be a puzzle's number. `-2-` is more likely a row."""
    return bool(_NUMBERING.fullmatch(text.strip())) and not text.lstrip().startswith("-")
