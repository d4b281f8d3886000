"""Finds a font on this computer that covers more than Western European text."""

from __future__ import annotations

import warnings
from contextlib import suppress
from functools import cache

from PIL import ImageFont

from ...errors import PuzzleWarning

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


def warn_of_missing_letters(title: str) -> None:
    if title.isascii():
        return
    from reportlab.pdfbase.ttfonts import TTFontFile

    path = system_font(bold=True)
    known = TTFontFile(path).charToGlyph if path else range(256)
    if missing := "".join(letter for letter in dict.fromkeys(title) if ord(letter) not in known):
        warnings.warn(f"the font has no {missing!r} for the title; SVG leaves fonts to the viewer", PuzzleWarning, 2)
