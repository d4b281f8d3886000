"""Picks the facts of a board out of a Prolog file. The file is read as data and never run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..errors import ReadError
from .clauses import Clause, clauses
from .excerpts import Excerpt, quoted, side_length, whole_number

LIGHT_UP_SHAPES = {
    "size": ("Rows", "Columns"),
    "wall": ("Row", "Column"),
    "wall_num": ("Row", "Column", "Number"),
    "light": ("Row", "Column"),
}
TRACKS_SHAPES = {
    "size": ("Rows", "Columns"),
    "row_hint": ("Row", "Number"),
    "column_hint": ("Column", "Number"),
    "given": ("Row", "Column", "What"),
    "mark": ("Row", "Column", "What"),
    "side": ("Row", "Column", "Side", "State"),
}
_WORD_ARGUMENTS = ("What", "Side", "State")
_NECKS = {":-", "?-", "-->", "=>"}
_ASSERTS = {"assert", "asserta", "assertz"}
_FIRST_CODE = re.compile(r"^[ \t]*%|^.*?(?:/\*|:-|\?-|\w\(|\) *\.)", re.M)

Shapes = dict[str, tuple[str, ...]]


class BoardFact(NamedTuple):
    """A fact such as `given(2,1,horiz)`: its name, its leading numbers, the words after them, and its line."""

    name: str
    numbers: tuple[int, ...]
    words: tuple[str, ...]
    line: int

    def __str__(self) -> str:
        return f"{self.name}({','.join(map(str, self.numbers + self.words))})"


def board_facts(excerpt: Excerpt) -> tuple[list[BoardFact], Shapes]:
    """The facts, and the shapes of the puzzle that they state. What may have been meant as one is reported."""
    found = list(_clauses_below_title(excerpt))
    shapes = TRACKS_SHAPES if _states_tracks(found) else LIGHT_UP_SHAPES
    facts: list[BoardFact] = []
    unknown: dict[str, list[Clause]] = {}
    for clause in found:
        name = _name(clause.tokens[0])
        if not _NECKS.isdisjoint(clause.tokens) or name.startswith(":-"):
            _require_single_rule(clause, shapes)
            _warn_if_rule_adds_to_board(clause, shapes, excerpt)
        elif name not in shapes:
            _require_no_fact_within(clause, shapes)
            unknown.setdefault(name, []).append(clause)
        elif not (fact := _fact(name, clause, shapes[name])):
            excerpt.warn(f"skipped {_shown(clause)}, which has variables in place of numbers", clause.line)
        elif name == "light" and fact.numbers == (0, 0):
            excerpt.warn(f"skipped the placeholder {fact}", clause.line)
        else:
            facts.append(fact)
    for namesakes in unknown.values():
        _warn_of_typo(namesakes, shapes, excerpt)
    return facts, shapes


def _clauses_below_title(excerpt: Excerpt) -> Iterator[Clause]:
    """Any lines above the first that looks like Prolog are a title."""
    code = _FIRST_CODE.search(excerpt.text)
    _, body = excerpt.cut([code.start() if code else 0])
    return clauses(body.text, body.line)


def _states_tracks(found: Sequence[Clause]) -> bool:
    """A Light Up program may have a mark/3 or a side/4 of its own, so those do not count."""
    names = {_name(clause.tokens[0]) for clause in found if _NECKS.isdisjoint(clause.tokens)}
    return not names.isdisjoint(("given", "row_hint", "column_hint")) and names.isdisjoint(("wall", "wall_num"))


def _name(token: str) -> str:
    return token.strip("'").lower()


def _shown(clause: Clause) -> str:
    return quoted(re.sub(r" ?([(,]) ?| (\))", r"\1\2", " ".join(clause.tokens[:40])))


def _require_single_rule(clause: Clause, shapes: Shapes) -> None:
    """Without its full stop, a fact would run into a rule or a rule into a fact, and be skipped with it."""
    tokens = clause.tokens
    head = list(takewhile(lambda token: token not in _NECKS, tokens))
    fact_first = _name(tokens[0]) in shapes and (_joins_terms(head) or "dynamic" in tokens)
    fact_last = any(name in shapes and _joins_terms([last, name]) for last, name in pairwise(tokens))
    if fact_first or fact_last:
        raise ReadError(f"found {_shown(clause)}, expected a full stop between clauses", clause.line)


def _joins_terms(tokens: list[str]) -> bool:
    """Whether a name comes straight after the end of a term."""
    return any((last in (")", "]", "!") or last.isdigit()) and name[0].isalpha() for last, name in pairwise(tokens))


def _warn_if_rule_adds_to_board(clause: Clause, shapes: Shapes, excerpt: Excerpt) -> None:
    """Prolog would see more of the board than the facts state. A solver's own rules, which add lights, are quiet."""
    tokens = clause.tokens
    is_directive = tokens[0].startswith((":-", "?-"))
    asserted = [name for verb, name in zip(tokens, tokens[2:], strict=False) if verb in _ASSERTS and name in shapes]
    added = [name for name in asserted if is_directive or name != "light"]
    body_names = {token for token in tokens[1:] if token[0].islower()}
    if tokens[0] in shapes and (tokens[0], body_names) != ("wall", {"wall_num"}):
        added.append(tokens[0])
    if added:
        what = "directive" if is_directive else "rule"
        problem = f"skipped the {what} {_shown(clause)}: nothing in a puzzle file is run, so state each {added[0]}"
        excerpt.warn(f"{problem} as a fact", clause.line)


def _require_no_fact_within(clause: Clause, shapes: Shapes) -> None:
    for last, name, bracket in zip(clause.tokens, clause.tokens[1:], clause.tokens[2:], strict=False):
        if _name(name) in shapes and bracket == "(" and last not in ("(", "[", ","):
            raise ReadError(f"found {_shown(clause)}, expected a fact on its own, such as wall(2,3).", clause.line)


def _warn_of_typo(namesakes: Sequence[Clause], shapes: Shapes, excerpt: Excerpt) -> None:
    """A clause with variables or lists belongs to someone's program. Any other may be a mistyped fact."""
    suspects = [clause for clause in namesakes if not _belongs_to_program(clause, shapes)]
    if suspects:
        others = f", and {len(suspects) - 1} more like it" if len(suspects) > 1 else ""
        problem = f"skipped {_shown(suspects[0])}, which is not one of {', '.join(shapes)}{others}"
        excerpt.warn(problem, suspects[0].line)


def _belongs_to_program(clause: Clause, shapes: Shapes) -> bool:
    name, *arguments = clause.tokens
    lists_cells = name.removesuffix("s") in shapes  # Such as walls([...]).
    return any(map(_is_variable, arguments)) or ("[" in arguments and not lists_cells)


def _is_variable(token: str) -> bool:
    return token[0] == "_" or token[0].isupper()


def _fact(name: str, clause: Clause, shape: tuple[str, ...]) -> BoardFact | None:
    """The clause as a fact, or None if it has variables."""
    tokens, line = clause
    arguments = _arguments(tokens)
    if arguments and any(map(_is_variable, arguments)):
        return None
    if len(arguments) != len(shape):
        raise ReadError(f"found {_shown(clause)}, expected {name}({','.join(shape)}) and a full stop", line)
    count = sum(part not in _WORD_ARGUMENTS for part in shape)
    number = side_length if name == "size" else whole_number
    numbers = tuple([number(argument, "a whole number", line) for argument in arguments[:count]])
    return BoardFact(name, numbers, tuple(map(_name, arguments[count:])), line)


def _arguments(tokens: list[str]) -> list[str]:
    """The arguments of `name(A,B)` or of `name(point(A,B),C)`. There are none if the clause has another shape."""
    if tokens[3:4] == ["("] and tokens[7:8] == [")"] and tokens[2] in ("point", "cell"):
        tokens = tokens[:2] + tokens[4:7] + tokens[8:]
    commas = tokens[3:-1:2]
    well_formed = len(tokens) % 2 == 0 and tokens[1] == "(" and tokens[-1] == ")" and commas.count(",") == len(commas)
    return tokens[2::2] if well_formed else []
