"""The project's own format: one JSON object for each puzzle. It loses nothing."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..errors import ReadError
from ..puzzles import Fact, LightUp, Puzzle, Tracks
from .excerpts import MAX_NESTING, Excerpt, quoted, too_long

VERSION = 1
METADATA_KEYS = ("tier", "score", "seed")

_MAX_INTEGER_DIGITS = 100
_MAX_STRINGS = 600_000  # The largest board, with a mark on every side, has fewer.
# A brace, with its indentation if it starts a line; a string, whose braces do not count; arrays nested too deep; or
# a long run of digits, which is quicker to match than to search.
_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
_LANDMARK = re.compile(
    rf"(?P<indent>^[ \t]*)?\{{|\}}|{_STRING}|(?P<deep>\[(?:\s*\[){{{MAX_NESTING}}})|[0-9]{{9,}}", re.M
)


def split(whole: Excerpt) -> Iterator[Excerpt]:
    parts = whole.cut(offset for span in _object_spans(whole) for offset in span)
    for index, part in enumerate(parts):
        if index % 2:
            yield part
        elif debris := re.search(r'["}]', part.text):  # Between objects, this is one that lost its opening brace.
            yield list(part.cut([part.text.rfind("\n", 0, debris.start()) + 1]))[1]


def _object_spans(whole: Excerpt) -> Iterator[tuple[int, int]]:
    """Where each outermost object lies. Matching braces, rather than parsing, lets a bad object cost only itself."""
    depth = start = margin = opened = 0
    for index, landmark in enumerate(_LANDMARK.finditer(whole.text)):
        if landmark[0] == "}" and depth:
            depth -= 1
            if not depth:
                yield start, landmark.end()
        elif landmark[0].lstrip() == "{":
            indent = landmark["indent"]
            if depth and indent is not None and len(indent) <= margin:  # The last object was never closed.
                yield start, landmark.start()
                depth = 0
            if not depth:
                start, margin, opened = landmark.start(), len(indent or ""), index
            depth += 1
        if depth > MAX_NESTING or landmark["deep"]:
            line = whole.line + whole.text.count("\n", 0, landmark.start())
            raise ReadError(f"found JSON nested deeper than the limit of {MAX_NESTING}", line, whole.source)
        if depth and index - opened > _MAX_STRINGS:
            raise too_long(f"{_MAX_STRINGS:,} strings", whole.line + whole.text.count("\n", 0, start), whole.source)
    if depth:
        yield start, len(whole.text)


def read(excerpt: Excerpt) -> Puzzle:
    return from_object(_decoded(excerpt))


def read_metadata(excerpt: Excerpt) -> dict[str, object]:
    """What a readable puzzle's object says about its difficulty and its origin."""
    if not any(f'"{key}"' in excerpt.text for key in METADATA_KEYS):
        return {}
    value = json.loads(excerpt.text.strip())
    return {key: value[key] for key in METADATA_KEYS if isinstance(value.get(key), str | int | float)}


def _decoded(excerpt: Excerpt) -> object:
    try:
        return json.loads(excerpt.text.rstrip(), parse_int=_integer, parse_float=_real)
    except json.JSONDecodeError as error:
        found = quoted(rest) if (rest := error.doc[error.pos : error.pos + 20]) else "the end of the object"
        raise ReadError(f"found {found}, expected JSON: {error.msg}", excerpt.line + error.lineno - 1) from None
    except RecursionError:
        raise ReadError("found arrays nested too deeply, expected a puzzle") from None


def _integer(digits: str) -> int:
    if len(digits) > _MAX_INTEGER_DIGITS:
        raise ReadError(f"found {quoted(digits)}, expected a number of at most {_MAX_INTEGER_DIGITS} digits")
    return int(digits)


def _real(digits: str) -> int | float:
    """Data-frame libraries write 3 as 3.0 in a column that also holds null."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def from_object(value: object, tracks: type[Tracks] = Tracks) -> Puzzle:
    """The puzzle that a decoded JSON object describes. Unknown keys are ignored. A draft has its own `tracks`."""
    if not isinstance(value, dict):
        raise ReadError(f"found {_shown(value)}, expected a JSON object")
    if "givens" not in value and isinstance(value.get("error"), str):
        raise ReadError(f"found a note in place of a puzzle: {value['error'][:200]!r}")
    if value.keys().isdisjoint(("version", "kind", "givens")):
        keys = quoted(", ".join(value)) if value else "nothing"
        raise ReadError(f'found JSON of another program, which holds {keys}; expected "version", "kind" and "givens"')
    if type(version := value.get("version")) is not int or version != VERSION:
        raise ReadError(f'found {_shown(version)} as "version", expected {VERSION}')
    if (kind := value.get("kind")) not in (Tracks.kind, LightUp.kind):
        raise ReadError(f'found {_shown(kind)} as "kind", expected "{Tracks.kind}" or "{LightUp.kind}"')
    value = {"marks": [], "sides": []} | value
    givens, marks = (_list(value, key, (str,), "strings") for key in ("givens", "marks"))
    if kind == LightUp.kind:
        return LightUp(givens, marks)
    columns, rows = (_list(value, key, (int, type(None)), "numbers or null") for key in ("column_hints", "row_hints"))
    return tracks(columns, rows, givens, marks, frozenset(map(_side, _list(value, "sides", (list,), "lists"))))


def _list(value: dict[str, Any], key: str, types: tuple[type, ...], expected: str) -> tuple[Any, ...]:
    items = value.get(key)
    if not isinstance(items, list):
        raise ReadError(f'found {_shown(items)} as "{key}", expected a list of {expected}')
    if not set(map(type, items)) <= set(types):
        stray = next(item for item in items if type(item) not in types)
        raise ReadError(f'found {_shown(stray)} in "{key}", expected only {expected}')
    return tuple(items)


def _side(parts: list[Any]) -> Fact:
    if list(map(type, parts)) != [str, int, int, bool]:
        raise ReadError('found a list of another shape in "sides", expected one such as ["east", 2, 3, true]')
    return Fact(*parts)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "nothing" if value is None else json.dumps(value, default=str)[:40]


def to_object(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as a value that `json.dumps` takes."""
    value: dict[str, Any] = {"version": VERSION, "kind": puzzle.kind, "width": puzzle.width, "height": puzzle.height}
    value |= {"givens": list(puzzle.givens), "marks": list(puzzle.marks)}
    if isinstance(puzzle, Tracks):
        value |= {"column_hints": list(puzzle.column_hints), "row_hints": list(puzzle.row_hints)}
        value["sides"] = [list(side) for side in sorted(puzzle.sides)]
    return value


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle, metadata: dict[str, object] | None = None) -> str:
    return json.dumps((metadata or {}) | to_object(puzzle), ensure_ascii=False) + "\n"


def placeholder(note: str) -> str:
    return json.dumps({"version": VERSION, "error": note}) + "\n"


def join(texts: Sequence[str]) -> str:
    return "".join(texts)
