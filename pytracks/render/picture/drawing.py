"""Lays a whole board out as stamps. Every picture, in any format, starts here."""

from __future__ import annotations

from collections.abc import Iterator

from ...puzzles import Puzzle, Tracks
from ..highlights import Highlights
from ..views import LightUpLook, ends, neighbour, positions, view_of
from ..wording import printable, shortened
from . import figures
from .shapes import Bounds, Drawing, Label, Point, Stamp, line, text_width

GRID_WIDTH, FRAME_WIDTH = 0.02, 0.06
MARGIN, COORDINATE_ROOM, END_ROOM, HINT_ROOM = 0.2, 0.55, 0.8, 1.0


class Layout:
    """The parts of a picture that no move changes: the grid, and the hints, ends and coordinates around it."""

    def __init__(self, puzzle: Puzzle, *, coordinates: bool) -> None:
        self._puzzle, self._coordinates = puzzle, coordinates
        self._ends = ends(puzzle) if isinstance(puzzle, Tracks) else []

    @property
    def bounds(self) -> Bounds:
        hints = HINT_ROOM if isinstance(self._puzzle, Tracks) else 0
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
        stamps = [*self._grid(), *(Stamp(figures.end(end), end.column, end.row) for end in self._ends)]
        if isinstance(self._puzzle, Tracks):
            stamps += self._hints(self._puzzle)
        if self._coordinates:
            stamps += self._coordinate_labels()
        return stamps

    def emphases(self, highlights: Highlights) -> list[Stamp]:
        marked = highlights.on(self._puzzle)
        return [Stamp(figures.EMPHASES[emphasis], *self.point(*place)) for place, emphasis in marked.items()]

    def _end_room(self, side: str) -> float:
        return END_ROOM if any(end.side == side for end in self._ends) else 0

    def _grid(self) -> Iterator[Stamp]:
        width, height = self._puzzle.width, self._puzzle.height
        inner = figures.GRID, GRID_WIDTH, range(1, height), range(1, width)
        frame = figures.INK, FRAME_WIDTH, (0, height), (0, width)
        for colour, thickness, rows, columns in (inner, frame):
            start = 0.5 - thickness / 2
            across = (line((start, 0.5), (width + 1 - start, 0.5), colour, thickness),)
            down = (line((0.5, start), (0.5, height + 1 - start), colour, thickness),)
            yield from (Stamp(across, 0, row) for row in rows)
            yield from (Stamp(down, column, 0) for column in columns)

    def _hints(self, puzzle: Tracks) -> Iterator[Stamp]:
        for row, count in enumerate(puzzle.row_hints, 1):
            yield Stamp(figures.hint(count), *self.point(row, 0))
        for column, count in enumerate(puzzle.column_hints, 1):
            yield Stamp(figures.hint(count), *self.point(0, column))

    def _coordinate_labels(self) -> Iterator[Stamp]:
        taken = {neighbour(end.row, end.column, end.side) for end in self._ends}
        below = self._puzzle.height + 1
        for row in range(1, below):
            if (row, 0) not in taken:
                yield Stamp(figures.coordinate(f"r{row}"), 0.13, row)
        for column in range(1, self._puzzle.width + 1):
            if (below, column) not in taken:
                yield Stamp(figures.coordinate(f"c{column}"), column, below - 0.2)


def draw(puzzle: Puzzle, highlights: Highlights, title: str = "", *, beams: bool = True) -> Drawing:
    """Coordinates come with highlights, since the words that go with those name rows and columns."""
    layout = Layout(puzzle, coordinates=bool(highlights.on(puzzle)))
    view = view_of(puzzle)
    floors, contents = [], []
    for row, column in positions(puzzle):
        look = view.look(row, column)
        if isinstance(look, LightUpLook) and not beams:
            look = look._replace(across=False, down=False)
        floor, content = figures.face(look)
        if floor:
            floors.append(Stamp(floor, column, row))
        if content:
            contents.append(Stamp(content, column, row))
    # Highlights go under the contents, or their outlines would hide the marks on sides.
    drawing = Drawing(layout.bounds, floors + layout.fixtures() + layout.emphases(highlights) + contents)
    return _with_title(drawing, printable(title))


def _with_title(drawing: Drawing, title: str) -> Drawing:
    """A long title shrinks to fit, and is cut short once it would become hard to read."""
    if not title:
        return drawing
    bounds, stamps = drawing
    room, largest = bounds.width - 2 * MARGIN, max(0.5, bounds.width / 28)
    title = shortened(title, room / (0.45 * largest), text_width)
    label = Label(figures.ORIGIN, title, min(largest, room / text_width(title)), figures.INK)
    heading = Stamp((label,), (bounds.left + bounds.right) / 2, bounds.top - 0.7 * largest)
    return Drawing(bounds._replace(top=bounds.top - 1.8 * largest), [*stamps, heading])
