"""Runs through a text's lines, and gathers the rows that surely belong together."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import dropwhile

from ...puzzles import MAX_SIDE
from ..excerpts import Excerpt, quoted
from . import cells, hints
from .doubts import Promise, report_skipped, settled
from .lines import HINTS, SIDE, Line, Role, is_all_hints, symbols_in
from .neighbours import Place, places
from .sizes import Size, stated_size

_SAMPLE_ROWS = 4


class Part:
    """A board, or some of one. `above` has the other lines since the row before, and `blanks` counts the blank ones."""

    def __init__(self, first: int, size: Size | None = None, above: Sequence[Line] = (), blanks: int = 0) -> None:
        self.first = self.last = first
        self.size, self.above, self.blanks = size, above, blanks
        self.rows: list[Line] = []
        self.listed_hints: dict[str, Line] = {}

    def add(self, row: Line) -> None:
        self.rows.append(row)
        self.last = row.number

    @property
    def owes_rows(self) -> bool:
        """Whether its size calls for more. A size may give its two numbers in either order."""
        if self.size is None or len(self.rows) > max(self.size.height, self.size.width):
            return False
        height = self.size.width if self.rows and self._drawn_width() == self.size.height else self.size.height
        return len(self.rows) < height or (0 < len(self.rows) == height and self._has_hints_on_top())

    def _drawn_width(self) -> int:
        first, sample = self.rows[0], self.rows[:_SAMPLE_ROWS]
        if hints.is_hint_line(first):
            return hints.count(first)
        is_hinted = len(sample) > 1 and hints.all_have_hints(sample)
        return 0 if is_hinted else cells.width(first.text, cells.delimiter(sample))

    def _has_hints_on_top(self) -> bool:
        first, last = self.rows[0], self.rows[-1]
        if not is_all_hints(first.text):
            return False
        if len(self.rows) == 1:  # No other row can tell hints from numbered walls.
            return self.size is not None and self.size.is_named
        return hints.is_tracks(self.rows) or len(symbols_in(last.text)) != len(symbols_in(first.text))

    def ends_before(self, row: Line) -> bool:
        """Whether the board has all the rows that its size calls for, and this line is nothing like them."""
        if not (self.size and self.size.height <= len(self.rows) <= max(self.size.height, self.size.width) + 1):
            return False
        if self.owes_rows or not self.rows:
            return False
        last = self.rows[-1]
        if not hints.is_tracks([*self.rows, row]):
            gap = cells.delimiter([last])
            return abs(cells.width(row.text, gap) - cells.width(last.text, gap)) > 1
        if hints.is_hint_line(row):
            return hints.is_hint_line(self.rows[0])
        return hints.all_have_hints([last]) and not hints.all_have_hints([last, row])

    def goes_on_across_gap(self, row: Line) -> bool:
        """A board goes on while its size calls for more. A Tracks board also goes on until it has all its hints."""
        if self.owes_rows or not self.rows or len(self.rows) > 2 * MAX_SIDE:  # The last is refused however it ends.
            return True
        rows = list(dropwhile(lambda line: line.role is Role.NUMBER, self.rows))
        if not rows:
            return self.size is None
        if len(rows) > 1 and hints.is_hint_line(rows[-1]):
            return False
        has_top = hints.is_hint_line(rows[0])
        latest = rows[has_top:][-_SAMPLE_ROWS:]
        if hints.is_hint_line(row):
            return not has_top and hints.all_have_hints(latest)
        if self.size or row.role is Role.NUMBER:
            return False
        return not latest or (len(rows) > 1 and hints.all_have_hints([*latest, row]))


def gathered(lines: Sequence[Line], source: Excerpt) -> list[Part]:
    gatherer = _Gatherer(source)
    for place in places(lines):
        gatherer.take(place)
    return [part for part in gatherer.parts if part.rows or part.size or part.listed_hints]


class _Gatherer:
    def __init__(self, source: Excerpt) -> None:
        self.parts = [Part(source.line - 1)]
        self._source = source
        self._skipped: list[Line] = []  # The lines since the last that was used.
        self._sides: dict[str, str] = {}

    @property
    def _part(self) -> Part:
        return self.parts[-1]

    def take(self, place: Place) -> None:
        line = place.line
        if line.role is not Role.ROW:
            line = settled(place, self._promise(line), self._source)
        if line.role is Role.SIZE or (line.role is Role.PAIR and self._is_size(place)):
            self.parts.append(Part(line.number, stated_size(line)))
        elif line.role is Role.SIDE:
            self._take_side(line)
        elif line.role is Role.HINTS:
            self._take_listed_hints(line)
        elif line.role in (Role.ROW, Role.PAIR, Role.NUMBER):
            self._take_row(place._replace(line=line))
        else:
            self._skipped.append(line)
            return
        self._skipped = []

    def _promise(self, line: Line) -> Promise:
        part = self._part
        if part.size and (part.owes_rows or line.number == part.last + 1):
            return Promise(part.size.width, part.owes_rows)
        return Promise()

    def _blanks_above(self, line: Line) -> int:
        return line.number - self._part.last - 1 - len(self._skipped)

    def _follows_gap(self, line: Line) -> bool:
        """One line of a table's frame is no gap."""
        is_frame = len(self._skipped) < 2 and all(other.role in (Role.FRAME, Role.LABELS) for other in self._skipped)
        return self._blanks_above(line) > 0 or not is_frame

    def _is_size(self, place: Place) -> bool:
        """Two numbers may also be the walls or the hints of a narrow board."""
        line, part = place.line, self._part
        if part.size and part.owes_rows:
            return not (part.size.is_named or part.size.width == len(line.text.replace(",", " ").split()))
        if part.rows and not self._follows_gap(line):
            return not part.size.is_named if part.size else all(row.role is Role.NUMBER for row in part.rows)
        below = place.below
        return not (below and place.near.is_tracks and len(below.text.split()) == 3 and hints.count(below) == 1)

    def _take_side(self, line: Line) -> None:
        [(name, length)] = SIDE.findall(line.text)
        self._sides["height" if name.lower() in ("rows", "height") else "width"] = length
        if len(self._sides) == 2:
            self.parts.append(Part(line.number, Size(self._sides.pop("height"), self._sides.pop("width"), line.number)))

    def _take_listed_hints(self, line: Line) -> None:
        [(name, numbers)] = HINTS.findall(line.text)
        axis, part = "row" if name.lower() == "row" else "column", self._part
        is_unused = not (part.rows or part.size or part.listed_hints)
        if is_unused or axis in part.listed_hints or (part.rows and part.listed_hints and self._blanks_above(line)):
            self.parts.append(Part(line.number))
        self._part.listed_hints[axis] = line._replace(text=numbers)
        self._part.last = line.number

    def _take_row(self, place: Place) -> None:
        line, part = place.line, self._part
        has_gap = self._follows_gap(line) or (line.role is Role.NUMBER and not self._is_number_a_row(place))
        if len(self.parts) == 1 or (has_gap and not part.goes_on_across_gap(line)):
            self.parts.append(Part(line.number, None, self._skipped, self._blanks_above(line)))
        elif not has_gap and line.role is Role.ROW and part.ends_before(line):
            report_skipped(line, self._source)
            part.last = line.number
            return
        elif part.rows and part.size and (titles := [other for other in self._skipped if other.role is Role.TITLE]):
            problem = f"skipped {quoted(titles[0].typed)}, which stands among the rows of a board"
            self._source.warn(problem, titles[0].number)
        self._part.add(line)

    def _is_number_a_row(self, place: Place) -> bool:
        """A number under some rows is one of them if it is as wide, or is the hint of an empty row of Tracks."""
        text, part = place.line.text, self._part
        if place.near.is_tracks and part.rows:
            are_packed_hints = len(text.strip()) > 2 and not is_all_hints(part.rows[0].text)
            return are_packed_hints or text.startswith(("  ", "\t")) or text.strip() == "0"
        return part.size is None and place.is_as_wide
