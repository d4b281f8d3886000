"""The marks of Tracks, as a page makes them. This module is a Pencil.

In `played`, the marks that contradict a move give way to it. That suits a move that is typed. A finger slips, and
passes through "track" on its way to "no track", so here such marks stay, and the checker shows the clash.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from ...errors import InvalidPuzzle
from ...puzzles import STEPS, UNKNOWN, Fact, Position, Tracks, cells_beside, filled_cells, neighbour, side_fact
from ...puzzles.drafts import DraftTracks
from ...puzzles.facts import OPPOSITE
from ...puzzles.pieces import PIECE_SIDES, SIDES_PIECE, SOME_TRACK, crosses


def pencilled(board: Tracks, moves: Iterable[Fact]) -> Tracks:
    """In a draft, track may be laid across the edge of the board, which makes an end."""
    moves = list(moves)
    aimed = {move[:3] for move in moves}
    crosses_on_sides = {side for side in board.sides if not side.value and side[:3] not in aimed}
    for on_sides, run in groupby(moves, key=lambda move: move.about in ("east", "south")):
        if not on_sides:
            board = _played(board, list(run)).marked(board.sides)
            continue
        for move in run:
            with suppress(InvalidPuzzle):
                board = _with_side(board, move)
    # A piece hides the crosses on its sides. They stay beneath it, for when it is taken up again.
    return replace(board, sides=board.sides | crosses_on_sides)


def marks_of(board: Tracks) -> list[Fact]:
    in_cells = [
        Fact("piece", row, column, mark) if mark in PIECE_SIDES else Fact("track", row, column, mark == SOME_TRACK)
        for row, column, mark in filled_cells(board.marks)
    ]
    return [*in_cells, *board.sides]


def _played(board: Tracks, moves: list[Fact]) -> Tracks:
    with suppress(InvalidPuzzle):
        return board.played(moves)
    for move in moves:
        with suppress(InvalidPuzzle):
            board = board.played([move])
    return board


def _with_side(board: Tracks, move: Fact) -> Tracks:
    if isinstance(board, DraftTracks):
        first, second = cells_beside(move)
        onwards = "E" if move.about == "east" else "S"
        ways = [way for way in ((first, onwards), (second, OPPOSITE[onwards])) if board.contains(*way[0])]
        if len(ways) == 1:
            return _with_end(board, *ways[0], wanted=bool(move.value))
        for cell, side in ways if move.value else ():
            board = _with_end_turned(board, cell, side)
    return board.marked([move._replace(value=True)]) if move.value else board.played([move])


def _with_end(board: DraftTracks, cell: Position, outwards: str, *, wanted: bool) -> DraftTracks:
    """An end is a given piece. It joins the track that reaches its cell, and until some does it points straight in."""
    ways_out = _ways_out(board, cell)
    if wanted == (outwards in ways_out) or (_symbol(board.givens, cell) != UNKNOWN and not ways_out):
        return board
    if not wanted:
        return board.with_clue(Fact("piece", *cell, None))
    reached = [side for side in STEPS if side_fact(*cell, side, True) in board.sides or _enters(board, cell, side)]
    reached += PIECE_SIDES.get(_symbol(board.marks, cell), "")
    inwards = next((side for side in reached if side != outwards), None)
    piece = SIDES_PIECE[frozenset((outwards, inwards or OPPOSITE[outwards]))]
    ended = board.with_clue(Fact("piece", *cell, piece))
    return replace(ended, sides=ended.sides - {side_fact(*cell, inwards or outwards, True)})


def _with_end_turned(board: DraftTracks, cell: Position, side: str) -> DraftTracks:
    """An end that no track has joined yet turns to meet the first that is laid to it."""
    ways_out, sides = _ways_out(board, cell), PIECE_SIDES.get(_symbol(board.givens, cell), "")
    if not ways_out or any(_enters(board, cell, own) for own in sides):
        return board
    return board.with_clue(Fact("piece", *cell, SIDES_PIECE[frozenset((ways_out[0], side))]))


def _ways_out(board: Tracks, cell: Position) -> list[str]:
    return [side for side in PIECE_SIDES.get(_symbol(board.givens, cell), "") if not _has_neighbour(board, cell, side)]


def _enters(board: Tracks, cell: Position, side: str) -> bool:
    """Whether the piece next door leads into the cell."""
    layers = (board.givens, board.marks) if _has_neighbour(board, cell, side) else ()
    return any(crosses(_symbol(layer, neighbour(*cell, side)), OPPOSITE[side]) for layer in layers)


def _has_neighbour(board: Tracks, cell: Position, side: str) -> bool:
    return board.contains(*neighbour(*cell, side))


def _symbol(rows: tuple[str, ...], cell: Position) -> str:
    return rows[cell[0] - 1][cell[1] - 1]
