"""How long a user waits for start-up, a hint and a set's grades."""

import shutil
import sys
import tempfile
import time
from collections import Counter
from functools import partial

import pytracks
from pytracks.results import TIERS

from .figures import Time, median_and_worst, megabytes, ratio
from .processes import PYTRACKS, timed
from .referee import is_solution
from .sets import KINDS, name_of

_START_UP_ROUNDS = 15
_MOST_BOARDS_FOR_HINTS = 12


def warm_up():
    """Makes the saved state, which only a user's first run waits for."""
    timed([PYTRACKS, "count", "3x3:i"], 120)


def start_up_rows(files, limit):
    return (_start_up(kind, limit) for kind in KINDS)


def single_call_rows(files, limit):
    """The least CPU time of three rounds, since a round is short."""
    for path in files:
        puzzles = [puzzle.fresh() for puzzle in pytracks.read(path)]
        ways = {"One call each": partial(map, pytracks.solve), "One batch": partial(pytracks.batch, pytracks.solve)}
        rounds = [{name: _cpu_time(way, puzzles) for name, way in ways.items()} for _ in range(3)]
        times = {name: Time(min(each[name] for each in rounds), False) for name in ways}
        yield {"Set": name_of(path), **times, "Ratio": ratio(*times.values())}


def _cpu_time(solve_all, puzzles):
    start = time.process_time()
    if not all(isinstance(answer, pytracks.Puzzle) for answer in solve_all(puzzles)):
        raise RuntimeError("a puzzle was not solved")
    return time.process_time() - start


def hint_rows(files, limit):
    for path in files:
        if boards := [puzzle.fresh() for puzzle in pytracks.read(path) if puzzle.width == puzzle.height == 25]:
            yield _hints(name_of(path), boards[:_MOST_BOARDS_FOR_HINTS], limit)


def grading_rows(files, limit):
    return (_grading(name_of(path), path, limit) for path in files)


def _start_up(kind, limit):
    [puzzle] = pytracks.generate(kind, 8, 8, seed=1)
    ours, bare = [], []
    for _ in range(_START_UP_ROUNDS):  # In turns, so that both meet the same state of the machine.
        ours.append(timed([PYTRACKS, "solve", "-"], limit, pytracks.write(puzzle)))
        bare.append(timed([sys.executable, "-c", "import pyswip, click"], limit))
    [answer] = pytracks.parse(ours[-1].output)
    if not is_solution(puzzle, tuple(row.replace("_", "x") if kind == "tracks" else row for row in answer.rows)):
        raise RuntimeError(f"the answer to the 8x8 {kind} puzzle is wrong")
    solving, importing = (median_and_worst(map(_elapsed, runs))[0] for runs in (ours, bare))
    with tempfile.TemporaryDirectory() as cache:
        command = [shutil.which("env"), f"XDG_CACHE_HOME={cache}", PYTRACKS, "solve", "-"]
        first = timed(command, limit, pytracks.write(puzzle))
    return {
        "Puzzle": f"{kind} 8x8",
        "pytracks solve": solving,
        "Imports": importing,
        "Ratio": ratio(solving, importing),
        "First run": _elapsed(first),
    }


def _hints(name, puzzles, limit):
    boards = [board for puzzle in puzzles for board in _positions(puzzle)]
    command = [PYTRACKS, "hint", "--json", "--timeout", 0, "-"]
    runs = [timed(command, limit, pytracks.write(board, "json")) for board in boards]
    if not all(run.stopped or (run.objects()[0]["steps"] and not run.objects()[0]["wrong"]) for run in runs):
        raise RuntimeError(f"a hint on a board of {name} gives no step")
    median, worst = median_and_worst(map(_elapsed, runs))
    return {"Set": name, "Boards": len(puzzles), "Hints": len(runs), "Median": median, "Worst": worst}


def _grading(name, path, limit):
    size = len(pytracks.read(path))
    command = [PYTRACKS, "grade", "--json", "--timeout", limit, path]
    alone, run = (timed([*command, *jobs], limit * size + 60, statuses=(0, 1, 3)) for jobs in (["--jobs", 1], []))
    lines = run.objects()
    one_job, all_cores = (
        Time(each.seconds, each.stopped or any(line["status"] == "unknown" for line in each.objects()))
        for each in (alone, run)
    )
    if alone.output != run.output and not (one_job.cut_short or all_cores.cut_short):
        raise RuntimeError(f"the grades of {name} depend on the number of jobs")
    grades = [line.get("tier") for line in lines]
    tally, reference = Counter(grades), path.with_suffix(".grades")
    expected = reference.read_text().split() if reference.exists() else []
    return {
        "Set": name,
        "Graded": f"{sum(tally[tier] for tier in TIERS)} of {size}",
        **{tier: tally[tier] for tier in TIERS},
        "As in `.grades`": sum(a == b for a, b in zip(grades, expected, strict=False)) if expected else "",
        "One job": one_job,
        "All cores": all_cores,
        "Ratio": ratio(all_cores, one_job),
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
