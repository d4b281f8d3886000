"""A printable booklet: the rules, numbered puzzles, and their answers at the back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from ...errors import InvalidPuzzle
from ...puzzles import Puzzle
from ..artist import Artist
from ..picture.drawing import Layout, draw
from ..picture.palette import GRID, INK, QUIET
from ..wording import describe, printable, shortened
from .pagination import CAPTION, MILLIMETRE, TO_LOOK_UP, TO_WRITE_IN, Grid, Sizing, choose_grid
from .pdf_format import BOLD, REGULAR, Painter, font_for

PAPERS = {"a4": A4, "letter": LETTER}
MOST_PER_PAGE = 48
MARGIN, FOOTER = 15 * MILLIMETRE, 16
HEADING_SIZE, TEXT_SIZE, SMALL_SIZE = 22, 10, 8.5
LEADING = 1.35


def document(
    puzzles: Sequence[Puzzle],
    answers: Sequence[Puzzle | None],
    artists: Mapping[str, Artist[Any, Any]],
    paper: str,
    per_page: int | None,
    title: str,
) -> bytes:
    _check_request(puzzles, answers, paper, per_page)
    kinds = list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
    book = _Booklet(PAPERS[paper], printable(title) or " and ".join(artists[kind].TITLE for kind in kinds), artists)
    book.heading(book.title)
    for kind in kinds:
        book.rules(artists[kind].TITLE, artists[kind].RULES)
    book.boards(list(enumerate(puzzles, 1)), TO_WRITE_IN._replace(counts=(per_page,)) if per_page else TO_WRITE_IN)
    if numbered := [(number, answer) for number, answer in enumerate(answers, 1) if answer]:
        book.heading("Answers")
        book.boards(numbered, TO_LOOK_UP)
    return book.finish()


def _check_request(
    puzzles: Sequence[Puzzle], answers: Sequence[Puzzle | None], paper: str, per_page: int | None
) -> None:
    if not puzzles:
        raise InvalidPuzzle("a booklet needs at least one puzzle")
    if answers and len(answers) != len(puzzles):
        raise InvalidPuzzle(f"found {len(answers)} answers for {len(puzzles)} puzzles")
    if paper not in PAPERS:
        raise InvalidPuzzle(f"the paper must be {' or '.join(PAPERS)}, not {paper!r}")
    if per_page is not None and not 1 <= per_page <= MOST_PER_PAGE:
        raise InvalidPuzzle(f"a page holds from 1 to {MOST_PER_PAGE} puzzles, not {per_page}")


class _Booklet:
    """Fills pages from the top down. `_top` is how high the free space on the current page reaches."""

    def __init__(self, paper: tuple[float, float], title: str, artists: Mapping[str, Artist[Any, Any]]) -> None:
        self.title, self._artists = title, artists
        self._file = BytesIO()
        # Without `invariant` the file would carry the time, and the same puzzles would give different bytes.
        self._canvas = Canvas(self._file, pagesize=paper, invariant=True, pageCompression=True)
        self._canvas.setTitle(title)
        self._canvas.setCreator("pytracks")
        self._painter = Painter(self._canvas)
        self._width, self._page_top = paper[0] - 2 * MARGIN, paper[1] - MARGIN
        self._top = self._page_top

    def heading(self, text: str) -> None:
        self._top -= HEADING_SIZE
        font = font_for(text, bold=True)
        size = max(HEADING_SIZE / 2, min(HEADING_SIZE, self._width / max(1, self._canvas.stringWidth(text, font, 1))))
        self._write(MARGIN, self._top, self._cut_to_fit(text, font, size, self._width), font, size)
        self._top -= 9
        self._canvas.setStrokeColor(GRID)
        self._canvas.setLineWidth(0.6)
        self._canvas.line(MARGIN, self._top, MARGIN + self._width, self._top)
        self._top -= 6

    def rules(self, name: str, text: str) -> None:
        indent = 52
        self._write(MARGIN, self._top - TEXT_SIZE * LEADING, name, BOLD, TEXT_SIZE)
        for words in simpleSplit(text, REGULAR, TEXT_SIZE, self._width - indent):
            self._top -= TEXT_SIZE * LEADING
            self._write(MARGIN + indent, self._top, words, REGULAR, TEXT_SIZE)
        self._top -= 6

    def boards(self, numbered: list[tuple[int, Puzzle]], sizing: Sizing) -> None:
        """Lays the boards out on as many pages as they need, and ends the last."""
        bounds = [Layout(puzzle, self._artists[puzzle.kind], coordinates=False).bounds for _, puzzle in numbered]
        while numbered:
            grid = choose_grid(bounds, self._width, self._top - MARGIN - FOOTER, sizing)
            for slot, (number, puzzle) in enumerate(numbered[: grid.slots]):
                self._board(number, puzzle, grid, slot, sizing.largest)
            self._end_page()
            numbered, bounds = numbered[grid.slots :], bounds[grid.slots :]

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _board(self, number: int, puzzle: Puzzle, grid: Grid, slot: int, largest_cell: float) -> None:
        drawing = draw(puzzle, self._artists[puzzle.kind], on_paper=True)
        cell = min(grid.cell_size(drawing.bounds), largest_cell)
        row, column = divmod(slot, grid.columns)
        left = MARGIN + (column + 0.5) * grid.slot_width - drawing.bounds.width * cell / 2
        top = self._top - row * grid.slot_height - 8 - CAPTION
        self._painter.place(drawing, left, top, cell)
        frame = left + (0.5 - drawing.bounds.left) * cell
        self._write(frame, top + 3, str(number), BOLD, TEXT_SIZE + 2)
        beside = frame + self._canvas.stringWidth(f"{number}  ", BOLD, TEXT_SIZE + 2)
        if grid.slot_width > 100:
            self._write(beside, top + 3, describe(puzzle, self._artists[puzzle.kind]), REGULAR, SMALL_SIZE, QUIET)

    def _end_page(self) -> None:
        font = font_for(self.title, bold=False)
        self._write(
            MARGIN, MARGIN, self._cut_to_fit(self.title, font, SMALL_SIZE, self._width - 60), font, SMALL_SIZE, QUIET
        )
        self._canvas.setFont(REGULAR, SMALL_SIZE)
        self._canvas.drawRightString(MARGIN + self._width, MARGIN, f"Page {self._canvas.getPageNumber()}")
        self._canvas.showPage()
        self._top = self._page_top

    def _write(self, x: float, y: float, text: str, font: str, size: float, colour: str = INK) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.setFont(font, size)
        self._canvas.drawString(x, y, text)

    def _cut_to_fit(self, text: str, font: str, size: float, room: float) -> str:
        return shortened(text, room, lambda words: self._canvas.stringWidth(words, font, size))
