"""Starting SWI-Prolog in awkward surroundings, and stopping it."""

import shutil
import signal
import time
from pathlib import Path

import pytest
from commands import (
    ENDLESS,
    LIGHT_UP,
    LIGHT_UP_ANSWER,
    TRACKS,
    TRACKS_ANSWER,
    TRACKS_ID,
    course,
    open_board,
    put,
    run,
    run_apart,
)

import pytracks
from pytracks.engine import runtime
from pytracks.engine.interrupts import uninterrupted

SOLVED = (0, course(TRACKS_ANSWER), "")
NO_PROLOG = {"PATH": "", "LIBSWIPL_PATH": "", "SWI_HOME_DIR": ""}


def test_the_engine_works_after_a_time_out():
    endless, tracks = pytracks.parse(ENDLESS + TRACKS)
    for timeout in (1e-6, 0.01, 0.2):
        with pytest.raises(pytracks.LimitReached, match="time limit"):
            pytracks.count(endless, timeout=timeout)
        assert pytracks.count(tracks) == 1


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    "large",
    [open_board(400), "size 500x500\n" + ("X" * 500 + "\n") * 500],
    ids=["in solving", "in reading the request"],
)
def test_a_stack_overflow_costs_only_its_puzzle(monkeypatch, large, jobs):
    monkeypatch.setenv("PYTRACKS_MEMORY_MB", "12")
    status, out, err = run("solve", "-", "--jobs", jobs, stdin=course(TRACKS, large, LIGHT_UP))
    assert (status, out == course(TRACKS_ANSWER, large, LIGHT_UP_ANSWER)) == (3, True)
    assert "<stdin>:8: the memory limit was reached" in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_memory_setting_is_bad_usage(monkeypatch, jobs):
    monkeypatch.setenv("PYTRACKS_MEMORY_MB", "2GB")
    message = "pytracks: PYTRACKS_MEMORY_MB is '2GB', expected a number of megabytes, at least 8\n"
    assert run("solve", TRACKS_ID, TRACKS_ID, "--jobs", jobs) == (2, "", message)


@pytest.mark.parametrize(
    "arguments",
    [["solve", TRACKS_ID], ["check", TRACKS_ID, TRACKS_ID, "--jobs", 2], ["generate", "tracks", "--size", 5]],
)
def test_without_prolog_commands_say_how_to_install_it(arguments):
    status, out, err = run_apart(*arguments, env=NO_PROLOG)
    assert (status, out, err.count("SWI-Prolog was not found"), "apt-get install" in err) == (4, "", 1, True)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [(["--help"], "generate"), (["convert", TRACKS_ID, "--to", "text"], TRACKS), (["print", TRACKS_ID], "╔")],
    ids=["help", "convert", "print"],
)
def test_some_commands_need_no_prolog(arguments, shown):
    status, out, _ = run_apart(*arguments, env=NO_PROLOG)
    assert (status, shown in out) == (0, True)


def test_a_library_that_cannot_be_loaded(tmp_path):
    library = put(tmp_path / "boot.prc", "not a library")
    status, _, err = run_apart("solve", TRACKS_ID, env={"LIBSWIPL_PATH": library, "SWI_HOME_DIR": str(tmp_path)})
    assert (status, err.startswith("pytracks: SWI-Prolog cannot be loaded")) == (4, True)


def test_the_users_init_file_and_a_stale_home_are_ignored(tmp_path):
    for name in ("swi-prolog/init.pl", ".config/swi-prolog/init.pl", ".swiplrc"):
        put(tmp_path / name, ":- writeln(hello), set_prolog_flag(double_quotes, codes).\n")
    env = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "SWI_HOME_DIR"), str(tmp_path))
    assert run_apart("solve", TRACKS_ID, env=env) == SOLVED


@pytest.mark.parametrize("name", ["пазлы ♞", 'it\'s "a\\b" %p ~w'])
@pytest.mark.parametrize("locale", ["C", "C.UTF-8", "not_INSTALLED.UTF-8"])
def test_installed_and_run_in_an_awkward_folder(tmp_path, name, locale):
    # `python -m` prefers the package in the working folder.
    folder = tmp_path / name
    shutil.copytree(Path(pytracks.__file__).parent, folder / "pytracks", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(runtime.source_folder(), folder / "pytracks" / "prolog", dirs_exist_ok=True)
    assert run_apart("solve", put(folder / f"{name}.txt", TRACKS), cwd=folder, env={"LC_ALL": locale}) == SOLVED


@pytest.mark.parametrize(("command", "status"), [("solve", 0), ("check", 1), ("repl", 0)])
def test_nothing_in_a_puzzle_file_runs(tmp_path, command, status):
    goal = f"open('{tmp_path / 'ran'}', write, Stream), close(Stream)"
    text = f":- {goal}.\n:- initialization(({goal})).\n?- {goal}.\nsize(2,2).\nwall(1,1) :- {goal}.\n"
    ran = run(command, put(tmp_path / "board.pl", text), stdin="solve.\n")
    assert (ran.status, (tmp_path / "ran").exists()) == (status, False)


@pytest.mark.parametrize(("presses", "steps"), [(1, ["begun", "ended"]), (2, ["begun"])])
def test_only_a_first_control_c_waits(presses, steps):
    taken = []
    with pytest.raises(KeyboardInterrupt), uninterrupted():
        taken.append("begun")
        for _ in range(presses):
            signal.raise_signal(signal.SIGINT)
            time.sleep(0.15)  # Sooner, it would be taken for an echo of the first.
        taken.append("ended")
    assert (taken, signal.getsignal(signal.SIGINT)) == (steps, signal.default_int_handler)
