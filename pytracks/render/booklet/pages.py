"""A printable booklet: the rules, numbered puzzles in sections, and their answers at the back."""

from __future__ import annotations

import warnings
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from ...errors import InvalidPuzzle, PuzzleWarning
from ...results import TIERS
from ..picture.drawing import Layout, draw
from ..picture.palette import GRID, INK, QUIET
from ..wording import describe, printable, shortened
from .contents import Problem, Section, listed, warn_of_repeats
from .pagination import CAPTION, GUTTER, MILLIMETRE, TO_LOOK_UP, TO_WRITE_IN, Grid, Sizing, choose_grid
from .pdf_format import BOLD, REGULAR, Painter, font_for

PAPERS = {"a4": A4, "letter": LETTER}
MOST_PER_PAGE = 48
MARGIN, FOOTER = 15 * MILLIMETRE, 16
HEADING_SIZE, SECTION_SIZE, TEXT_SIZE, SMALL_SIZE = 22, 15, 10, 8.5
LEADING = 1.35
DOT_RADIUS, DOT_SPACING = 2.3, 6.5
SMALLEST_TO_WRITE_IN = 5 * MILLIMETRE


def document(sections: list[Section], paper: str, per_page: int | None, title: str) -> bytes:
    """Each section starts a page. Warns of repeated puzzles, and of cells too small to write in."""
    problems = [problem for section in sections for problem in section.problems]
    _check_request(problems, paper, per_page)
    warn_of_repeats(problems)
    rules = {problem.artist.TITLE: problem.artist.RULES for problem in problems}
    book = _Booklet(PAPERS[paper], printable(title) or " and ".join(rules))
    book.heading(book.title, HEADING_SIZE)
    for name, text in rules.items():
        book.rules(name, text)
    cells: dict[int, float] = {}
    for heading, members in sections:
        if heading:
            book.section(heading, SECTION_SIZE)
        cells |= book.boards(members, TO_WRITE_IN._replace(counts=(per_page,)) if per_page else TO_WRITE_IN)
    if answers := [problem._replace(puzzle=problem.answer, grade=None) for problem in problems if problem.answer]:
        book.section("Answers", HEADING_SIZE)
        book.boards(answers, TO_LOOK_UP)
    blank = [problem.number for problem in problems if problem.puzzle == problem.puzzle.fresh()]
    _warn_of_small_cells({number: cells[number] for number in blank}, crowded=(per_page or 1) > 1)
    return book.finish()


def _check_request(problems: list[Problem], paper: str, per_page: int | None) -> None:
    if not problems:
        raise InvalidPuzzle("a booklet needs at least one puzzle")
    if paper not in PAPERS:
        raise InvalidPuzzle(f"the paper must be {' or '.join(PAPERS)}, not {paper!r}")
    if per_page is not None and not 1 <= per_page <= MOST_PER_PAGE:
        raise InvalidPuzzle(f"a page holds from 1 to {MOST_PER_PAGE} puzzles, not {per_page}")


def _warn_of_small_cells(cells: dict[int, float], crowded: bool) -> None:
    if small := [number for number, cell in cells.items() if cell < SMALLEST_TO_WRITE_IN]:
        which = f"puzzle{'s' * (len(small) > 1)} {listed(small)}"
        size = f"{min(cells.values()) / MILLIMETRE:.1f} mm, where a pencil needs {SMALLEST_TO_WRITE_IN / MILLIMETRE:g}"
        remedy = "put fewer on a page" if crowded else "enlarge it in printing"
        warnings.warn(f"the cells of {which} are too small to write in ({size}); {remedy}", PuzzleWarning, 2)


class _Booklet:
    """Fills pages from the top down. `_top` is how high the free space on the current page reaches."""

    def __init__(self, paper: tuple[float, float], title: str) -> None:
        self.title = self._footer = title
        self._file = BytesIO()
        # Without `invariant` the file would carry the time, and the same puzzles would give different bytes.
        self._canvas = Canvas(self._file, pagesize=paper, invariant=True, pageCompression=True)
        self._canvas.setTitle(title)
        self._canvas.setCreator("pytracks")
        self._painter = Painter(self._canvas)
        self._width, self._page_top = paper[0] - 2 * MARGIN, paper[1] - MARGIN
        self._top = self._page_top

    def section(self, heading: str, size: float) -> None:
        """A heading that is also in the footers of its pages, and among the file's bookmarks."""
        self._footer = f"{self.title}  ·  {heading}"
        self._canvas.bookmarkPage(key := f"page {self._canvas.getPageNumber()}")
        self._canvas.addOutlineEntry(heading, key)
        if self._top < self._page_top:
            self._top -= 8
        self.heading(heading, size)

    def heading(self, text: str, largest: float) -> None:
        self._top -= largest
        font = font_for(text, bold=True)
        size = max(largest / 2, min(largest, self._width / max(1, self._canvas.stringWidth(text, font, 1))))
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

    def boards(self, problems: list[Problem], sizing: Sizing) -> dict[int, float]:
        """Lays the boards out on as many pages as they need, and ends the last. Returns their cells' widths."""
        bounds = [Layout(problem.puzzle, problem.artist, coordinates=False).bounds for problem in problems]
        cells = {}
        while problems:
            grid = choose_grid(bounds, self._width, self._top - MARGIN - FOOTER, sizing)
            for slot, problem in enumerate(problems[: grid.slots]):
                cells[problem.number] = cell = min(grid.cell_size(bounds[slot]), sizing.largest)
                self._board(problem, grid, slot, cell)
            self._end_page()
            problems, bounds = problems[grid.slots :], bounds[grid.slots :]
        return cells

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _board(self, problem: Problem, grid: Grid, slot: int, cell: float) -> None:
        drawing = draw(problem.puzzle, problem.artist, on_paper=True)
        row, column = divmod(slot, grid.columns)
        left = MARGIN + (column + 0.5) * grid.slot_width - drawing.bounds.width * cell / 2
        top = self._top - row * grid.slot_height - 8 - CAPTION
        self._painter.place(drawing, left, top, cell)
        frame = left + (0.5 - drawing.bounds.left) * cell
        slot_right = MARGIN + (column + 1) * grid.slot_width - GUTTER / 2
        self._caption(problem, frame, top + 3, slot_right)

    def _caption(self, problem: Problem, x: float, y: float, right: float) -> None:
        """The number and the tier's dots, then as many words as there is room for."""
        self._write(x, y, str(problem.number), BOLD, TEXT_SIZE + 2)
        x += self._canvas.stringWidth(f"{problem.number}  ", BOLD, TEXT_SIZE + 2)
        description = describe(problem.puzzle, problem.artist)
        if problem.grade:
            self._dots(x, y, TIERS.index(problem.grade.tier) + 1)
            x += len(TIERS) * DOT_SPACING + 2
        for words, font, colour in ((problem.tier, BOLD, INK), (description, REGULAR, QUIET)):
            if words and (end := x + self._canvas.stringWidth(words, font, SMALL_SIZE)) <= right:
                self._write(x, y, words, font, SMALL_SIZE, colour)
                x = end + 6

    def _dots(self, x: float, y: float, filled: int) -> None:
        self._canvas.setFillColor(INK)
        self._canvas.setStrokeColor(INK)
        self._canvas.setLineWidth(0.6)
        for index in range(len(TIERS)):
            self._canvas.circle(x + DOT_RADIUS + index * DOT_SPACING, y + 3, DOT_RADIUS, fill=index < filled)

    def _end_page(self) -> None:
        font = font_for(self._footer, bold=False)
        footer = self._cut_to_fit(self._footer, font, SMALL_SIZE, self._width - 60)
        self._write(MARGIN, MARGIN, footer, font, SMALL_SIZE, QUIET)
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
