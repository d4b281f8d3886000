"""Says which answers are right. A solution is put to the tests' oracle; a count must be borne out by other answers."""

import hashlib
from dataclasses import dataclass
from functools import cache

from oracle import oracle_for, symbols

from pytracks import Fact, Tracks


@dataclass(frozen=True)
class Claim:
    """An answer, checked as far as it can be alone. `witnesses` are digests of the true solutions that it showed."""

    count: int | None
    witnesses: list[str]
    faulty: bool


def examine(puzzle, answer):
    witnesses = sorted({digest("\n".join(rows)) for rows in answer.solutions if is_solution(puzzle, rows)})
    return Claim(answer.count, witnesses, answer.crashed or len(witnesses) < len(answer.solutions))


@cache
def is_solution(puzzle, rows):
    if list(map(len, rows)) != list(map(len, puzzle.givens)):
        return False
    oracle = oracle_for(puzzle)
    if isinstance(puzzle, Tracks):
        shown = oracle.drawn(rows)
    else:
        shown = [Fact("light", *cell, symbol == "*") for cell, symbol in symbols(rows).items() if cell in oracle.light]
    return oracle.solutions([*oracle.fixed(), *oracle.clues(), *shown], limit=1) == {rows}


def verdict(claim, rivals, most):
    """`verified`, `unconfirmed`, `unfinished` or `wrong`, given what independent solvers say of the same puzzle."""
    if claim.faulty:
        return "wrong"
    if claim.count is None:
        return "unfinished"
    known = min(most, len({witness for each in (claim, *rivals) for witness in each.witnesses}))
    others = [rival.count for rival in rivals if rival.count is not None and not rival.faulty and rival.count >= known]
    if claim.count == known:
        # That there are no more solutions cannot be shown, only agreed on.
        return "verified" if known == most or known in others else "unconfirmed"
    return "wrong" if claim.count < known or known in others else "unconfirmed"


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]
