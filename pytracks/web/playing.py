"""Moves, and whether they are right."""

from __future__ import annotations

from contextlib import suppress
from typing import TypeVar

from ..api.checking import check, progress
from ..api.plain_data import to_json
from ..errors import InvalidPuzzle
from ..kinds import kind_of
from ..puzzles import Fact, Position, Puzzle, cells_beside
from ..puzzles.drafts import Draft
from ..render.highlights import Highlights
from ..render.page import Json
from ..render.page.scene import Scene
from ..render.picture.figures import FINISHED
from .request import Request

Board = TypeVar("Board", Puzzle, Draft)

_MOST_POSITIONS = 100


def scene_of(puzzle: Puzzle) -> Scene:
    return Scene(puzzle, kind_of(puzzle).artist)


def played(board: Board, moves: list[Fact]) -> Board:
    """A drag may pass over givens, so a move that is refused costs only itself."""
    with suppress(InvalidPuzzle):
        return board.played(moves) if moves else board
    for one in moves:
        with suppress(InvalidPuzzle):
            board = board.played([one])
    return board


def move(request: Request) -> Json:
    puzzle = played(request.puzzle(), request.facts("moves"))
    seen, scene = progress(puzzle, **request.limits()), scene_of(puzzle)
    errors = frozenset(place for violation in seen.broken for place in violation.places)
    marks = scene.stamps(FINISHED, seen.met) + scene.marks(Highlights(errors=errors))
    verdict = {"solved": seen.solved, "broken": [violation.text for violation in seen.broken], "met": seen.met}
    return {"board": to_json(puzzle), "progress": verdict, "marks": marks, "scene": scene.data()}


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
    blamed: tuple[Position, ...] = ()
    mistake = None
    for index, puzzle in enumerate(request.puzzles(_MOST_POSITIONS)):
        # While the marks that the engine blamed are all still there, it need not be asked again.
        if blamed and _marks_in(puzzle, blamed) == mistake:
            continue
        checked = check(puzzle, **request.limits())
        if checked.right_so_far:
            return {"index": index}
        blamed, mistake = checked.wrong, _marks_in(puzzle, checked.wrong)
    return {"index": None}


def _marks_in(puzzle: Puzzle, cells: tuple[Position, ...]) -> object:
    """A value that differs if any mark in the cells, or on their sides, does."""
    sides = getattr(puzzle, "sides", ())
    marks = [puzzle.marks[row - 1][column - 1] for row, column in cells if puzzle.contains(row, column)]
    return marks, {side for side in sides if not set(cells_beside(side)).isdisjoint(cells)}
