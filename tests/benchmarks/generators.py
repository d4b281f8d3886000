"""Times `pytracks generate` beside Simon Tatham's generators."""

import shutil

import pytracks

from .contest import run_solver
from .figures import Time, ratio
from .processes import PYTRACKS, timed
from .sets import KINDS

# How many puzzles, their difficulty, and the length of a side.
ORDERS = [(10, "hard", 25), (1000, "easy", 10)]
_PATIENCE = 3  # Times the limit, for a whole order.

# Light Up's walls are pytracks' default: a fifth of the board, the same when turned half round.
_TATHAM_PARAMETERS = {
    ("tracks", "easy"): "de",
    ("tracks", "hard"): "dh",
    ("lightup", "easy"): "b20s2d0",
    ("lightup", "hard"): "b20s2d2",
}


def rows(files, limit):
    return (_generation(kind, *order, limit) for kind in KINDS for order in ORDERS)


def _generation(kind, count, difficulty, side, limit):
    size = f"{side}x{side}"
    options = ["--size", size, "--difficulty", difficulty, "--count", count, "--seed", 1, "--timeout", 0]
    ours = _time_and_verify([PYTRACKS, "generate", kind, "--jobs", 1, *options], count, limit)
    row = {"Puzzles": f"{count} {difficulty} {size} {kind}", "pytracks": ours}
    if not (program := shutil.which(f"sgt-{kind}") or shutil.which(f"sgt-{kind}", path="/usr/games")):
        return row | {"Simon Tatham's": "not installed", "Ratio": ""}
    parameters = f"{size}{_TATHAM_PARAMETERS[kind, difficulty]}#1"
    theirs = _time_and_verify([program, "--generate", count, parameters], count, limit)
    return row | {"Simon Tatham's": theirs, "Ratio": ratio(ours, theirs)}


def _time_and_verify(command, count, limit):
    run = timed(command, limit * _PATIENCE)
    if not run.stopped:
        counts = [claim.count for claim in run_solver("cadical", pytracks.parse(run.output), 2, 60).claims]
        if counts != [1] * count:
            raise RuntimeError(f"expected {count} unique puzzles from {command[0]}, but CaDiCaL counts {counts}")
    return Time(run.seconds, run.stopped)
