"""What only a real process shows: Ctrl-C, dead workers, closed pipes and terminals."""

import time
from pathlib import Path

import psutil
import pytest
from commands import (
    ENDLESS,
    LIGHT_UP,
    PATIENCE,
    TRACKS,
    TRACKS_ID,
    course,
    finish,
    open_board,
    press_control_c,
    put,
    read_until,
    run_apart,
    started,
    terminal,
)


def workers_of(child, count):
    for _ in range(PATIENCE * 50):
        found = [process for process in psutil.Process(child.pid).children() if "spawn_main" in str(process.cmdline())]
        if len(found) == count:
            return found
        time.sleep(0.02)
    raise AssertionError(f"expected {count} workers")


@pytest.mark.parametrize("jobs", [1, 2])
def test_control_c_keeps_what_was_finished(jobs):
    puzzles = put("week.txt", course(TRACKS, ENDLESS, ENDLESS, LIGHT_UP))
    with started("count", puzzles, "--timeout", 0, "-j", jobs) as child:
        read_until(child.stdout, "1\n")
        press_control_c(child)
        assert finish(child) == (130, "interrupted\n" * 3, "4 puzzles: 3 interrupted, 1 counted\n")


def test_a_dead_worker_costs_only_its_puzzle():
    puzzles = put("week.txt", course(ENDLESS, ENDLESS, TRACKS, open_board(3)))
    with started("count", puzzles, "--timeout", 0, "--jobs", 2) as child:
        for worker in workers_of(child, 2):
            worker.kill()
        status, out, err = finish(child)
    assert (status, out, err.count("the worker died")) == (3, "unknown\nunknown\n1\n6\n", 2)


def test_workers_do_not_outlive_a_killed_command():
    with started("count", put("week.txt", course(TRACKS, ENDLESS, ENDLESS)), "--timeout", 0, "--jobs", 2) as child:
        read_until(child.stdout, "1\n")
        child.kill()
        # The workers hold the same pipes, which close only when the last has gone.
        assert finish(child)[:2] == (-9, "")


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", [["convert", "--to", "json"], ["print"]])
def test_a_closed_pipe_is_silent(command, unbuffered):
    puzzles = put("many.txt", course(*[TRACKS] * 600))
    with started(*command, puzzles, env={"PYTHONUNBUFFERED": unbuffered}) as child:
        read_until(child.stdout, "\n")
        child.stdout.close()
        assert (child.wait(PATIENCE), child.stderr.read()) == (141, b"")


def test_a_closed_pipe_ends_the_top_level():
    with started("prolog", TRACKS_ID) as child:
        child.stdout.close()
        child.stdin.write(b"print.\n")
        child.stdin.close()
        assert (child.wait(PATIENCE), child.stderr.read()) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("wb") as full:
        ran = run_apart("solve", TRACKS_ID, stdout=full)
    assert ran == (2, "", "pytracks: the output cannot be written: No space left on device\n")


def test_a_terminal_shows_progress_while_one_puzzle_holds_up_the_rest():
    puzzles = put("week.txt", course(TRACKS, ENDLESS))
    with terminal() as (user, program), started("count", puzzles, stderr=program, env={"TERM": "xterm"}) as child:
        read_until(user, "| 1/2 [")
        press_control_c(child)
        assert read_until(user, "2 puzzles:").endswith("   \r2 puzzles:")
        assert finish(child)[:2] == (130, "1\ninterrupted\n")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_told(no_color, coloured):
    with terminal() as (user, program):
        status = run_apart("print", TRACKS_ID, stdout=program, env={"TERM": "xterm", "NO_COLOR": no_color}).status
        assert (status, "\x1b[" in read_until(user, "c4")) == (0, coloured)
