"""A booklet with no front matter: a title, the rules, and then at once the puzzles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..wording import describe
from .boards import BoardPages
from .contents import Section
from .matter import Matter
from .pages import END, HEADING_ROOM, QUIET_SMALL, Compositor, Style, Text

_TITLE, _NAME, _RULES, _INDENT = Style(22, bold=True), Style(9.5, bold=True), Style(9.5), 50


def lay_out(
    compositor: Compositor,
    sections: Sequence[Section],
    rules: Mapping[str, Sequence[str]],
    matter: Matter,
    per_page: int | None,
) -> None:
    """`rules` are by the name of their game."""
    boards = BoardPages(compositor, sections, matter, per_page, lambda it: describe(it.puzzle, it.artist))
    compositor.new_page()
    compositor.heading(matter.title, _TITLE)
    for name, sentences in rules.items():
        compositor.make_room(_RULES.leading)
        compositor.add(Text(0, compositor.top + _NAME.size, name, _NAME))
        compositor.paragraph(" ".join(sentences), _RULES, _INDENT)
        compositor.top += 6
    first = sections[0].heading
    top = compositor.top + HEADING_ROOM * bool(first) + 4
    scale = boards.scale()
    scale.tighten(boards.sections[0], compositor.bottom - top)
    for index, (section, members) in enumerate(zip(sections, boards.sections, strict=True)):
        heading = section.heading or matter.title
        if index or not scale.page(members, top, compositor.bottom):
            compositor.new_page(heading)
        else:
            compositor.pages[-1].heading = heading
            compositor.top += 4
            if first:
                compositor.heading(heading)
        compositor.pages[-1].entry = (heading, "") if section.heading else None
        boards.add_puzzles(members, scale)
    if boards.answers:
        boards.add_answers()
    boards.warn_of_small_cells(scale)
    _add_feet(compositor, matter.title)


def _add_feet(compositor: Compositor, title: str) -> None:
    y = compositor.paper.printed_height - 3
    for number, page in enumerate(compositor.pages, 1):
        words = " · ".join(dict.fromkeys(filter(None, (title, page.heading))))
        page.items.append(Text(0, y, compositor.cut(words, QUIET_SMALL, compositor.width - 60), QUIET_SMALL))
        page.items.append(Text(compositor.width, y, f"Page {number}", QUIET_SMALL, END))
