"""The list of rules, and the trial of a user's own, as text."""

from __future__ import annotations

from dataclasses import replace

from ...kinds import kind_named
from ...render.highlights import Highlights
from ...results import Rulebook, RuleTrial
from .boards import beside, board, wrapped

_HEADINGS = {
    True: "Easy rules. They state the game, so --without cannot take them away:",
    False: "Techniques, in the order in which they are tried:",
}


def rulebook(book: Rulebook) -> str:
    lines = [kind_named(book.kind).artist.TITLE, *(wrapped(text, "  ") for text in book.game)]
    width = max(len(rule.name) for rule in book.rules)
    for of_the_game, heading in _HEADINGS.items():
        lines += ["", heading]
        for rule in book.rules:
            if (rule.role == "game") == of_the_game:
                lines.append(wrapped(rule.text, f"  {rule.name:{width}}  {rule.tier:6}  "))
    last = wrapped(book.what_if, f"  {'what_if':{width}}  expert  ")
    return "\n".join([*lines, "", "When no technique applies:", last])


def trial(result: RuleTrial) -> str:
    if not (result.position and result.step and result.solution):
        return wrapped(result.text)
    marked = replace(Highlights.of(result.step), deduced=())
    boards = beside(board(result.position, marked, legend=False), board(result.solution))
    return "\n".join([wrapped(result.text), boards, "( ) what it looked at   [ ] what it concludes"])
