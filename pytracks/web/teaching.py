"""Hints, the answer to "why?", and walkthroughs."""

from __future__ import annotations

from collections.abc import Collection

from ..api.checking import check, progress
from ..api.classroom import rules
from ..api.plain_data import to_json
from ..api.teaching import explain, hint, why
from ..kinds import kind_of
from ..puzzles import Fact, Puzzle, cells_beside
from ..render.highlights import Highlights
from ..render.page import Json
from ..render.page.lesson import Lesson, of_explanation, places_of
from ..render.picture.figures import CHOICE, EMPHASES, LINE_FLOOR
from ..render.views import positions
from ..results import Hint
from .playing import scene_of
from .request import Request

_MOST_CELLS_APART = 3


def next_hint(request: Request) -> Json:
    puzzle, level = request.puzzle(), int(request.choice("level", (1, 2, 3)))
    return _advice(puzzle, hint(puzzle, level=level, **request.limits()))


def reason(request: Request) -> Json:
    """The steps that settle a cell or, if the player's mark there is wrong, why it is."""
    puzzle, cell = request.puzzle(), (request.field("row", int), request.field("column", int))
    mistakes = check(puzzle, **request.limits()).mistakes
    elsewhere = [mark for mark in mistakes if cell not in cells_beside(mark)]
    if len(elsewhere) < len(mistakes):
        # Marks that are wrong only together can be shown only together.
        correction = hint(_rubbed_out(puzzle, elsewhere), **request.limits())
        return _correction(puzzle, correction if correction.wrong else hint(puzzle, **request.limits()))
    return _advice(puzzle, why(puzzle, *cell, **request.limits()), puzzle.unmarked(*cell))


def walkthrough(request: Request) -> Json:
    puzzle = request.puzzle()
    if not check(puzzle, **request.limits()).right_so_far or progress(puzzle).solved:
        puzzle = puzzle.fresh()
    return {"lesson": of_explanation(explain(puzzle, **request.limits()), kind_of(puzzle).artist, rules(puzzle.kind))}


def _advice(puzzle: Puzzle, hint: Hint, start: Puzzle | None = None) -> Json:
    """The steps are shown from `start`, if that is not the player's board."""
    if hint.wrong:
        return _correction(puzzle, hint)
    if not hint.steps:
        return _nudge(puzzle, hint)
    lesson = Lesson(start or puzzle, kind_of(puzzle).artist)
    lesson.add_steps(hint.steps)
    taken = puzzle.marked(fact for step in hint.steps for fact in step.conclusions)
    label = "Take these steps" if len(hint.steps) > 1 else "Take this step"
    return {"lesson": lesson.data(), "taken": {"label": label, "board": to_json(taken)} if taken != puzzle else None}


def _nudge(puzzle: Puzzle, hint: Hint) -> Json:
    """Words and where to look: the line of a hint is tinted, and many cells get one outline."""
    scene, cells = scene_of(puzzle), frozenset(place for place in hint.focus if puzzle.contains(*place))
    highlights = Highlights(focus=frozenset(hint.focus), area=cells if len(cells) > _MOST_CELLS_APART else frozenset())
    marks = scene.stamps(CHOICE, hint.choice) or scene.marks(highlights)
    lines = [(row, column) for row, column in positions(puzzle) if (row, 0) in hint.focus or (0, column) in hint.focus]
    shown = {"marks": scene.stamps(LINE_FLOOR, lines) + marks, "focus": places_of(marks), "figures": scene.figures()}
    return {"text": hint.text, "level": hint.level, "rule": hint.rule, **shown}


def _correction(puzzle: Puzzle, hint: Hint) -> Json:
    """Shows the wrong marks, and then argues on the board without them."""
    lesson, mended = Lesson(puzzle, kind_of(puzzle).artist), _rubbed_out(puzzle, hint.mistakes)
    verdict = hint.text.removesuffix(" ".join(step.text for step in hint.steps)).strip()
    lesson.add_note("mistake", "A mistake", verdict, lesson.scene.on_marks(EMPHASES["error"], hint.mistakes))
    lesson.change_board(mended)
    lesson.add_steps(hint.steps)
    label = "Rub them out" if len(hint.mistakes) > 1 else "Rub it out"
    return {"lesson": lesson.data(), "taken": {"label": label, "board": to_json(mended)}}


def _rubbed_out(puzzle: Puzzle, marks: Collection[Fact]) -> Puzzle:
    return puzzle.fresh().marked(set(kind_of(puzzle).pencil.marks_of(puzzle)).difference(marks))
