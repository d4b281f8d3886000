"""Drawings as SVG."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from html import escape
from math import cos, radians, sin

from ..wording import printable
from .palette import Colour
from .shapes import Arc, Bounds, Drawing, Figure, Label, Paint, Path, Shape, Square, Stamp

CELL = 48
FONT = "Helvetica, Arial, 'DejaVu Sans', sans-serif"


class Definitions:
    """The figures of one document. Names come from the content, so pictures can share a web page.

    If they are `themed`, their colours follow the page's colour scheme.
    """

    def __init__(self, *, themed: bool = False) -> None:
        self._themed = themed
        self._names: dict[Figure, str] = {}

    def name(self, figure: Figure) -> str:
        if (name := self._names.get(figure)) is None:
            name = self._names[figure] = _defined(figure, self._themed)[0]
        return name

    def uses(self, stamps: Iterable[Stamp]) -> str:
        return "\n".join(
            f'<use href="#{self.name(figure)}" x="{length(x)}" y="{length(y)}"/>' for figure, x, y in stamps
        )

    def by_name(self) -> dict[str, str]:
        """The markup of each figure. Those that differ only by rounding errors have the same name."""
        return dict(_defined(figure, self._themed) for figure in self._names)

    def markup(self) -> str:
        groups = "\n".join(f'<g id="{name}">{shapes}</g>' for name, shapes in self.by_name().items())
        return f"<defs>\n{groups}\n</defs>"


def document(drawing: Drawing, description: str, cell: float | None = None) -> str:
    """`cell` is the width of a cell in points, if the picture is to have a size on paper."""
    definitions = Definitions()
    body = definitions.uses(drawing.stamps)
    bounds = drawing.bounds
    size = f'width="{length(bounds.width)}" height="{length(bounds.height)}"'
    shown = f'width="{bounds.width * cell:.2f}pt" height="{bounds.height * cell:.2f}pt"' if cell else size
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {shown} viewBox="{view_box(bounds)}" role="img">\n'
        f"<title>{escape(printable(description))}</title>\n{definitions.markup()}\n"
        f'<rect x="{length(bounds.left)}" y="{length(bounds.top)}" {size} fill="#fff"/>\n{body}\n</svg>\n'
    )


def view_box(bounds: Bounds) -> str:
    return _lengths(bounds.left, bounds.top, bounds.width, bounds.height)


def length(cells: float) -> str:
    rounded = round(cells * CELL, 2)
    return f"{rounded:g}" if rounded else "0"


def _lengths(*cells: float) -> str:
    return " ".join(map(length, cells))


@lru_cache(maxsize=1000)
def _defined(figure: Figure, themed: bool) -> tuple[str, str]:
    """The name and the markup of a figure."""
    shapes = "".join(_shape(shape, themed) for shape in figure)
    return "f" + blake2b(shapes.encode(), digest_size=5).hexdigest(), shapes


def _shape(shape: Shape, themed: bool) -> str:
    match shape:
        case Square((x, y), side, paint, rounding):
            place = f'x="{length(x - side / 2)}" y="{length(y - side / 2)}"'
            size = f'width="{length(side)}" height="{length(side)}" rx="{length(rounding)}"'
            return f"<rect {place} {size} {_paint(paint, themed)}/>"
        case Path(points, paint):
            route = "L".join(_lengths(*point) for point in points)
            return f'<path d="M{route}{"Z" if paint.fill else ""}" {_paint(paint, themed)}/>'
        case Arc((x, y), radius, start, paint):
            across, down = radius * cos(radians(start)), radius * sin(radians(start))
            route = (
                f"M{_lengths(x + across, y + down)}A{_lengths(radius, radius)} 0 0 1 {_lengths(x - down, y + across)}"
            )
            return f'<path d="{route}" {_paint(paint, themed)}/>'
        case Label((x, _), text, size, colour, bold):
            font = f'font-family="{FONT}" font-size="{length(size)}" font-weight="{"bold" if bold else "normal"}"'
            place = f'x="{length(x)}" y="{length(shape.baseline)}" text-anchor="middle"'
            return f"<text {place} {font} {_paint(Paint(colour), themed)}>{escape(text)}</text>"


def _paint(paint: Paint, themed: bool) -> str:
    opacity = f' fill-opacity="{paint.opacity}"' if paint.opacity < 1 else ""
    stroke = f' stroke="{paint.stroke}" stroke-width="{length(paint.width)}"' if paint.stroke else ""
    return f'fill="{paint.fill or "none"}"{opacity}{stroke}{_theme(paint) if themed else ""}'


def _theme(paint: Paint) -> str:
    """static/style/base.css says how the two variables choose a colour."""
    rules = [
        f"{part}:var(--if-light,{colour}) var(--if-dark,{colour.dark})"
        for part, colour in (("fill", paint.fill), ("stroke", paint.stroke))
        if isinstance(colour, Colour) and colour.dark != colour
    ]
    return f' style="{";".join(rules)}"' if rules else ""
