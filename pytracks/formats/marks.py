"""The player's marks, where a format has no way to write them."""

import warnings

from ..errors import PuzzleWarning
from ..puzzles import UNKNOWN, Puzzle, Tracks
from ..puzzles.drafts import DraftTracks


def has_marks(puzzle: Puzzle) -> bool:
    """Whether any cell is marked."""
    return puzzle.marks.count(UNKNOWN * puzzle.width) < puzzle.height


def warn_of_loss(loss: str) -> None:
    warnings.warn(f"{loss}; the json format keeps every mark", PuzzleWarning, stacklevel=2)


def warn_if_marked(puzzle: Puzzle, container: str) -> None:
    if has_marks(puzzle) or (isinstance(puzzle, Tracks) and puzzle.sides):
        warn_of_loss(f"{container} holds no marks, so they are left out")


def as_drawn(puzzle: Puzzle) -> Puzzle:
    """A board whose Tracks marks have become givens, even those that lead off the board."""
    return DraftTracks(puzzle.column_hints, puzzle.row_hints, puzzle.rows) if isinstance(puzzle, Tracks) else puzzle
