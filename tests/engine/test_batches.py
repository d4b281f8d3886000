"""Batches on any executor, values that pickle, and calls from several threads."""

import multiprocessing
import pickle
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from math import factorial

import pytest
from commands import ENDLESS, LIGHT_UP, PATIENCE, TRACKS, UNSOLVABLE, open_board

import pytracks
from pytracks import errors
from pytracks.engine.interrupts import Stop

[tracks, light_up, unsolvable, endless] = pytracks.parse(TRACKS + LIGHT_UP + UNSOLVABLE + ENDLESS)
OPEN_BOARDS = {side: pytracks.parse(open_board(side))[0] for side in range(1, 6)}


def process_pool():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


@contextmanager
def dask_client(folder):
    from distributed import Client, LocalCluster

    private = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": folder}
    private["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, **private) as cluster, Client(cluster) as client:
        yield client


@pytest.fixture(scope="module", params=["none", "threads", "processes", "dask"])
def executor(request, tmp_path_factory):
    if request.param == "none":
        yield None
    elif request.param == "dask":
        with dask_client(tmp_path_factory.mktemp("dask")) as client:
            yield client.get_executor()
    else:
        with ThreadPoolExecutor(3) if request.param == "threads" else process_pool() as pool:
            yield pool


def test_results_come_in_order(executor):
    sides = [5, 1, 4, 2, 3] * 40
    counts = pytracks.batch(pytracks.count, [OPEN_BOARDS[side] for side in sides], executor=executor, limit=100)
    assert list(counts) == [min(100, factorial(side)) for side in sides]


def test_an_error_takes_the_place_of_its_result(executor):
    first, failed, last = pytracks.batch(pytracks.solve, [tracks, unsolvable, light_up], executor=executor)
    assert (first, type(failed), last) == (pytracks.solve(tracks), pytracks.NoSolution, pytracks.solve(light_up))


def test_a_time_out_costs_only_its_puzzle(executor):
    first, late, last = pytracks.batch(pytracks.count, [tracks, endless, light_up], executor=executor, timeout=1)
    assert (first, type(late), last) == (1, pytracks.LimitReached, 1)


def test_generation_does_not_depend_on_the_executor(executor):
    request = {"kind": "lightup", "width": 5, "height": 5, "count": 6, "seed": 3}
    assert list(pytracks.generate(**request, executor=executor)) == list(pytracks.generate(**request))


def test_nothing_to_do_and_wrong_arguments(executor):
    assert list(pytracks.batch(pytracks.solve, [], executor=executor)) == []
    with pytest.raises(TypeError, match="expected a Tracks or LightUp"):
        list(pytracks.batch(pytracks.solve, [TRACKS], executor=executor))


def test_a_slow_chunk_is_handed_back_and_finished():
    puzzles = [light_up] * 400 + [endless] + [OPEN_BOARDS[2]] * 100
    with ThreadPoolExecutor(1) as pool:
        counts = list(pytracks.batch(pytracks.count, puzzles, executor=pool, timeout=0.5))
    assert (type(counts.pop(400)), counts) == (pytracks.LimitReached, [1] * 400 + [2] * 100)


def test_results_that_wait_their_turn_survive_an_interruption():
    stop, outcomes = Stop(), []
    with ThreadPoolExecutor(2) as pool, pytest.raises(pytracks.Cancelled):
        batch = pytracks.batch(pytracks.count, [tracks, endless, OPEN_BOARDS[3]], executor=pool, cancel=stop)
        assert next(batch) == 1
        pool.submit(stop.set).result()  # The one free thread comes to this after the last puzzle.
        outcomes.extend(batch)
    assert (type(outcomes[0]), outcomes[1:]) == (pytracks.Cancelled, [6])


def test_cancelling_a_batch_frees_its_threads():
    cancel = threading.Event()
    with ThreadPoolExecutor(2) as pool, pytest.raises(pytracks.Cancelled):
        batch = pytracks.batch(pytracks.count, [tracks, endless], executor=pool, cancel=cancel, timeout=PATIENCE * 9)
        assert next(batch) == 1
        cancel.set()
        next(batch)


def test_a_seed_can_be_begun_dropped_and_asked_for_again(executor):
    request = {"kind": "lightup", "width": 7, "height": 7, "count": 40, "seed": 3, "executor": executor}
    dropped = pytracks.generate(**request)
    first, again = next(dropped), pytracks.generate(**request)
    assert next(again) == first
    dropped.close()
    assert len(list(again)) == 39


def test_work_that_a_cluster_drops_in_a_restart_is_sent_again(tmp_path):
    with dask_client(tmp_path) as client:
        puzzles = [tracks, *[endless] * 3, light_up]
        batch = pytracks.batch(pytracks.count, puzzles, executor=client.get_executor(), timeout=1)
        assert next(batch) == 1
        client.restart()
        *late, last = batch
    assert (["time limit" in str(error) for error in late], last) == ([True] * 3, 1)


def test_a_broken_pool_gives_an_error_for_each_puzzle():
    with process_pool() as pool:
        pool.submit(exec, "import os; os._exit(1)").exception()
        outcomes = list(pytracks.batch(pytracks.solve, [tracks, light_up], executor=pool))
    assert [(type(outcome), "worker died" in str(outcome)) for outcome in outcomes] == [(errors.LimitReached, True)] * 2


@pytest.mark.parametrize("puzzle", [tracks, light_up], ids=["tracks", "lightup"])
@pytest.mark.parametrize("question", ["solve", "check", "hint", "explain", "grade", "analyze"])
def test_puzzles_and_results_pickle(question, puzzle):
    values = puzzle, getattr(pytracks, question)(puzzle)
    assert pickle.loads(pickle.dumps(values)) == values


@pytest.mark.parametrize(
    "error",
    [errors.ReadError("found x", 3, "a.txt"), *(kind("why") for kind in errors.PytracksError.__subclasses__())],
    ids=repr,
)
def test_errors_pickle(error):
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


def test_threads_get_their_own_answers():
    def work(side):
        return pytracks.count(OPEN_BOARDS[side]), len(set(pytracks.solutions(OPEN_BOARDS[side]))), pytracks.hint(tracks)

    sides = [1, 2, 3, 4] * 8
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(work, sides))
    assert results == [(factorial(side), factorial(side), pytracks.hint(tracks)) for side in sides]


def test_an_unfinished_stream_does_not_block_other_calls():
    stream = pytracks.solutions(endless, timeout=None)
    first = next(stream)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(pytracks.count, tracks).result() == 1
    assert next(stream) != first
    stream.close()


@pytest.mark.parametrize("function", [pytracks.solve, pytracks.grade, pytracks.analyze, pytracks.write])
def test_what_is_not_a_puzzle_is_named(function):
    with pytest.raises(TypeError, match="expected a Tracks or LightUp puzzle"):
        function(["_1", "__"])


def test_a_batch_of_answers_goes_straight_into_a_booklet(tmp_path):
    puzzles = [pytracks.LightUp(["_1"]), pytracks.LightUp(["_2"])]
    pytracks.draw(puzzles, tmp_path / "set.pdf", answers=pytracks.batch(pytracks.solve, puzzles), per_page=1)
    assert (tmp_path / "set.pdf").read_bytes().startswith(b"%PDF")
