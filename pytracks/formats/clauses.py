"""Cuts Prolog source into clauses of tokens. Nothing is evaluated, and nothing recurses."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import ReadError
from .excerpts import MAX_NESTING, quoted

_MAX_TOKENS = 100_000
_TOKEN = re.compile(
    r"""
      (?P<layout>  \s+ | %.* | /\*(?s:.*?)\*/ )
    | (?P<end>     \.(?=\s|%|/\*|\Z) | (?<=\))\.(?=\w+\() )
    | 0'(?:\\x[0-9a-fA-F]+\\|\\[0-7]+\\|\\.|''|.)              # a character code, such as 0'%
    | [0-9]{1,2}'[0-9a-zA-Z]+ | [0-9]{1,99}\.[0-9]\w*          # a number with a radix, or with a point
    | (?P<endless> \w{10000} ) | \w+
    | (?P<unclosed> /\* )
    | (?P<quote>   ['"`] )
    | [-+*/\\^<>=~:.?@\#$&]+                                   # an operator
    | .
    """,
    re.VERBOSE,
)
_QUOTED_PART = re.compile(r"""\\x[0-9a-fA-F]+\\|\\[0-7]+\\|\\.|''|""|``|['"`]""", re.DOTALL)
# Most clauses are facts about a few small numbers, and one match for the lot is several times faster.
_PLAIN_FACT = re.compile(r"(\s*)([a-z_]+)\(([0-9]{1,3}), ?([0-9]{1,3})(?:, ?([0-9]))?\)\.(?=\s)")
_FOREIGN_COMMENT = re.compile(r"(?:#|//).*")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Clause(NamedTuple):
    """The tokens of a clause, without comments or its full stop, and the line on which it starts."""

    tokens: list[str]
    line: int


def clauses(text: str, line: int) -> Iterator[Clause]:
    """The clauses of the text, whose first line has the given number. The last may lack its full stop."""
    position = 0
    while position < len(text):
        if fact := _PLAIN_FACT.match(text, position):
            space, name, first, second, third = fact.groups()
            line += space.count("\n")
            yield Clause([name, "(", first, ",", second, *((",", third) if third else ()), ")"], line)
            position = fact.end()
        else:
            clause, position, line = _next_clause(text, position, line)
            if clause.tokens:
                yield clause


def _next_clause(text: str, position: int, line: int) -> tuple[Clause, int, int]:
    """The clause at the position, then the position and the line after it."""
    tokens: list[str] = []
    awaited: list[str] = []
    first_line = line
    while match := _TOKEN.match(text, position):
        kind, end = match.lastgroup, match.end()
        if not tokens and (comment := _FOREIGN_COMMENT.match(text, position)):
            kind, end = "layout", comment.end()
        elif kind == "quote":
            end = _end_of_quote(text, end, match[0], line)
        elif kind == "endless":
            raise ReadError(f"found {quoted(match[0])}, expected a name or a number of a usual length", line)
        elif len(tokens) > _MAX_TOKENS:
            raise ReadError(f"found a clause longer than the limit of {_MAX_TOKENS:,} tokens", first_line)
        elif kind == "unclosed":
            raise ReadError("found a comment that never ends, expected '*/'", line)
        token, position = text[position:end], end
        if kind == "end":
            break
        if kind != "layout":
            first_line = first_line if tokens else line
            tokens.append(token)
            _match_bracket(token, awaited, line)
        line += token.count("\n")
    if awaited:
        raise ReadError(f"found the end of the clause, expected {awaited[-1]!r}", first_line)
    return Clause(tokens, first_line), position, line


def _end_of_quote(text: str, position: int, quote: str, line: int) -> int:
    for part in _QUOTED_PART.finditer(text, position):
        if part[0] == quote:
            return part.end()
    raise ReadError(f"found a quotation that never ends, expected another {quote}", line)


def _match_bracket(token: str, awaited: list[str], line: int) -> None:
    if token in _CLOSERS:
        awaited.append(_CLOSERS[token])
        if len(awaited) > MAX_NESTING:
            raise ReadError(f"found terms nested deeper than the limit of {MAX_NESTING}", line)
    elif token in _CLOSERS.values() and (expected := awaited.pop() if awaited else ".") != token:
        raise ReadError(f"found {quoted(token)}, expected {expected!r}", line)
