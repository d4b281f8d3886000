"""Gathers what `draw` needs for a booklet: its matter, the rules and a worked example, and the grades."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import webencodings

from ..errors import EngineError, InvalidPuzzle, NotAnAttempt, PuzzleWarning, PytracksError, ReadError
from ..formats.files import note_input
from ..kinds import KINDS, kind_of
from ..puzzles import Puzzle
from ..puzzles.attempts import attempt
from ..render.booklet import book, handout, pdf_format
from ..render.booklet.contents import Order, Problem, warn_of_repeats
from ..render.booklet.how_to_play import Game
from ..render.booklet.matter import Matter
from ..render.booklet.pages import Compositor
from ..render.booklet.paper import Paper
from ..render.picture.fonts import Font, Typeface
from ..render.picture.ink import Ink
from ..render.wording import printable
from ..results import Explanation, Grade
from .batches import batch
from .classroom import rules
from .generating import generate
from .teaching import explain, grade
from .texts import parse

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

MatterSource = str | os.PathLike[str] | Mapping[str, Any]

_MOST_PER_PAGE = 48
_EXAMPLE_SIDE = 4
_GOOD_EXAMPLE, _LONG_EXAMPLE, _MOST_STEPS = 8, 12, 40  # In steps.


class Design:
    """How a booklet is to be. Whatever is wrong with that is refused here, before any puzzle is solved."""

    def __init__(
        self,
        *,
        title: str,
        sections: str | Iterable[str],
        sort: str | Iterable[str],
        paper: str,
        per_page: int | None,
        matter: MatterSource | None,
    ) -> None:
        if per_page is not None and not 1 <= per_page <= _MOST_PER_PAGE:
            raise InvalidPuzzle(f"a page holds from 1 to {_MOST_PER_PAGE} puzzles, not {per_page}")
        self.order, self.per_page, self.is_book = Order.by(sections, sort), per_page, matter is not None
        given = Matter() if matter is None else _matter(matter)
        self.matter = replace(given, title=printable(title) or given.title)
        self.paper = Paper.of(paper, self.matter)
        self.typeface = Typeface(_font(given.font), _font(given.bold_font))
        self.typeface.runs(self.matter.title, bold=True)


def _font(path: Path | None) -> Font | None:
    if path is None:
        return None
    note_input(str(path))
    return Font.read(path)


def _matter(source: MatterSource) -> Matter:
    if isinstance(source, Mapping):
        return Matter.of(source, KINDS, Path())
    try:
        text, _ = webencodings.decode(Path(source).read_bytes(), "utf-8", "strict")
        return Matter.of(tomllib.loads(text), KINDS, Path(source).parent)
    except OSError as error:
        raise ReadError(f"cannot be read: {error.strerror}", source=os.fspath(source)) from None
    except UnicodeDecodeError as error:
        raise ReadError("expected UTF-8", error.object.count(b"\n", 0, error.start) + 1, os.fspath(source)) from None
    except tomllib.TOMLDecodeError as error:
        raise ReadError(f'expected TOML, such as title = "Tracks": {error}', source=os.fspath(source)) from None
    except InvalidPuzzle as error:
        raise ReadError(str(error), source=os.fspath(source)) from None


def booklet(
    puzzles: list[Puzzle], answers: Sequence[object], grades: Sequence[object], design: Design, ink: Ink
) -> bytes:
    sections = design.order.arranged(_problems(puzzles, answers, grades, design.order), design.matter)
    problems = [problem for section in sections for problem in section.problems]
    warn_of_repeats(problems)
    kinds = dict.fromkeys(problem.puzzle.kind for problem in problems)
    names = {kind: design.matter.about(kind).name or KINDS[kind].artist.TITLE for kind in kinds}
    matter = replace(design.matter, title=design.matter.title or " and ".join(names.values()))
    compositor = Compositor(design.paper, design.typeface)
    if design.is_book:
        games = {kind: _game(kind, name, matter, puzzles) for kind, name in names.items()}
        book.lay_out(compositor, sections, games, matter, design.per_page)
    else:
        handout.lay_out(compositor, sections, _rules_if_possible(names), matter, design.per_page)
    design.typeface.warn_of_missing_letters("a book's matter file can name a font that has")
    return pdf_format.document(compositor.pages, design.paper, design.typeface, ink, matter)


def _problems(
    puzzles: list[Puzzle], answers: Sequence[object], grades: Sequence[object], order: Order
) -> list[Problem]:
    if not puzzles:
        raise InvalidPuzzle("a booklet needs at least one puzzle")
    for name, given in (("answers", answers), ("grades", grades)):
        if given and len(given) != len(puzzles):
            raise InvalidPuzzle(f"found {len(given)} {name} for {len(puzzles)} puzzles")
    for number, (puzzle, answer) in enumerate(zip(puzzles, answers, strict=False), 1):
        _require_answer_to(puzzle, answer, number)
    if order.needs_grades and not grades:
        grades = list(batch(grade, puzzles))
    nothing = [None] * len(puzzles)
    return [
        Problem(
            puzzle,
            kind_of(puzzle).artist,
            answer if isinstance(answer, Puzzle) else None,
            graded if isinstance(graded, Grade) else None,
        )
        for puzzle, answer, graded in zip(puzzles, answers or nothing, grades or nothing, strict=True)
    ]


def _require_answer_to(puzzle: Puzzle, answer: object, number: int) -> None:
    try:
        if isinstance(answer, Puzzle):
            attempt(puzzle, answer)
    except NotAnAttempt as error:
        raise InvalidPuzzle(f"answer {number} is not for puzzle {number}: {error}") from None


def _rules_if_possible(names: Mapping[str, str]) -> dict[str, Sequence[str]]:
    try:
        return {name: rules(kind).game for kind, name in names.items()}
    except EngineError as error:
        warnings.warn(f"the rules are not shown, because {error}", PuzzleWarning, 2)
        return {}


def _game(kind: str, name: str, matter: Matter, puzzles: Sequence[Puzzle]) -> Game:
    about = matter.about(kind)
    example = _own_example(kind, about.example, about.steps != ()) if about.example else _new_example(kind, puzzles)
    told = rules(kind).game if about.rules is None else about.rules
    return Game(name, KINDS[kind].artist, told, example)


def _own_example(kind: str, text: str, with_steps: bool) -> Explanation:
    try:
        puzzle, *others = parse(text)
        if others or puzzle.kind != kind:
            raise InvalidPuzzle(f"expected one {kind} puzzle")
        if not (example := explain(puzzle.fresh())).solved:
            raise InvalidPuzzle("it has more than one solution")
        if with_steps and len(example.steps) > _MOST_STEPS:
            raise InvalidPuzzle(f"it takes {len(example.steps)} steps, and the limit is {_MOST_STEPS}")
    except EngineError:
        raise
    except PytracksError as error:
        raise InvalidPuzzle(f"{kind}.example cannot be used: {error}") from None
    return example


def _new_example(kind: str, puzzles: Sequence[Puzzle]) -> Explanation:
    """A small puzzle that is not in the book, and shows the most rules in a few steps."""
    # The smallest size has so few puzzles that a book could use them all.
    side = _EXAMPLE_SIDE + any(puzzle.width == puzzle.height == _EXAMPLE_SIDE for puzzle in puzzles)
    return min(map(explain, list(generate(kind, side, side, count=24, exclude=puzzles, seed=1))), key=_dullness)


def _dullness(example: Explanation) -> tuple[int, int, int]:
    steps = example.steps
    return max(len(steps), _LONG_EXAMPLE), -len({step.rule for step in steps}), abs(len(steps) - _GOOD_EXAMPLE)
