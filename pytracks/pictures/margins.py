"""Reads the numbers beside the rows and columns of a Tracks board, on whichever sides they stand."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..puzzles.facts import Position
from .networks.numbers import NO_DIGIT
from .pixels import Floats
from .readings import Option, ranked
from .views import View

# How far from the board the numbers may stand, in cells. They are further out where an end's name comes between.
GAPS = (0.5, 0.75, 0.3, 1.05, 1.35, 1.6)
_FULL, _SPARSE = 0.99, 0.12
_TOO_LARGE = 0.02  # How much less likely a number is if it is more than the length of its line.


class Margin(NamedTuple):
    options: list[list[Option]]  # For each line in turn.

    @property
    def fullness(self) -> float:
        """The share of the lines that clearly have a number. Those that only count lines, 1, 2, 3, are worth little."""
        numbered = [(line, best) for line, (best, *_) in enumerate(self.options, 1) if best.given.isdigit()]
        counts_lines = sum(best.given == str(line) for line, best in numbered) > 0.8 * len(numbered)
        return sum(best.chance for _, best in numbered) / len(self.options) * (0.3 if counts_lines else 1)


def read_margins(view: View) -> dict[Position, list[Option]] | None:
    """None unless both the rows and the columns have numbers."""
    left, top, right, bottom = view.grid.extent
    columns = _best_margin(view, (left, right), (top, bottom), of_rows=False)
    rows = _best_margin(view, (top, bottom), (left, right), of_rows=True)
    if min(columns.fullness, rows.fullness) < _SPARSE:
        return None
    above = {(0, column): options for column, options in enumerate(columns.options, 1)}
    return above | {(row, 0): options for row, options in enumerate(rows.options, 1)}


def _best_margin(view: View, lines: tuple[int, int], ends: tuple[int, int], *, of_rows: bool) -> Margin:
    """Looks beyond both ends of the lines, at one gap after another, until each line has a number."""
    margins: list[Margin] = []
    for gap in GAPS:
        for beyond in (ends[0] - gap, ends[1] + gap):
            spots = np.array([(beyond, line + 0.5) if of_rows else (line + 0.5, beyond) for line in range(*lines)])
            tens, units, _ = view.digits_at(spots)
            margins.append(Margin([_options(*digits, ends[1] - ends[0]) for digits in zip(tens, units, strict=True)]))
        best = max(margins, key=lambda margin: margin.fullness)
        if best.fullness > _FULL:
            break
    return best


def _options(tens: Floats, units: Floats, length: int) -> list[Option]:
    chances = np.outer(tens[[NO_DIGIT, *range(1, 10)]], units[:NO_DIGIT]).ravel()
    chances[length + 1 :] *= _TOO_LARGE
    blank = float(units[NO_DIGIT])
    chances *= (1 - blank) / (chances.sum() + 1e-9)
    numbers = {*range(min(length + 1, len(chances))), int(chances.argmax())}
    return ranked([Option(blank), *(Option(float(chances[number]), str(number)) for number in numbers)])
