"""Plain Light Up grids, spaced as on janko.at: `-` white, `x` wall, digits, `o` light."""

from ..puzzles import Puzzle
from .alphabets import Alphabet
from .grid import join, obstacle, placeholder, read, size_line, split

__all__ = ["join", "obstacle", "placeholder", "read", "split", "write"]

_ALPHABET = Alphabet(white="-", wall="x", light="o")


def write(puzzle: Puzzle) -> str:
    return size_line(puzzle) + _ALPHABET.write(puzzle, gap=" ")
