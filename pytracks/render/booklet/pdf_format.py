"""Pages as a PDF: vector graphics, every font embedded, and nothing transparent."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO
from math import ceil, floor
from threading import Lock

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from ..picture.fonts import Font, Typeface
from ..picture.ink import Ink, Press, is_grey
from ..picture.shapes import Arc, Figure, Label, Paint, Path, Shape, Square, bounds_of
from ..wording import printable
from .matter import Matter
from .pages import CENTRE, Page, Picture, Style, Text
from .paper import Paper

# The library's fonts are shared by all documents, and keep their place in the font's file as they are embedded.
_ONE_AT_A_TIME = Lock()


def document(pages: Sequence[Page], paper: Paper, typeface: Typeface, ink: Ink, matter: Matter) -> bytes:
    with _ONE_AT_A_TIME:
        [(first_font, _)] = typeface.runs("1", bold=False)
        canvas = Canvas(
            file := BytesIO(),
            pagesize=(paper.width, paper.height),
            trimBox=(0, 0, paper.width, paper.height),
            invariant=True,  # Otherwise the file would carry the time, and the same puzzles would give other bytes.
            pageCompression=True,
            # Otherwise every page names Helvetica, which is not embedded.
            initialFontName=_registered(first_font),  # type: ignore[arg-type]
        )
        canvas.setTitle(printable(matter.title))
        canvas.setAuthor(printable(matter.author))
        canvas.setSubject(printable(matter.subtitle))
        canvas.setCreator("pytracks")
        painter = _Painter(canvas, paper, typeface, ink)
        for number, page in enumerate(pages, 1):
            painter.paint(page, number)
        canvas.save()
    return file.getvalue()


def _registered(font: Font) -> str:
    pdfmetrics.registerFont(font.for_pdf)
    return str(font.for_pdf.fontName)


class _Painter:
    """Stores each figure in the file once for each scale, as a form, however many boards use it."""

    def __init__(self, canvas: Canvas, paper: Paper, typeface: Typeface, ink: Ink) -> None:
        self._canvas, self._paper, self._typeface, self._ink = canvas, paper, typeface, ink
        self._forms: dict[tuple[Figure, float], str] = {}

    def paint(self, page: Page, number: int) -> None:
        paper = self._paper
        if page.entry:
            self._canvas.bookmarkPage(key := f"page {number}")
            self._canvas.addOutlineEntry(printable(page.entry[0]), key)
        for item in page.items:
            x = paper.left_margin(number) + (paper.printed_width - item.x if paper.bound_on_right else item.x)
            y = paper.height - paper.margin - item.y
            if isinstance(item, Picture):
                self._place(item, x, y)
            else:
                anchor = 1 - item.anchor if paper.bound_on_right else item.anchor
                self._choose(Paint(Press(self._ink, 1).colour(item.style.colour)))
                self._write(item._replace(x=x, y=y, anchor=anchor))
        self._canvas.showPage()

    def _place(self, picture: Picture, x: float, y: float) -> None:
        cell, (across, down) = picture.cell, picture.centre
        for figure, column, row in picture.drawing.stamps:
            form = self._forms.get((figure, cell)) or self._define(figure, cell)
            self._canvas.saveState()
            self._canvas.translate(x + (column - across) * cell, y - (row - down) * cell)
            self._canvas.doForm(form)
            self._canvas.restoreState()

    def _define(self, figure: Figure, cell: float) -> str:
        """A form is in points, so that a printer's checks find the true widths of its lines."""
        name = self._forms[figure, cell] = f"f{len(self._forms)}"
        figure = Press(self._ink, cell).figure(figure)
        left, top, right, bottom = (edge * cell for edge in bounds_of(figure))
        self._canvas.beginForm(name, floor(left), floor(-bottom), ceil(right), ceil(-top))
        for shape in figure:
            self._draw(shape, cell)
        self._canvas.endForm()
        return name

    def _draw(self, shape: Shape, cell: float) -> None:
        if isinstance(shape, Label):
            self._choose(Paint(shape.colour))
            style = Style(shape.size * cell, shape.bold)
            self._write(Text(shape.centre[0] * cell, -shape.baseline * cell, shape.text, style, CENTRE))
            return
        outline = self._canvas.beginPath()
        match shape:
            case Square((x, y), side, _, rounding):
                outline.roundRect(
                    (x - side / 2) * cell, (-y - side / 2) * cell, side * cell, side * cell, rounding * cell
                )
            case Path(((x, y), *others), paint):
                outline.moveTo(x * cell, -y * cell)
                for x, y in others:
                    outline.lineTo(x * cell, -y * cell)
                if paint.fill:
                    outline.close()
            case Arc((x, y), radius, start):
                x, y, radius = x * cell, -y * cell, radius * cell
                outline.arc(x - radius, y - radius, x + radius, y + radius, -start, -90)
        # Many presses refuse transparency. Only the tint inside a highlight has any, and its outline is enough.
        fill = shape.paint.fill if shape.paint.opacity == 1 else ""
        self._choose(Paint(fill, shape.paint.stroke, shape.paint.width * cell))
        self._canvas.drawPath(outline, stroke=bool(shape.paint.stroke), fill=bool(fill))

    def _choose(self, paint: Paint) -> None:
        """A grey that is given as red, green and blue would be printed in all four inks."""
        canvas = self._canvas
        for colour, set_grey, set_colour in (
            (paint.fill, canvas.setFillGray, canvas.setFillColor),
            (paint.stroke, canvas.setStrokeGray, canvas.setStrokeColor),
        ):
            if colour and is_grey(colour):
                set_grey(int(colour[1:3], 16) / 255)
            elif colour:
                set_colour(colour)
        if paint.stroke:
            canvas.setLineWidth(paint.width)

    def _write(self, text: Text) -> None:
        size, bold, _ = text.style
        x = text.x - text.anchor * self._typeface.width(text.text, bold, size)
        for font, run in self._typeface.runs(text.text, bold, text.backwards):
            self._canvas.setFont(_registered(font), size)
            self._canvas.drawString(x, text.y, run)
            x += font.for_pdf.stringWidth(run, size)
