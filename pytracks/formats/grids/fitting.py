"""The one rule for doubt: a doubtful line is a row if it fits the plain rows near it, in their dialect."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .dialects import BLANK, HINT, LEFT, NOTHING, Dialect, are_several_numbers, dialect_of, hint_side, is_counting
from .lines import Line, Sort, first_word, plainly_written, sort_of_symbols, symbols_in
from .symbols import DOTS, SURE_PIECES, WALLS, WHITES

_SAMPLE_ROWS = 60
_LONGEST_TITLE = 2_000  # No more of a line is searched for a row.
_MISSING_VALUE = re.compile(r"(?i)nan|#?n/?a|null|none|-?inf(?:inity)?|#[a-z/0]+[!?]")  # As a spreadsheet writes it.
_NOTE_MARKER = re.compile(r"(?: [-#*<=>!←]+ *| +\(|[,;\t|][ \"]*)$")


class Pattern:
    """What some rows have in common: a dialect, the symbols that they use, and their widths."""

    def __init__(self, rows: Sequence[str], dialect: Dialect) -> None:
        self.dialect, self.symbols = dialect, set(symbols_in("".join(rows)))
        self.widths = {len(dialect.parts(row)) for row in rows[:_SAMPLE_ROWS]} or {0}
        self._least_length = min((len(row.expandtabs(1).rstrip()) for row in rows[:_SAMPLE_ROWS]), default=0)
        self.whites = self.symbols & set(DOTS if dialect.is_tracks else WHITES)
        self.hint_side = hint_side(rows) if dialect.is_tracks else None
        # Where no symbol stands for white, an empty cell of a table does. A Tracks answer may use spaces too.
        may_use_spaces = dialect.is_tracks and self.symbols.isdisjoint("xX")
        self.has_blanks = not self.whites and (dialect.is_table or may_use_spaces)

    @classmethod
    def of(cls, lines: Sequence[Line]) -> Pattern:
        """The pattern of the plain rows among some lines."""
        rows = [line.text for line in lines if line.sort is Sort.ROW]
        tops = [line.text for line in lines if are_several_numbers(line.text) and not _are_labels(line.text)]
        cells = [row for row in rows if row not in tops][:_SAMPLE_ROWS] or rows[:_SAMPLE_ROWS]
        dialect = dialect_of(cells, has_hints=any(line.sort is Sort.HINTS for line in lines))
        # Numbers that Light Up could read are hints if each row has one too, and they are one fewer than its parts.
        widths = {len(dialect.parts(row)) for row in cells}
        is_hinted = hint_side(cells) is not None and not set(DOTS + "7").isdisjoint("".join(cells))
        if is_hinted and cells != tops and any(len(HINT.findall(top)) not in widths for top in tops):
            dialect = dialect_of(cells, has_hints=True)
        return cls([row for row in rows if row not in tops] if dialect.is_tracks else rows, dialect)

    def is_as_wide(self, text: str) -> bool:
        return len(self.dialect.parts(text)) in self.widths

    def settled(self, line: Line, is_between_rows: bool) -> Line:
        """The line as a row or as column hints if it fits, and otherwise as it was."""
        if line.sort in (Sort.SIZE, Sort.HINTS, Sort.COMMENT, Sort.FRAME):
            return line
        for text in _possible_cells(line):
            if self.dialect.is_tracks and self._are_column_hints(text, least=2 + (line.sort is Sort.WORDS)):
                return line._replace(text=text, sort=Sort.HINTS)
            if line.sort is Sort.ROW:
                return line
            if self._fits(text, is_between_rows, line.sort is Sort.WORDS):
                return as_row(line, text)
        return as_row(line, line.whole) if self._is_a_row_with_a_fault(line) else line

    def _are_column_hints(self, text: str, least: int) -> bool:
        hints = HINT.findall(text)
        if self.dialect.gap == NOTHING and hints == [text.strip()]:
            return len(hints[0]) > 2 and any(0 < width - len(hints[0]) <= 2 for width in self.widths)
        is_typed_row = self.symbols.isdisjoint(SURE_PIECES) and hints.count("7") >= len(hints) - 1 < 3
        return are_several_numbers(text) and len(hints) >= least and not is_typed_row

    def _fits(self, text: str, is_between_rows: bool, has_note: bool) -> bool:
        dialect, symbols, sort = self.dialect, symbols_in(text), sort_of_symbols(text)
        if dialect.strays(text) or not (symbols or sort is Sort.STROKE):
            return False
        if self.hint_side is not None:
            # A row with no track may be only its hint, which then stands where the others do.
            is_far_right = len(text.expandtabs().rstrip()) >= self._least_length - 2
            is_in_place = text.strip() == "0" if self.hint_side == LEFT else is_far_right and text[0].isspace()
            is_spaced_out = self.has_blanks and (is_in_place or not HINT.fullmatch(text.strip(" .")))
            return hint_side([text]) is not None and (self.is_as_wide(text) or is_spaced_out)
        if dialect.is_tracks and self.has_blanks and not dialect.is_table:
            return sort is not Sort.NUMBERS and len(dialect.parts(text)) > 0
        # A spreadsheet may leave out the empty cells that end a row.
        is_cut_short = self.has_blanks and dialect.gap in text and sort is Sort.NUMBERS and not has_note
        if not (self.is_as_wide(text) or is_cut_short):
            return False
        if sort is Sort.NUMBERS:
            # At the edge of a board, a wall with no white cell beside it in its row can have only one light.
            is_too_high = re.search(r"(?<![ ._-])[2-9](?![ ._-])", "".join(dialect.parts(text)))
            is_among_rows = is_between_rows and not text.strip().isdigit()
            return is_among_rows or not (is_too_high or _are_labels(text))
        if sort is Sort.ROW or (self.has_blanks and BLANK in dialect.parts(text)):
            return True
        return bool(symbols) and self._may_use(symbols[0])

    def _may_use(self, symbol: str) -> bool:
        """A stroke is a row only in the board's own symbol for white or for a wall."""
        for family in (WHITES, WALLS):
            if symbol in family:
                return symbol in self.symbols or (self.symbols.isdisjoint(family) and not self.has_blanks)
        return False

    def _is_a_row_with_a_fault(self, line: Line) -> bool:
        """Such a line is kept, so that its error names the cell. A title fills only the first cell of a table."""
        text = line.whole
        if self.dialect.gap == NOTHING and " " not in text.strip() and (word := first_word(text)):
            text = text.replace(word, "?")  # Among packed cells, the word stands for one.
        parts = self.dialect.parts(text)
        if line.sort is Sort.STROKE:  # It may have lost its hint.
            is_about_as_wide = not self.widths.isdisjoint((len(parts), len(parts) + 1))
            return self.hint_side is not None and is_about_as_wide and not self.whites.isdisjoint(parts)
        if line.sort is not Sort.WORDS or len(parts) not in self.widths:
            return line.sort is Sort.STRANGE and len(parts) in self.widths
        if any(map(_MISSING_VALUE.fullmatch, parts)):
            return True
        if self.dialect.is_table:
            return set(parts[1:]) != {BLANK} and any(len(part) == 1 for part in parts)
        cells = [part for part in parts if part in self.dialect.alphabet]
        return 2 * len(cells) > len(parts) and sum(not cell.isdigit() for cell in cells) > 1

    def is_much_like_a_row(self, line: Line) -> bool:
        """Whether a line that was left out, though it touches a row, must be reported."""
        text, dialect = line.typed[:_LONGEST_TITLE], self.dialect
        parts, symbols = dialect.parts(text), symbols_in(text)
        is_about_as_wide = any(abs(len(parts) - width) <= 1 for width in self.widths)
        if line.sort is Sort.STROKE:
            return is_about_as_wide and not {*self.whites, *DOTS, *WALLS}.isdisjoint(parts)
        if line.sort is Sort.NUMBERS:
            return self.is_as_wide(text) and not _are_labels(text)
        if line.sort is Sort.COMMENT:
            return self.is_as_wide(text) and self.symbols.issuperset(re.sub("[0-9%]", "", symbols))
        if dialect.is_tracks and len(re.findall(r"(?<![\w.])[0-9]+(?![\w.])", text)) > 2:
            return True
        if dialect.is_table and len(parts) > 1:
            is_one_word = self.has_blanks and len(parts[0].split()) < 2
            return is_one_word or any(len(part.strip()) == 1 for part in parts)
        if is_about_as_wide and len(text.split()) == 1 and not self.whites.isdisjoint(text.rstrip(".")):
            return True
        stretches = map(symbols_in, re.findall(f"[{re.escape(''.join(self.symbols))}0-9 ]+", text))
        return any(2 * len(cells) > min(self.widths) and sum(map(cells.count, self.whites)) > 1 for cells in stretches)


def as_row(line: Line, text: str) -> Line:
    return line._replace(text=text, sort=Sort.ROW, was_doubtful=True)


def _possible_cells(line: Line) -> list[str]:
    """A note may start with a symbol, such as `#`, that could also be the row's last cell."""
    if line.sort is not Sort.WORDS:
        return [line.text]
    marker = _NOTE_MARKER.search(line.text)
    if not marker:
        return [line.text]
    without_marker = plainly_written(line.text[: marker.start()])
    return [without_marker, line.text] if marker[0].strip() in ("#", "-", "*") else [without_marker]


def _are_labels(text: str) -> bool:
    labels = HINT.findall(text)
    return is_counting(labels if len(labels) > 1 else symbols_in(text))


def are_left_over(line: Line) -> bool:
    """Whether the line is several numbers that serve as nothing, such as an entry in a list of lights."""
    return line.sort is Sort.NUMBERS and are_several_numbers(line.text) and not _are_labels(line.text)
