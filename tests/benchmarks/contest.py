"""Runs solvers on a set of puzzles, and judges their answers."""

import json
from collections import Counter
from contextlib import closing
from dataclasses import dataclass

import pytracks

from .processes import PYTRACKS, timed
from .referee import Claim, examine, verdict
from .solvers import Answer
from .worker import Worker

_OURS = {"pytracks", "command"}


@dataclass(frozen=True)
class Run:
    """One solver on one set. `times` has the limit for a puzzle not finished, and is empty for the whole command."""

    claims: list[Claim]
    times: list[float]
    seconds: float
    search_seconds: float
    megabytes: float


@dataclass(frozen=True)
class Contest:
    """Every run on one set. `most` is 1 to solve, and 2 to tell none, one and many solutions apart."""

    digest: str
    most: int
    runs: dict[str, Run]

    def verdicts(self, solver):
        rivals = [run for name, run in self.runs.items() if name != solver and not {name, solver} <= _OURS]
        return [
            verdict(claim, [rival.claims[index] for rival in rivals], self.most)
            for index, claim in enumerate(self.runs[solver].claims)
        ]

    def tally(self, solver):
        return Counter(self.verdicts(solver))

    def faults(self):
        return [
            f"{solver} is wrong on puzzle {number}"
            for solver in self.runs
            for number, found in enumerate(self.verdicts(solver), 1)
            if found == "wrong"
        ]


def run_solver(solver, puzzles, most, limit):
    with closing(Worker(solver, {puzzle.kind for puzzle in puzzles})) as worker:
        answers = [worker.ask(puzzle, most, limit) for puzzle in puzzles]
    times = [limit if answer.count is None else answer.seconds for answer in answers]
    search_seconds = sum(answer.search_seconds for answer in answers)
    return Run(list(map(examine, puzzles, answers)), times, sum(times), search_seconds, worker.megabytes)


def run_command(path, puzzles, most, limit):
    task = ["solve"] if most == 1 else ["count", "--limit", most]
    command = [PYTRACKS, *task, "--fresh", "--jobs", 1, "--json", "--timeout", limit, path]
    run = timed(command, limit * len(puzzles) + 60, statuses=(0, 1, 3))
    answers = [_answer(line) for line in run.objects()]
    answers += [Answer(None, crashed=True)] * (len(puzzles) - len(answers))
    return Run(list(map(examine, puzzles, answers)), [], run.cpu_seconds, 0.0, run.megabytes)


def _answer(line):
    if line["status"] != "ok":
        return Answer(0) if line["status"] == "unsolvable" else Answer(None, crashed=line["status"] != "unknown")
    if "count" in line:
        return Answer(line["count"])
    [board] = pytracks.parse(json.dumps(line), "json")
    return Answer(1, (board.rows,))
