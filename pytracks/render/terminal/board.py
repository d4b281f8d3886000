"""Boards for the terminal.

A cell is three characters wide, which leaves room for brackets. Small boards also have a gap between cells, which
makes them look square and holds the grid and the marks on sides.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...puzzles import (
    LIGHT,
    NO_LIGHT,
    NO_TRACK,
    PIECE_SIDES,
    SOME_TRACK,
    STEPS,
    UNKNOWN,
    WALL,
    LightUp,
    Position,
    Puzzle,
    Tracks,
)
from ..highlights import Emphasis, Highlights
from ..views import End, LightUpLook, LightUpView, TracksLook, TracksView, ends, positions
from .screen import Screen

LARGEST_ROOMY_SIDE = 16

PLAIN, BOLD, FAINT, INVERSE = "", "1", "2", "1;7"
MARK, LIT, LAMP = "36", "33", "1;30;103"
BRACKETS: dict[Emphasis, tuple[str, str]] = {"error": ("!", "!"), "premise": ("(", ")"), "conclusion": ("[", "]")}
EMPHASIS_STYLES: dict[Emphasis, str] = {"error": "1;97;41", "premise": "1;97;44", "conclusion": "1;30;102"}
MEANINGS: dict[Emphasis, str] = {"error": "wrong", "premise": "reason", "conclusion": "conclusion"}

# Double lines are given, and heavy lines are laid by the player.
GIVEN_GLYPHS = {NO_TRACK: "■", SOME_TRACK: "╬"}
MARK_GLYPHS = dict(zip("═║╚╝╔╗", "━┃┗┛┏┓", strict=True))
MISSING_HINT = "?"


def legend(highlights: Highlights) -> str:
    used = set(highlights.by_place().values())
    return "   ".join(f"{left} {right} {MEANINGS[kind]}" for kind, (left, right) in BRACKETS.items() if kind in used)


def draw(puzzle: Puzzle, highlights: Highlights, colour: bool) -> str:
    board = (
        _TracksBoard(puzzle, highlights) if isinstance(puzzle, Tracks) else _LightUpBoard(puzzle, highlights, colour)
    )
    return board.screen.text(colour=colour)


class _Board:
    """The frame, the coordinates and the brackets. The frame's top left corner is at line 0, column 0."""

    def __init__(self, puzzle: Puzzle, highlights: Highlights, *, needs_gaps: bool = False) -> None:
        self.screen = Screen()
        self.width, self.height = puzzle.width, puzzle.height
        self.emphases = highlights.on(puzzle)
        self.gap = int(needs_gaps or max(self.width, self.height) <= LARGEST_ROOMY_SIDE)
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

    def bracket(self, line: int, column: int, text: str, emphasis: Emphasis) -> None:
        left, right = BRACKETS[emphasis]
        self.screen.write(line, column - 1, left + text + right, EMPHASIS_STYLES[emphasis])

    def cell(self, row: int, column: int, text: str, style: str) -> None:
        if emphasis := self.emphases.get((row, column)):
            self.bracket(self.line(row), self.centre(column), text[1], emphasis)
        else:
            self.screen.write(self.line(row), self.centre(column) - 1, text, style)


class _TracksBoard(_Board):
    def __init__(self, puzzle: Tracks, highlights: Highlights) -> None:
        super().__init__(puzzle, highlights, needs_gaps=bool(puzzle.sides))
        self.frame()
        view = TracksView(puzzle)
        looks = {position: view.look(*position) for position in positions(puzzle)}
        # Givens go last, so that the gaps beside them are drawn as given too.
        for position, look in sorted(looks.items(), key=lambda item: item[1].given):
            self.track(*position, look)
        for position, look in looks.items():
            self.side_marks(*position, look, looks)
        both_ends = ends(puzzle)
        for end in both_ends:
            self.end(end)
        sides = {end.side for end in both_ends}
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

    def on_side(self, row: int, column: int, side: str, glyph: str, style: str, distance: int = 0) -> None:
        down, across = STEPS[side]
        line, centre = self.line(row) + down * (1 + distance), self.centre(column) + across * (2 + distance)
        self.screen.write(line, centre, glyph, style)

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


class _LightUpBoard(_Board):
    def __init__(self, puzzle: LightUp, highlights: Highlights, colour: bool) -> None:
        super().__init__(puzzle, highlights)
        self.colour = colour
        self.grid()
        view = LightUpView(puzzle)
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
