"""Times `pytracks generate` beside the last release and Simon Tatham's generators, and counts the clues they give."""

import shutil
import subprocess
import sys
from collections import Counter
from statistics import mean
from tempfile import TemporaryDirectory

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
_RELEASE = "f557d8f"

# Light Up's walls are pytracks' default: a fifth of the board, the same when turned half round.
_TATHAM_PARAMETERS = {
    ("tracks", "easy"): "de",
    ("tracks", "hard"): "dh",
    ("lightup", "easy"): "b20s2d0",
    ("lightup", "tricky"): "b20s2d1",
    ("lightup", "hard"): "b20s2d2",
}


def rows(files, limit):
    with TemporaryDirectory() as folder:
        release = _release(folder)
        for order in ORDERS:
            yield _generation(*order, release, limit)


def _release(folder):
    """The command that runs the last release, or None outside a clone that has it."""
    if not shutil.which("git"):
        return None
    archive = subprocess.run(["git", "-C", sets.ROOT, "archive", _RELEASE, "pytracks", "prolog"], capture_output=True)
    if archive.returncode:
        return None
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    launch = f"import runpy, sys; sys.path.insert(0, {folder!r}); runpy.run_module('pytracks', run_name='__main__')"
    return [sys.executable, "-c", launch]


def _generation(kind, count, difficulty, side, release, limit):
    size = f"{side}x{side}"
    options = ["--size", size, "--difficulty", difficulty, "--count", count, "--seed", 1, "--timeout", 0, "--jobs", 1]
    program = shutil.which(f"sgt-{kind}") or shutil.which(f"sgt-{kind}", path="/usr/games")
    parameters = _TATHAM_PARAMETERS.get((kind, difficulty))
    peers = {
        "0.1.0": release and [*release, "generate", kind, *options],
        "Simon Tatham's": program and parameters and [program, "--generate", count, f"{size}{parameters}#1"],
    }
    ours, our_clues = _time_and_verify([PYTRACKS, "generate", kind, *options], count, limit)
    row, clues = {"Puzzles": f"{count} {difficulty} {size} {kind}", "pytracks": ours}, [our_clues]
    for name, command in peers.items():
        theirs, their_clues = _time_and_verify(command, count, limit) if command else (None, "-")
        row |= {name: theirs or "not run", f"Over {name}": ratio(ours, theirs) if theirs else ""}
        clues.append(their_clues)
    return row | {"Clues": ", ".join(clues)}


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
