"""Turns text into runs of letters, each in a font that has them, in the order in which they are seen.

Neither the PDF library nor every build of Pillow joins Arabic letters or sets text from right to left, so that is done
here. The fonts come with the package `pymupdf-fonts`, under the SIL Open Font License.
"""

from __future__ import annotations

import re
import struct
import unicodedata
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from io import BytesIO
from itertools import groupby
from pathlib import Path

import pymupdf_fonts
from PIL import ImageFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from ...errors import InvalidPuzzle, PuzzleWarning, ReadError

# Regular and bold, in the order tried: FiraGO, Noto Sans and Cascadia Mono, and then what a computer may have.
_SHIPPED = (("figo", "figbo"), ("notos", "notosbo"), ("cascadia", "cascadiab"))
_INSTALLED = (("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"), ("Arial.ttf", "Arial Bold.ttf"), ("arial.ttf", "arialbd.ttf"))

_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_ISOLATES = re.compile("[\u2066-\u2069]")  # The library that orders the letters does not know these.
_ACCENTS = range(0x300, 0x370)


class Font:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.for_pdf = TTFont(blake2b(data, digest_size=8).hexdigest(), BytesIO(data))

    @classmethod
    def read(cls, path: Path) -> Font:
        try:
            return cls(path.read_bytes())
        except OSError as error:
            raise ReadError(f"cannot be read: {error.strerror}", source=str(path)) from None
        except (TTFError, struct.error, KeyError, IndexError) as error:
            raise ReadError(f"expected a TrueType font that may be embedded ({error})", source=str(path)) from None

    def has(self, letter: str) -> bool:
        return ord(letter) in self.for_pdf.face.charToGlyph


class Typeface:
    """A user's own fonts, if any, before ours. It remembers the letters that none of them has."""

    def __init__(self, regular: Font | None = None, bold: Font | None = None) -> None:
        self._own = regular, bold or regular
        self._missing: dict[str, None] = {}

    def runs(self, text: str, bold: bool, backwards: bool | None = None) -> list[tuple[Font, str]]:
        """From left to right. `backwards` is the direction of the paragraph, if the text is only a line of one."""
        seen = _as_seen(text, reads_backwards(text) if backwards is None else backwards)
        return [(font, "".join(run)) for font, run in groupby(seen, lambda letter: self._font_for(letter, bold))]

    def width(self, text: str, bold: bool, size: float) -> float:
        return float(sum(font.for_pdf.stringWidth(run, size) for font, run in self.runs(text, bold)))

    def warn_of_missing_letters(self, remedy: str) -> None:
        if self._missing:
            warnings.warn(f"the font has no {''.join(self._missing)[:20]!r}; {remedy}", PuzzleWarning, 2)

    def _font_for(self, letter: str, bold: bool) -> Font:
        for font in self._fonts(bold):
            if font.has(letter):
                return font
        self._missing[letter] = None
        return next(self._fonts(bold))

    def _fonts(self, bold: bool) -> Iterator[Font]:
        yield from filter(None, [self._own[bold]])
        yield from (_shipped(names[bold]) for names in _SHIPPED)
        yield from filter(None, (_installed(names[bold]) for names in _INSTALLED))


@cache
def _shipped(name: str) -> Font:
    return Font(pymupdf_fonts.myfont(name))


@cache
def _installed(name: str) -> Font | None:
    with suppress(OSError, ReadError):
        return Font.read(Path(str(ImageFont.truetype(name).path)))
    return None


def reads_backwards(text: str) -> bool:
    """Whether its first letter is of a script that goes from right to left."""
    return next((way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL")), "L") != "L"


def _as_seen(text: str, backwards: bool) -> str:
    text = unicodedata.normalize("NFC", text)
    for letter in _UNSEEN.sub("", text):
        if unicodedata.category(letter) in ("Mn", "Mc") and ord(letter) not in _ACCENTS:
            raise InvalidPuzzle(
                f"cannot set {text[:40]!r} rightly: a sign such as its {unicodedata.name(letter)} has to be placed on "
                "its letter. Leave such signs out, or draw to SVG, where the viewer sets the text"
            )
    if backwards or {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
        from bidi.algorithm import get_display

        text = get_display(_joiner()(_ISOLATES.sub("", text)), base_dir="R" if backwards else "L")
    return _UNSEEN.sub("", text)


@cache
def _joiner() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    # Fonts keep a letter that stands alone under its own code, and few have the ligature for a whole word.
    settings = {"use_unshaped_instead_of_isolated": True, "ARABIC LIGATURE ALLAH": False}
    join: Callable[[str], str] = ArabicReshaper(settings).reshape
    return join
