"""What more cells, or more puzzles, cost a whole command, on boards that need no search."""

import pytracks
from pytracks import LightUp, Tracks

from .figures import Time, megabytes
from .processes import PYTRACKS, timed
from .sets import KINDS

_SIDES = (50, 158, 500)
_TAUGHT_SIDES = (40, 80, 160)
_COUNTS = (200, 2_000, 20_000)
_PATIENCE = 600


def rows(files, limit):
    return (row for kind in KINDS for row in (*_solving_rows(kind), *teaching_rows(kind)))


def _solving_rows(kind):
    board = {"tracks": _serpentine, "lightup": _rooms}[kind]
    yield _row("solve", f"{kind}, one board of side {_listed(_SIDES)}", [[board(side)] for side in _SIDES])
    small = list(pytracks.generate(kind, 8, 8, count=100, seed=1))
    yield _row("solve", f"{kind}, {_listed(_COUNTS)} boards of 8x8", [small * (n // len(small)) for n in _COUNTS])


def teaching_rows(kind):
    """Each board has four times the cells of the last. The Light Up rooms need hard techniques."""
    boards = [[_serpentine(side) if kind == "tracks" else _rooms(side, "hard")] for side in _TAUGHT_SIDES]
    for command in ("explain", "hint", "analyze"):
        yield _row(command, f"{kind}, one board of side {_listed(_TAUGHT_SIDES)}", boards)


def _listed(numbers):
    return ", ".join(map(str, numbers))


def _row(command, name, inputs):
    words = [PYTRACKS, command, "--jobs", 1, "--timeout", 0, "-"]
    runs = [timed(words, _PATIENCE, pytracks.write(puzzles)) for puzzles in inputs]
    return {
        "Input": f"`{command}`, {name}",
        "Time": ", ".join(str(Time(run.cpu_seconds, run.stopped)) for run in runs),
        "Last step": f"{runs[-1].cpu_seconds / runs[-2].cpu_seconds:.1f}x",
        "Peak memory": ", ".join(megabytes(run.megabytes) for run in runs),
        "Its last step": f"{runs[-1].megabytes / runs[-2].megabytes:.1f}x",
    }


def _rooms(side, difficulty=None):
    """Copies of one small puzzle, with walls between them."""
    [room] = pytracks.generate("lightup", 9, 9, difficulty=difficulty, seed=1)
    copies = side // 10
    band = [((row + "X") * copies).ljust(side, "X") for row in (*room.givens, "X" * 9)]
    return LightUp(band * copies + ["X" * side] * (side % 10))


def _serpentine(side):
    """A track that fills every other row, and drops to the next at alternate ends. The side is even."""
    passes = side // 2
    columns = [passes + passes // 2, *[passes] * (side - 2), passes + (passes + 1) // 2]
    last = "║".rjust(side, "_") if passes % 2 else "║".ljust(side, "_")
    return Tracks(columns, [side, 1] * passes, ["═".ljust(side, "_"), *["_" * side] * (side - 2), last])
