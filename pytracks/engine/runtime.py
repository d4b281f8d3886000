"""Starts the embedded SWI-Prolog and puts queries to it. This is the only module that imports pyswip."""

from __future__ import annotations

import atexit
import ctypes
import locale
import os
import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import EngineError
from .interrupts import uninterrupted

HOW_TO_INSTALL = """Install SWI-Prolog 9 or later, so that `swipl` is on the PATH:
  Debian, Ubuntu:  sudo apt-get install swi-prolog-nox
  macOS:           brew install swi-prolog
  conda:           conda install -c conda-forge swi-prolog"""

# pyswip crashes if two queries are open at once. A fork waits for the lock, so that no child starts inside one.
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock._at_fork_reinit)  # type: ignore[attr-defined]


def query(goal: str) -> dict[str, Any]:
    """The bindings of the goal's first solution. The goal must be our own text: anything in it runs."""
    # Ctrl-C would leave pyswip with a query open, or the engine half started. Queries are short.
    with _lock, uninterrupted():
        return _ask(_prolog(), goal)


def quoted(text: str) -> str:
    """Any text as a Prolog atom, written in ASCII."""
    return "'" + re.sub(r"[^A-Za-z0-9 _./:-]", lambda match: f"\\x{ord(match[0]):x}\\", text) + "'"


def source_folder() -> Path:
    """The Prolog source: inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "prolog" if (package / "prolog").is_dir() else package.parent / "prolog"


def _ask(prolog: Any, goal: str) -> dict[str, Any]:
    guarded = f'catch(({goal}), Error_, term_string(Error_, Problem)), (var(Problem) -> Problem = "" ; true)'
    solutions = list(prolog.query(guarded, maxresult=1))
    if not solutions or solutions[0]["Problem"]:
        problem = solutions[0]["Problem"].decode(errors="replace") if solutions else "a query failed"
        raise EngineError(f"SWI-Prolog is not working: {problem[:300]}\n{HOW_TO_INSTALL}")
    bindings: dict[str, Any] = solutions[0]
    return bindings


@cache
def _prolog() -> Any:
    library, home = _locate()
    with _environment(LIBSWIPL_PATH=library, SWI_HOME_DIR=home, **_utf8_locale()):
        _initialise(library, home)
        import pyswip

    # pyswip's exit hook crashes on a running Prolog thread, and stalls if another Python thread has queried.
    atexit.unregister(pyswip.core.cleanupProlog)
    _ask(pyswip.Prolog, f"use_module({quoted(str(source_folder() / 'bridge' / 'jobs.pl'))}, []), jobs:prepare")
    return pyswip.Prolog


def _locate() -> tuple[str, str]:
    """The shared library and its home folder. A stale SWI_HOME_DIR would abort the process, so it is ignored."""
    library, home = os.environ.get("LIBSWIPL_PATH", ""), os.environ.get("SWI_HOME_DIR", "")
    if library and home and any(Path(home).glob("boot*.prc")):
        return library, home
    clean = {name: value for name, value in os.environ.items() if name not in ("SWI_HOME_DIR", "SWIPL")}
    clean |= _utf8_locale()
    try:
        report = subprocess.run(
            ["swipl", "--dump-runtime-variables"], env=clean, stdin=subprocess.DEVNULL, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError) as error:
        state = "was not found" if isinstance(error, FileNotFoundError) else "does not start"
        raise EngineError(f"SWI-Prolog {state}. {HOW_TO_INSTALL}") from None
    variables = dict(re.findall(r'(\w+)="(.*)"', os.fsdecode(report.stdout)))
    if not variables.get("PLLIBSWIPL") or int(variables.get("PLVERSION", 0)) < 90000:
        raise EngineError(f"this SWI-Prolog is too old, or has no shared library. {HOW_TO_INSTALL}")
    return variables["PLLIBSWIPL"], variables["PLBASE"]


_arguments: list[object] = []  # Prolog keeps pointers to its command line.


def _initialise(library: str, home: str) -> None:
    """Starts the engine before pyswip can, since pyswip would load the user's init file and packs."""
    words = ["pytracks", "-q", "--no-signals", "--no-tty", "-f", "none", "--no-packs", f"--home={home}"]
    argv = (ctypes.c_char_p * (len(words) + 1))(*map(os.fsencode, words))
    _arguments.append(argv)
    try:
        started = ctypes.CDLL(library, mode=ctypes.RTLD_GLOBAL).PL_initialise(len(words), argv)
    except OSError as error:
        raise EngineError(f"SWI-Prolog cannot be loaded: {error}\n{HOW_TO_INSTALL}") from None
    if not started:
        raise EngineError(f"SWI-Prolog does not start. {HOW_TO_INSTALL}")


def _utf8_locale() -> dict[str, str]:
    """In the C locale, Prolog can neither start in nor load from a folder whose name is not ASCII."""
    return {"LC_ALL": "C.UTF-8"} if locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX") else {}


@contextmanager
def _environment(**settings: str) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in settings}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
