"""Light Up, as a Kind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...puzzles import Fact, LightUp

if TYPE_CHECKING:
    from ...engine.terms import Terms
    from ...render.artist import Artist
    from ...render.terminal import Typesetter
    from ..pencil import Pencil


class LightUpKind:
    name = LightUp.kind
    design_options: tuple[str, ...] = ("symmetry", "density")

    @property
    def terms(self) -> Terms[LightUp]:
        from . import terms

        return terms

    @property
    def artist(self) -> Artist[LightUp, Any]:
        from . import artist

        return artist

    @property
    def typesetter(self) -> Typesetter[LightUp]:
        from .terminal import typeset

        return typeset

    @property
    def pencil(self) -> Pencil:
        from . import pencil

        return pencil

    def typed_move(self, puzzle: LightUp, row: int, column: int, word: str) -> Fact:
        from .moves import typed_move

        return typed_move(puzzle, row, column, word)
