"""Drawings as PNG.

Pillow does not smooth edges, so each figure is drawn once, enlarged, then reduced and pasted wherever it is used.
The whole picture never exists at the larger size.
"""

from __future__ import annotations

from functools import cache, partial
from io import BytesIO
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from .fonts import Typeface
from .shapes import Arc, Bounds, Drawing, Figure, Label, Paint, Path, Point, Shape, Square, bounds_of
from .sizes import Size

ENLARGEMENT, LARGEST_ENLARGED_CELL = 4, 1024


class Sprite(NamedTuple):
    """A figure's pixels, and where their top left corner lies from its origin."""

    image: Image.Image
    left: int
    top: int


def document(drawing: Drawing, size: Size, *, grey: bool) -> bytes:
    bounds, typeface = drawing.bounds, Typeface()
    # Figures are pasted at whole pixels, so any other size is reduced from the next even one.
    cell = 2 * ceil(size.pixels / 2)
    picture = Image.new("RGB", _pixels(bounds, cell), "white")
    left, top = round(bounds.left * cell), round(bounds.top * cell)
    sprite_of = cache(partial(_sprite, cell=cell, typeface=typeface))
    for figure, x, y in drawing.stamps:
        sprite = sprite_of(figure)
        corner = round(x * cell) - left + sprite.left, round(y * cell) - top + sprite.top
        picture.paste(sprite.image, corner, mask=sprite.image)
    typeface.warn_of_missing_letters("SVG leaves fonts to the viewer")
    picture = picture.convert("L" if grey else "RGB").resize(_pixels(bounds, size.pixels), Image.Resampling.LANCZOS)
    picture.save(file := BytesIO(), "PNG", dpi=(size.dpi, size.dpi))
    return file.getvalue()


def _pixels(bounds: Bounds, cell: float) -> tuple[int, int]:
    return max(1, round(bounds.width * cell)), max(1, round(bounds.height * cell))


def _sprite(figure: Figure, cell: int, typeface: Typeface) -> Sprite:
    bounds, times = bounds_of(figure), max(1, min(ENLARGEMENT, LARGEST_ENLARGED_CELL // cell))
    left, top = floor(bounds.left * cell), floor(bounds.top * cell)
    width, height = ceil(bounds.right * cell) - left, ceil(bounds.bottom * cell) - top
    image = Image.new("RGBA", (width * times, height * times))
    pen = _Pen(ImageDraw.Draw(image), typeface, cell * times, left * times, top * times)
    for shape in figure:
        pen.draw(shape)
    return Sprite(image.reduce(times), left, top)


class _Pen(NamedTuple):
    canvas: ImageDraw.ImageDraw
    typeface: Typeface
    scale: int
    left: int
    top: int

    def draw(self, shape: Shape) -> None:
        match shape:
            case Square(centre, side, paint, rounding):
                radius = (rounding + paint.width / 2) * self.scale if rounding else 0
                box = self.box(centre, side / 2, paint)
                self.canvas.rounded_rectangle(box, radius, _fill(paint), paint.stroke or None, self.thickness(paint))
            case Path(points, paint):
                pixels = [self.pixel(point) for point in points]
                if paint.fill:
                    self.canvas.polygon(pixels, _fill(paint))
                    pixels += pixels[:2]
                self.canvas.line(pixels, paint.stroke, self.thickness(paint), joint="curve")
            case Arc(centre, radius, start, paint):
                self.canvas.arc(self.box(centre, radius, paint), start, start + 90, paint.stroke, self.thickness(paint))
            case Label():
                self.write(shape)

    def write(self, label: Label) -> None:
        x = label.centre[0] - self.typeface.width(label.text, label.bold, label.size) / 2
        for font, run in self.typeface.runs(label.text, label.bold):
            # The letters are in order already, and Pillow's other engine would turn them back.
            size, engine = max(1, label.size * self.scale), ImageFont.Layout.BASIC
            sized = ImageFont.truetype(BytesIO(font.data), size, layout_engine=engine)
            self.canvas.text(self.pixel((x, label.baseline)), run, label.colour, sized, anchor="ls")
            x += sized.getlength(run) / self.scale

    def pixel(self, point: Point) -> Point:
        return round(point[0] * self.scale) - self.left, round(point[1] * self.scale) - self.top

    def thickness(self, paint: Paint) -> int:
        return ceil(paint.width * self.scale)

    def box(self, centre: Point, radius: float, paint: Paint) -> tuple[float, float, float, float]:
        """Pillow draws outlines inside the box, and counts the last pixel as part of it."""
        x, y = self.pixel(centre)
        reach = round((radius + paint.width / 2) * self.scale)
        return x - reach, y - reach, x + reach - 1, y + reach - 1


def _fill(paint: Paint) -> tuple[int, ...] | None:
    return (*ImageColor.getrgb(paint.fill), round(255 * paint.opacity)) if paint.fill else None
