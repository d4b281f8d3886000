"""Pictures of puzzles. Each function imports what it needs when called, so that commands start quickly."""

from __future__ import annotations

from ..puzzles import Puzzle
from .highlights import Highlights
from .screen import side_by_side

__all__ = ["Highlights", "legend", "side_by_side", "terminal"]

NO_HIGHLIGHTS = Highlights()


def terminal(puzzle: Puzzle, highlights: Highlights = NO_HIGHLIGHTS, *, colour: bool = False) -> str:
    """The board as lines of text, with ANSI codes only if `colour` is true."""
    from . import text_board

    return text_board.draw(puzzle, highlights, colour)


def legend(highlights: Highlights) -> str:
    """One line that names the brackets that `terminal` draws for these highlights; empty if there are none."""
    from . import text_board

    return text_board.legend(highlights)
