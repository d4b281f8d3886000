"""The words for moves in Tracks."""

from ...errors import InvalidPuzzle
from ...formats.grids.symbols import TRACKS_CELLS
from ...puzzles import PIECE_NAMES, PIECE_SIDES, STEPS, Fact, Tracks, side_fact

_PIECES = {symbol.lower(): cell for symbol, cell in TRACKS_CELLS.items() if cell in PIECE_SIDES}
_PIECES |= {name: piece for piece, name in PIECE_NAMES.items()}
_SIDES = {"up": "N", "right": "E", "down": "S", "left": "W"}


def typed_move(puzzle: Tracks, row: int, column: int, mark: str) -> Fact:
    if mark in _PIECES:
        return Fact("piece", row, column, _PIECES[mark])
    if mark in _SIDES:
        down, across = STEPS[_SIDES[mark]]
        if puzzle.contains(row, column) and not puzzle.contains(row + down, column + across):
            raise InvalidPuzzle(f"going {mark} from row {row}, column {column} leaves the board")
        return side_fact(row, column, _SIDES[mark], True)
    if mark not in ("", "+", "x"):
        raise InvalidPuzzle(
            f"found the mark {mark!r}, expected one of {', '.join([*PIECE_NAMES.values(), *'+x', *_SIDES])}"
        )
    return Fact("track", row, column, mark != "x")
