"""Tells which format a text is in, or says what it is instead."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from ..errors import InvalidPuzzle, ReadError
from .excerpts import Excerpt, ReadExcerpt, quoted
from .registry import FORMATS, Format

_SAMPLE_LENGTH = 1_000_000
_TRIAL_LENGTH = 20_000
_COURSE_FILE_START = re.compile(r"puzzles [0-9]+\nsize [0-9]")
_COMMENTS = r"(?m)^[ \t]*(?:%.*|/\*(?s:.*?)(?:\*/|\Z))| % .*"
_SQUARE_GAME_ID = r"(?im)(?:^[ \t]*|#|id: )[0-9]{1,3}(?:[a-z][a-z0-9]{0,20})?(?::|%3A)[0-9]*[a-z]\w*(?:,.*|[ \t]*)$"
_PICTURE = "a picture, which is read only as a PNG, JPEG, WebP or GIF that is opened by itself"
_OTHER_LINK = "a link that holds no puzzle, expected one from puzz.link or a game ID"
_FOREIGN_FORMS = {
    r"\A(?:.PNG|GIF8|RIFF....WEBP|.{2,8}(?:JFIF|Exif))|<svg\b": _PICTURE,
    r"\A%PDF": "a PDF file, which only the installed pytracks reads, and only when it is opened by itself",
    r"\APK\x03\x04": "a zip archive, such as an Excel or Word file: save it as CSV or as plain text",
    r"\A\{\\rtf": "rich text (RTF): save it as plain text",
    r"\0": "binary data, expected UTF-8, or UTF-16 with a byte-order mark",
    r"(?i)penpa-edit": "a Penpa link, which cannot be read: use a puzz.link link, or type the board as rows of text",
    r"(?i)<legup\b": "a LEGUP file (XML), which cannot be read: type its board as rows of text",
    r"\A\s*<[?!a-zA-Z]": "XML or HTML, which cannot be read: copy the board into a text file",
    r"\A\s*(?:https?://|www\.)\S+\s*\Z": _OTHER_LINK,
}


def recognise(whole: Excerpt) -> Iterable[tuple[Format, Excerpt]]:
    """The text with the format that its start is in. Only a list of game IDs and links can be in parts of two."""
    if _COURSE_FILE_START.match(whole.text):
        return [(FORMATS["text"], Excerpt(whole.text, whole.line, whole.source, whole.notes, is_trusted=True))]
    sample = whole.text[:_SAMPLE_LENGTH]
    if "%" in sample or "/*" in sample:
        sample = re.sub(_COMMENTS, "", sample)
    for rank in sorted({format.rank for format in FORMATS.values()}):
        matches = [format for format in FORMATS.values() if format.rank == rank and format.has_signature_in(sample)]
        if len(matches) == 1:
            return [(matches[0], whole)]
        if matches == [FORMATS["tatham"], FORMATS["puzzlink"]]:
            return _ids_and_links(whole)
        if len(readers := [format for format in matches if _reads_first(format, whole)]) == 1:
            return [(readers[0], whole)]  # The other's telltale line is a title, or a program's chatter.
        if matches:
            names = " and ".join(format.description for format in matches)
            raise ReadError(f"found both {names}, expected one format", 0, whole.source, _advice(whole, matches))
    from . import grids

    if _foreign_form(whole.text) in (None, _OTHER_LINK):
        # A title such as `1:Basic` looks like an ID too, so an ID counts only where the rest is no grid.
        rest, ids = re.subn(_SQUARE_GAME_ID, "", sample)
        if name := grids.likely_format(whole.part(rest, whole.line)) or ("tatham" if ids else None):
            return [(FORMATS[name], whole)]
    raise unrecognised(whole)


def _ids_and_links(whole: Excerpt) -> Iterator[tuple[Format, Excerpt]]:
    """A line that is neither stays with the one before, since it may be the rest of a wrapped link."""
    chosen, number = FORMATS["tatham"], whole.line

    def format_of(line: str) -> Format:
        nonlocal chosen
        code = line.partition(" % ")[0]
        if FORMATS["puzzlink"].has_signature_in(code):
            chosen = FORMATS["puzzlink"]
        elif ":" in code or "#" in code:
            chosen = FORMATS["tatham"]
        return chosen

    for format, run in groupby(whole.text.split("\n"), format_of):
        lines = list(run)
        yield format, whole.part("\n".join(lines), number)
        number += len(lines)


def _foreign_form(text: str) -> str | None:
    start = text[:_TRIAL_LENGTH]
    return next((form for pattern, form in _FOREIGN_FORMS.items() if re.search(pattern, start, re.S)), None)


def unrecognised(whole: Excerpt) -> ReadError:
    if form := _foreign_form(whole.text):
        return ReadError(f"found {form}", source=whole.source)
    number, line = next(whole.part(whole.text[:_SAMPLE_LENGTH], whole.line).lines(), (0, ""))
    found = quoted(line) if line else "only comments"
    problem = f"found {found}, expected the start of a puzzle, such as 'size 8x8' or a row of cells"
    return ReadError(problem, number, whole.source)


def _advice(whole: Excerpt, formats: Iterable[Format]) -> str:
    """Suggests `--from` only with a format that was tried, and read the text with no error and no warning."""
    flags = [f"--from {format.name}" for format in formats if _reads_cleanly(format, whole)]
    return f"it can be read with {' or '.join(flags)}" if flags else ""


def _reads_cleanly(format: Format, whole: Excerpt) -> bool:
    trial = Excerpt(whole.text, whole.line, whole.source, notes=[], is_trusted=True)
    return all(_is_read(format, excerpt) for excerpt in format.codec.split(trial)) and not trial.notes


def _reads_first(format: Format, whole: Excerpt) -> bool:
    trial = Excerpt(whole.text[:_TRIAL_LENGTH], whole.line, whole.source, notes=[])
    return any(_is_read(format, excerpt) for excerpt in islice(format.codec.split(trial), 1))


def _is_read(format: Format, excerpt: Excerpt) -> bool:
    try:
        return isinstance(excerpt, ReadExcerpt) or bool(format.codec.read(excerpt))
    except (ReadError, InvalidPuzzle):
        return False
