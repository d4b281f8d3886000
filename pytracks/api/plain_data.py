"""Values as the dictionaries and lists that JSON holds, and puzzles back from them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from ..errors import InvalidPuzzle, PytracksError, ReadError
from ..formats.json import from_object, to_object
from ..puzzles import Fact, Puzzle
from ..puzzles.drafts import Draft, DraftTracks
from ..results import Check


def to_json(value: Any) -> Any:
    """A result, a puzzle, a draft, a fact, an error or a collection of them, as data that `json.dumps` takes."""
    if isinstance(value, Puzzle):
        return to_object(value)
    if isinstance(value, Draft):
        return {**to_object(value.board), "draft": True}
    if isinstance(value, Fact):
        return value._asdict()
    if is_dataclass(value):
        data = {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
        return {"solved": value.solved, **data} if isinstance(value, Check) else data
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if isinstance(value, PytracksError):
        return {"error": str(value)}
    if isinstance(value, list | tuple | Iterator):
        return [to_json(item) for item in value]
    if value is None or isinstance(value, str | int | float):
        return value
    raise TypeError(f"a {type(value).__name__} has no form in JSON")


def from_json(data: object) -> Puzzle | Draft:
    """The puzzle or the draft that `to_json` gave this data for. Raises ReadError."""
    try:
        if isinstance(data, dict) and data.get("draft") is True:
            return Draft.of(from_object(data, DraftTracks))
        return from_object(data)
    except InvalidPuzzle as error:
        raise ReadError(str(error)) from None
