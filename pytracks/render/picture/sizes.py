"""How large a picture is, in pixels and on paper."""

from __future__ import annotations

from typing import NamedTuple

from ...errors import InvalidPuzzle
from ..lengths import INCH, UNITS, length
from .shapes import Bounds

SVG_DPI = 96
_CELL = INCH / 2
_SCREEN_CELL, _SCREEN_PICTURE = 64, 4096
_PRINT_DPI, _DPIS, _PIXELS = 300, range(30, 2401), range(16, 10_001)


class Size(NamedTuple):
    """The width of a cell, in points and in pixels."""

    points: float
    pixels: float

    @property
    def dpi(self) -> float:
        return self.pixels / self.points * INCH


def size_of(bounds: Bounds, width: int | str | None, dpi: int | None) -> Size:
    """`width` is a length, or a number of pixels. Without one, a cell is half an inch."""
    if dpi is not None and dpi not in _DPIS:
        raise InvalidPuzzle(f"the resolution must be from {_DPIS[0]} to {_DPIS[-1]} dpi, not {dpi!r}")
    longest = max(bounds.width, bounds.height)
    if width is None and dpi is None:
        # With an even size, the sides of a cell fall between pixels, as its centre does.
        return Size(_CELL, min(_SCREEN_CELL, int(_SCREEN_PICTURE / longest) // 2 * 2))
    pixel = INCH / (dpi or _PRINT_DPI)
    written = f"{width}px" if str(width).isdecimal() else width
    points = _CELL if width is None else length(written, "width", UNITS | {"px": pixel}) / bounds.width
    if (pixels := round(points / pixel * longest)) not in _PIXELS:
        raise InvalidPuzzle(f"the picture would be {pixels} pixels long; the limits are {_PIXELS[0]} and {_PIXELS[-1]}")
    return Size(points, points / pixel)
