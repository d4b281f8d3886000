"""Asks for ten 10x10 puzzles that need each technique, with seed 1 on one core.

CaDiCaL confirms that each has one solution, and a grade without the technique confirms that it is needed.
"""

import pytracks

from .contest import run_solver
from .figures import Time
from .processes import PYTRACKS, timed
from .sets import KINDS

_COUNT = 10
_PATIENCE = 6  # Times the limit, for a whole order.


def rows(files, limit):
    techniques = [(kind, rule) for kind in KINDS for rule in pytracks.rules(kind).rules if rule.role == "technique"]
    return (row(kind, rule, limit) for kind, rule in techniques)


def row(kind, rule, limit, side=10):
    options = ["--size", side, "--technique", rule.name, "--count", _COUNT, "--seed", 1, "--timeout", 0]
    run = timed([PYTRACKS, "generate", kind, *options, "--jobs", 1, "--json"], limit * _PATIENCE)
    puzzles = [pytracks.from_json(line) for line in run.objects()]
    if puzzles and {claim.count for claim in run_solver("cadical", puzzles, 2, 60).claims} != {1}:
        raise RuntimeError(f"a puzzle for {rule.name} does not have one solution")
    for puzzle in puzzles:
        if not pytracks.grade(puzzle).tier == rule.tier != pytracks.grade(puzzle, without=rule.name).tier:
            raise RuntimeError(f"this puzzle does not need {rule.name}:\n{puzzle}")
    taken = Time(run.cpu_seconds, run.stopped)
    return {"Technique": f"{kind} `{rule.name}`", "Tier": rule.tier, "Puzzles": len(puzzles), "CPU time": taken}
