"""Turns published designs back into puzzles with `generate(draft=...)`, each at the tier of the puzzle it came from.

A Light Up design is the walls without their numbers, up to 17x17. A Tracks design is the drawn answer without its
hints, up to 20x20. At most 600 of each set are taken, evenly spaced. The time is CPU time, and CaDiCaL confirms that
each new puzzle has one solution.
"""

import time
from dataclasses import replace

import pytracks

from . import sets
from .contest import run_solver
from .figures import Time, median_and_worst

_LARGEST_SIDE = {"lightup": 17, "tracks": 20}
_SAMPLE, _PROMPT_SECONDS = 600, 5


def rows(files, limit):
    return filter(None, (row(path, limit) for path in files))


def row(path, limit, sample=_SAMPLE):
    small = [each for each in pytracks.read(path) if max(each.width, each.height) <= _LARGEST_SIDE[each.kind]]
    chosen = small[:: max(1, -(-len(small) // sample))]
    graded = zip(chosen, pytracks.batch(pytracks.grade, chosen), strict=True)
    tries = [_completed(puzzle, grade.tier, limit) for puzzle, grade in graded if isinstance(grade, pytracks.Grade)]
    if not tries:
        return None
    made = [puzzle for puzzle, _ in tries if puzzle]
    if made and {claim.count for claim in run_solver("cadical", made, 2, 60).claims} != {1}:
        raise RuntimeError(f"a puzzle made from a design of {path} does not have one solution")
    median, worst = median_and_worst([taken for _, taken in tries])
    return {
        "Set": sets.name_of(path),
        "Designs": len(tries),
        "Made": len(made),
        f"Within {_PROMPT_SECONDS} s": sum(
            bool(puzzle) and taken.seconds <= _PROMPT_SECONDS for puzzle, taken in tries
        ),
        "Median": median,
        "Worst": worst,
    }


def _completed(published, tier, limit):
    design, started = _design(published), time.process_time()
    try:
        [puzzle] = pytracks.generate(published.kind, draft=design, difficulty=tier, seed=1, timeout=limit)
    except (pytracks.CannotGenerate, pytracks.LimitReached) as failure:
        return None, Time(time.process_time() - started, isinstance(failure, pytracks.LimitReached))
    taken = Time(time.process_time() - started)
    if pytracks.grade(puzzle).tier != tier or _design(puzzle) != design:
        raise RuntimeError(f"asked for a {tier} puzzle on the design of\n{published}\nand got\n{puzzle}")
    return puzzle, taken


def _design(puzzle):
    if isinstance(puzzle, pytracks.LightUp):
        return pytracks.LightUp(tuple(row.translate(str.maketrans("01234", "XXXXX")) for row in puzzle.givens))
    drawn = pytracks.solve(puzzle).rows
    return replace(puzzle.fresh(), givens=drawn, row_hints=(None,) * puzzle.height, column_hints=(None,) * puzzle.width)
