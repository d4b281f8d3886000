"""The list of formats, and how to tell which one a text is in. A format's module is imported on first use."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import groupby
from typing import TYPE_CHECKING, Protocol, cast

from ..errors import ReadError
from .passages import Passage, quoted

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from ..puzzles import Puzzle

_SAMPLE_LENGTH = 1_000_000
_FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII
_COMMENTS = r"(?m)^[ \t]*(?:%.*|/\*(?s:.*?)(?:\*/|\Z))| % .*"


class Codec(Protocol):
    """The functions that a format's module defines."""

    def split(self, whole: Passage) -> Iterable[Passage]:
        """Cuts a source into a passage for each puzzle, without judging them."""

    def read(self, passage: Passage) -> Puzzle:
        """Reads one puzzle, or raises ReadError or InvalidPuzzle."""

    def obstacle(self, puzzle: Puzzle) -> str | None:
        """The part of the puzzle that the format cannot hold, if any. Marks do not count."""

    def write(self, puzzle: Puzzle) -> str:
        """Writes one puzzle that has no obstacle, and warns of any marks left out."""

    def placeholder(self, note: str) -> str:
        """A text that shows the note, and reads back as one unreadable puzzle."""

    def join(self, texts: Sequence[str]) -> str:
        """Puts written puzzles together, so that `split` can part them again."""


@dataclass(frozen=True)
class Format:
    """A format, whose module has the same name.

    `signature` is a pattern that finds a telltale line. Where several match, the lowest `rank` wins, because one
    format may quote another: a link can be the title of a course file, but not the other way round.
    """

    name: str
    description: str
    suffix: str
    signature: str
    rank: int
    kinds: tuple[str, ...] = ("lightup",)
    holds_marks: bool = True

    @cached_property
    def codec(self) -> Codec:
        return cast("Codec", import_module(f"{__package__}.{self.name}"))


_BOTH = ("tracks", "lightup")

FORMATS = {
    format.name: format
    for format in (
        Format("text", "a course file", ".txt", r"^[ \t]*(size|puzzles)[ \t:=]*\d", 1, _BOTH),
        Format("facts", "Prolog facts", ".pl", r"(^|\.)[ \t]*(size|wall|wall_num) ?\(.{0,80}\) *\.", 1, _BOTH),
        Format("grid", "a grid of . # * and digits", ".txt", r"^[ \t\d]*([.#*][ \t\d.#*]*|[\dx]*_[\d_x*]*)$", 3),
        Format("janko", "a grid of - x o and digits", ".txt", r"^[ \t\d]*[-–xo]([ \t][ \t\d\-–xo]*)?$", 3),
        Format(
            "tatham",
            "game IDs or a save from Simon Tatham's collection",
            ".txt",
            r"^[ \t]*SAVEFILE:|(^|[\s#\"'<])\d+x\d+[a-z\d]{0,20}(:|#|%3A|%23)\w",
            2,
            _BOTH,
            holds_marks=False,
        ),
        Format(
            "puzzlink",
            "puzz.link links",
            ".txt",
            r"(/p|/p\.html|_edit|_play)\?\w+/|(akari|lightup)/\d+/\d",
            2,
            holds_marks=False,
        ),
        Format("pzprv3", "a file saved by puzz.link", ".txt", r"^[ \t]*pzprv3(\.\d)?[ \t]*(/|$)", 1),
        Format("json", "pytracks JSON", ".json", r'^[ \t\[]*\{\s*"', 0, _BOTH),
    )
}


def recognise(whole: Passage) -> Iterable[tuple[Format, Passage]]:
    """The text with the format that its start is in. Only a list of game IDs and links can be in parts of two."""
    sample = whole.text[:_SAMPLE_LENGTH]
    if "%" in sample or "/*" in sample:
        sample = re.sub(_COMMENTS, "", sample)
    for rank in sorted({format.rank for format in FORMATS.values()}):
        rivals = [format for format in FORMATS.values() if format.rank == rank]
        matches = [format for format in rivals if re.search(format.signature, sample, _FLAGS)]
        if len(matches) == 1:
            return [(matches[0], whole)]
        if matches == [FORMATS["tatham"], FORMATS["puzzlink"]]:
            return _ids_and_links(whole)
        if matches:
            names = " or ".join(format.name for format in matches)
            raise ReadError(f"this could be {names}; say which with --from", source=whole.source)
    raise _unrecognised(whole._replace(text=whole.text[:_SAMPLE_LENGTH]))


def _ids_and_links(whole: Passage) -> Iterator[tuple[Format, Passage]]:
    number, link = whole.line, re.compile(FORMATS["puzzlink"].signature, _FLAGS)
    for are_links, run in groupby(whole.text.split("\n"), lambda line: bool(link.search(line.partition(" % ")[0]))):
        lines = list(run)
        yield FORMATS["puzzlink" if are_links else "tatham"], Passage("\n".join(lines), number, whole.source)
        number += len(lines)


def _unrecognised(sample: Passage) -> ReadError:
    if "\0" in sample.text:
        return ReadError("found binary data, expected UTF-8, or UTF-16 with a byte-order mark", source=sample.source)
    number, line = next(sample.lines(), (0, ""))
    return ReadError(
        f"found {quoted(line) if line else 'only comments'}, expected the start of a puzzle, such as 'size 8x8'; "
        f"if it is one, name its format with --from ({', '.join(FORMATS)})",
        number,
        sample.source,
    )
