"""Plain Light Up grids, packed: `.` white, `#` wall, digits, `*` light."""

from collections.abc import Sequence

from ..puzzles import Puzzle
from .alphabets import Alphabet
from .grids import read, split

__all__ = ["join", "obstacle", "placeholder", "read", "size_line", "split", "write"]

_ALPHABET = Alphabet(white=".", wall="#", light="*")


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    return size_line(puzzle) + _ALPHABET.write(puzzle)


def size_line(puzzle: Puzzle) -> str:
    return f"{puzzle.height} {puzzle.width}\n"


def placeholder(note: str) -> str:
    return f"0 0\n% {note}\n"


def join(texts: Sequence[str]) -> str:
    return "\n".join(texts)
