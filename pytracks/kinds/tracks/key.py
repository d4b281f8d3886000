"""What each thing on a Tracks board means."""

from ...puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN
from ...render.artist import Key, Sign
from .figures import face
from .view import TracksLook

_SYMBOLS = (*PIECE_SIDES, SOME_TRACK, NO_TRACK)
_MARKS = {symbol: face(TracksLook(symbol, given=False)).whole for symbol in _SYMBOLS}
_GIVENS = {symbol: face(TracksLook(symbol, given=True)).whole for symbol in _SYMBOLS}
_SIDES = {
    "east": face(TracksLook(UNKNOWN, given=False, east=True)).whole,
    "south": face(TracksLook(UNKNOWN, given=False, south=True)).whole,
}
_CLOSED_SIDE = face(TracksLook(UNKNOWN, given=False, east=False)).whole
_PLUS = Sign(_MARKS[SOME_TRACK], "A plus", "is track whose shape is not known yet.")
_CROSS = Sign(_MARKS[NO_TRACK], "A cross in a cell", "means no track there.")
_SIDE_CROSS = Sign(_CLOSED_SIDE, "A cross on a side", "means no track across it.", centre=(0.5, 0))

KEY = Key(
    emblem=_MARKS["╔"],
    signs=(
        Sign(_GIVENS["╔"], "A shaded cell", "is given."),
        Sign(_MARKS["╔"], "Blue track", "has been laid since."),
        _PLUS,
        _CROSS,
        Sign(_SIDES["east"], "Rails on a side", "mean that track crosses it.", centre=(0.5, 0)),
        _SIDE_CROSS,
    ),
    pencil_signs=(_PLUS, _CROSS, _SIDE_CROSS),
    marks=_MARKS | _SIDES,
    givens=_GIVENS,
)
