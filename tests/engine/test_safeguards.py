"""The checker stops a wrong answer on every way out, and a stop never cuts a load short."""

import shutil
from pathlib import Path

import pytest
from commands import LIGHT_UP_ID, TRACKS_ID, put, run_apart
from programs import program

import pytracks
from pytracks.engine import runtime

# Each makes the solver hand over its solution without the first mark.
SABOTAGE = {
    "lightup": ("hooks:answer(lightup, board{whites: Whites}, Lights) :-", "Lights"),
    "tracks": ("hooks:answer(tracks, board{cells: Cells}, Pieces) :-", "Pieces"),
}


@pytest.fixture(scope="module")
def broken_solver(tmp_path_factory):
    """A folder in which `python -m pytracks` finds a copy that gives wrong answers."""
    folder = tmp_path_factory.mktemp("broken")
    shutil.copytree(Path(pytracks.__file__).parent, folder / "pytracks", ignore=shutil.ignore_patterns("__pycache__"))
    prolog = shutil.copytree(runtime.source_folder(), folder / "pytracks" / "prolog")
    for kind, (head, marks) in SABOTAGE.items():
        path = prolog / kind / "puzzle.pl"
        assert head in path.read_text()
        path.write_text(path.read_text().replace(head, f"{head.replace(marks, 'Rest')} {marks} = [_, _|Rest],"))
    return folder


@pytest.mark.parametrize("command", ["solve", "solve --all", "explain", "grade", "analyze"])
def test_the_checker_stops_a_wrong_answer(broken_solver, command):
    ran = run_apart(*command.split(), TRACKS_ID, LIGHT_UP_ID, cwd=broken_solver)
    assert (ran.status, ran.err.count("wrong_answer"), "*" in ran.out) == (5, 2, False)


@pytest.mark.parametrize("tier", ["easy", "tricky"])
@pytest.mark.parametrize("kind", SABOTAGE)
def test_the_checker_stops_a_wrong_new_puzzle(broken_solver, kind, tier):
    ran = run_apart("generate", kind, "--size", 7, "--difficulty", tier, "--seed", 1, cwd=broken_solver)
    assert (ran.status, "wrong_answer" in ran.err, ran.out) == (5, True, "")


def test_a_stop_does_not_leave_an_autoloaded_predicate_undefined(tmp_path):
    """The library stops its own worker as it loads, which a time limit does only by chance."""
    stop = ":- thread_self(Worker), jobs:ask_to_stop(Worker, _)."
    put(tmp_path / "stopping.pl", f":- module(stopping, [wanted/0]).\n{stop}\nwanted.\n")
    put(tmp_path / "INDEX.pl", "index(wanted, 0, stopping, stopping).\n")
    text = f"""
        pytracks.count(small)
        prolog("assertz(file_search_path(autoload, '{tmp_path}')), reload_library_index")
        work = "b_setval(job_request, 0), student:wanted, forall(between(1, 3000, _), sleep(0.01))"
        print(len(prolog(f"thread_create(({{work}}), Worker), thread_join(Worker, exception(stopped))")))
        print(prolog("student:wanted"))
    """
    assert program(text) == (0, "1\n[{}]\n", "")
