"""Whatever stops a command, the work that it has finished is kept; and results stream where they can."""

import json
import os
import signal
import time
from pathlib import Path

import psutil
import pytest
from commands import (
    ENDLESS,
    LIGHT_UP,
    LIGHT_UP_ANSWER,
    PATIENCE,
    TRACKS,
    TRACKS_ANSWER,
    UNREADABLE,
    UNSOLVABLE,
    course,
    finish,
    press_control_c,
    put,
    read_until,
    run,
    started,
    terminal,
    text_of,
)

import pytracks
from pytracks.formats import FORMATS

SIGNALS = pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda it: it.name)
MANY = 10**9


@SIGNALS
@pytest.mark.parametrize("jobs", [[], ["--jobs", 2]], ids=["threads", "processes"])
def test_a_signal_keeps_the_puzzles_solved(number, jobs):
    rest = [TRACKS] * 8000
    put("week.txt", course(LIGHT_UP, UNSOLVABLE, *rest))
    with started("solve", "week.txt", "-o", "answers.txt", *jobs) as child:
        read_until(child.stderr, "no solution")
        for _ in range(2):  # As `timeout` does.
            os.killpg(child.pid, number)
        status, _, err = finish(child)
    assert (status, "interrupted" in err, "Traceback" in err, "died" in err) == (128 + number, True, False, False)
    saved = text_of("answers.txt").replace(TRACKS_ANSWER, TRACKS)
    assert saved == course(LIGHT_UP_ANSWER, UNSOLVABLE, *rest)


def wait_for_a_puzzle(user):
    while read_until(user, f"/{MANY}").endswith(f" 0/{MANY}"):
        pass


@SIGNALS
def test_a_signal_keeps_the_puzzles_generated(number):
    request = ["generate", "lightup", "--size", 7, "--count", MANY, "-o", "set.txt", "--answers", "answers.txt"]
    with terminal() as (user, program), started(*request, stderr=program, env={"TERM": "xterm"}) as child:
        wait_for_a_puzzle(user)
        if number == signal.SIGHUP:
            user.close()  # From now on, every write to the terminal fails.
        os.killpg(child.pid, number)
        assert finish(child).status == 128 + number
    assert [answer.fresh() for answer in pytracks.read("answers.txt")] == pytracks.read("set.txt")


def test_under_nohup_a_hang_up_is_still_ignored():
    def ignore_hang_ups():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    with started("count", put("week.txt", TRACKS + ENDLESS), "--timeout", 2, preexec_fn=ignore_hang_ups) as child:
        read_until(child.stdout, "1\n")
        child.send_signal(signal.SIGHUP)
        assert finish(child)[:2] == (3, "unknown\n")


def test_control_c_keeps_the_solutions_found():
    put("week.txt", course(TRACKS, ENDLESS, LIGHT_UP))
    with terminal() as (user, program):
        arguments = ["solve", "week.txt", "--all", "--timeout", 0, "-o", "week.txt", "--jobs", 1]
        with started(*arguments, stderr=program, env={"TERM": "xterm"}) as child:
            for _ in range(5):
                read_until(user, " 1/3")
            press_control_c(child)
            read_until(user, "there may be more")
            assert finish(child).status == 130
    first, *found, last = pytracks.read("week.txt")
    assert [first, last] == pytracks.parse(TRACKS_ANSWER + LIGHT_UP)
    assert len(set(found)) == len(found) > 0 and pytracks.check(found[-1])


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", "endless.txt", "--all", "--timeout", 0, "--json"],
        ["solve", "endless.txt", "--all", "--timeout", 0, "--to", "facts"],
        ["generate", "lightup", "--size", 7, "--seed", 1, "--count", MANY, "--to", "tatham"],
    ],
    ids=["json", "facts", "generate"],
)
def test_results_stream_until_the_reader_leaves(arguments):
    put("endless.txt", ENDLESS)
    with started(*arguments) as child:
        read_until(child.stdout, "\n")
        child.stdout.close()
        assert (child.wait(PATIENCE), child.stderr.read()) == (141, b"")


def test_an_answer_is_written_before_the_batch_is_over():
    with started("solve", put("week.txt", course(*[LIGHT_UP] * 3000)), "--json") as child:
        first = read_until(child.stdout, "\n")
        press_control_c(child)
        last = finish(child).out.splitlines()[-1]
    assert [json.loads(line)["status"] for line in (first, last)] == ["ok", "interrupted"]


@pytest.mark.parametrize("format", FORMATS)
def test_a_stream_is_the_same_text_as_a_file(format):
    typed = UNREADABLE + UNREADABLE + LIGHT_UP + TRACKS + UNREADABLE + LIGHT_UP
    run("convert", "-", "--to", format, "-o", "file.txt", stdin=typed)
    assert run("convert", "-", "--to", format, stdin=typed).out == text_of("file.txt")


def site(text):
    """The environment of a Python that runs the text as it starts."""
    return {"PYTHONPATH": str(Path(put("site/sitecustomize.py", text)).parent.resolve())}


@pytest.mark.parametrize("module", ["click", "pytracks.cli.batch_run", "pyswip"])
def test_control_c_during_start_up_is_quiet(module):
    pressing = (
        "import signal, sys\n"
        f"sys.addaudithook(lambda event, about: event == 'import' and about[0] == {module!r}"
        " and signal.raise_signal(signal.SIGINT))\n"
    )
    with started("count", put("endless.txt", ENDLESS), env=site(pressing)) as child:
        status, _, err = finish(child)
    assert (status, "Traceback" in err) == (130, False)


def test_workers_are_deaf_on_a_system_without_signal_masks():
    """Only a worker that is idle would print a traceback, so one of the two is left with nothing to do."""
    env = site("import signal\ndel signal.pthread_sigmask\n")
    with started("count", put("week.txt", TRACKS * 2 + ENDLESS), "--jobs", 2, "--timeout", 5, env=env) as child:
        read_until(child.stdout, "1\n1\n")
        for worker in psutil.Process(child.pid).children():
            while "spawn_main" in str(worker.cmdline()) and worker.num_threads() == 1:
                time.sleep(0.02)  # It is still starting.
            worker.send_signal(signal.SIGINT)
        status, _, err = finish(child)
    assert (status, "time limit" in err, "Traceback" in err) == (3, True, False)


def test_a_fault_in_python_has_the_status_of_a_fault_and_names_the_command():
    with started("count", "3x3:i", env=site("import json\njson.loads = None\n")) as child:
        status, _, err = finish(child)
    assert (status, "internal fault in `pytracks count 3x3:i`" in err, "Traceback" in err) == (5, True, False)
