"""Boards for the terminal.

A cell is three characters wide, which leaves room for brackets. Small boards also have a gap between cells, which
makes them look square and holds the grid and the marks on sides.
"""

from __future__ import annotations

from collections.abc import Container

from ...puzzles import (
    STEPS,
    Position,
    Puzzle,
)
from ..highlights import Emphasis, Highlights
from .screen import Screen

LARGEST_ROOMY_SIDE = 16

PLAIN, BOLD, FAINT, INVERSE = "", "1", "2", "1;7"
MARK, LIT, LAMP, AREA = "36", "33", "1;30;103", "1;35"
BRACKETS: dict[Emphasis, tuple[str, str]] = {
    "error": ("!", "!"),
    "premise": ("(", ")"),
    "conclusion": ("[", "]"),
    "focus": ("{", "}"),
}
EMPHASIS_STYLES: dict[Emphasis, str] = {
    "error": "1;97;41",
    "premise": "1;97;44",
    "conclusion": "1;30;102",
    "focus": "1;34",
}
MEANINGS: dict[Emphasis, str] = {
    "error": "wrong",
    "premise": "reason",
    "conclusion": "conclusion",
    "focus": "look here",
}
OUTLINE_ACROSS, OUTLINE_DOWN = "┅┅┅", "┇"


def legend(highlights: Highlights) -> str:
    """One line that names the brackets that a board has for these highlights; empty if there are none."""
    used = set(highlights.by_place().values())
    keys = [f"{left} {right} {MEANINGS[kind]}" for kind, (left, right) in BRACKETS.items() if kind in used]
    return "   ".join(keys + [f"{OUTLINE_ACROSS} around the area"] * bool(highlights.area))


class TextBoard:
    """The frame, the coordinates and the brackets. The frame's top left corner is at line 0, column 0."""

    def __init__(
        self, puzzle: Puzzle, highlights: Highlights, hints: Container[Position] = (), *, needs_gaps: bool = False
    ) -> None:
        self.screen = Screen()
        self.width, self.height = puzzle.width, puzzle.height
        self.emphases = highlights.on(puzzle, hints)
        self._outline = list(highlights.outline_on(puzzle))
        self.gap = int(needs_gaps or bool(self._outline) or max(self.width, self.height) <= LARGEST_ROOMY_SIDE)
        self.bottom, self.right = self.line(self.height) + 1, self.centre(self.width) + 2
        self.blank = " " if self.gap else "·"

    def line(self, row: int) -> int:
        return 1 + (row - 1) * (1 + self.gap)

    def centre(self, column: int) -> int:
        return 2 + (column - 1) * (3 + self.gap)

    def rule(self, line: int, left: str, between: str, right: str, fill: str = "─") -> None:
        self.screen.write(line, 0, left + (between * self.gap).join([fill * 3] * self.width) + right, FAINT)

    def coordinates(self, *, left_margin: int = 1) -> None:
        for row in range(1, self.height + 1):
            self.screen.write(self.line(row), -left_margin - len(f"r{row}"), f"r{row}", FAINT)
        all_fit = len(f"c{self.width}") < 3 + self.gap
        for column in range(1, self.width + 1):
            if all_fit or column == 1 or column % 5 == 0:
                self.screen.write(self.bottom + 2, self.centre(column) - 1, f"c{column}", FAINT)

    def on_side(self, row: int, column: int, side: str, glyph: str, style: str, distance: int = 0) -> None:
        down, across = STEPS[side]
        line, centre = self.line(row) + down * (1 + distance), self.centre(column) + across * (2 + distance)
        self.screen.write(line, centre, glyph, style)

    def outline(self) -> None:
        """Draws around the area, in the gaps. Track that crosses the outline is drawn over it afterwards."""
        for row, column, side in self._outline:
            if side in "EW":
                self.on_side(row, column, side, OUTLINE_DOWN, AREA)
            else:
                self.screen.write(self.line(row) + STEPS[side][0], self.centre(column) - 1, OUTLINE_ACROSS, AREA)

    def bracket(self, line: int, column: int, text: str, emphasis: Emphasis) -> None:
        left, right = BRACKETS[emphasis]
        self.screen.write(line, column - 1, left + text + right, EMPHASIS_STYLES[emphasis])

    def cell(self, row: int, column: int, text: str, style: str) -> None:
        if emphasis := self.emphases.get((row, column)):
            self.bracket(self.line(row), self.centre(column), text[1], emphasis)
        else:
            self.screen.write(self.line(row), self.centre(column) - 1, text, style)
