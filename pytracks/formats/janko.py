"""Bare Light Up grids, spaced as on janko.at: `-` white, `x` wall, digits, `o` light."""

from ..puzzles import LightUp, Puzzle
from . import bare
from .alphabets import Alphabet
from .bare import join, placeholder, split
from .passages import Passage

__all__ = ["join", "obstacle", "placeholder", "read", "split", "write"]

# Word processors turn a hyphen between spaces into a dash.
_ALPHABET = Alphabet(white="-–", wall="xX", light="oO")


def read(passage: Passage) -> LightUp:
    return bare.read(passage, _ALPHABET)


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    return bare.size_line(puzzle) + _ALPHABET.write(puzzle, gap=" ")
