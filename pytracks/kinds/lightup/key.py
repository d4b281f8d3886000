"""What each thing on a Light Up board means."""

from ...puzzles import LIGHT, NO_LIGHT, UNKNOWN, WALL
from ...render.artist import Key, Sign
from .figures import face
from .view import LightUpLook

_MARKS = {symbol: face(LightUpLook(symbol, given=False)).whole for symbol in (LIGHT, NO_LIGHT)}
_GIVENS = {symbol: face(LightUpLook(symbol, given=True)).whole for symbol in (WALL, *"01234")}
_LIGHT = Sign(_MARKS[LIGHT], "A light", "shines along its row and column.")
_DOT = Sign(_MARKS[NO_LIGHT], "A dot", "means no light there.")

KEY = Key(
    emblem=_MARKS[LIGHT],
    signs=(
        Sign(_GIVENS[WALL], "A wall", "stops light."),
        Sign(_GIVENS["2"], "A number", "counts the lights on its four sides."),
        _LIGHT,
        Sign(face(LightUpLook(UNKNOWN, given=False, across=True)).whole, "A beam", "shows that a cell is lit."),
        _DOT,
    ),
    pencil_signs=(_LIGHT, _DOT),
    marks=_MARKS,
    givens=_GIVENS,
)
