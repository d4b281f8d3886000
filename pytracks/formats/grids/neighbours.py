"""The surroundings of a line: the lines that touch it, and what the rows near it are like."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from . import cells, hints
from .lines import Line, Role, is_all_hints, is_numbering, symbols_in
from .symbols import BARS, WHITES

_HEADINGS = (Role.SIZE, Role.SIDE, Role.HINTS, Role.TITLE)


class Paragraph:
    """Lines that touch each other, with no heading among them, and what their rows have in common."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines

    def _with_role(self, *roles: Role) -> list[Line]:
        return [line for line in self.lines if line.role in roles]

    @cached_property
    def rows(self) -> list[Line]:
        """The sure rows or, where there are none, doubtful lines that are as long as each other."""
        if sure := self._with_role(Role.ROW):
            return sure
        noted = (line._replace(text=before_wide_gap(line.text)) for line in self._with_role(Role.NOTED))
        drawn = [line for line in noted if len(set(symbols_in(line.text))) > 1 and not is_numbering(line.text)]
        drawn += self._with_role(Role.ODD)
        if not self._with_role(Role.NOTED, Role.COMMENT):  # Otherwise the strokes frame a title.
            drawn += [line for line in self._with_role(Role.STROKE) if line.text.strip()[0] in WHITES + "#|"]
        lengths = Counter(len(symbols_in(line.text)) for line in drawn)
        return [line for line in drawn if lengths[len(symbols_in(line.text))] > 1]

    @cached_property
    def delimiter(self) -> str:
        return cells.delimiter(self.rows)

    @cached_property
    def widths(self) -> set[int]:
        return {self.width(row.text) for row in self.rows}

    @cached_property
    def symbols(self) -> set[str]:
        return set(symbols_in("".join(row.text for row in self.rows)))

    @cached_property
    def is_spaced(self) -> bool:
        return any(is_spaced(row.text) for row in self.rows if not is_all_hints(row.text))

    @cached_property
    def is_tracks(self) -> bool:
        return bool(self.rows) and hints.is_tracks(self.rows)

    @cached_property
    def has_bars(self) -> bool:
        return 2 * sum(not set(BARS + "║").isdisjoint(row.text) for row in self.rows) > len(self.rows)

    @cached_property
    def is_boxed(self) -> bool:
        return self.has_bars and len(self._with_role(Role.BORDER)) > 1

    @cached_property
    def has_empty_cells(self) -> bool:
        """Whether this is a spreadsheet in which a row of nothing is a row of the board."""
        has_hints = self.is_tracks and any(map(hints.is_hint_line, self.rows))
        return bool(self.delimiter) and self.symbols.isdisjoint(WHITES) and not has_hints

    def width(self, text: str) -> int:
        return cells.width(text, self.delimiter)


class Place(NamedTuple):
    """A line, those that touch it, and the nearest paragraph that has rows to compare it with."""

    line: Line
    above: Line | None
    below: Line | None
    near: Paragraph

    @property
    def is_between_rows(self) -> bool:
        return all(other and other.role in (Role.ROW, Role.STROKE, Role.NOTED) for other in (self.above, self.below))

    @property
    def touches_title(self) -> bool:
        """A fence or a bracket does not count."""
        titles = [other for other in (self.above, self.below) if other and other.role is Role.TITLE]
        return any(title.text.lstrip(' "')[:1].isalnum() for title in titles)

    @property
    def is_as_wide(self) -> bool:
        return self.near.width(self.line.text) in self.near.widths


def places(lines: Sequence[Line]) -> Iterator[Place]:
    near: dict[int, Paragraph] = {}
    for _, section in groupby(lines, lambda line: line.role is Role.SIZE):
        near.update(_nearest_paragraphs(section))
    by_number = {line.number: line for line in lines}
    for line in lines:
        number = line.number
        paragraph = near.get(number) or near.get(number + 1) or near.get(number - 1) or Paragraph(())
        yield Place(line, by_number.get(number - 1), by_number.get(number + 1), paragraph)


def _nearest_paragraphs(lines: Iterable[Line]) -> Iterator[tuple[int, Paragraph]]:
    """For each line's number, its own paragraph if that has rows, or else one under the same heading if any has."""
    runs = groupby(lines, lambda line: line.role in _HEADINGS)
    stretches = [_paragraphs(run) for is_heading, run in runs if not is_heading]
    nearest = next((paragraph for stretch in stretches for paragraph in stretch if paragraph.rows), Paragraph(()))
    for stretch in stretches:
        nearest = next((paragraph for paragraph in stretch if paragraph.rows), nearest)
        for paragraph in stretch:
            nearest = paragraph if paragraph.rows else nearest
            yield from ((line.number, nearest) for line in paragraph.lines)


def _paragraphs(lines: Iterable[Line]) -> list[Paragraph]:
    runs = groupby(enumerate(lines), lambda counted: counted[1].number - counted[0])
    return [Paragraph([line for _, line in run]) for _, run in runs]


def is_spaced(text: str) -> bool:
    words = text.split()
    return len(words) > 1 and 2 * len(words) > len("".join(words))


def before_wide_gap(text: str) -> str:
    """A gap that is wider than the one after the first cell ends a row."""
    if not (first := re.match(r"\s*\S(\s*)", text)) or symbols_in(text) != "".join(text.split()):
        return text.rstrip()
    gap = text.find(" " * (len(first[1]) + 1), first.end())
    return text[:gap] if gap >= 0 else text.rstrip()
