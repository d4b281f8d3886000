"""Gathers what `draw` needs for a booklet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..errors import InvalidPuzzle, NotAnAttempt
from ..kinds import kind_of
from ..puzzles import Puzzle
from ..puzzles.attempts import attempt
from ..render.booklet import pages
from ..render.booklet.contents import Order, Problem
from ..render.picture import fonts
from ..results import Grade
from .batches import batch
from .teaching import grade


def booklet(
    puzzles: list[Puzzle],
    answers: Sequence[object],
    grades: Sequence[object],
    sections: str | Iterable[str],
    sort: str | Iterable[str],
    paper: str,
    per_page: int | None,
    title: str,
) -> bytes:
    order = Order.by(sections, sort)
    for name, given in (("answers", answers), ("grades", grades)):
        if given and len(given) != len(puzzles):
            raise InvalidPuzzle(f"found {len(given)} {name} for {len(puzzles)} puzzles")
    for number, (puzzle, answer) in enumerate(zip(puzzles, answers, strict=False), 1):
        _require_answer_to(puzzle, answer, number)
    if order.needs_grades and not grades:
        grades = list(batch(grade, puzzles))
    nothing = [None] * len(puzzles)
    problems = [
        Problem(
            puzzle,
            kind_of(puzzle).artist,
            answer if isinstance(answer, Puzzle) else None,
            graded if isinstance(graded, Grade) else None,
        )
        for puzzle, answer, graded in zip(puzzles, answers or nothing, grades or nothing, strict=True)
    ]
    fonts.warn_of_missing_letters(title)
    return pages.document(order.arranged(problems), paper, per_page, title)


def _require_answer_to(puzzle: Puzzle, answer: object, number: int) -> None:
    try:
        if isinstance(answer, Puzzle):
            attempt(puzzle, answer)
    except NotAnAttempt as error:
        raise InvalidPuzzle(f"answer {number} is not for puzzle {number}: {error}") from None
