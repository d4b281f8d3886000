"""Finds a font on this computer that covers more than Western European text."""

from __future__ import annotations

from contextlib import suppress
from functools import cache

from PIL import ImageFont

# What Linux, macOS and Windows usually have.
REGULAR = ("DejaVuSans.ttf", "Arial.ttf", "arial.ttf")
BOLD = ("DejaVuSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf")


@cache
def system_font(*, bold: bool) -> str | None:
    """The path of a TrueType file, if there is one."""
    for name in BOLD if bold else REGULAR:
        with suppress(OSError):
            return str(ImageFont.truetype(name).path)
    return None
