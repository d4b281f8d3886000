"""Reads what the network has seen as Tracks."""

from __future__ import annotations

from functools import partial

import numpy as np

from ..puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN, Fact
from ..puzzles.drafts import Draft, DraftTracks
from ..puzzles.facts import cells_beside
from .givens import chances_of_given
from .margins import read_margins
from .networks.cells import CLOSED, CROSSED, Chances, Content
from .readings import Choice, Option, Reading, layers, ranked
from .views import View

_PIECES = {piece: Content[sides] for piece, sides in PIECE_SIDES.items()}
_FOREIGN = [Content.NUMBER, Content.FOREIGN, Content.WALL]
_SURE_SIDE, _SMUDGE = 0.8, 0.2


def read(view: View) -> Reading | None:
    """None unless the board has track on it and numbers beside it, and little that belongs to another puzzle."""
    cells = view.cells
    contents = cells.content.argmax(axis=2)
    pieces = np.isin(contents, list(_PIECES.values()))
    if not pieces.any() or np.isin(contents, _FOREIGN).mean() > 0.1:
        return None
    if (options := read_margins(view)) is None:
        return None
    outward = {cell: _outward_sides(cell, *contents.shape) for cell in np.ndindex(contents.shape)}
    ends = [pieces[cell] and not sides.isdisjoint(Content(contents[cell]).name) for cell, sides in outward.items()]
    given = chances_of_given(view, pieces, np.array(ends).reshape(pieces.shape))
    for (row, column), sides in outward.items():
        options[row + 1, column + 1] = _options(cells.content[row, column].tolist(), float(given[row, column]), sides)
    return Reading(options, partial(_drafted, _marked_sides(cells)), view.is_cut_off)


def _outward_sides(cell: tuple[int, ...], height: int, width: int) -> set[str]:
    """The sides that face off the board. A piece that crosses one is an end, so it is given."""
    row, column = cell
    borders = {"N": row == 0, "S": row == height - 1, "W": column == 0, "E": column == width - 1}
    return {side for side in borders if borders[side]}


def _options(content: list[float], given: float, outward: set[str]) -> list[Option]:
    chances = {piece: content[name] for piece, name in _PIECES.items()}
    chances |= {NO_TRACK: content[Content.CROSS], SOME_TRACK: content[Content.SOME_TRACK] + content[Content.LIGHT]}
    options = []
    for symbol, chance in chances.items():
        if outward.intersection(PIECE_SIDES.get(symbol, "")):
            options.append(Option(chance, symbol))
        else:
            options += [Option(chance * given, symbol), Option(chance * (1 - given), mark=symbol)]
    empty, options = Option(content[Content.FLOOR]), ranked(options)
    # A smudge that is taken for a mark would be called the player's mistake, so a doubtful mark is left out.
    is_smudge = options[0].given == UNKNOWN and empty.chance > _SMUDGE
    return [empty, *options] if is_smudge else ranked([empty, *options])


def _marked_sides(cells: Chances) -> list[Fact]:
    return [
        Fact(about, row + 1, column + 1, state == CROSSED)
        for about in ("east", "south")
        for state in (CROSSED, CLOSED)
        for inner in [cells.east[:, :-1] if about == "east" else cells.south[:-1]]
        for row, column in np.argwhere(inner[..., state] > _SURE_SIDE).tolist()
    ]


def _drafted(sides: list[Fact], choice: Choice) -> Draft:
    height, width = max(choice)
    lines = [(0, column) for column in range(1, width + 1)] + [(row, 0) for row in range(1, height + 1)]
    numbers = tuple(int(choice[line].given) if choice[line].given.isdigit() else None for line in lines)
    # A piece settles all its sides, so what looks like a mark on one of them is a part of the piece.
    pieces = {cell for cell, option in choice.items() if {option.given, option.mark} & PIECE_SIDES.keys()}
    open_sides = frozenset(side for side in sides if pieces.isdisjoint(cells_beside(side)))
    return Draft(DraftTracks(numbers[:width], numbers[width:], *layers(choice), open_sides))
