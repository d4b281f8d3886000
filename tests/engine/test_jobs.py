"""Jobs: cancelling, faults, and several threads."""

import json
import threading
import time
from contextlib import closing
from math import factorial

import pytest
from commands import PATIENCE

import pytracks
from pytracks.engine import jobs, runtime, threaded
from pytracks.engine.cores import allowed_cores
from pytracks.engine.interrupts import Stop


def counting(side):
    return f"request(lightup,count(lightup([size({side},{side})]),inf))"


def counted(side):
    return [["count", f"{factorial(side):x}"], jobs.Ending()]


ENDLESS = counting(30)


def prolog(goal):
    from pyswip import Prolog

    return list(Prolog.query(goal))


def busy_threads():
    """Waits for the workers of jobs that have ended to go, but for those that are kept for the next job."""
    idle = 1 + sum(map(len, threaded._idle.values()))
    deadline = time.monotonic() + PATIENCE
    while (threads := len(prolog("thread_property(_, id(Id))"))) > idle and time.monotonic() < deadline:
        time.sleep(0.01)
    return threads - idle


@pytest.mark.parametrize("threads", [1, 3])
def test_cancelling_stops_the_work(threads):
    list(jobs.run([counting(1)], None))
    cancel = threading.Event()
    threading.Timer(0.3, cancel.set).start()
    with pytest.raises(pytracks.Cancelled), jobs.threads(threads):
        list(jobs.run([ENDLESS] * 4, None, cancel))
    assert busy_threads() == 0


def test_nothing_comes_after_a_cancellation():
    cancel = threading.Event()
    events = jobs.run([counting(1)] * 3, None, cancel)
    next(events)
    cancel.set()
    for stopped in (events, jobs.run([counting(1)], None, cancel)):
        with pytest.raises(pytracks.Cancelled):
            next(stopped)


def test_threads_keep_the_order_and_each_request_its_own_time():
    with jobs.threads(3):
        events = list(jobs.run([ENDLESS, counting(4), ENDLESS, *map(counting, [3, 2, 1] * 100)], 1))
    late = [type(events.pop(index).error) for index in (3, 0)]
    assert (late, events) == ([pytracks.LimitReached] * 2, counted(4) + (counted(3) + counted(2) + counted(1)) * 100)
    assert busy_threads() == 0


def test_a_stop_hands_over_what_another_thread_has_finished():
    stop, events = Stop(), []

    def requests():
        yield from (ENDLESS, counting(3))
        # Spaces fill the job's queue, so the next is not asked for until the one before it has begun.
        for _ in range(3):
            yield counting(1) + " " * 300_000
        stop.set()

    with pytest.raises(pytracks.Cancelled), jobs.threads(2):
        events.extend(jobs.run(requests(), None, stop))
    assert (type(events[0].error), events[1:3]) == (pytracks.Cancelled, counted(3))


def test_single_calls_share_a_worker_but_not_one_that_was_stopped():
    def workers():
        return prolog("jobs:worker(Job, _, _)")

    list(jobs.run([counting(1)], None))
    before = workers()
    assert [list(jobs.run([counting(side)], None)) for side in (2, 3)] == [counted(2), counted(3)]
    assert workers() == before
    list(jobs.run([ENDLESS], 0.05))
    assert len(workers()) == len(before) - 1
    assert list(jobs.run([counting(3)], None)) == counted(3)


def test_one_job_does_not_hold_up_the_calls_of_another():
    with closing(jobs.run([counting(2), ENDLESS], None)) as events:
        next(events)
        assert list(jobs.run([counting(3)], None)) == counted(3)


@pytest.mark.parametrize(
    ("request_text", "cause"),
    [
        ("request(lightup,count(lightup([size(2,_)]),inf))", "instantiation_error"),
        ("request(lightup,no_such_task)", "it failed"),
        ("request(lightup,count(", "syntax_error"),
    ],
)
def test_a_fault_has_its_own_status_names_the_request_and_costs_no_other(request_text, cause):
    ending, *rest = jobs.run([request_text, counting(2)], None)
    assert isinstance(ending.error, pytracks.EngineError) and ending.error.status == 5
    assert request_text in str(ending.error) and cause in str(ending.error)
    assert rest == counted(2)


def test_any_text_is_quoted_as_one_atom():
    text = "'), halt, ('\\x41\\ \"%p\" ~w\n♞"
    list(jobs.run([counting(1)], None))
    assert prolog(f"atom_codes({runtime.quoted(text)}, Codes)") == [{"Codes": list(map(ord, text))}]


@pytest.mark.parametrize(
    ("groups", "files", "most"),
    [
        ("0::/", {"cpu.max": "100000 100000\n"}, 1),
        ("0::/a/b", {"a/cpu.max": "50000 100000\n", "a/b/cpu.max": "max 100000\n"}, 1),
        ("0::/a", {"a/cpu.max": "150000 100000\n"}, 2),
        ("0::/a", {"a/cpu.max": "max 100000\n"}, 8),
        ("2:cpu,cpuacct:/a", {"cpu,cpuacct/cpu.cfs_quota_us": "300\n", "cpu,cpuacct/cpu.cfs_period_us": "100\n"}, 3),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100\n"}, 8),
        ("", {}, 8),
    ],
)
def test_the_cores_allowed_follow_affinity_and_quota(tmp_path, monkeypatch, groups, files, most):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(8)), raising=False)
    for name, text in {"../../../proc/self/cgroup": groups, **files}.items():
        path = (tmp_path / "sys/fs/cgroup" / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    assert allowed_cores(tmp_path) == most


def test_any_reply_reaches_python_as_it_was():
    list(jobs.run([counting(1)], None))
    texts = ["", "plain", 'a "quote" and a \\', "\a\v\x1b\n\x7f", "nul\0", "♞ 🚂"]
    answer = "[light(1,2),light(3,4),cell(1,1,cert(ne)),cell(1,2,cert(sw)),light(a,1),f(-7,[],1.5)]"
    term = f"[{','.join(map(runtime.quoted, texts))},{answer}]"
    [found] = prolog(
        f"findall(Code, (json_text:json_text({term}, Text), string_codes(Text, All), member(Code, All)), Codes)"
    )
    pieces = [["cell", 1, 1, ["cert", "ne"]], ["cell", 1, 2, ["cert", "sw"]]]
    expected = [*texts, [["light", 1, 2], ["light", 3, 4], *pieces, ["light", "a", 1], ["f", -7, [], "1.5"]]]
    assert json.loads("".join(map(chr, found["Codes"])), strict=False) == expected
