"""Drawings as vector graphics on the pages of a PDF."""

from __future__ import annotations

from math import ceil, floor

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ..picture.fonts import system_font
from ..picture.shapes import Arc, Drawing, Figure, Label, Paint, Path, Shape, Square, bounds_of

REGULAR, BOLD = "Helvetica", "Helvetica-Bold"


def font_for(text: str, *, bold: bool) -> str:
    """Helvetica, which every reader has, unless the text needs letters that it lacks."""
    beyond_helvetica = text.encode("cp1252", "ignore").decode("cp1252") != text
    if beyond_helvetica and (path := system_font(bold=bold)):
        if path not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(path, path))
        return path
    return BOLD if bold else REGULAR


class Painter:
    """Stores each figure in the file once, as a form, however many boards use it."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._forms: dict[Figure, str] = {}

    def place(self, drawing: Drawing, left: float, top: float, cell: float) -> None:
        """Draws with the top left corner at a point on the page, and cells of `cell` points."""
        for figure, x, y in drawing.stamps:
            form = self._forms.get(figure) or self._define(figure)
            origin = left + (x - drawing.bounds.left) * cell, top - (y - drawing.bounds.top) * cell
            self._canvas.saveState()
            self._canvas.transform(cell, 0, 0, -cell, *origin)
            self._canvas.doForm(form)
            self._canvas.restoreState()

    def _define(self, figure: Figure) -> str:
        name = self._forms[figure] = f"f{len(self._forms)}"
        left, top, right, bottom = bounds_of(figure)
        self._canvas.beginForm(name, floor(left), floor(top), ceil(right), ceil(bottom))
        for shape in figure:
            self._draw(shape)
        self._canvas.endForm()
        return name

    def _draw(self, shape: Shape) -> None:
        if isinstance(shape, Label):
            self._write(shape)
            return
        outline = self._canvas.beginPath()
        match shape:
            case Square((x, y), side, _, rounding):
                outline.roundRect(x - side / 2, y - side / 2, side, side, rounding)
            case Path((first, *others), paint):
                outline.moveTo(*first)
                for point in others:
                    outline.lineTo(*point)
                if paint.fill:
                    outline.close()
            case Arc((x, y), radius, start):
                outline.arc(x - radius, y - radius, x + radius, y + radius, start, 90)
        self._choose(shape.paint)
        self._canvas.drawPath(outline, stroke=bool(shape.paint.stroke), fill=bool(shape.paint.fill))

    def _choose(self, paint: Paint) -> None:
        # Opacity is left out: only highlights use it, and a booklet has none.
        if paint.fill:
            self._canvas.setFillColor(paint.fill)
        if paint.stroke:
            self._canvas.setStrokeColor(paint.stroke)
            self._canvas.setLineWidth(paint.width)

    def _write(self, label: Label) -> None:
        self._canvas.saveState()
        self._canvas.transform(1, 0, 0, -1, label.centre[0], label.baseline)
        self._canvas.setFillColor(label.colour)
        self._canvas.setFont(font_for(label.text, bold=label.bold), label.size)
        self._canvas.drawCentredString(0, 0, label.text)
        self._canvas.restoreState()
