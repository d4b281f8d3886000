"""Light Up boards as text."""

from __future__ import annotations

from ...puzzles import (
    LIGHT,
    NO_LIGHT,
    WALL,
    LightUp,
)
from ...render.highlights import Highlights
from ...render.terminal.board import FAINT, INVERSE, LAMP, LIT, MARK, PLAIN, TextBoard
from ...render.views import positions
from .view import LightUpLook, LightUpView


def typeset(puzzle: LightUp, highlights: Highlights, colour: bool) -> str:
    return _LightUpBoard(puzzle, highlights, colour).screen.text(colour=colour)


class _LightUpBoard(TextBoard):
    def __init__(self, puzzle: LightUp, highlights: Highlights, colour: bool) -> None:
        super().__init__(puzzle, highlights)
        self.colour = colour
        self.grid()
        self.outline()
        view = LightUpView(puzzle, highlights.deduced)
        for position in positions(puzzle):
            self.cell(*position, *self.text_and_style(view.look(*position)))
        self.coordinates()

    def grid(self) -> None:
        self.rule(0, "┌", "┬", "┐")
        for line in range(1, self.bottom):
            if self.gap and line % 2 == 0:
                self.rule(line, "├", "┼", "┤")
            else:
                self.rule(line, "│", "│", "│", fill=" ")
        self.rule(self.bottom, "└", "┴", "┘")

    def text_and_style(self, look: LightUpLook) -> tuple[str, str]:
        if look.symbol == WALL:
            return "███", PLAIN
        if look.given:
            return (f" {look.symbol} ", INVERSE) if self.colour else (f"█{look.symbol}█", PLAIN)
        if look.symbol == LIGHT:
            return " ☼ ", LAMP
        if look.symbol == NO_LIGHT:
            return ("░•░", LIT) if look.lit else (" • ", MARK)
        return ("░░░", LIT) if look.lit else (f" {self.blank} ", FAINT)
