"""Counts the what-ifs in walkthroughs, and the long hints of a Light Up player who marks only lights.

That player follows the hints through every tenth hard or expert puzzle of at most 400 cells.
"""

import time
from pathlib import Path

import pytracks

from .figures import Time

_SETS = ("expert.txt", "janko.txt")
_LONG = 4


def rows(files, limit):
    chosen = [path for path in map(Path, files) if path.name in _SETS] or list(map(Path, files))[:1]
    return (_row(path, limit) for path in chosen)


def _row(path, limit):
    puzzles = pytracks.read(path)
    tiers = [_answered(grade).tier for grade in pytracks.batch(pytracks.grade, puzzles, timeout=limit)]
    experts = [puzzle for puzzle, tier in zip(puzzles, tiers, strict=True) if tier == "expert"]
    walkthroughs = map(_answered, pytracks.batch(pytracks.explain, experts, timeout=limit))
    played = [
        puzzle
        for puzzle, tier in zip(puzzles, tiers, strict=True)
        if puzzle.kind == "lightup" and tier in ("hard", "expert") and puzzle.width * puzzle.height <= 400
    ]
    hints = [hint for puzzle in played[::10] for hint in _marking_only_lights(puzzle)]
    return {
        "Set": f"{path.parent.name}/{path.name}",
        "Need no what-if": f"{len(puzzles) - len(experts)} of {len(puzzles)}",
        "What-ifs": sum(step.rule == "what_if" for told in walkthroughs for step in told.steps),
        f"Hints of {_LONG} steps or more": f"{sum(steps >= _LONG for steps, _ in hints)} of {len(hints)}" * bool(hints),
        "Slowest hint": Time(max(seconds for _, seconds in hints)) if hints else "",
    }


def _answered(outcome):
    if isinstance(outcome, pytracks.PytracksError):
        raise RuntimeError(f"a puzzle was not explained: {outcome}")
    return outcome


def _marking_only_lights(puzzle):
    """The number of steps in each hint, and the CPU time that it took."""
    while True:
        start = time.process_time()
        if not (steps := pytracks.hint(puzzle).steps):
            return
        yield len(steps), time.process_time() - start
        puzzle = puzzle.marked(fact for step in steps for fact in step.conclusions if fact.value)
