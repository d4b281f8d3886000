"""Reads an answer that is only marks, such as what `listing(light/2)` prints."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..puzzles import LIGHT
from ..puzzles.attempts import Marks
from .excerpts import Excerpt
from .facts import CELLS, SEPARATOR_LINE

_POSITION = r"\s*(?:(?:cell|point)\()?\s*([0-9]{1,6})\s*,\s*([0-9]{1,6})\s*"
_LIGHT = re.compile(rf"\blight\({_POSITION}\)")
_PIECE = re.compile(rf"\b(?:mark|given)\({_POSITION}\)?\s*,\s*({'|'.join(CELLS)})\s*\)")
_NEXT_ANSWER = rf"{SEPARATOR_LINE}|:-[ \t]*dynamic[ \t]+(?:light/2|mark/3)"
_COMMENT = re.compile(r"%.*|/\*(?s:.*?)(?:\*/|\Z)")


def answers_in(whole: Excerpt) -> Iterator[tuple[int, Marks]]:
    """The marks of each answer, with its line. A text that states a size is a whole board, and has none."""
    if re.search(r"\bsize\( *[0-9]", whole.text):
        return
    for section in whole.cut_before(_NEXT_ANSWER):
        text = _COMMENT.sub("", section.text)
        # Courses use light(0,0) to stand for no light.
        lights = [(int(row), int(column), LIGHT) for row, column in _LIGHT.findall(text) if row + column != "00"]
        pieces = [(int(row), int(column), CELLS[name]) for row, column, name in _PIECE.findall(text)]
        if lights or pieces:
            yield section.line, Marks("lightup", tuple(lights)) if lights else Marks("tracks", tuple(pieces))
