"""Draws puzzles: `terminal` as text, `picture` as SVG and PNG, and `booklet` as a PDF.

Nothing here knows one kind from another. It is handed each kind's Artist or Typesetter.
"""

IMAGE_SUFFIXES, BOOKLET_SUFFIX, PAGE_SUFFIXES = (".svg", ".png"), ".pdf", (".html", ".htm")
PICTURE_SUFFIXES = (*IMAGE_SUFFIXES, BOOKLET_SUFFIX, *PAGE_SUFFIXES)
