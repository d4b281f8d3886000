"""Times `pytracks mark` on a class of 300 files, each with answers to the same 100 puzzles.

The puzzles are the first 100 of a set, or the set repeated if it has fewer. One answer in ten is wrong, each in a
random cell so that few are alike. One in fifty is skipped, one file in five is shuffled, and one in ten has a line of
debugging output after every board. Every score is compared with the one that the file was made to have.
"""

import hashlib
import random
import tempfile
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import pytracks

from .figures import Time, megabytes
from .processes import PYTRACKS, timed

STUDENTS, PUZZLES = 300, 100
_SETS = ("course.txt", "janko.txt")
_LIMIT = 120
_PROGRAMS = 10


def rows(files, limit):
    chosen = [path for path in map(Path, files) if path.name in _SETS] or list(map(Path, files))[:1]
    return (_marking(path, STUDENTS) for path in chosen)


def run_rows(files, limit):
    """What `mark --run` adds to a run: ten programs that only print a right answer, against the same runs by hand."""
    for path in [path for path in map(Path, files) if path.name in _SETS] or list(map(Path, files))[:1]:
        puzzles = pytracks.read(path)[:PUZZLES]
        with tempfile.TemporaryDirectory() as folder:
            (course := Path(folder, "course.txt")).write_text(pytracks.write(puzzles), encoding="utf-8")
            (keys := Path(folder, "keys")).mkdir()
            for puzzle, answer in zip(puzzles, pytracks.batch(pytracks.solve, puzzles), strict=True):
                name = hashlib.md5(pytracks.write(puzzle).encode()).hexdigest()
                (keys / name).write_text(pytracks.write(answer), encoding="utf-8")
            script = f'set -- $(md5sum "$1"); cat {keys}/$1'
            programs = [Path(folder, f"{number}.sh") for number in range(_PROGRAMS)]
            for program in programs:
                program.write_text(script)
            flags = ["--puzzle", course, "--run", "sh {program} {puzzle}", "--json", "--jobs", 1]
            run = timed([PYTRACKS, "mark", *programs, *flags], _LIMIT)
            for number, puzzle in enumerate(puzzles):
                Path(folder, f"{number}.txt").write_text(pytracks.write(puzzle), encoding="utf-8")
            loop = f'for p in {folder}/*.sh; do for f in {folder}/[0-9]*.txt; do sh "$p" "$f"; done; done >/dev/null'
            alone = timed(["/bin/sh", "-c", loop], _LIMIT)
        if not run.stopped and [sheet["right"] for sheet in run.objects()] != [len(puzzles)] * _PROGRAMS:
            raise RuntimeError(f"mark did not give full marks for {path}")
        runs = _PROGRAMS * len(puzzles)
        yield {
            "Course": f"{path.parent.name}/{path.name}",
            "Runs": runs,
            "Elapsed, added to each": Time(max(run.seconds - alone.seconds, 0) / runs, run.stopped),
            "CPU, added to each": Time(max(run.cpu_seconds - alone.cpu_seconds, 0) / runs, run.stopped),
        }


def _marking(path, students):
    distinct = pytracks.read(path)[:PUZZLES]
    puzzles = list(islice(cycle(distinct), PUZZLES))
    answers = dict(zip(distinct, pytracks.batch(pytracks.solve, distinct), strict=True))
    texts = {puzzle: _text(answer) for puzzle, answer in answers.items()}
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        (course := Path(folder, "course.txt")).write_text(pytracks.write(puzzles), encoding="utf-8")
        (handed_in := Path(folder, "students")).mkdir()
        scores = [_hand_in(handed_in / f"{number}.txt", puzzles, answers, texts, chance) for number in range(students)]
        run = timed([PYTRACKS, "mark", handed_in, "--puzzle", course, "--json", "--jobs", 1], _LIMIT)
    if not run.stopped and [sheet["right"] for sheet in run.objects()] != scores:
        raise RuntimeError(f"mark gave other scores than those of the files made from {path}")
    return {
        "Course": f"{path.parent.name}/{path.name}",
        "Answers": f"{students} x {PUZZLES}",
        "Elapsed": Time(run.seconds, run.stopped),
        "CPU": Time(run.cpu_seconds, run.stopped),
        "Memory": megabytes(run.megabytes),
    }


def _hand_in(path, puzzles, answers, texts, chance):
    """Writes one student's file, and returns the score that it deserves."""
    boards, right = [], set()
    for puzzle in puzzles:
        luck = chance.random()
        if luck > 0.12:
            boards.append(texts[puzzle])
            right.add(puzzle)
        elif luck > 0.02:
            boards.append(_text(_spoilt(answers[puzzle], chance)))
    if chance.random() < 0.2:
        chance.shuffle(boards)
    chatter = "Solved in 12 ms\n" if chance.random() < 0.1 else ""
    path.write_text(f"puzzles {PUZZLES}\n" + "".join(board + chatter for board in boards), encoding="utf-8")
    return sum(puzzle in right for puzzle in puzzles)


def _spoilt(answer, chance):
    """The answer without one of its lights or pieces."""
    cells = [
        (row, column) for row, marks in enumerate(answer.marks) for column, mark in enumerate(marks) if mark not in "_x"
    ]
    row, column = chance.choice(cells)
    marks = list(answer.marks)
    marks[row] = marks[row][:column] + ("x" if answer.kind == "tracks" else "_") + marks[row][column + 1 :]
    return replace(answer, marks=tuple(marks))


def _text(board):
    return pytracks.write(board).partition("\n")[2]
