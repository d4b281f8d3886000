"""Turns steps into frames, each of which holds only the cells that differ from the one before."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...puzzles import Fact, Position, Puzzle
from ...results import Step
from ..artist import Artist
from ..highlights import places_touched
from ..views import Look, positions


class Cell(NamedTuple):
    """A cell in one frame. It is `faint` if a what-if has changed it."""

    look: Look
    faint: bool = False


@dataclass(frozen=True)
class Frame:
    """A step, and inside what-ifs the `suppositions` that are open, outermost first, and what has `followed`."""

    step: Step
    changes: dict[Position, Cell]
    suppositions: tuple[Step, ...] = ()
    followed: tuple[Fact, ...] = ()


class Timeline:
    """A board that steps are taken on. It keeps track of which cells need drawing again."""

    def __init__(self, puzzle: Puzzle, artist: Artist[Any, Any]) -> None:
        self._artist, self._view = artist, artist.view(puzzle)
        self._certain = {place: self._view.look(*place) for place in positions(puzzle)}
        self._shown = {place: Cell(look) for place, look in self._certain.items()}
        self._stale: set[Position] = set()

    @property
    def cells(self) -> dict[Position, Cell]:
        return dict(self._shown)

    def frames(self, step: Step) -> Iterator[Frame]:
        """Takes a step. The chain of a what-if comes before its conclusion."""
        return self._frames(step, (), ())

    def finish(self) -> dict[Position, Cell]:
        """The changes that the last step still has to make."""
        return self._changes(self._stale)

    def _frames(self, step: Step, suppositions: tuple[Step, ...], followed: tuple[Fact, ...]) -> Iterator[Frame]:
        chain = followed
        for index, link in enumerate(step.steps):
            yield from self._frames(link, (*suppositions, step.steps[0]), chain)
            chain += link.conclusions if index else ()
        for link in step.steps:
            self._count(link.conclusions, -1)
        changes = self._changes(self._stale)
        touched = self._count(step.conclusions, +1)
        if not suppositions:
            self._certain |= {place: self._view.look(*place) for place in touched}
        # Only what is written shows now. A new light shines a frame later, since its reason may be a dark cell.
        concluded = {place for fact in step.conclusions for place in places_touched(fact)}
        written = {place for place in touched if place in concluded or self._is_rewritten(place)}
        changes |= self._changes(written, in_step=True)
        yield Frame(step, changes, suppositions, followed)

    def _count(self, facts: Iterable[Fact], change: int) -> set[Position]:
        touched = {place for fact in facts for place in self._view.count(fact, change)}
        self._stale |= touched
        return touched

    def _is_rewritten(self, place: Position) -> bool:
        face = self._artist.face
        return face(self._view.look(*place)).content != face(self._shown[place].look).content

    def _changes(self, places: set[Position], *, in_step: bool = False) -> dict[Position, Cell]:
        changed = {}
        for place in sorted(places):
            after = self._view.look(*place)
            look = self._view.look_in_step(self._shown[place].look, after) if in_step else after
            if (cell := Cell(look, faint=self._certain[place] not in (look, after))) != self._shown[place]:
                changed[place] = self._shown[place] = cell
            if look == after:
                self._stale.discard(place)
        return changed
