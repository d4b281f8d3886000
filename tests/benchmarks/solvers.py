"""Puts one question to one solver: how many solutions has this puzzle, up to `most`?"""

import time
from dataclasses import dataclass
from itertools import islice

import pytracks

from . import peers

NAMES = {"command": "pytracks, whole command", "pytracks": "pytracks", "cadical": "CaDiCaL", "cpsat": "CP-SAT"}

_PEERS = {
    ("cadical", "tracks"): peers.tracks_cadical,
    ("cadical", "lightup"): peers.lightup_cadical,
    ("cpsat", "tracks"): peers.tracks_cpsat,
    ("cpsat", "lightup"): peers.lightup_cpsat,
}


@dataclass(frozen=True)
class Answer:
    """`count` is None if a limit was reached. `solutions` are those shown, which may be fewer. Times are CPU time."""

    count: int | None
    solutions: tuple[tuple[str, ...], ...] = ()
    seconds: float = 0.0
    search_seconds: float = 0.0
    crashed: bool = False


def ask(solver, puzzle, most):
    return _ask_pytracks(puzzle, most) if solver == "pytracks" else _ask_peer(_PEERS[solver, puzzle.kind], puzzle, most)


def _ask_pytracks(puzzle, most):
    start, boards = time.process_time(), []
    try:
        if most == 1:
            count, boards = 1, [pytracks.solve(puzzle, timeout=None)]
        else:
            count = pytracks.count(puzzle, limit=most, timeout=None)
    except pytracks.NoSolution:
        count = 0
    except pytracks.LimitReached:
        count = None
    seconds = time.process_time() - start
    return Answer(count, tuple(board.rows for board in boards), seconds)


def _ask_peer(peer, puzzle, most):
    searches = []

    def search(call, *arguments):
        start = time.process_time()
        result = call(*arguments)
        searches.append(time.process_time() - start)
        return result

    start = time.process_time()
    solutions = tuple(islice(peer(puzzle, search), most))
    return Answer(len(solutions), solutions, time.process_time() - start, sum(searches))
