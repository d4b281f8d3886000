"""Reads what the network has seen as Light Up."""

from __future__ import annotations

import numpy as np

from ..puzzles import LIGHT, NO_LIGHT, WALL, LightUp
from ..puzzles.drafts import Draft
from .likeness import agreed, colours_of
from .networks.cells import Content
from .networks.numbers import NO_DIGIT
from .pixels import Floats
from .readings import Choice, Option, Reading, layers, ranked
from .views import View

_NUMBERS = range(5)
_AT_HOME = [Content.FLOOR, Content.WALL, Content.LIGHT, Content.CROSS, Content.SOME_TRACK]


def read(view: View) -> Reading | None:
    """None unless some walls have numbers, and little on the board belongs to another puzzle."""
    content = view.cells.content
    if np.isin(content.argmax(axis=2), _AT_HOME).mean() < 0.9:
        return None
    content = _with_walls_agreed(view)
    walls = content[..., Content.WALL] + content[..., Content.NUMBER]
    digits = np.eye(NO_DIGIT + 1)[np.full(walls.shape, NO_DIGIT)]
    digits[walls > 0.01] = view.digits_at(view.grid.extent.middles[walls > 0.01]).units
    numbers = [digit for digit in digits[walls > 0.5].argmax(axis=1) if digit != NO_DIGIT]
    if not numbers or np.isin(numbers, _NUMBERS).mean() < 0.8:
        return None
    options = {
        (row + 1, column + 1): _options(content[row, column].tolist(), digits[row, column].tolist())
        for row, column in np.ndindex(walls.shape)
    }
    return Reading(options, _drafted, view.is_cut_off)


def _with_walls_agreed(view: View) -> Floats:
    """What the cells show, after those of one colour have agreed whether they are walls or floor."""
    content = view.cells.content.reshape(-1, len(Content)).copy()
    either = content[:, Content.WALL] + content[:, Content.FLOOR] + 1e-9
    grounds, _ = colours_of(view, view.grid.extent.middles.reshape(-1, 2))
    walls = agreed(content[:, Content.WALL] / either, grounds, either)
    content[:, Content.WALL], content[:, Content.FLOOR] = either * walls, either * (1 - walls)
    return content.reshape(view.cells.content.shape)


def _options(content: list[float], digits: list[float]) -> list[Option]:
    return ranked(
        [
            Option(content[Content.FLOOR]),
            Option(content[Content.LIGHT], mark=LIGHT),
            # A dot means one thing in Tracks and the opposite here.
            Option(content[Content.CROSS] + content[Content.SOME_TRACK], mark=NO_LIGHT),
            Option(content[Content.WALL] * digits[NO_DIGIT], WALL),
            *(
                Option((content[Content.WALL] + content[Content.NUMBER]) * digits[number], str(number))
                for number in _NUMBERS
            ),
        ]
    )


def _drafted(choice: Choice) -> Draft:
    return Draft.of(LightUp(*layers(choice)))
