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

from .fonts import system_font
from .shapes import Arc, Drawing, Figure, Label, Paint, Path, Point, Shape, Square, bounds_of

LARGEST_CELL, LARGEST_PICTURE = 64, 4096
ENLARGEMENT = 4


class Sprite(NamedTuple):
    """A figure's pixels, and where their top left corner lies from its origin."""

    image: Image.Image
    left: int
    top: int


def document(drawing: Drawing) -> bytes:
    bounds = drawing.bounds
    # With an even size, the sides of a cell fall between pixels, as its centre does.
    cell = min(LARGEST_CELL, int(LARGEST_PICTURE / max(bounds.width, bounds.height)) // 2 * 2)
    picture = Image.new("RGB", (round(bounds.width * cell), round(bounds.height * cell)), "white")
    left, top = round(bounds.left * cell), round(bounds.top * cell)
    sprite_of = cache(partial(_sprite, cell=cell))
    for figure, x, y in drawing.stamps:
        sprite = sprite_of(figure)
        corner = round(x * cell) - left + sprite.left, round(y * cell) - top + sprite.top
        picture.paste(sprite.image, corner, mask=sprite.image)
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _sprite(figure: Figure, cell: int) -> Sprite:
    bounds = bounds_of(figure)
    left, top = floor(bounds.left * cell), floor(bounds.top * cell)
    width, height = ceil(bounds.right * cell) - left, ceil(bounds.bottom * cell) - top
    image = Image.new("RGBA", (width * ENLARGEMENT, height * ENLARGEMENT))
    pen = _Pen(ImageDraw.Draw(image), cell * ENLARGEMENT, left * ENLARGEMENT, top * ENLARGEMENT)
    for shape in figure:
        pen.draw(shape)
    return Sprite(image.reduce(ENLARGEMENT), left, top)


class _Pen(NamedTuple):
    canvas: ImageDraw.ImageDraw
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
            case Label((x, _), text, size, colour, bold):
                font = _font(max(1, size * self.scale), bold)
                self.canvas.text(self.pixel((x, shape.baseline)), text, colour, font, anchor="ms")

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


def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    path = system_font(bold=bold)
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)
