"""A saved state is kept between runs, and nothing that happens to it changes a result."""

import os
import resource
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from commands import LIGHT_UP_ID, TRACKS_ID, finish, put, run, run_apart, started
from programs import program

import pytracks
from pytracks.engine import runtime

ARGUMENTS = ("hint", TRACKS_ID, LIGHT_UP_ID)


@pytest.fixture(scope="module")
def expected():
    return run(*ARGUMENTS)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def compiled(cache):
    return {path: path.stat().st_mtime_ns for path in cache.rglob("*.state")}


def fill(cache, expected):
    assert run_apart(*ARGUMENTS) == expected
    assert len(files := compiled(cache)) == 1
    return files


def test_a_second_run_compiles_nothing(cache, expected):
    files = fill(cache, expected)
    assert (run_apart(*ARGUMENTS), compiled(cache)) == (expected, files)


@pytest.mark.parametrize("damage", [slice(0, None), slice(100_000, None), slice(50_000, 50_100)])
def test_damaged_files_are_made_again(cache, expected, damage):
    [path] = files = fill(cache, expected)
    data = bytearray(path.read_bytes())
    del data[damage]
    path.write_bytes(data)
    for note in cache.rglob("installation"):
        note.write_bytes(note.read_bytes()[:-3])
    assert run_apart(*ARGUMENTS) == expected
    assert len(compiled(cache).items() - files.items()) == len(files) == len(compiled(cache))


def test_a_cache_that_cannot_be_made_is_harmless(cache, expected):
    put(cache, "a file")
    assert run_apart(*ARGUMENTS) == expected


@pytest.mark.parametrize("room", [0, 1500, 200_000])
def test_a_full_disk_leaves_nothing_half_written(cache, expected, room):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    assert run_apart(*ARGUMENTS, preexec_fn=limit_file_size, env={"PYTHONDONTWRITEBYTECODE": "1"}) == expected
    assert (compiled(cache), list(cache.rglob("draft*"))) == ({}, [])
    fill(cache, expected)


def test_a_later_run_reads_no_prolog_source(cache, expected):
    fill(cache, expected)
    text = """
        sources = "source_file(File), File \\\\== ''"
        pytracks.count(small)
        before = len(prolog(sources))
        for kind in ("tracks", "lightup"):
            [puzzle] = pytracks.generate(kind, 6, 6, difficulty="tricky", seed=1)
            for ask in (pytracks.solve, pytracks.check, pytracks.hint, pytracks.explain, pytracks.analyze):
                ask(puzzle)
        print(prolog(sources)[before:], prolog("current_prolog_flag(saved_program, Saved)"))
    """
    assert program(text) == (0, "[] [{'Saved': 'true'}]\n", "")


def test_a_program_may_start_the_engine_first(cache, expected):
    fill(cache, expected)
    assert program("prolog('true'); print(pytracks.count(small))") == (0, "6\n", "")


def test_several_runs_may_fill_it_at_once(cache, expected):
    with ExitStack() as stack:
        children = [stack.enter_context(started(*ARGUMENTS)) for _ in range(3)]
        assert list(map(finish, children)) == [expected] * 3
    assert run_apart(*ARGUMENTS) == expected


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a folder away")
def test_another_users_cache_is_not_used(cache, expected):
    files = fill(cache, expected)
    for path in files:
        os.chown(path.parent, 12345, -1)
        path.write_bytes(b"")
    assert (run_apart(*ARGUMENTS), {path.stat().st_size for path in files}) == (expected, {0})


def test_a_change_in_the_source_is_seen_even_if_its_size_and_date_stay(cache, tmp_path):
    # `python -m` prefers the package in the working folder.
    shutil.copytree(Path(pytracks.__file__).parent, tmp_path / "pytracks", ignore=shutil.ignore_patterns("__pycache__"))
    source = shutil.copytree(runtime.source_folder(), tmp_path / "pytracks" / "prolog") / "lightup" / "puzzle.pl"
    text = source.read_text()
    for word in ("one", "two"):
        source.write_text(f"{text}\n:- format(user_error, {word}, []).\n")
        os.utime(source, (1e9, 1e9))
        assert run_apart("count", LIGHT_UP_ID, cwd=tmp_path) == (0, "1\n", word)
