"""Designs that need not be puzzles yet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..errors import InvalidPuzzle
from . import MAX_SIDE, UNKNOWN, WALL, Fact, LightUp, Puzzle, Rows, Tracks, cells_beside, overlay, require_puzzle
from .board import Shown
from .facts import require_facts
from .track_marks import cell_symbol


class DraftTracks(Tracks):
    """A Tracks board with any number of ends."""

    @classmethod
    def blank(cls, rows: Rows) -> "DraftTracks":
        return cls((None,) * len(rows[0]), (None,) * len(rows), rows)

    def finished(self) -> Tracks:
        return Tracks(**vars(self))

    def with_clue(self, clue: Fact) -> "DraftTracks":
        about, row, column, value = clue
        if about in ("row", "column"):
            hints, index = list(getattr(self, f"{about}_hints")), row if about == "row" else column
            if not 1 <= index <= len(hints):
                raise InvalidPuzzle(f"{about} {index} is off the {self.width}x{self.height} board")
            hints[index - 1] = value
            return replace(self, row_hints=tuple(hints)) if about == "row" else replace(self, column_hints=tuple(hints))
        if about not in ("piece", "track"):
            raise InvalidPuzzle(f"a Tracks draft has no clue about {about!r}")
        self._require(row, column)
        symbol = cell_symbol(clue)
        givens, marks = overlay(self.givens, [(row, column, symbol)]), overlay(self.marks, [(row, column, UNKNOWN)])
        return replace(self, givens=givens, marks=marks)

    def resized(self, width: int, height: int) -> "DraftTracks":
        columns, rows = (self.column_hints + (None,) * width)[:width], (self.row_hints + (None,) * height)[:height]
        sides = {side for side in self.sides if all(r <= height and c <= width for r, c in cells_beside(side))}
        givens, marks = (_fitted(layer, width, height) for layer in (self.givens, self.marks))
        return DraftTracks(columns, rows, givens, marks, frozenset(sides))

    def _require_ends(self) -> None:
        pass


class DraftLightUp(LightUp):
    """A Light Up board whose walls can be changed."""

    @classmethod
    def blank(cls, rows: Rows) -> "DraftLightUp":
        return cls(rows)

    def finished(self) -> LightUp:
        return LightUp(**vars(self))

    def with_clue(self, clue: Fact) -> "DraftLightUp":
        about, row, column, value = clue
        if about not in ("wall", "number"):
            raise InvalidPuzzle(f"a Light Up draft has no clue about {about!r}")
        self._require(row, column)
        is_wall = self.givens[row - 1][column - 1] != UNKNOWN
        if about == "wall":
            symbol = WALL if value else UNKNOWN
        elif value is None:
            symbol = WALL if is_wall else UNKNOWN
        elif type(value) is int and 0 <= value <= 4:
            symbol = str(value)
        else:
            raise InvalidPuzzle("the number on a wall must be from 0 to 4")
        marks = self.marks if symbol == UNKNOWN else overlay(self.marks, [(row, column, UNKNOWN)])
        return DraftLightUp(overlay(self.givens, [(row, column, symbol)]), marks)

    def resized(self, width: int, height: int) -> "DraftLightUp":
        return DraftLightUp(_fitted(self.givens, width, height), _fitted(self.marks, width, height))


DRAFT_BOARDS: dict[str, type[DraftTracks] | type[DraftLightUp]] = {"tracks": DraftTracks, "lightup": DraftLightUp}


@dataclass(frozen=True)
class Draft(Shown):
    """A design whose clues can be set, as an immutable value. Start one with `Draft.blank` or `Draft.of`."""

    board: DraftTracks | DraftLightUp

    def __post_init__(self) -> None:
        if not hasattr(self.board, "with_clue"):
            raise TypeError("start a draft with Draft.of(puzzle) or Draft.blank(kind, width, height)")

    @classmethod
    def blank(cls, kind: str, width: int, height: int) -> "Draft":
        """An empty `tracks` or `lightup` board."""
        if kind not in DRAFT_BOARDS:
            raise InvalidPuzzle(f"kind must be one of {', '.join(DRAFT_BOARDS)}")
        _require_size(width, height)
        return cls(DRAFT_BOARDS[kind].blank(_fitted((), width, height)))

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Draft":
        """A puzzle's clues and marks, to edit."""
        return cls(DRAFT_BOARDS[require_puzzle(puzzle).kind](**vars(puzzle)))

    @property
    def kind(self) -> str:
        return self.board.kind

    @property
    def width(self) -> int:
        return self.board.width

    @property
    def height(self) -> int:
        return self.board.height

    @property
    def givens(self) -> Rows:
        return self.board.givens

    @property
    def marks(self) -> Rows:
        return self.board.marks

    def edited(self, clues: Iterable[Fact]) -> "Draft":
        """The draft with these clues set, or removed where the value is None. A clue replaces the mark in its cell."""
        board = self.board
        for clue in require_facts(clues):
            board = board.with_clue(clue)
        return Draft(board)

    def played(self, moves: Iterable[Fact]) -> "Draft":
        """The draft with marks, such as a drawn track, made as in a puzzle."""
        return Draft.of(self.board.played(moves))

    def resized(self, width: int, height: int) -> "Draft":
        """The draft cut or extended at the right and the bottom."""
        _require_size(width, height)
        return Draft(self.board.resized(width, height))

    def puzzle(self) -> Puzzle:
        """The draft as a puzzle. Raises InvalidPuzzle, which says what it lacks."""
        return self.board.finished()


def _require_size(width: int, height: int) -> None:
    if not all(type(side) is int and 1 <= side <= MAX_SIDE for side in (width, height)):
        raise InvalidPuzzle(f"a board must be 1 to {MAX_SIDE} cells a side")


def _fitted(rows: Rows, width: int, height: int) -> Rows:
    return tuple(row[:width].ljust(width, UNKNOWN) for row in (rows + ("",) * height)[:height])
