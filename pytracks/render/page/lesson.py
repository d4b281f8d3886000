"""Steps as the frames that a page goes through: a hint, the answer to a "why?", or a whole walkthrough."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ...puzzles import Fact, Position, Puzzle
from ...results import Explanation, Rulebook, Step
from ..artist import Artist
from ..highlights import Highlights, places_touched
from ..picture import figures
from . import Json
from .scene import Scene, Stamp
from .timeline import Cell, Frame, Timeline


class Lesson:
    """Frames are added in order. The first starts from `puzzle`."""

    def __init__(self, puzzle: Puzzle, artist: Artist[Any, Any]) -> None:
        self.scene = Scene(puzzle, artist)
        self._timeline = Timeline(puzzle, artist)
        self._skipped: dict[Position, Cell] = {}
        self._frames: list[Json] = []

    def add_note(self, name: str, heading: str, text: str, marks: Sequence[Stamp] = ()) -> None:
        """A frame that takes no step."""
        self._add(name, heading, text, self._timeline.finish(), marks)

    def change_board(self, puzzle: Puzzle) -> None:
        """The next frame starts from the same puzzle with other marks."""
        shown, self._timeline = self._timeline.cells, Timeline(puzzle, self.scene.artist)
        self._skipped = {place: cell for place, cell in self._timeline.cells.items() if cell != shown[place]}

    def add_steps(self, steps: Sequence[Step]) -> None:
        for number, step in enumerate(steps, 1):
            heading = f"Step {number} of {len(steps)}" if len(steps) > 1 else "The step"
            *chain, conclusion = self._timeline.frames(step)
            for position, frame in enumerate(chain, 1):
                supposing = {"text": frame.suppositions[-1].text, "position": position, "length": len(chain)}
                self._add_frame(f"{number}.{position}", heading, frame, supposing=supposing)
            self._add_frame(str(number), heading, conclusion)

    def data(self) -> Json:
        return {"frames": self._frames, "scene": self.scene.data()}

    def _add_frame(self, name: str, heading: str, frame: Frame, **details: object) -> None:
        step = frame.step
        supposed = _places(fact for supposition in frame.suppositions for fact in supposition.conclusions)
        highlights = Highlights.of(step)
        if frame.suppositions and not step.conclusions:
            highlights = replace(highlights, errors=highlights.premises)
        # A supposition keeps its own sign, and stays in view, until its what-if is over.
        emphasised = {part: getattr(highlights, part) - supposed for part in ("focus", "premises", "conclusions")}
        marks = self.scene.marks(replace(highlights, **emphasised)) + self.scene.stamps(figures.SUPPOSITION, supposed)
        earlier = _places(frame.followed) - {(row, column) for _, row, column in marks}
        self._add(name, heading, step.text, frame.changes, marks, rule=step.rule, tier=step.tier, **details)
        self._frames[-1]["marks"] = self.scene.stamps(figures.SUPPOSED, earlier) + marks
        self._frames[-1]["aim"] = sorted(highlights.conclusions or highlights.errors)

    def _add(
        self, name: str, heading: str, text: str, cells: dict[Position, Cell], marks: Sequence[Stamp], **details: object
    ) -> None:
        changes, self._skipped = self.scene.changes(self._skipped | cells), {}
        shown = {"changes": changes, "marks": marks, "focus": places_of(marks)}
        self._frames.append({"name": name, "heading": heading, "text": text, **shown, **details})


def places_of(marks: Iterable[Stamp]) -> list[tuple[float, float]]:
    return sorted({(row, column) for _, row, column in marks})


def of_explanation(explanation: Explanation, artist: Artist[Any, Any], rulebook: Rulebook) -> Json:
    lesson = Lesson(explanation.puzzle, artist)
    lesson.add_note("start", "The puzzle", " ".join(rulebook.game))
    lesson.add_steps(explanation.steps)
    heading = "Solved" if explanation.solved else "A choice" if explanation.choice else "The end"
    lesson.add_note("end", heading, explanation.text, lesson.scene.stamps(figures.CHOICE, explanation.choice))
    return lesson.data()


def _places(facts: Iterable[Fact]) -> set[Position]:
    return {place for fact in facts for place in places_touched(fact)}
