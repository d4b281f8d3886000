"""Results as JSON."""

from __future__ import annotations

import json
from dataclasses import fields, is_dataclass
from typing import Any

from ..formats.json import to_object
from ..puzzles import Fact, Puzzle


def line(content: dict[str, Any]) -> str:
    """One line. A puzzle under the key `board` is merged in, so that the line can be read back as that puzzle."""
    rest = {key: value for key, value in content.items() if key != "board"}
    board = to_object(content["board"]) if "board" in content else {}
    return json.dumps({**_plain(rest), **board}, ensure_ascii=False)


def _plain(value: Any) -> Any:
    if isinstance(value, Puzzle):
        return to_object(value)
    if isinstance(value, Fact):
        return value._asdict()
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
