"""The rules of a kind of puzzle, its techniques, and the key to all that a page draws on it."""

from __future__ import annotations

from typing import Any

from ...puzzles import STEPS
from ...results import Rulebook
from ..artist import Artist, Sign
from ..picture import figures
from ..picture.svg_format import Definitions
from . import Json

_AREA = figures.AREA_FLOOR + tuple(shape for side in STEPS for shape in figures.area_edge(side))
_IN_STEPS = (
    Sign(figures.EMPHASES["focus"], "Corners", "show where to look."),
    Sign(figures.EMPHASES["premise"], "A ring", "marks a reason."),
    Sign(figures.EMPHASES["conclusion"], "A square", "marks what follows."),
    Sign(_AREA, "An outline", "goes round an area."),
    Sign(figures.SUPPOSITION, "An “if”", "marks what is supposed."),
    Sign(figures.SUPPOSED, "Dashes", "mark what has followed from that."),
    Sign(figures.EMPHASES["error"], "A stop sign", "marks a clash or a mistake."),
    Sign(figures.CHOICE, "A diamond", "marks a cell where solutions differ."),
)
_IN_PLAY = (
    Sign(figures.FINISHED, "A tick", "means that a number has its count."),
    Sign(figures.EMPHASES["error"], "A stop sign", "marks a broken rule."),
    Sign(figures.LINE_FLOOR + figures.EMPHASES["focus"], "Corners, or a tint,", "show where a hint says to look."),
)
_IN_DRAFTS = (
    Sign(figures.LOOSE, "Hatching", "covers what is still loose."),
    Sign(figures.SPARE, "A minus", "marks a clue that could go."),
    Sign(figures.EMPHASES["error"], "A stop sign", "marks clues that clash."),
)


def guide(artist: Artist[Any, Any], rulebook: Rulebook, *, playable: bool) -> Json:
    """Only a `playable` page has buttons for marks and givens, and the signs of playing and editing."""
    definitions, key = Definitions(themed=True), artist.KEY
    sections = {"On the board": key.signs, "In a step": _IN_STEPS}
    techniques = [{"name": rule.name, "tier": rule.tier, "summary": rule.text} for rule in rulebook.rules]
    techniques.append({"name": "what_if", "tier": "expert", "summary": rulebook.what_if})
    data: Json = {"name": artist.TITLE, "rules": rulebook.game, "techniques": techniques}
    if playable:
        sections |= {"In play": _IN_PLAY, "In a draft": _IN_DRAFTS}
        data["emblem"] = definitions.name(key.emblem)
        data["symbols"] = {symbol: definitions.name(figure) for symbol, figure in key.marks.items()}
        data["givens"] = {symbol: definitions.name(figure) for symbol, figure in key.givens.items()}
    data["key"] = [
        {"heading": heading, "entries": [sign._asdict() | {"figure": definitions.name(sign.figure)} for sign in signs]}
        for heading, signs in sections.items()
    ]
    return data | {"figures": definitions.by_name()}
