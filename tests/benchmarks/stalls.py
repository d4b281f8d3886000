"""Counts each draft with missing hints in all eight orientations, since a search can stall in only some of them."""

from contextlib import closing

import pytracks
from pytracks.puzzles.symmetry import images

from . import sets
from .figures import Time, median_and_worst, megabytes
from .worker import Worker

_STALL_SECONDS = 3


def rows(files, limit):
    yield row(sets.MISSING_HINTS, limit)


def row(path, limit):
    puzzles, times = pytracks.read(path), []
    with closing(Worker("pytracks", {puzzle.kind for puzzle in puzzles})) as worker:
        for number, puzzle in enumerate(puzzles, 1):
            answers = [worker.ask(image, 2, limit) for image in images(puzzle)]
            if len({answer.count for answer in answers} - {None}) > 1 or any(answer.crashed for answer in answers):
                raise RuntimeError(f"the orientations of puzzle {number} of {path} do not agree on its count")
            times += [Time(limit, True) if answer.count is None else Time(answer.seconds) for answer in answers]
    median, worst = median_and_worst(times)
    return {
        "Set": sets.name_of(path),
        "Boards": len(times),
        f"Over {_STALL_SECONDS} s": sum(time.cut_short or time.seconds > _STALL_SECONDS for time in times),
        "Median": median,
        "Worst": worst,
        "Peak memory": megabytes(worker.megabytes),
    }
