"""Decodes a picture, or the pages of a PDF, to a size that suits the reader. On the page, the browser does this."""

from __future__ import annotations

import io
import math
import re
import warnings
from collections.abc import Iterator
from threading import Lock
from typing import TYPE_CHECKING

from ..errors import ReadError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 120_000_000
MAX_PAGES = 200
WORKING_PIXELS = 3_100_000  # A larger picture is shrunk to this.
TOO_MANY_PIXELS = f"the picture is larger than the limit of {MAX_PIXELS // 1_000_000} megapixels"

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|%PDF-|....ftyp(hei|mif1|avif)", re.DOTALL)
_one_pdf_at_a_time = Lock()  # PDFium may not be called from two threads at once.


def is_picture(data: bytes) -> bool:
    return _SIGNATURE.match(data) is not None


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def pages(data: bytes) -> Iterator[tuple[int, Image]]:
    """Each page in RGB, with its number. A picture has one, numbered 0. Raises ReadError."""
    if is_pdf(data):
        yield from _pdf_pages(data)
    else:
        yield 0, _decoded(data)


def _decoded(data: bytes) -> Image:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's warnings are about large pictures and odd metadata.
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise ReadError(TOO_MANY_PIXELS)
            image.draft("RGB", _working_size(image))
            ImageOps.exif_transpose(image, in_place=True)
            return _on_white(image)
    except Image.DecompressionBombError:
        raise ReadError(TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError):
        raise ReadError("the picture is damaged, or is not a PNG, JPEG, WebP or GIF") from None


def _on_white(image: Image) -> Image:
    from PIL import Image

    if image.mode.startswith("I"):  # Converting would clip 16 bits of grey, not scale them.
        image = image.point(lambda level: level / 256).convert("L")
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.resize(_working_size(image), Image.Resampling.BILINEAR)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return image


def _working_size(image: Image) -> tuple[int, int]:
    scale = min(1, math.sqrt(WORKING_PIXELS / (image.width * image.height)))
    return math.ceil(image.width * scale), math.ceil(image.height * scale)


def _pdf_pages(data: bytes) -> Iterator[tuple[int, Image]]:
    import pypdfium2

    try:
        with _one_pdf_at_a_time, pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise ReadError(f"the PDF has {len(document)} pages; the limit is {MAX_PAGES}")
            for number, page in enumerate(document, 1):
                scale = math.sqrt(WORKING_PIXELS / math.prod(page.get_size()))
                yield number, page.render(scale).to_pil().convert("RGB")
                page.close()
    except pypdfium2.PdfiumError:
        raise ReadError("the PDF is damaged, or needs a password") from None
