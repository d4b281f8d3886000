"""A board as a page draws it: named figures, and the places to stamp them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ...puzzles import STEPS, Fact, Position, Puzzle, cells_beside, neighbour
from ..artist import Artist
from ..highlights import Highlights
from ..picture import figures
from ..picture.drawing import END_ROOM, Layout
from ..picture.shapes import Figure
from ..picture.svg_format import Definitions
from ..views import positions
from ..wording import describe
from . import Json
from .timeline import Cell

Stamp = tuple[str, float, float]


class Scene:
    """Gathers the figures and faces that are asked for, so `data` and `figures` are to be called last."""

    def __init__(self, puzzle: Puzzle, artist: Artist[Any, Any]) -> None:
        self.puzzle, self.artist = puzzle, artist
        self._layout = Layout(puzzle, artist, coordinates=True)
        self._definitions = Definitions(themed=True)
        self._faces: dict[Cell, int] = {}

    def stamps(self, figure: Figure, places: Iterable[Position]) -> list[Stamp]:
        """The figure on each of the places that is a cell or a hint."""
        shown = sorted({place for place in places if place in self._layout.hints or self.puzzle.contains(*place)})
        name = self._name(figure) if shown else ""
        return [(name, row, column) for row, column in shown]

    def on_marks(self, figure: Figure, marks: Iterable[Fact]) -> list[Stamp]:
        """The figure on each mark, which for a side is halfway between its cells."""
        spans = ((cells[0], cells[-1]) for cells in map(cells_beside, marks))
        return [(self._name(figure), (one[0] + other[0]) / 2, (one[1] + other[1]) / 2) for one, other in spans]

    def marks(self, highlights: Highlights) -> list[Stamp]:
        area = self.stamps(figures.AREA_FLOOR, highlights.area_on(self.puzzle))
        area += [(self._name(figures.area_edge(side)), r, c) for r, c, side in highlights.outline_on(self.puzzle)]
        emphases = highlights.on(self.puzzle, self._layout.hints)
        return area + [(self._name(figures.EMPHASES[emphasis]), *place) for place, emphasis in emphases.items()]

    def changes(self, cells: Mapping[Position, Cell]) -> list[tuple[int, int, int]]:
        """The row, the column and the index of the face of each cell."""
        return [(*place, self._faces.setdefault(cell, len(self._faces))) for place, cell in cells.items()]

    def figures(self) -> dict[str, str]:
        return self._definitions.by_name()

    def data(self) -> Json:
        puzzle, ends = self.puzzle, self._layout.ends
        view = self.artist.view(puzzle)
        cells = self.changes({place: Cell(view.look(*place)) for place in positions(puzzle)})
        fixtures = [(self._name(figure), y, x) for figure, x, y in self._layout.grid()]
        fixtures += [(self._name(figure), end.row, end.column) for end, figure in ends.items()]
        return {
            "description": describe(puzzle, self.artist),
            "width": puzzle.width,
            "height": puzzle.height,
            "room": {side: END_ROOM if any(end.side == side for end in ends) else 0 for side in STEPS},
            "fixtures": fixtures,
            "ends": [neighbour(end.row, end.column, end.side) for end in ends],
            "hints": [(self._name(figures.hint(count)), *place) for place, count in self._layout.hints.items()],
            "cells": cells,
            "faces": [self._face(cell) for cell in self._faces],
            "figures": self.figures(),
        }

    def _face(self, cell: Cell) -> Json:
        floor, content = self.artist.face(cell.look)
        return {"floor": self._name(floor), "content": self._name(content), "faint": cell.faint}

    def _name(self, figure: Figure) -> str:
        return self._definitions.name(figure) if figure else ""
