"""The pages of puzzles and of answers."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence

from ...errors import InvalidPuzzle, PuzzleWarning
from ...results import TIERS
from ..lengths import MILLIMETRE
from ..picture.drawing import draw, miniature
from ..picture.palette import GRID, INK
from ..picture.shapes import Paint, circle
from ..wording import printable
from .contents import Problem, Section, listed
from .matter import Matter
from .pages import END, HEADING_ROOM, QUIET_SMALL, SMALL, Compositor, Picture, Style, Text, placed
from .pagination import GAP, TO_LOOK_UP, TO_WRITE_IN, Board, Scale, Slot

SMALLEST_TO_WRITE_IN = 5 * MILLIMETRE
_NUMBER, _ANSWER_NUMBER, _CAPTION = Style(13, bold=True), Style(9, bold=True), Style(10.5)
_DOT_RADIUS, _DOT_SPACING, _SPACE = 2.2, 6.8, 6
_ROOM_FOR_NUMBERS = 16
_NARROWEST_CAPTION, _NARROWEST_SLOT = 46 * MILLIMETRE, 10 * MILLIMETRE


class BoardPages:
    """`describe` gives the last words of a board's caption."""

    def __init__(
        self,
        compositor: Compositor,
        sections: Sequence[Section],
        matter: Matter,
        per_page: int | None,
        describe: Callable[[Problem], str],
    ) -> None:
        self._compositor, self._matter, self._describe = compositor, matter, describe
        self._sizing = TO_WRITE_IN._replace(counts=(per_page,)) if per_page else TO_WRITE_IN
        self.sections = [
            [Board(problem, draw(problem.puzzle, problem.artist, on_paper=True)) for problem in section.problems]
            for section in sections
        ]
        self.answers = [
            Board(problem._replace(grade=None), miniature(problem.answer, problem.artist))
            for section in sections
            for problem in section.problems
            if problem.answer
        ]

    def scale(self) -> Scale:
        """That of the puzzles."""
        return Scale(self.sections, self._compositor.width, self._compositor.bottom - HEADING_ROOM, self._sizing)

    def add_puzzles(self, boards: Sequence[Board], scale: Scale) -> None:
        """From the free space on the last page onwards."""
        if any(
            grid.cell <= 0 or self._compositor.width / grid.columns < _NARROWEST_SLOT for grid in scale.grids.values()
        ):
            raise InvalidPuzzle(f"{self._sizing.counts[-1]} puzzles do not fit on a page of this paper")
        self._add(boards, scale, _NUMBER)

    def add_answers(self) -> None:
        compositor = self._compositor
        compositor.new_part(self._matter.word("answers"))
        scale = Scale([self.answers], compositor.width, compositor.bottom - HEADING_ROOM, TO_LOOK_UP)
        self._add(self.answers, scale, _ANSWER_NUMBER)

    def warn_of_small_cells(self, scale: Scale) -> None:
        cells = {
            board.problem.number: cell
            for boards in self.sections
            for board in boards
            if (cell := scale.grids[board.size].cell) < SMALLEST_TO_WRITE_IN
            and board.problem.puzzle == board.problem.puzzle.fresh()
        }
        if cells:
            which, least = f"puzzle{'s' * (len(cells) > 1)} {listed(list(cells))}", min(cells.values()) / MILLIMETRE
            size = f"{least:.1f} mm, where a pencil needs {SMALLEST_TO_WRITE_IN / MILLIMETRE:g}"
            remedy = "put fewer on a page" if self._sizing.counts[-1] > 1 else "enlarge it in printing"
            warnings.warn(f"the cells of {which} are too small to write in ({size}); {remedy}", PuzzleWarning, 2)

    def _add(self, boards: Sequence[Board], scale: Scale, number_style: Style) -> None:
        compositor = self._compositor
        while True:
            slots = scale.page(boards, compositor.top, compositor.bottom)
            for slot in slots:
                top_middle = (slot.board.size[0] + 1) / 2, 0.5
                compositor.add(Picture(slot.middle, slot.frame, slot.board.drawing, slot.cell, top_middle))
                self._caption(slot, number_style)
            if not (boards := boards[len(slots) :]):
                return
            compositor.new_page(compositor.pages[-1].heading)

    def _caption(self, slot: Slot, number_style: Style) -> None:
        """The number and the setter's words start over the frame. The tier and the rest end there, as room allows."""
        compositor, problem = self._compositor, slot.board.problem
        number, y = str(problem.number), slot.top + number_style.size * 0.85
        frame = slot.board.size[0] * slot.cell
        description = printable(self._describe(problem))
        span = max(frame, min(_NARROWEST_CAPTION, slot.width - GAP)) if description or problem.grade else frame
        left, right = slot.middle - span / 2, slot.middle + span / 2
        compositor.add(Text(left, y, number, number_style))
        if slot.frame - y > _ROOM_FOR_NUMBERS:
            compositor.rule(slot.middle, y + 4.5, span, colour=GRID)  # Otherwise it reads as one of the columns' own.
        left += compositor.width_of(number, number_style) + _SPACE
        dots = len(TIERS) * _DOT_SPACING + _SPACE if problem.grade else 0
        if number_style is _NUMBER and (words := self._matter.caption(problem.number)):
            left = self._setters_words(words, left, y, right - left - dots)
        tier = printable(self._matter.word(problem.grade.tier)) if problem.grade else ""
        fitting, room = [], right - left - dots
        for words, style in ((tier, SMALL), (description, QUIET_SMALL)):
            if words and (room := room - compositor.width_of(words, style)) >= 0:
                fitting.append((words, style))
                room -= _SPACE
        for words, style in reversed(fitting):
            compositor.add(Text(right, y, words, style, END))
            right -= compositor.width_of(words, style) + _SPACE
        if problem.grade and right - dots + _SPACE >= left:
            for index, level in enumerate(reversed(range(len(TIERS)))):
                paint = Paint(INK if level <= TIERS.index(problem.grade.tier) else "", INK, 0.75)
                x = right - _DOT_RADIUS - index * _DOT_SPACING
                compositor.add(placed((circle((0, 0), _DOT_RADIUS, paint),), x, y - 2.9))

    def _setters_words(self, words: str, left: float, y: float, room: float) -> float:
        """Where they end. Long ones shrink a little, and are then cut short."""
        compositor, words = self._compositor, printable(words)
        style = _CAPTION if compositor.width_of(words, _CAPTION) <= room else SMALL
        if (shown := compositor.cut(words, style, room)) != words:
            warnings.warn(f"the caption {words!r} is too long for its board, and is cut short", PuzzleWarning, 2)
        compositor.add(Text(left, y, shown, style))
        return left + compositor.width_of(shown, style) + _SPACE
