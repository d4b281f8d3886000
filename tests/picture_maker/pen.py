"""Draws in units of one cell, about the centre of a cell."""

import math

from PIL import Image, ImageDraw

from . import fonts

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def polar(radius, degrees, centre=(0, 0)):
    return centre[0] + radius * math.cos(math.radians(degrees)), centre[1] + radius * math.sin(math.radians(degrees))


class Pen:
    def __init__(self, image, scale, origin):
        self.image, self.scale, self.origin = image, scale, origin
        self._draw = ImageDraw.Draw(image)

    def at(self, x, y):
        """A pen on the same picture, whose origin is that point."""
        return Pen(self.image, self.scale, self._pixel((x, y)))

    def line(self, points, colour, width):
        self._draw.line([*map(self._pixel, points)], colour, self._width(width), joint="curve")

    def polygon(self, points, colour):
        self._draw.polygon([*map(self._pixel, points)], colour)

    def box(self, left, top, right, bottom, fill=None, outline=None, width=0, radius=0):
        corners = self._pixel((left, top)), self._pixel((right, bottom))
        corners = [round(value) for corner in corners for value in corner]
        self._draw.rounded_rectangle(corners, int(radius * self.scale), fill, outline, self._width(width))

    def square(self, half, fill=None, outline=None, width=0, radius=0):
        self.box(-half, -half, half, half, fill, outline, width, radius)

    def disc(self, radius, fill=None, outline=None, width=0, tall=1):
        corners = self._pixel((-radius, -radius * tall)), self._pixel((radius, radius * tall))
        self._draw.ellipse(corners, fill, outline, self._width(width))

    def cross(self, radius, colour, width, degrees=45):
        for angle in (degrees, degrees + 90):
            self.line([polar(radius, angle), polar(-radius, angle)], colour, width)

    def text(self, words, font, size, colour, outline=None, widest=None):
        """Writes the words with the middle of their ink at the origin."""
        face = fonts.sized(font, max(5, round(size * self.scale)))
        left, top, right, bottom = face.getbbox(words)
        if widest and right - left > widest * self.scale:
            return self.text(words, font, size * 0.9, colour, outline, widest)
        place = self.origin[0] - (left + right) / 2, self.origin[1] - (top + bottom) / 2
        stroke = self._width(size * 0.05) if outline else 0
        return self._draw.text(place, words, colour, face, stroke_width=stroke, stroke_fill=outline)

    def emoji(self, character, font, size):
        sprite = Image.new("RGBA", (136, 136))
        ImageDraw.Draw(sprite).text((0, 4), character, font=fonts.sized(font, 109), embedded_color=True)
        sprite = sprite.resize((round(size * self.scale),) * 2)
        self.image.paste(sprite, [round(value) for value in self._pixel((-size / 2, -size / 2))], sprite)

    def freehand(self, rng, points, colour, width):
        """A line as a hand draws it."""
        slip = rng.gauss(0, 0.035), rng.gauss(0, 0.035)
        self.line([[v + s + rng.gauss(0, 0.018) for v, s in zip(p, slip, strict=True)] for p in points], colour, width)

    def _pixel(self, point):
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def _width(self, width):
        return max(1, round(width * self.scale))
