"""The pages of a book that teach a game: its rules, and an example worked step by step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...errors import InvalidPuzzle
from ...puzzles import Puzzle
from ...results import Explanation
from ..artist import Artist, Sign
from ..highlights import Highlights
from ..lengths import MILLIMETRE
from ..picture.drawing import draw
from ..picture.figures import EMPHASES
from ..picture.palette import INK
from ..picture.shapes import Drawing, Paint, circle
from .matter import KindMatter, Matter
from .pages import BODY, CENTRE, HEADING_ROOM, SMALL, SUBHEADING, Compositor, Picture, Style, Text, placed

_STEP, _STEP_NUMBER, _LABEL = Style(9), Style(9, bold=True), Style(9.5, bold=True)
_NARROWEST_CARD, _GAP = 52 * MILLIMETRE, 5 * MILLIMETRE
_EXAMPLE_CELL, _STEP_CELL, _SIGN_CELL = 7 * MILLIMETRE, 6.5 * MILLIMETRE, 5 * MILLIMETRE
_IN_STEPS = (
    Sign(EMPHASES["premise"], "A ring", "marks a reason."),
    Sign(EMPHASES["conclusion"], "A square", "marks what follows."),
)


class Game(NamedTuple):
    name: str
    artist: Artist[Any, Any]
    rules: Sequence[str]
    example: Explanation

    @property
    def answer(self) -> Puzzle:
        """The solved example, without the pencil marks that say where nothing goes."""
        facts = [fact for step in self.example.steps for fact in step.conclusions]
        return self.example.puzzle.marked(fact for fact in facts if fact.value)


def add_game(compositor: Compositor, game: Game, matter: Matter, heading: str) -> None:
    kind = game.example.puzzle.kind
    compositor.new_part(heading)
    for sentence in game.rules:
        compositor.make_room(BODY.leading)
        compositor.add(placed((circle((0, 0), 1.6, Paint(INK)),), 3, compositor.top + BODY.size * 0.68))
        compositor.paragraph(sentence, BODY, indent=13)
        compositor.top += 3
    compositor.top += 12
    _add_example(compositor, game, matter)
    about = matter.about(kind)
    if about.steps != ():
        compositor.make_room(0.3 * compositor.bottom)
        compositor.paragraph(matter.word("step_by_step"), SUBHEADING)
        compositor.top += 4
        _add_key(compositor, game.artist, about, kind)
        sentences = _replaced([step.text for step in game.example.steps], about.steps, f"{kind}.steps")
        _add_steps(compositor, list(_step_drawings(game)), sentences)


def _replaced(ours: Sequence[str], theirs: Sequence[str] | None, name: str) -> Sequence[str]:
    if theirs is not None and len(theirs) != len(ours):
        wanted = "".join(f"\n  {sentence}" for sentence in ours)
        raise InvalidPuzzle(
            f"found {len(theirs)} texts for {name}, expected one for each of these {len(ours)}:{wanted}"
        )
    return ours if theirs is None else theirs


def _fitting_cell(compositor: Compositor, drawing: Drawing, width: float, largest: float) -> float:
    return min(largest, width / drawing.bounds.width, (compositor.bottom - HEADING_ROOM) * 0.6 / drawing.bounds.height)


def _centred(drawing: Drawing, x: float, top: float, cell: float) -> Picture:
    return Picture(x, top, drawing, cell, ((drawing.bounds.left + drawing.bounds.right) / 2, drawing.bounds.top))


def _add_example(compositor: Compositor, game: Game, matter: Matter) -> None:
    drawings = [draw(board, game.artist) for board in (game.example.puzzle, game.answer)]
    half = min(compositor.width / 2, 1.3 * _NARROWEST_CARD)
    cell = _fitting_cell(compositor, drawings[0], half, _EXAMPLE_CELL)
    height = drawings[0].bounds.height * cell
    compositor.make_room(height + _LABEL.leading)
    for drawing, name, way in zip(drawings, ("puzzle", "answer"), (-1, 1), strict=True):
        x = (compositor.width + way * half) / 2
        label = compositor.cut(matter.word(name), _LABEL, half)
        compositor.add(Text(x, compositor.top + _LABEL.size, label, _LABEL, CENTRE))
        compositor.add(_centred(drawing, x, compositor.top + _LABEL.leading, cell))
    compositor.top += height + _LABEL.leading + 12


def _add_key(compositor: Compositor, artist: Artist[Any, Any], about: KindMatter, kind: str) -> None:
    signs = [*_IN_STEPS, *artist.KEY.pencil_signs]
    sentences = _replaced([f"{sign.name} {sign.meaning}" for sign in signs], about.key, f"{kind}.key")
    for sign, sentence in zip(signs, sentences, strict=True):
        compositor.make_room(_SIGN_CELL)
        figure = placed(sign.figure, _SIGN_CELL / 2, compositor.top + _SIGN_CELL * 0.4, _SIGN_CELL * 0.85)
        compositor.add(figure._replace(centre=sign.centre))
        compositor.paragraph(sentence, SMALL, indent=_SIGN_CELL + 5)
        compositor.top += 1.5
    compositor.top += 4


def _step_drawings(game: Game) -> Iterator[Drawing]:
    board = game.example.puzzle
    for step in game.example.steps:
        highlights = replace(Highlights.of(step), focus=frozenset())
        yield draw(board, game.artist, highlights, coordinates=True)
        board = board.marked(step.conclusions)


def _add_steps(compositor: Compositor, drawings: Sequence[Drawing], sentences: Sequence[str]) -> None:
    """Rows of cards, each a board above its sentence."""
    columns = max(1, int(compositor.width / _NARROWEST_CARD))
    width, indent = (compositor.width - (columns - 1) * _GAP) / columns, 16
    for first in range(0, len(drawings), columns):
        row = range(first, min(first + columns, len(drawings)))
        cell = _fitting_cell(compositor, drawings[first], width, _STEP_CELL)
        picture = drawings[first].bounds.height * cell + 2
        lefts = {step: (step - first) * (width + _GAP) for step in row}
        texts = {step: compositor.lines(sentences[step], _STEP, lefts[step] + indent, width - indent) for step in row}
        height = picture + max(map(len, texts.values())) * _STEP.leading
        if height > compositor.bottom - HEADING_ROOM:
            raise InvalidPuzzle(f"step {first + 1} of the example does not fit on a page of this paper")
        compositor.make_room(height)
        for step in row:
            compositor.add(_centred(drawings[step], lefts[step] + width / 2, compositor.top, cell))
            for text in (Text(lefts[step], _STEP.size, str(step + 1), _STEP_NUMBER), *texts[step]):
                compositor.add(text._replace(y=text.y + compositor.top + picture))
        compositor.top += height + 7
