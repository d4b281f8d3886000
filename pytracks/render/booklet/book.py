"""A whole book: title page, imprint, contents, introduction, how to play, the puzzles and their answers."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..picture.drawing import draw
from ..picture.palette import QUIET
from .boards import BoardPages
from .contents import Problem, Section
from .how_to_play import Game, add_game
from .matter import Matter
from .pages import BODY, CENTRE, END, QUIET_SMALL, SMALL, START, Compositor, Page, Picture, Style, Text

_ENTRY, _DETAIL, _FOLIO = Style(11.5), Style(9.5, colour=QUIET), Style(9, bold=True)
_ENTRY_PITCH = 23


def lay_out(
    compositor: Compositor, sections: Sequence[Section], games: Mapping[str, Game], matter: Matter, per_page: int | None
) -> None:
    """The puzzles and the answers each start on the front of a leaf, and the last leaf is whole."""
    body = Compositor(compositor.paper, compositor.typeface)
    _add_body(body, sections, games, matter, per_page)
    _add_title_page(compositor, matter, next(iter(games.values())))
    _add_imprint(compositor, matter)
    # The contents come before the pages that they number, so a first try finds out how long they are.
    trial = Compositor(compositor.paper, compositor.typeface)
    _add_contents(trial, body.pages, matter, 1)
    before = len(compositor.pages) + len(trial.pages)
    _add_contents(compositor, body.pages, matter, before + 1)
    compositor.pages += body.pages
    for number, page in enumerate(body.pages, before + 1):
        if page.items:
            _add_foot(compositor, page, number, matter.title)


def _add_body(
    compositor: Compositor, sections: Sequence[Section], games: Mapping[str, Game], matter: Matter, per_page: int | None
) -> None:
    def describe(problem: Problem) -> str:
        return games[problem.puzzle.kind].name if is_mixed else ""

    is_mixed = any(len({problem.puzzle.kind for problem in section.problems}) > 1 for section in sections)

    if matter.introduction:
        compositor.new_part(matter.word("introduction"))
        for paragraph in re.split(r"\n\s*\n", matter.introduction):
            compositor.paragraph(paragraph, BODY)
            compositor.top += BODY.leading / 2
    for game in games.values():
        add_game(compositor, game, matter, matter.word("how_to_play") + f": {game.name}" * (len(games) > 1))
    compositor.finish_leaf()
    boards = BoardPages(compositor, sections, matter, per_page, describe)
    scale = boards.scale()
    for (heading, problems), members in zip(sections, boards.sections, strict=True):
        numbers = "–".join(dict.fromkeys(str(problem.number) for problem in (problems[0], problems[-1])))
        compositor.new_part(heading or matter.word("puzzles"), numbers)
        boards.add_puzzles(members, scale)
    compositor.finish_leaf()
    if boards.answers:
        boards.add_answers()
        compositor.finish_leaf()
    boards.warn_of_small_cells(scale)


def _add_title_page(compositor: Compositor, matter: Matter, game: Game) -> None:
    compositor.new_page()
    width, height = compositor.width, compositor.bottom
    unit = min(width, 0.65 * height) / 100
    title = _filling(compositor, matter.title, Style(10 * unit, bold=True), 0.25 * height)
    subtitle = _filling(compositor, matter.subtitle, Style(4.2 * unit), 0.12 * height)
    top = _add_centred(compositor, title, 0.3 * height - _height(title))
    compositor.rule(width / 2, top + 4 * unit, 14 * unit, 0.6 * unit)
    _add_centred(compositor, subtitle, top + 8.5 * unit)
    emblem, answer = draw(game.answer, game.artist, on_paper=True), game.answer
    cell = 0.24 * height / max(emblem.bounds.width, emblem.bounds.height)
    compositor.add(Picture(width / 2, 0.65 * height, emblem, cell, ((answer.width + 1) / 2, (answer.height + 1) / 2)))
    _add_centred(compositor, _filling(compositor, matter.author, Style(4.2 * unit), 0.12 * height), 0.88 * height)


def _filling(compositor: Compositor, text: str, style: Style, height: float) -> list[Text]:
    """Centred lines, as large as `style` or else as fit. No word is broken while smaller type would save it."""
    while True:
        lines = [
            line for part in text.splitlines() for line in compositor.lines(part, style, 0, compositor.width, CENTRE)
        ]
        whole = all(compositor.width_of(word, style) <= compositor.width for word in text.split() if word[0] < "\u2e80")
        if (whole and _height(lines) <= height) or style.size < 9:
            return lines[: int(height / style.leading) or 1]
        style = style._replace(size=0.9 * style.size)


def _height(lines: Sequence[Text]) -> float:
    return sum(line.style.leading for line in lines)


def _add_centred(compositor: Compositor, lines: Sequence[Text], top: float) -> float:
    """Where they end."""
    for line in lines:
        compositor.add(line._replace(y=top + line.style.size))
        top += line.style.leading
    return top


def _add_imprint(compositor: Compositor, matter: Matter) -> None:
    """At the foot of the title page's back, line for line as it was written."""
    compositor.new_page()
    parts = matter.imprint.strip().splitlines()
    count = sum(len(compositor.lines(part, SMALL, 0, compositor.width)) or 1 for part in parts)
    compositor.top = max(0, compositor.bottom - (count + 0.1) * SMALL.leading)
    for part in parts:
        compositor.paragraph(part, SMALL)
        compositor.top += 0 if part.strip() else SMALL.leading
    compositor.finish_leaf()


def _add_contents(compositor: Compositor, pages: Sequence[Page], matter: Matter, first: int) -> None:
    compositor.new_part(matter.word("contents"))
    for number, page in enumerate(pages, first):
        if page.entry:
            compositor.make_room(_ENTRY_PITCH)
            _add_entry(compositor, *page.entry, str(number))
            compositor.top += _ENTRY_PITCH
    compositor.finish_leaf()


def _add_entry(compositor: Compositor, heading: str, numbers: str, folio: str) -> None:
    y, right = compositor.top + _ENTRY_PITCH * 0.7, compositor.width
    heading = compositor.cut(heading, _ENTRY, right - compositor.width_of(numbers, _DETAIL) - 40)
    x = compositor.width_of(heading, _ENTRY) + 8
    dots = int((right - 26 - x - compositor.width_of(numbers, _DETAIL)) / compositor.width_of(" .", _DETAIL))
    compositor.add(Text(0, y, heading, _ENTRY), Text(x, y, numbers, _DETAIL))
    compositor.add(Text(right - 26, y, " ." * dots, _DETAIL, END), Text(right, y, folio, _ENTRY, END))


def _add_foot(compositor: Compositor, page: Page, number: int, title: str) -> None:
    """The number is at the outer edge, where a thumb finds it."""
    y, inset = compositor.paper.printed_height - 3, compositor.width_of(str(number), _FOLIO) + 9
    edge, inwards, anchor = (compositor.width, -inset, END) if number % 2 else (0, inset, START)
    title = compositor.cut(title, QUIET_SMALL, compositor.width - 60)
    page.items += [Text(edge, y, str(number), _FOLIO, anchor), Text(edge + inwards, y, title, QUIET_SMALL, anchor)]
