"""What the picture code asks of a kind of puzzle."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from ..puzzles import Fact, Position, Puzzle
from .picture.figures import Face
from .picture.shapes import Figure, Point
from .views import End, Look, View

Board = TypeVar("Board", bound=Puzzle, contravariant=True)
OwnLook = TypeVar("OwnLook", bound=Look)


class Sign(NamedTuple):
    """An entry in the key to a board. Its name and meaning read as one sentence."""

    figure: Figure
    name: str
    meaning: str
    centre: Point = (0, 0)


class Key(NamedTuple):
    """What a page shows of a kind apart from its boards. `marks` and `givens` are by their symbols.

    `pencil_signs` are the few of its `signs` that a book has to explain.
    """

    emblem: Figure
    signs: tuple[Sign, ...]
    pencil_signs: tuple[Sign, ...]
    marks: dict[str, Figure]
    givens: dict[str, Figure]


class Artist(Protocol[Board, OwnLook]):
    TITLE: str
    KEY: Key

    def view(self, puzzle: Board, deduced: Iterable[Fact] = ()) -> View[OwnLook]:
        """The board, with what a step has `deduced` written in but having no effect on other cells' looks yet."""

    def face(self, look: OwnLook) -> Face:
        """How a cell is drawn."""

    def face_on_paper(self, look: OwnLook) -> Face:
        """How it is drawn for print."""

    def face_in_miniature(self, look: OwnLook) -> Face:
        """How it is drawn among the answers, a few millimetres wide."""

    def hints(self, puzzle: Board) -> dict[Position, int | None]:
        """The numbers beside the grid, at (row, 0) and (0, column). A missing one is None."""

    def ends(self, puzzle: Board) -> dict[End, Figure]:
        """What leads off the board, each drawn around the centre of its cell."""
