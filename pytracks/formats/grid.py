"""Bare Light Up grids, packed: `.` white, `#` wall, digits, `*` light."""

from ..puzzles import LightUp, Puzzle
from . import bare
from .alphabets import Alphabet
from .bare import join, placeholder, split
from .passages import Passage

__all__ = ["join", "obstacle", "placeholder", "read", "split", "write"]

_ALPHABET = Alphabet(white="._", wall="#X", light="*")


def read(passage: Passage) -> LightUp:
    return bare.read(passage, _ALPHABET)


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    return bare.size_line(puzzle) + _ALPHABET.write(puzzle)
