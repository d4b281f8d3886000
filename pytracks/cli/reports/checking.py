"""A check as text."""

from __future__ import annotations

from collections import Counter

from ...puzzles import Puzzle
from ...render.highlights import Highlights
from ...results import Check
from .boards import board

_MOST_OF_A_KIND = 12


def check(puzzle: Puzzle, result: Check) -> str:
    if result.solved:
        return result.text
    if result.right_so_far and len(result.violations) > _MOST_OF_A_KIND:
        return f"{result.text} It is unfinished in {len(result.violations)} places; --json lists them.\n{board(puzzle)}"
    # Once something is wrong, marking all that is merely unfinished would hide it.
    wrong = Highlights.of(result).errors
    marked = wrong or {place for fault in result.violations for place in fault.places}
    lines, seen = [result.text], Counter[str]()
    for violation in sorted(result.violations, key=lambda fault: not fault.broken):
        seen[violation.rule] += 1
        if seen[violation.rule] <= _MOST_OF_A_KIND:
            lines.append(f"  {violation.text}")
    for rule, total in seen.items():
        if total > _MOST_OF_A_KIND:
            lines.append(f"  ... and {total - _MOST_OF_A_KIND} more like this ({rule}); --json lists them all.")
    key = "! ! wrong" if wrong else "! ! not finished"
    return "\n".join([*lines, board(puzzle, Highlights(errors=frozenset(marked)), legend=False), key])
