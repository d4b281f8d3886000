"""The benchmark runs, stops a solver at the limit, and catches wrong answers. Nothing here depends on speed."""

import os
import re
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest
from render.render_samples import find_program

import pytracks
from benchmarks import books, cli, sets, stalls, teaching
from benchmarks.contest import Contest, Run
from benchmarks.referee import examine
from benchmarks.solvers import NAMES, Answer
from benchmarks.worker import Worker
from pytracks import LightUp, Tracks

SHORT_TRACK = Tracks((None,) * 4, (2, None, None), ("╗║xx", "____", "____"))
TWO_LIGHTS = LightUp(("__", "__"))
FALLING, RISING = ("*_", "_*"), ("_*", "*_")


@pytest.mark.parametrize("question", ["--solve", "--count"])
def test_every_solver_is_verified_on_puzzles_with_none_one_and_many_solutions(tmp_path, question):
    if not find_spec("ortools") and "CI" not in os.environ:
        pytest.skip("the benchmark's peers are missing: install the project's `bench` extra")
    puzzles = [
        Tracks((1, 1, 4), (None, None), ("═__", "__═")),
        Tracks((None, None, None), (None, None), ("═+_", "xx═")),
        Tracks((None,) * 4, (None,) * 3, ("═___", "____", "___═")),
        *(LightUp(("_3", "__")), LightUp(("_2", "__")), TWO_LIGHTS),
    ]
    (tmp_path / "set.json").write_text(pytracks.write(puzzles, "json"), encoding="utf-8")
    command = [sys.executable, Path(__file__).parent, tmp_path / "set.json", question, "--results", tmp_path]
    table = subprocess.check_output(command, text=True)
    assert [name for name in NAMES.values() if f"| {name} | 6 | 6 |" not in table] == []


def test_a_peer_is_stopped_at_the_limit_and_takes_the_next_puzzle():
    # The rows hold one cell fewer than the columns: a pigeonhole problem, which no SAT solver finishes.
    givens = ("═" + "_" * 29, *["_" * 30] * 28, "_" * 29 + "═")
    endless = Tracks((15,) * 30, (15,) * 29 + (14,), givens)
    with closing(Worker("cadical", ["lightup"])) as worker:
        assert worker.ask(endless, 1, limit=0.2) == Answer(None)
        assert worker.ask(TWO_LIGHTS, 3, limit=60).count == 2


def test_every_table_on_the_page_has_a_part_that_fills_it():
    page = (sets.ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    assert set(re.findall(r"<!-- /([\w-]+) -->", page)) - set(cli.PARTS) == {"machine", "losses"}


def test_the_recipe_for_a_book_gives_two_rising_volumes_that_share_nothing():
    find_program("pdffonts")
    [row] = books.rows([], limit=100)
    assert not row["CPU"].cut_short


def test_stalls_are_sought_in_eight_orientations(tmp_path):
    (tmp_path / "set.txt").write_text(pytracks.write([SHORT_TRACK, TWO_LIGHTS]), encoding="utf-8")
    assert stalls.row(tmp_path / "set.txt", limit=60)["Boards"] == 16


def test_what_ifs_and_long_hints_are_counted(tmp_path):
    boards = [sets.ROOT / "puzzles" / "lightup" / "techniques" / f"{rule}.txt" for rule in ("only_place", "what_if")]
    (tmp_path / "set.txt").write_text(pytracks.write([pytracks.read(path)[0] for path in boards]), encoding="utf-8")
    row = teaching.row(tmp_path / "set.txt", limit=60)
    assert (row["Need no what-if"], row["Played"]) == ("1 of 2", 1)
    assert row["Steps confirmed"] >= row["What-ifs in the rest"] >= 1


def faults(puzzle, most, **answers):
    runs = {solver: Run([examine(puzzle, answer)], [], 0, 0, 0) for solver, answer in answers.items()}
    return Contest("", most, runs).faults()


@pytest.mark.parametrize(
    ("puzzle", "right", "wrong"),
    [
        (TWO_LIGHTS, FALLING, ("*_", "__")),
        (TWO_LIGHTS, FALLING, ("**", "__")),
        (LightUp(("_2", "__")), ("*2", "_*"), ("*X", "_*")),
        (SHORT_TRACK, ("╗║xx", "╚╝xx", "xxxx"), ("╗║xx", "╚╝╔╗", "xx╚╝")),
    ],
)
def test_a_false_solution_is_caught(puzzle, right, wrong):
    found = faults(puzzle, 1, pytracks=Answer(1, (wrong,)), cadical=Answer(1, (right,)))
    assert found == ["pytracks is wrong on puzzle 1"]


@pytest.mark.parametrize(
    ("puzzle", "claimed", "solutions"),
    [(TWO_LIGHTS, 1, (FALLING, RISING)), (LightUp(("_2", "__")), 2, (("*2", "_*"),)), (LightUp(("_3", "__")), 1, ())],
)
def test_a_false_count_is_caught(puzzle, claimed, solutions):
    found = faults(puzzle, 2, pytracks=Answer(claimed), cadical=Answer(len(solutions), solutions))
    assert found == ["pytracks is wrong on puzzle 1"]
