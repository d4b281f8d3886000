"""Light Up as Prolog facts: size/2, wall/2, wall_num/3 and light/2. A file is read as data and never run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..errors import ReadError
from ..puzzles import LIGHT, NO_LIGHT, UNKNOWN, WALL, LightUp, Puzzle, filled_cells, overlay
from .clauses import Clause, clauses
from .marks import warn_of_loss
from .passages import Passage, quoted, side_length, whole_number

SEPARATOR = "% ---- next puzzle ----"

_SHAPES = {
    "size": ("Rows", "Columns"),
    "wall": ("Row", "Column"),
    "wall_num": ("Row", "Column", "Number"),
    "light": ("Row", "Column"),
}
_NECKS = {":-", "?-", "-->", "=>"}
_SEPARATOR_LINE = r"%[ \t-]*next[ \t]+puzzle[ \t]*--"
_FIRST_CODE = re.compile(r"^[ \t]*%|^.*?(?:/\*|:-|\?-|\w\(|\) *\.)", re.M)


class _Fact(NamedTuple):
    name: str
    numbers: tuple[int, ...]
    line: int

    def __str__(self) -> str:
        return f"{self.name}({','.join(map(str, self.numbers))})"


def split(whole: Passage) -> Iterator[Passage]:
    for index, section in enumerate(whole.cut_before(_SEPARATOR_LINE)):
        if index:
            _, section = section.cut([section.text.find("\n") + 1 or len(section.text)])
        if section.text.strip():
            yield section


def read(passage: Passage) -> LightUp:
    facts = list(_facts(passage))
    height, width = _size([fact for fact in facts if fact.name == "size"])
    blank = [UNKNOWN * width] * height
    givens = overlay(blank, _walls(facts, height, width))
    lights = [fact for fact in facts if fact.name == "light"]
    for fact in lights:
        row, column = _position(fact, height, width)
        if givens[row - 1][column - 1] != UNKNOWN:
            raise ReadError(f"found {fact} on a wall, expected a light on a white cell", fact.line)
    return LightUp(givens, overlay(blank, ((fact.numbers[0], fact.numbers[1], LIGHT) for fact in lights)))


def _facts(passage: Passage) -> Iterator[_Fact]:
    unknown: dict[str, list[Clause]] = {}
    for clause in _clauses_below_title(passage):
        name = _name(clause.tokens[0])
        if not _NECKS.isdisjoint(clause.tokens) or name.startswith(":-"):
            _require_single_rule(clause)
        elif name not in _SHAPES:
            _require_no_fact_within(clause)
            unknown.setdefault(name, []).append(clause)
        elif not (fact := _fact(name, clause)):
            passage.warn(f"skipped {_shown(clause)}, which has variables in place of numbers", clause.line)
        elif name == "light" and fact.numbers == (0, 0):
            passage.warn(f"skipped the placeholder {fact}", clause.line)
        else:
            yield fact
    for namesakes in unknown.values():
        _warn_of_typo(namesakes, passage)


def _clauses_below_title(passage: Passage) -> Iterator[Clause]:
    """Any lines above the first that looks like Prolog are a title."""
    code = _FIRST_CODE.search(passage.text)
    _, body = passage.cut([code.start() if code else 0])
    return clauses(body.text, body.line)


def _name(token: str) -> str:
    return token.strip("'").lower()


def _shown(clause: Clause) -> str:
    return quoted(re.sub(r" ?([(,]) ?| (\))", r"\1\2", " ".join(clause.tokens[:40])))


def _require_single_rule(clause: Clause) -> None:
    """Without its full stop, a fact would run into a rule or a rule into a fact, and be skipped with it."""
    tokens = clause.tokens
    head = list(takewhile(lambda token: token not in _NECKS, tokens))
    fact_first = _name(tokens[0]) in _SHAPES and (_joins_terms(head) or "dynamic" in tokens)
    fact_last = any(name in _SHAPES and _joins_terms([last, name]) for last, name in pairwise(tokens))
    if fact_first or fact_last:
        raise ReadError(f"found {_shown(clause)}, expected a full stop between clauses", clause.line)


def _joins_terms(tokens: list[str]) -> bool:
    """Whether a name comes straight after the end of a term."""
    return any((last in (")", "]", "!") or last.isdigit()) and name[0].isalpha() for last, name in pairwise(tokens))


def _require_no_fact_within(clause: Clause) -> None:
    for last, name, bracket in zip(clause.tokens, clause.tokens[1:], clause.tokens[2:], strict=False):
        if _name(name) in _SHAPES and bracket == "(" and last not in ("(", "[", ","):
            raise ReadError(f"found {_shown(clause)}, expected a fact on its own, such as wall(2,3).", clause.line)


def _warn_of_typo(namesakes: Sequence[Clause], passage: Passage) -> None:
    """A clause with variables or lists belongs to someone's program. Any other may be a mistyped fact."""
    suspects = [c for c in namesakes if not any(_is_variable(token) or token == "[" for token in c.tokens[1:])]
    if suspects:
        others = f", and {len(suspects) - 1} more like it" if len(suspects) > 1 else ""
        problem = f"skipped {_shown(suspects[0])}, which is not one of {', '.join(_SHAPES)}{others}"
        passage.warn(problem, suspects[0].line)


def _is_variable(token: str) -> bool:
    return token[0] == "_" or token[0].isupper()


def _fact(name: str, clause: Clause) -> _Fact | None:
    """The clause as a fact about numbers, or None if it has variables."""
    tokens, line = clause
    arguments = _arguments(tokens)
    if arguments and any(map(_is_variable, arguments)):
        return None
    if len(arguments) != len(_SHAPES[name]):
        raise ReadError(f"found {_shown(clause)}, expected {name}({','.join(_SHAPES[name])}) and a full stop", line)
    number = side_length if name == "size" else whole_number
    return _Fact(name, tuple([number(argument, "a whole number", line) for argument in arguments]), line)


def _arguments(tokens: list[str]) -> list[str]:
    """The arguments of `name(A,B)` or of `name(point(A,B),C)`. There are none if the clause has another shape."""
    if tokens[3:4] == ["("] and tokens[7:8] == [")"] and tokens[2] in ("point", "cell"):
        tokens = tokens[:2] + tokens[4:7] + tokens[8:]
    commas = tokens[3:-1:2]
    well_formed = len(tokens) % 2 == 0 and tokens[1] == "(" and tokens[-1] == ")" and commas.count(",") == len(commas)
    return tokens[2::2] if well_formed else []


def _size(sizes: Sequence[_Fact]) -> tuple[int, ...]:
    if not sizes:
        raise ReadError("found no size, expected a fact such as size(8,8).")
    first = sizes[0]
    for other in sizes:
        if other.numbers != first.numbers:
            advice = f"to keep several puzzles in one file, part them with the line {SEPARATOR!r}"
            raise ReadError(f"found {other}, expected only {first} as on line {first.line}; {advice}", other.line)
    return first.numbers


def _walls(facts: Sequence[_Fact], height: int, width: int) -> Iterator[tuple[int, int, str]]:
    """The walls, and then the numbers to put on top of them."""
    yield from ((*_position(fact, height, width), WALL) for fact in facts if fact.name == "wall")
    numbered: dict[tuple[int, int], _Fact] = {}
    for fact in (fact for fact in facts if fact.name == "wall_num"):
        position, number = _position(fact, height, width), fact.numbers[2]
        if number > 9:
            raise ReadError(f"found {fact}, expected a number from 0 to 4 on the wall", fact.line)
        if (first := numbered.setdefault(position, fact)).numbers != fact.numbers:
            raise ReadError(f"found {fact}, expected only {first} as on line {first.line}", fact.line)
        yield *position, str(number)


def _position(fact: _Fact, height: int, width: int) -> tuple[int, int]:
    row, column = fact.numbers[:2]
    if not (1 <= row <= height and 1 <= column <= width):
        raise ReadError(f"found {fact}, expected a row from 1 to {height} and a column from 1 to {width}", fact.line)
    return row, column


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    if any(NO_LIGHT in row for row in puzzle.marks):
        warn_of_loss('the "no light" marks are left out')
    walls = list(filled_cells(puzzle.givens))
    groups = [
        [f"size({puzzle.height},{puzzle.width}).\n"],
        [f"wall({row},{column}).\n" for row, column, _ in walls],
        [f"wall_num({row},{column},{symbol}).\n" for row, column, symbol in walls if symbol != WALL],
        [f"light({row},{column}).\n" for row, column, symbol in filled_cells(puzzle.marks) if symbol == LIGHT],
    ]
    return "\n".join("".join(group) for group in groups if group)


def placeholder(note: str) -> str:
    return f"size(0,0). % {note}\n"


def join(texts: Sequence[str]) -> str:
    return f"\n{SEPARATOR}\n".join(texts)
