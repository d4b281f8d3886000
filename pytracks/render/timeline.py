"""Turns an explanation into frames, each of which holds only what differs from the one before."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..puzzles import Fact, Position
from ..results import Explanation, Step
from .artist import Artist
from .highlights import Highlights, places_touched
from .views import Look, positions


class Cell(NamedTuple):
    """A cell in one frame. It is `supposed` if a what-if says something about it, and `faint` if one changed it."""

    look: Look
    supposed: bool = False
    faint: bool = False


@dataclass(frozen=True)
class Frame:
    """`number` counts the main steps, and a what-if's chain shares its number. `depth` counts the open what-ifs."""

    number: int
    step: Step | None
    changes: dict[Position, Cell]
    depth: int = 0
    highlights: Highlights = field(default_factory=Highlights)


def frames(explanation: Explanation, artist: Artist[Any, Any]) -> Iterator[Frame]:
    """The starting board, then a frame for each step. The chain of a what-if comes before its conclusion."""
    board = _Board(explanation, artist)
    yield Frame(0, None, board.changes(depth=0))
    for number, step in enumerate(explanation.steps, 1):
        yield from _frames_of(step, board, number, depth=0)


def _frames_of(step: Step, board: _Board, number: int, depth: int) -> Iterator[Frame]:
    for link in step.steps:
        yield from _frames_of(link, board, number, depth + 1)
    for link in step.steps:
        board.count(link.conclusions, -1, supposed=True)
    board.count(step.conclusions, +1, supposed=depth > 0)
    highlights = Highlights.of(step)
    if depth and not step.conclusions:
        highlights = Highlights(errors=highlights.premises)
    yield Frame(number, step, board.changes(depth), depth, highlights)


class _Board:
    """A view that keeps track of which cells need drawing again, and of what is only supposed."""

    def __init__(self, explanation: Explanation, artist: Artist[Any, Any]) -> None:
        self._view = artist.view(explanation.puzzle)
        self._stale = set(positions(explanation.puzzle))
        self._shown: dict[Position, Cell] = {}
        self._certain: dict[Position, Look] = {}
        self._suppositions: Counter[Position] = Counter()

    def count(self, facts: Iterable[Fact], change: int, *, supposed: bool) -> None:
        for fact in facts:
            self._stale.update(self._view.count(fact, change))
            if supposed:
                self._suppositions.update(dict.fromkeys(places_touched(fact), change))

    def changes(self, depth: int) -> dict[Position, Cell]:
        """The cells that differ from when this was last asked."""
        changed = {}
        for place in sorted(self._stale):
            look = self._view.look(*place)
            if not depth:
                self._certain[place] = look
            cell = Cell(look, supposed=self._suppositions[place] > 0, faint=look != self._certain[place])
            if cell != self._shown.get(place):
                changed[place] = self._shown[place] = cell
        self._stale.clear()
        return changed
