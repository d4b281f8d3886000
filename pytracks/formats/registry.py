"""The list of formats. A format's module is imported on first use."""

from __future__ import annotations

import re
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ..puzzles import Puzzle
    from .excerpts import Excerpt


class Codec(Protocol):
    """The functions that a format's module defines."""

    def split(self, whole: Excerpt) -> Iterable[Excerpt]:
        """Cuts a source into an excerpt for each puzzle, without judging them."""

    def read(self, excerpt: Excerpt) -> Puzzle:
        """Reads one puzzle, or raises ReadError or InvalidPuzzle."""

    def obstacle(self, puzzle: Puzzle) -> str | None:
        """The part of the puzzle that the format cannot hold, if any. Marks do not count."""

    def write(self, puzzle: Puzzle) -> str:
        """Writes one puzzle that has no obstacle, and warns of any marks left out."""

    def placeholder(self, note: str) -> str:
        """A text that shows the note, and reads back as one unreadable puzzle."""

    def join(self, texts: Sequence[str]) -> str:
        """Puts written puzzles together, so that `split` can part them again."""


class Format:
    """A format, whose module has the same name.

    `signature` is a pattern that finds a telltale line. Where several match, the lowest `rank` wins, because one
    format may quote another: a link can be the title of a course file, but not the other way round. A plain grid has
    no signature, and is looked for last.
    """

    def __init__(
        self,
        name: str,
        description: str,
        suffix: str = ".txt",
        signature: str = "",
        rank: int = 0,
        kinds: tuple[str, ...] = ("lightup",),
        holds_marks: bool = True,
    ) -> None:
        self.name, self.description, self.suffix, self.signature = name, description, suffix, signature
        self.rank, self.kinds, self.holds_marks = rank, kinds, holds_marks

    @cached_property
    def codec(self) -> Codec:
        return cast("Codec", import_module(f"{__package__}.{self.name}"))

    def has_signature_in(self, text: str) -> bool:
        return bool(self.signature and re.search(self.signature, text, re.IGNORECASE | re.MULTILINE | re.ASCII))


_BOTH = ("tracks", "lightup")

FORMATS = {
    format.name: format
    for format in (
        Format("text", "a course file", ".txt", r'^[ \t"]*(size|puzzles)[ \t:=,;]*\d', 2, _BOTH),
        Format("facts", "Prolog facts", ".pl", r"(^|\.)[ \t]*(size|wall|wall_num) ?\(.{0,80}\) *\.", 2, _BOTH),
        Format("grid", "a grid of . # * and digits"),
        Format("janko", "a grid of - x o and digits"),
        Format(
            "tatham",
            "game IDs or a save from Simon Tatham's collection",
            signature=r"^[ \t]*SAVEFILE:|(^|[\s#\"'<(`])\d+x\d+[a-z\d]{0,20}(:|#|%3A|%23)\w",
            rank=3,
            kinds=_BOTH,
            holds_marks=False,
        ),
        Format(
            "puzzlink",
            "puzz.link links",
            signature=r"(/p|/p\.html|_edit|_play)\?(\w+=\w+&)?\w[\w.]*(/|%2F)"
            r"|(akari|lightup|bijutsukan)(/\d+/\d|\.html\?(problem|pzpr)=)",
            rank=3,
            holds_marks=False,
        ),
        Format("pzprv3", "a file saved by puzz.link", ".txt", r"^[ \t]*pzprv3(\.\d)?[ \t]*(/|$)", 0),
        Format("json", "pytracks JSON", ".json", r'^[ \t\[]*\{\s*"(?![^"]{1,500}"\s*[,}])', 1, _BOTH),
    )
}
