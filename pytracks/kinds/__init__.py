"""All that differs between the kinds of puzzle, behind one protocol, with a package for each kind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from ..errors import InvalidPuzzle
from ..puzzles import Fact, Puzzle, require_puzzle
from .lightup import LightUpKind
from .tracks import TracksKind

if TYPE_CHECKING:
    from ..engine.terms import Terms
    from ..render.artist import Artist
    from ..render.terminal import Typesetter
    from .pencil import Pencil


class Kind(Protocol):
    """One kind of puzzle. Its parts are imported when first asked for, so that solving never loads the drawing code."""

    name: str
    """As in `puzzle.kind`, and as the name of its folder of Prolog."""

    design_options: tuple[str, ...]
    """Those arguments of `generate` that are for this kind alone."""

    @property
    def terms(self) -> Terms[Any]:
        """The way to Prolog and back."""

    @property
    def artist(self) -> Artist[Any, Any]:
        """Its title, its rules and the look of its cells in a picture."""

    @property
    def typesetter(self) -> Typesetter[Any]:
        """Its board as text."""

    @property
    def pencil(self) -> Pencil:
        """The moves of a pointer."""

    def typed_move(self, puzzle: Any, row: int, column: int, word: str) -> Fact:
        """The move that a word means at the prompt. Raises InvalidPuzzle, which lists the words."""


KINDS: dict[str, Kind] = {TracksKind.name: TracksKind(), LightUpKind.name: LightUpKind()}


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise InvalidPuzzle(f"kind must be one of {', '.join(KINDS)}")
    return KINDS[name]


def kind_of(puzzle: Puzzle) -> Kind:
    return kind_named(require_puzzle(puzzle).kind)


def terms_of(name: str) -> Terms[Any]:
    """What each of the engine's tasks is handed."""
    return kind_named(name).terms
