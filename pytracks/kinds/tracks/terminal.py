"""Tracks boards as text."""

from __future__ import annotations

from collections.abc import Sequence

from ...puzzles import (
    NO_TRACK,
    PIECE_SIDES,
    SOME_TRACK,
    UNKNOWN,
    Position,
    Tracks,
)
from ...render.highlights import Emphasis, Highlights
from ...render.terminal.board import BOLD, FAINT, MARK, TextBoard
from ...render.views import End, positions
from .view import TracksLook, TracksView, ends, hints

# Double lines are given, and heavy lines are laid by the player.
GIVEN_GLYPHS = {NO_TRACK: "■", SOME_TRACK: "╬"}
MARK_GLYPHS = dict(zip("═║╚╝╔╗", "━┃┗┛┏┓", strict=True))
MISSING_HINT = "?"


def typeset(puzzle: Tracks, highlights: Highlights, colour: bool) -> str:
    return _TracksBoard(puzzle, highlights).screen.text(colour=colour)


class _TracksBoard(TextBoard):
    def __init__(self, puzzle: Tracks, highlights: Highlights) -> None:
        deduced = puzzle.marked(highlights.deduced) if highlights.deduced else puzzle
        super().__init__(deduced, highlights, hints(puzzle), needs_gaps=bool(puzzle.sides or deduced.sides))
        self.frame()
        self.outline()
        view = TracksView(puzzle, highlights.deduced)
        looks = {position: view.look(*position) for position in positions(puzzle)}
        # Givens go last, so that the gaps beside them are drawn as given too.
        for position, look in sorted(looks.items(), key=lambda item: item[1].given):
            self.track(*position, look)
        for position, look in looks.items():
            self.side_marks(*position, look, looks)
        all_ends = ends(puzzle)
        for end in all_ends:
            self.end(end)
        sides = {end.side for end in all_ends}
        self.coordinates(left_margin=3 if "W" in sides else 1)
        self.row_hints(puzzle.row_hints, self.right + (4 if "E" in sides else 2))
        self.column_hints(puzzle.column_hints)

    def frame(self) -> None:
        self.rule(0, "┌", "─", "┐")
        for line in range(1, self.bottom):
            self.rule(line, "│", " " if line % 2 else "·", "│", fill=" ")
        self.rule(self.bottom, "└", "─", "┘")

    def track(self, row: int, column: int, look: TracksLook) -> None:
        if look.symbol == UNKNOWN:
            self.cell(row, column, f" {self.blank} ", FAINT)
            return
        glyphs, style = (GIVEN_GLYPHS, BOLD) if look.given else (MARK_GLYPHS, MARK)
        sides = PIECE_SIDES.get(look.symbol, "")
        across, down = glyphs.get("═", "═"), glyphs.get("║", "║")
        west, east = (across if side in sides else " " for side in "WE")
        self.cell(row, column, west + glyphs.get(look.symbol, look.symbol) + east, style)
        if self.gap:
            for side in sides:
                self.on_side(row, column, side, across if side in "EW" else down, style)

    def side_marks(self, row: int, column: int, look: TracksLook, looks: dict[Position, TracksLook]) -> None:
        if look.south is not None:
            self.screen.write(self.line(row) + 1, self.centre(column) - 1, " ┃ " if look.south else "╌╌╌", MARK)
        if look.east is not None:
            self.on_side(row, column, "E", "━" if look.east else "╎", MARK)
        if look.east:
            for beside, side in ((column, "E"), (column + 1, "W")):
                if (row, beside) not in self.emphases and looks[row, beside].symbol not in PIECE_SIDES:
                    self.on_side(row, beside, side, "━", MARK, distance=-1)

    def end(self, end: End) -> None:
        label, row, column, side = end
        self.on_side(row, column, side, "╪" if side in "EW" else "╫", BOLD)
        self.on_side(row, column, side, label, BOLD, distance=1)

    def row_hints(self, hints: Sequence[int | None], column: int) -> None:
        for row, hint in enumerate(hints, 1):
            self.hint(self.line(row), column + 1, _hint_text(hint), self.emphases.get((row, 0)))

    def column_hints(self, hints: Sequence[int | None]) -> None:
        texts = [_hint_text(hint) for hint in hints]
        # Hints too wide to stand side by side are written downwards.
        stacked = max(map(len, texts)) > 2
        for column in sorted(range(1, self.width + 1), key=lambda column: (0, column) in self.emphases):
            parts = list(texts[column - 1]) if stacked else [texts[column - 1]]
            for line, part in enumerate(parts, -1 - len(parts)):
                self.hint(line, self.centre(column) + 1 - len(part), part, self.emphases.get((0, column)))

    def hint(self, line: int, column: int, text: str, emphasis: Emphasis | None) -> None:
        if emphasis:
            self.bracket(line, column, text, emphasis)
        else:
            self.screen.write(line, column, text, FAINT if text == MISSING_HINT else BOLD)


def _hint_text(hint: int | None) -> str:
    return MISSING_HINT if hint is None else str(hint)
