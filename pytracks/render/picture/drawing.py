"""Lays a whole board out as stamps. Every picture, in any format, starts here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ...puzzles import Puzzle, neighbour
from ..artist import Artist
from ..highlights import NO_HIGHLIGHTS, Highlights
from ..views import View, positions
from ..wording import printable, shortened
from . import figures
from .palette import FRAME, GRID, INK
from .shapes import Bounds, Drawing, Label, Point, Stamp, line, text_width

GRID_WIDTH, FRAME_WIDTH = 0.02, 0.06
MARGIN, COORDINATE_ROOM, END_ROOM, HINT_ROOM = 0.2, 0.55, 0.8, 1.0


class Layout:
    """The parts of a picture that no move changes: the grid, and the hints, ends and coordinates around it."""

    def __init__(self, puzzle: Puzzle, artist: Artist[Any, Any], *, coordinates: bool) -> None:
        self._puzzle, self._coordinates = puzzle, coordinates
        self.ends, self.hints = artist.ends(puzzle), artist.hints(puzzle)

    @property
    def bounds(self) -> Bounds:
        hints = HINT_ROOM if self.hints else 0
        coordinates = COORDINATE_ROOM if self._coordinates else 0
        return Bounds(
            left=0.5 - max(coordinates, self._end_room("W")) - MARGIN,
            top=0.5 - self._end_room("N") - hints - MARGIN,
            right=self._puzzle.width + 0.5 + self._end_room("E") + hints + MARGIN,
            bottom=self._puzzle.height + 0.5 + max(coordinates, self._end_room("S")) + MARGIN,
        )

    def point(self, row: int, column: int) -> Point:
        """The centre of a cell, or of a hint. Hints go along the top and down the right, beyond any end."""
        x = column or self._puzzle.width + 1.05 + self._end_room("E")
        y = row or -0.05 - self._end_room("N")
        return x, y

    def fixtures(self) -> list[Stamp]:
        stamps = [*self.grid(), *(Stamp(figure, end.column, end.row) for end, figure in self.ends.items())]
        stamps += [Stamp(figures.hint(count), *self.point(*place)) for place, count in self.hints.items()]
        if self._coordinates:
            stamps += self._coordinate_labels()
        return stamps

    def emphases(self, highlights: Highlights) -> list[Stamp]:
        area = [Stamp(figures.AREA_FLOOR, column, row) for row, column in highlights.area_on(self._puzzle)]
        area += [Stamp(figures.area_edge(side), c, r) for r, c, side in highlights.outline_on(self._puzzle)]
        marked = highlights.on(self._puzzle, self.hints)
        return area + [Stamp(figures.EMPHASES[emphasis], *self.point(*place)) for place, emphasis in marked.items()]

    def _end_room(self, side: str) -> float:
        return END_ROOM if any(end.side == side for end in self.ends) else 0

    def grid(self) -> Iterator[Stamp]:
        width, height = self._puzzle.width, self._puzzle.height
        inner = GRID, GRID_WIDTH, range(1, height), range(1, width)
        frame = FRAME, FRAME_WIDTH, (0, height), (0, width)
        for colour, thickness, rows, columns in (inner, frame):
            start = 0.5 - thickness / 2
            across = (line((start, 0.5), (width + 1 - start, 0.5), colour, thickness),)
            down = (line((0.5, start), (0.5, height + 1 - start), colour, thickness),)
            yield from (Stamp(across, 0, row) for row in rows)
            yield from (Stamp(down, column, 0) for column in columns)

    def _coordinate_labels(self) -> Iterator[Stamp]:
        taken = {neighbour(end.row, end.column, end.side) for end in self.ends}
        below = self._puzzle.height + 1
        for row in range(1, below):
            if (row, 0) not in taken:
                yield Stamp(figures.coordinate(f"r{row}"), 0.13, row)
        for column in range(1, self._puzzle.width + 1):
            if (below, column) not in taken:
                yield Stamp(figures.coordinate(f"c{column}"), column, below - 0.2)


def draw(
    puzzle: Puzzle,
    artist: Artist[Any, Any],
    highlights: Highlights = NO_HIGHLIGHTS,
    title: str = "",
    *,
    coordinates: bool | None = None,
    on_paper: bool = False,
) -> Drawing:
    """Unless told, coordinates come with highlights, since the words that go with those name rows and columns."""
    layout = Layout(puzzle, artist, coordinates=bool(highlights) if coordinates is None else coordinates)
    view, face = artist.view(puzzle, highlights.deduced), artist.face_on_paper if on_paper else artist.face
    floors, contents = _cells(puzzle, view, face)
    # Highlights go under the contents, or their outlines would hide the marks on sides.
    drawing = Drawing(layout.bounds, floors + layout.fixtures() + layout.emphases(highlights) + contents)
    return _with_title(drawing, printable(title))


def miniature(solved: Puzzle, artist: Artist[Any, Any]) -> Drawing:
    """An answer to look up, with nothing outside its frame."""
    floors, contents = _cells(solved, artist.view(solved), artist.face_in_miniature)
    edge = 0.5 - MARGIN / 2
    bounds = Bounds(edge, edge, solved.width + 1 - edge, solved.height + 1 - edge)
    return Drawing(bounds, [*floors, *Layout(solved, artist, coordinates=False).grid(), *contents])


def _cells(puzzle: Puzzle, view: View[Any], face: Callable[[Any], figures.Face]) -> tuple[list[Stamp], list[Stamp]]:
    """The floors and the contents."""
    floors, contents = [], []
    for row, column in positions(puzzle):
        floor, content = face(view.look(row, column))
        if floor:
            floors.append(Stamp(floor, column, row))
        if content:
            contents.append(Stamp(content, column, row))
    return floors, contents


def _with_title(drawing: Drawing, title: str) -> Drawing:
    """A long title shrinks to fit, and is cut short once it would become hard to read."""
    if not title:
        return drawing
    bounds, stamps = drawing
    room, largest = bounds.width - 2 * MARGIN, max(0.5, bounds.width / 28)
    title = shortened(title, room / (0.45 * largest), text_width)
    label = Label(figures.ORIGIN, title, min(largest, room / text_width(title)), INK)
    heading = Stamp((label,), (bounds.left + bounds.right) / 2, bounds.top - 0.7 * largest)
    return Drawing(bounds._replace(top=bounds.top - 1.8 * largest), [*stamps, heading])
