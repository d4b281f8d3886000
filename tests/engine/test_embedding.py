"""Programs that hold the engine: threads, forks, exits and other places to find SWI-Prolog."""

import shutil
import subprocess
from pathlib import Path
from textwrap import dedent

import pytest
from commands import put
from programs import program

from pytracks.engine.installation import find_installation

NO_PROLOG = {"PATH": "", "LIBSWIPL_PATH": "", "SWI_HOME_DIR": ""}


def test_a_thread_leaves_no_engine_behind():
    text = """
        pytracks.count(small)
        for _ in range(20):
            thread = threading.Thread(target=pytracks.count, args=[small])
            thread.start()
            thread.join()
        deadline = time.monotonic() + 10
        while (engines := len(prolog("thread_property(_, id(Id))"))) > 2 and time.monotonic() < deadline:
            time.sleep(0.01)
        print(engines)
    """
    assert program(text) == (0, "2\n", "")  # The main thread, and the worker that waits for the next call.


def test_a_command_line_that_is_not_utf8_does_not_stop_the_start():
    assert program(r"sys.argv.append('caf\udce9'); print(pytracks.count(small))") == (0, "6\n", "")


def test_the_thread_that_started_the_engine_may_end():
    text = """
        for _ in range(3):
            thread = threading.Thread(target=lambda: print(pytracks.count(small)))
            thread.start()
            thread.join()
        print(pytracks.count(small))
    """
    assert program(text) == (0, "6\n" * 4, "")


def test_a_program_exits_with_a_held_iterator_and_a_busy_daemon():
    text = """
        held = pytracks.solutions(endless)
        next(held)
        # A function of this program would keep the iterator alive, and it is the last to be closed that hung.
        threading.Thread(target=pytracks.count, args=[endless], daemon=True).start()
        time.sleep(0.2)
    """
    assert program(text) == (0, "", "")


def test_an_iterator_may_be_held_across_a_fork():
    text = """
        import multiprocessing, os
        held = pytracks.solutions(endless)
        first = next(held)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            print(pool.map(pytracks.count, [small] * 2), flush=True)
        if not os.fork():
            held.close()
            sys.exit()
        print(os.wait()[1], next(held) != first)
    """
    assert program(text) == (0, "[6, 6]\n0 True\n", "")


def test_a_stop_that_comes_as_a_worker_ends_is_silent():
    """A thread that waits at its last moment is the only way to meet this race every time."""
    text = """
        pytracks.count(small)
        prolog("thread_create(thread_get_message(_), T, [detached(true)]), jobs:ask_to_stop(T, _), sleep(0.2)")
    """
    assert program(text) == (0, "", "")


def test_a_program_may_have_a_pyswip_query_of_its_own_open():
    text = """
        pytracks.count(small)
        from pyswip import Prolog
        print([pytracks.count(small, limit=answer["N"]) for answer in Prolog.query("between(1, 3, N)")])
    """
    assert program(text) == (0, "[1, 2, 3]\n", "")


def linked_home(folder):
    """A new name for the home folder of the real engine."""
    folder.mkdir(parents=True)
    for entry in Path(find_installation().home).iterdir():
        if entry.name != "bin":
            (folder / entry.name).symlink_to(entry)
    return folder


def link_library(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(find_installation().library)


def test_the_engine_is_found_through_the_windows_registry(tmp_path):
    home = linked_home(tmp_path / "Program Files" / "swipl")
    link_library(home / "bin" / "libswipl.dll")
    registry = f"""
        from contextlib import nullcontext
        HKEY_LOCAL_MACHINE = "machine"
        def OpenKey(*path):
            return nullcontext(path)
        def QueryValueEx(key, name):
            return {{("machine", r"Software\\SWI\\Prolog", "home"): ({str(home)!r}, 1)}}[(*key, name)]
    """
    put(tmp_path / "winreg.py", dedent(registry))
    text = f"sys.path.append({str(tmp_path)!r}); print(pytracks.count(small))"
    assert program(text, NO_PROLOG) == (0, "6\n", "")


@pytest.mark.parametrize(
    ("bundle", "library", "home"),
    [
        ("Applications/SWI-Prolog.app/Contents", "Frameworks/libswipl.9.dylib", "swipl"),
        ("Applications/SWI-Prolog.app/Contents", "Frameworks/libswipl.9.dylib", "Resources/swipl"),
        ("Applications/swipl-win.app/Contents", "Frameworks/libswipl.10.dylib", "Resources/swipl"),
        ("Library/Frameworks/swipl.framework/Versions/A", "swipl", "Resources/swipl"),
    ],
)
def test_the_engine_is_found_where_a_macos_installer_puts_it(tmp_path, bundle, library, home):
    linked_home(tmp_path / bundle / home)
    link_library(tmp_path / bundle / library)
    text = f"""
        from pytracks.engine import installation
        installation.MACOS_DISK = installation.Path({str(tmp_path)!r})
        print(pytracks.count(small))
    """
    assert program(text, NO_PROLOG) == (0, "6\n", "")


def test_the_install_help_covers_windows():
    status, _, err = program("pytracks.count(small)", NO_PROLOG)
    assert (status, "Windows:" in err) == (1, True)


def test_setup_accepts_an_engine_without_its_extra_packages(tmp_path):
    """The rest of the PATH is empty, so a refusal could install nothing."""
    hide = "abolish(user:file_search_path/2), dynamic(user:file_search_path/2)"
    wrapper = put(tmp_path / "swipl", f"#!/bin/sh\nexec '{shutil.which('swipl')}' -g '{hide}' \"$@\"\n")
    Path(wrapper).chmod(0o755)
    command = ["/bin/sh", Path(__file__).parents[2] / "setup.sh", "swi-prolog"]
    assert subprocess.run(command, env={"PATH": str(tmp_path)}, cwd=tmp_path, capture_output=True).returncode == 0
