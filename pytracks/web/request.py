"""The parts of a request, each checked as it is taken. Nothing in a request is trusted."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Lock
from typing import Any, TypedDict, TypeVar

from ..api.plain_data import from_json
from ..errors import InvalidPuzzle, PuzzleWarning, PytracksError
from ..puzzles import Fact, Puzzle
from ..puzzles.drafts import Draft
from ..puzzles.facts import require_facts

MAX_SIDE = 100
MAX_FILE_BYTES = 2_000_000
MAX_FACTS = 2_000
SECONDS = 30.0

Value = TypeVar("Value")

_TYPE_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_one_listener = Lock()


class BadRequest(PytracksError):
    """The request is not one that the page makes, or is over a limit."""


class Limits(TypedDict):
    timeout: float
    cancel: Event


@dataclass(frozen=True)
class Request:
    fields: dict[str, Any]
    cancel: Event

    def limits(self, seconds: float = SECONDS) -> Limits:
        """The arguments that every question to the engine takes."""
        return {"timeout": seconds, "cancel": self.cancel}

    def field(self, name: str, wanted: type[Value]) -> Value:
        value = self.fields.get(name)
        if type(value) is not wanted:
            raise BadRequest(f'"{name}" must be {_TYPE_NAMES[wanted]}')
        return value

    def choice(self, name: str, choices: Collection[Value]) -> Value:
        for choice in choices:
            if choice == self.fields.get(name):
                return choice
        raise BadRequest(f'"{name}" must be one of {", ".join(map(str, choices))}')

    def size(self) -> tuple[int, int]:
        width, height = self.field("width", int), self.field("height", int)
        require_size(width, height)
        return width, height

    def board(self) -> Puzzle | Draft:
        return _board(self.field("board", dict))

    def draft(self) -> Draft:
        board = self.board()
        return board if isinstance(board, Draft) else Draft.of(board)

    def puzzle(self) -> Puzzle:
        return _puzzle(self.field("board", dict))

    def puzzles(self, most: int) -> list[Puzzle]:
        return [draft.puzzle() for draft in self.drafts(most)]

    def drafts(self, most: int) -> list[Draft]:
        if len(boards := self.field("boards", list)) > most:
            raise BadRequest(f"a request may hold at most {most} boards")
        return [board if isinstance(board, Draft) else Draft.of(board) for board in map(_board, boards)]

    def facts(self, name: str) -> list[Fact]:
        listed = self.field(name, list) if name in self.fields else []
        if len(listed) > MAX_FACTS:
            raise BadRequest(f'"{name}" may hold at most {MAX_FACTS} facts')
        for parts in listed:
            shaped = type(parts) is list and len(parts) == 4 and list(map(type, parts[:3])) == [str, int, int]
            if not shaped or type(parts[3]) not in (bool, int, str, type(None)):
                raise BadRequest(f'each of "{name}" must be like ["light", 2, 3, true]')
        try:
            return require_facts(listed)
        except TypeError as error:
            raise BadRequest(f'in "{name}", {error}') from None


def require_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InvalidPuzzle(f"the board is {width}x{height}; in a browser the limit is {MAX_SIDE} cells a side")


@contextmanager
def warnings_as_notes() -> Iterator[list[str]]:
    """Gives a list that holds, afterwards, what was skipped in reading or left out in writing."""
    notes: list[str] = []
    # All threads share one way of showing warnings.
    with _one_listener, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PuzzleWarning)
        yield notes
    notes += [str(warning.message) for warning in caught if warning.category is PuzzleWarning]


def _board(data: object) -> Puzzle | Draft:
    board = from_json(data)
    require_size(board.width, board.height)
    return board


def _puzzle(data: object) -> Puzzle:
    board = _board(data)
    return board.puzzle() if isinstance(board, Draft) else board
