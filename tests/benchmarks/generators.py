"""Times `pytracks generate` beside Simon Tatham's generators, and counts the clues they give."""

import shutil
from collections import Counter
from statistics import mean

import pytracks
from pytracks.results import TIERS

from . import sets
from .contest import run_solver
from .figures import Time, ratio
from .processes import PYTRACKS, timed

# The kind, how many puzzles, their difficulty, and the length of a side.
ORDERS = [
    ("tracks", 1000, "easy", 10),
    ("tracks", 10, "hard", 25),
    ("lightup", 1000, "easy", 10),
    ("lightup", 100, "tricky", 10),
    ("lightup", 50, "hard", 10),
    ("lightup", 50, "expert", 10),
    ("lightup", 10, "hard", 25),
]
_PATIENCE = 3  # Times the limit, for a whole order.

# Light Up's walls are pytracks' default: a fifth of the board, the same when turned half round.
_TATHAM_PARAMETERS = {
    ("tracks", "easy"): "de",
    ("tracks", "hard"): "dh",
    ("lightup", "easy"): "b20s2d0",
    ("lightup", "tricky"): "b20s2d1",
    ("lightup", "hard"): "b20s2d2",
}


def rows(files, limit):
    return (_generation(*order, limit) for order in ORDERS)


def _generation(kind, count, difficulty, side, limit):
    size = f"{side}x{side}"
    options = ["--size", size, "--difficulty", difficulty, "--count", count, "--seed", 1, "--timeout", 0, "--jobs", 1]
    program = shutil.which(f"sgt-{kind}") or shutil.which(f"sgt-{kind}", path="/usr/games")
    parameters = _TATHAM_PARAMETERS.get((kind, difficulty))
    peer = program and parameters and [program, "--generate", count, f"{size}{parameters}#1"]
    ours, our_clues = _time_and_verify([PYTRACKS, "generate", kind, *options], count, limit)
    theirs, their_clues = _time_and_verify(peer, count, limit) if peer else (None, "-")
    return {
        "Puzzles": f"{count} {difficulty} {size} {kind}",
        "pytracks": ours,
        "Simon Tatham's": theirs or "not run",
        "Ratio": ratio(ours, theirs) if theirs else "",
        "Clues": f"{our_clues}, {their_clues}",
    }


def _time_and_verify(command, count, limit):
    run = timed(command, limit * _PATIENCE)
    if run.stopped:
        return Time(run.cpu_seconds, cut_short=True), "-"
    puzzles = pytracks.parse(run.output)
    counts = [claim.count for claim in run_solver("cadical", puzzles, 2, 60).claims]
    if counts != [1] * count:
        raise RuntimeError(f"expected {count} unique puzzles from {command[0]}, but CaDiCaL counts {counts}")
    return Time(run.cpu_seconds), f"{mean(len(_clues(puzzle)) for puzzle in puzzles):.1f}"


def _clues(puzzle):
    return [symbol for row in puzzle.givens for symbol in row if symbol not in "_X"]


def number_rows(files, limit):
    """The mix of numbers in 25 new 12x12 Light Up puzzles of each tier, beside that of each set."""
    for tier in TIERS:
        yield _mix(
            f"new, {tier}", pytracks.generate("lightup", 12, 12, difficulty=tier, count=25, seed=1, timeout=None)
        )
    for path in files:
        if puzzles := [puzzle for puzzle in pytracks.read(path) if puzzle.kind == "lightup"]:
            yield _mix(sets.name_of(path), puzzles)


def _mix(name, puzzles):
    numbers = Counter(symbol for puzzle in puzzles for symbol in _clues(puzzle))
    return {"Puzzles": name} | {f"{number}s": f"{numbers[number] / max(1, numbers.total()):.0%}" for number in "01234"}
