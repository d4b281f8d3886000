"""Compiled Prolog is kept between runs, and nothing that happens to it changes a result."""

import os
import resource
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from commands import LIGHT_UP_ID, TRACKS_ID, finish, put, run, run_apart, started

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
    return {path: path.stat().st_mtime_ns for path in cache.rglob("*.qlf")}


def fill(cache, expected):
    assert run_apart(*ARGUMENTS) == expected
    if not (files := compiled(cache)):
        from pyswip import Prolog

        assert list(Prolog.query("current_prolog_flag(version, Version), Version >= 90300"))
        pytest.skip("nothing is kept for this version of SWI-Prolog")
    return files


def test_a_second_run_compiles_nothing(cache, expected):
    files = fill(cache, expected)
    assert (run_apart(*ARGUMENTS), compiled(cache)) == (expected, files)


def test_damaged_files_are_made_again(cache, expected):
    files = fill(cache, expected)
    for index, path in enumerate(sorted(files)):
        data = path.read_bytes()
        path.write_bytes([b"", data[: len(data) // 2], data[:200] + bytes(100) + data[300:]][index % 3])
    for note in cache.rglob("installation"):
        note.write_bytes(note.read_bytes()[:-3])
    assert run_apart(*ARGUMENTS) == expected
    assert len(compiled(cache).items() - files.items()) == len(files) == len(compiled(cache))


def test_a_cache_that_cannot_be_made_is_harmless(cache, expected):
    put(cache, "a file")
    assert run_apart(*ARGUMENTS) == expected


@pytest.mark.parametrize("room", [0, 1500, 6000])
def test_a_full_disk_leaves_nothing_half_written(cache, expected, room):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    assert run_apart(*ARGUMENTS, preexec_fn=limit_file_size, env={"PYTHONDONTWRITEBYTECODE": "1"}) == expected
    assert run_apart(*ARGUMENTS) == expected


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
