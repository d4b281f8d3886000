"""Moves, and whether they are right."""

from __future__ import annotations

from collections.abc import Iterable

from ..api.checking import check, progress
from ..api.plain_data import to_json
from ..kinds import kind_of
from ..puzzles import Fact, Puzzle
from ..render.highlights import Highlights
from ..render.page import Json
from ..render.page.scene import Scene, Stamp
from ..render.picture.figures import FINISHED
from ..results import Violation
from .codes import code_of
from .request import Request

_MOST_POSITIONS = 100


def scene_of(puzzle: Puzzle) -> Scene:
    return Scene(puzzle, kind_of(puzzle).artist)


def pencilled(board: Puzzle, request: Request) -> Puzzle:
    moves = request.facts("moves")
    return kind_of(board).pencil.pencilled(board, moves) if moves else board


def move(request: Request) -> Json:
    puzzle = pencilled(request.puzzle(), request)
    seen, scene = progress(puzzle, **request.limits()), scene_of(puzzle)
    verdict = {"solved": seen.solved, "broken": [violation.text for violation in seen.broken], "met": seen.met}
    shown = {"marks": scene.stamps(FINISHED, seen.met), "errors": stop_signs(scene, seen.broken)}
    return {"board": to_json(puzzle), "code": code_of(puzzle), "progress": verdict, **shown, "scene": scene.data()}


def stop_signs(scene: Scene, broken: Iterable[Violation]) -> list[Stamp]:
    return scene.marks(Highlights(errors=frozenset(place for violation in broken for place in violation.places)))


def right_so_far(request: Request) -> Json:
    """Whether the board is right so far, and nothing of where it is not."""
    puzzle = request.puzzle()
    checked = check(puzzle, **request.limits())
    if checked.right_so_far:
        text = "The puzzle is solved." if checked.solved else "Everything that you have marked fits a solution."
    elif checked.wrong:
        text = "The puzzle cannot be finished from here."
    else:
        text = checked.text
    return {"right": checked.right_so_far, "text": text, "mendable": bool(checked.wrong)}


def first_right(request: Request) -> Json:
    """Which is the first of the boards to be right so far, if any is."""
    mistakes: tuple[Fact, ...] = ()
    for index, puzzle in enumerate(request.puzzles(_MOST_POSITIONS)):
        # While the marks that the engine blamed are all still there, it need not be asked again.
        if mistakes and puzzle.marked(mistakes) == puzzle:
            continue
        checked = check(puzzle, **request.limits())
        if checked.right_so_far:
            return {"index": index}
        mistakes = checked.mistakes
    return {"index": None}
