"""Pictures of puzzles. Each function imports what it needs when called, so that commands start quickly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from ..puzzles import Puzzle
from ..results import Explanation
from .highlights import Highlights
from .terminal.screen import side_by_side

__all__ = ["Highlights", "pdf", "legend", "png", "side_by_side", "svg", "text", "walkthrough"]

NO_HIGHLIGHTS = Highlights()


def text(puzzle: Puzzle, highlights: Highlights = NO_HIGHLIGHTS, *, colour: bool = False) -> str:
    """The board as lines of text, with ANSI codes only if `colour` is true."""
    from .terminal import board

    return board.draw(puzzle, highlights, colour)


def legend(highlights: Highlights) -> str:
    """One line that names the brackets that `text` draws for these highlights; empty if there are none."""
    from .terminal import board

    return board.legend(highlights)


def svg(puzzle: Puzzle, highlights: Highlights = NO_HIGHLIGHTS, *, title: str = "") -> str:
    """The board as an SVG document."""
    from . import wording
    from .picture import drawing, svg_format

    return svg_format.document(drawing.draw(puzzle, highlights, title), title or wording.describe(puzzle))


def png(puzzle: Puzzle, highlights: Highlights = NO_HIGHLIGHTS, *, title: str = "") -> bytes:
    """The board as a PNG file, at most 4096 pixels a side."""
    from .picture import drawing, fonts, png_format

    fonts.warn_of_missing_letters(title)
    return png_format.document(drawing.draw(puzzle, highlights, title))


def pdf(
    puzzles: Sequence[Puzzle],
    answers: Sequence[Puzzle | None],
    *,
    paper: Literal["a4", "letter"] = "a4",
    per_page: int | None = None,
    title: str = "",
) -> bytes:
    """A PDF of numbered puzzles. `answers` is empty, or has an answer or None for each puzzle.

    Unless `per_page` says otherwise, a page holds as many puzzles as leave cells large enough to write in.
    """
    from .booklet import pages
    from .picture import fonts

    fonts.warn_of_missing_letters(title)
    return pages.document(puzzles, answers, paper, per_page, title)


def walkthrough(explanation: Explanation, *, title: str = "") -> str:
    """One self-contained HTML page that steps through the explanation."""
    from . import walkthrough_page

    return walkthrough_page.document(explanation, title)
