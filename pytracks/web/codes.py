"""A whole board as one word, which an address can carry and no chat program will cut short.

    [draft.]KIND.WIDTHxHEIGHT[.COLUMNS.ROWS].GIVENS[.MARKS[.EAST.SOUTH]]

COLUMNS and ROWS are the numbers beside the lines, joined by `-`, with `x` for one that is missing. The rest are layers
of cells in reading order, where `a` to `z` are 1 to 26 blanks. EAST and SOUTH have the marks on those sides of each
cell. Addresses are kept and passed on, so this form must always stay readable.
"""

from __future__ import annotations

import re
from string import ascii_lowercase

from ..api.plain_data import from_json, to_json
from ..errors import InvalidPuzzle, ReadError
from ..puzzles import UNKNOWN, Puzzle, filled_cells, overlay
from ..puzzles.drafts import Draft
from ..render.page import Json
from .request import require_size

_SYMBOLS, _LETTERS = "═║╔╗╚╝x+*", "HIFTLJNPO"
_WRITTEN, _READ = str.maketrans(_SYMBOLS, _LETTERS), str.maketrans(_LETTERS, _SYMBOLS)
_LINES, _SIDES = ("column_hints", "row_hints"), ("east", "south")
_CODE = re.compile(r"(draft\.)?([a-z]+)\.(\d{1,3})x(\d{1,3})\.([-.\w]{1,50000})", re.ASCII)


def code_of(board: Puzzle | Draft, *, with_marks: bool = False) -> str:
    data = to_json(board)
    layers = [data["givens"]]
    if with_marks:
        layers += [data["marks"], *(_side_layer(data, about) for about in _SIDES if data.get("sides"))]
    lines = ["-".join("x" if count is None else str(count) for count in data[key]) for key in _LINES if key in data]
    heading = ["draft"] * isinstance(board, Draft) + [board.kind, f"{board.width}x{board.height}"]
    return ".".join([*heading, *lines, *map(_packed, layers)])


def board_of(code: str) -> Puzzle | Draft:
    try:
        return from_json(_data(code))
    except (ValueError, ReadError, InvalidPuzzle):
        raise ReadError("this address holds no whole puzzle. It may have been cut short when it was copied") from None


def _data(code: str) -> Json:
    if not (parts := _CODE.fullmatch(code)):
        raise ValueError(code)
    draft, kind, width, height, fields = bool(parts[1]), parts[2], int(parts[3]), int(parts[4]), parts[5].split(".")
    require_size(width, height)
    data: Json = to_json(Draft.blank(kind, width, height)) | {"draft": draft}
    lines = [key for key in _LINES if key in data]
    for key, field in zip(lines, fields[: len(lines)], strict=True):
        data[key] = [None if count == "x" else int(count) for count in field.split("-")]
    data["givens"], *marked = (_unpacked(field, width, height) for field in fields[len(lines) :])
    if marked:
        data["marks"], *sides = marked
        layers = zip(_SIDES, sides, strict=True) if sides else ()
        data["sides"] = [[about, r, c, mark == "+"] for about, rows in layers for r, c, mark in filled_cells(rows)]
    return data


def _side_layer(data: Json, wanted: str) -> tuple[str, ...]:
    marks = [(row, column, "+" if laid else "x") for about, row, column, laid in data["sides"] if about == wanted]
    return overlay([UNKNOWN * data["width"]] * data["height"], marks)


def _packed(rows: list[str]) -> str:
    return re.sub("_{1,26}", lambda run: ascii_lowercase[len(run[0]) - 1], "".join(rows).translate(_WRITTEN))


def _unpacked(field: str, width: int, height: int) -> list[str]:
    cells = re.sub("[a-z]", lambda run: UNKNOWN * (ascii_lowercase.index(run[0]) + 1), field).translate(_READ)
    if len(cells) != width * height:
        raise ValueError(field)
    return [cells[start : start + width] for start in range(0, len(cells), width)]
