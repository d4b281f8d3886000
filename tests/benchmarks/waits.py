"""How long a user waits for start-up, a hint and a set's grades. Each function gives one row of a table."""

import sys
from collections import Counter

import pytracks
from pytracks.results import TIERS

from .figures import Time, median_and_worst, megabytes, ratio
from .processes import PYTRACKS, timed
from .referee import is_solution

_START_UP_ROUNDS = 15


def start_up(kind, limit):
    [puzzle] = pytracks.generate(kind, 8, 8, seed=1)
    ours, bare = [], []
    for _ in range(_START_UP_ROUNDS):  # In turns, so that both meet the same state of the machine.
        ours.append(timed([PYTRACKS, "solve", "-"], limit, pytracks.write(puzzle)))
        bare.append(timed([sys.executable, "-c", "import pyswip, click"], limit))
    [answer] = pytracks.parse(ours[-1].output)
    if not is_solution(puzzle, tuple(row.replace("_", "x") if kind == "tracks" else row for row in answer.rows)):
        raise RuntimeError(f"the answer to the 8x8 {kind} puzzle is wrong")
    solving, importing = (median_and_worst(map(_elapsed, runs))[0] for runs in (ours, bare))
    return {
        "Puzzle": f"{kind} 8x8",
        "pytracks solve": solving,
        "Imports": importing,
        "Ratio": ratio(solving, importing),
    }


def hints(name, puzzles, limit):
    boards = [board for puzzle in puzzles for board in _positions(puzzle)]
    command = [PYTRACKS, "hint", "--json", "--timeout", 0, "-"]
    runs = [timed(command, limit, pytracks.write(board, "json")) for board in boards]
    if not all(run.stopped or (run.objects()[0]["steps"] and not run.objects()[0]["wrong"]) for run in runs):
        raise RuntimeError(f"a hint on a board of {name} gives no step")
    median, worst = median_and_worst(map(_elapsed, runs))
    return {"Set": name, "Boards": len(puzzles), "Hints": len(runs), "Median": median, "Worst": worst}


def grading(name, path, limit):
    size = len(pytracks.read(path))
    run = timed([PYTRACKS, "grade", "--json", "--timeout", limit, path], limit * size + 60, statuses=(0, 1, 3))
    lines = run.objects()
    grades = [line.get("tier") for line in lines]
    tally, reference = Counter(grades), path.with_suffix(".grades")
    expected = reference.read_text().split() if reference.exists() else []
    return {
        "Set": name,
        "Graded": f"{sum(tally[tier] for tier in TIERS)} of {size}",
        **{tier: tally[tier] for tier in TIERS},
        "As in `.grades`": sum(a == b for a, b in zip(grades, expected, strict=False)) if expected else "",
        "Time": Time(run.seconds, run.stopped or any(line["status"] == "unknown" for line in lines)),
        "Peak memory": megabytes(run.megabytes),
    }


def _positions(puzzle):
    """The board at the start, half-way, and where it first needs its hardest tier: where a player would be stuck."""
    steps = pytracks.explain(puzzle).steps
    hardest = max(range(len(steps)), key=lambda index: TIERS.index(steps[index].tier))
    stops = sorted({0, len(steps) // 2, hardest})
    return [puzzle.marked(fact for step in steps[:stop] for fact in step.conclusions) for stop in stops]


def _elapsed(run):
    return Time(run.seconds, run.stopped)
