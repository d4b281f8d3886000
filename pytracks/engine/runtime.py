"""Starts the embedded SWI-Prolog and calls its predicates. This is the only module that imports pyswip."""

from __future__ import annotations

import atexit
import ctypes
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import EngineError, InternalError
from .installation import HOW_TO_INSTALL, Installation, find_installation, utf8_locale
from .interrupts import uninterrupted
from .saved_state import saved_state

# A fork waits for the lock, so that no child is left with an engine half started.
_starting = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_starting.acquire,
        after_in_parent=_starting.release,
        after_in_child=_starting._at_fork_reinit,  # type: ignore[attr-defined]
    )


def call(name: str, *arguments: int | str, replies: bool = False) -> str:
    """Calls a predicate of prolog/bridge/jobs.pl. If it `replies`, a further argument gives the text returned.

    Arguments go as data, and are never read as Prolog. Threads may call at the same time, which they could not
    through pyswip's `Prolog.query`: one that waited for its job would hold up all the others.
    """
    with _starting:
        core = _pyswip_core()
    with _foreign_frame(core):
        arity = len(arguments) + replies
        first = core.PL_new_term_refs(arity)
        for term, argument in enumerate(arguments, first):
            if isinstance(argument, int):
                core.PL_put_integer(term, argument)
            else:
                encoded = argument.encode()
                core.PL_put_chars(term, core.PL_STRING | core.REP_UTF8, len(encoded), encoded)
        if not core.PL_call_predicate(None, core.PL_Q_NODEBUG, core.PL_predicate(name, arity, "jobs"), first):
            raise InternalError(f"internal fault: the engine could not carry out {name}/{arity}")
        reply = ctypes.c_char_p(b"")
        if replies:
            core.PL_get_chars(first + arity - 1, ctypes.byref(reply), core.CVT_STRING | core.REP_UTF8)
        return (reply.value or b"").decode()


def quoted(text: str) -> str:
    """Any text as a Prolog atom, written in ASCII on one line."""
    return "'" + re.sub(r"[^A-Za-z0-9 _./:-]", lambda match: f"\\x{ord(match[0]):x}\\", text) + "'"


def source_folder() -> Path:
    """The Prolog source: inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "prolog" if (package / "prolog").is_dir() else package.parent / "prolog"


@contextmanager
def _foreign_frame(core: Any) -> Iterator[None]:
    """Lends this thread a Prolog engine if it has none, and afterwards frees all that the block made in Prolog."""
    lent = core.PL_thread_self() < 0
    if lent and core.PL_thread_attach_engine(None) < 0:
        raise MemoryError
    frame = core.PL_open_foreign_frame()
    try:
        with core.PL_STRINGS_MARK():
            yield
    finally:
        core.PL_discard_foreign_frame(frame)
        if lent:
            core._lib.PL_thread_destroy_engine()


@cache
def _pyswip_core() -> Any:
    """pyswip's binding of the foreign interface, once the engine has started and holds the solver."""
    with uninterrupted():
        installation = find_installation()
        entry = source_folder() / "bridge" / "jobs.pl"
        state = saved_state(installation, entry, source_folder())
        with _environment(LIBSWIPL_PATH=installation.library, SWI_HOME_DIR=installation.home, **utf8_locale()):
            _initialise(installation, state)
            pyswip = _imported_pyswip()
        # The state goes unused if the program has started the engine already.
        goal = f"(current_predicate(jobs:prepare/0) -> true ; use_module({quoted(entry.as_posix())}, [])), jobs:prepare"
        if failures := list(pyswip.Prolog.query(f"catch(({goal}, fail), Error, term_string(Error, Problem))")):
            problem = failures[0]["Problem"].decode(errors="replace")
            raise EngineError(f"SWI-Prolog is not working: {problem[:300]}\n{HOW_TO_INSTALL}")
    return pyswip.core


_arguments: list[object] = []  # Prolog keeps pointers to its command line.


def _initialise(installation: Installation, state: Path | None) -> None:
    """Starts the engine before pyswip can, since pyswip would load the user's init file and packs."""
    words = ["pytracks", *(["-x", str(state)] if state else [])]
    words += ["-q", "--no-signals", "--no-tty", "-f", "none", "--no-packs", f"--home={installation.home}"]
    argv = (ctypes.c_char_p * (len(words) + 1))(*map(os.fsencode, words))
    _arguments.append(argv)
    try:
        started = ctypes.CDLL(installation.library, mode=ctypes.RTLD_GLOBAL).PL_initialise(len(words), argv)
    except OSError as error:
        raise EngineError(f"SWI-Prolog cannot be loaded: {error}\n{HOW_TO_INSTALL}") from None
    if not started:
        raise EngineError(f"SWI-Prolog does not start. {HOW_TO_INSTALL}")


def _imported_pyswip() -> Any:
    # On import, pyswip encodes the command line as UTF-8, which it need not be. The engine has no use for it.
    arguments, sys.argv = sys.argv, ["pytracks"]
    try:
        import pyswip
    finally:
        sys.argv = arguments
    atexit.unregister(pyswip.core.cleanupProlog)  # It crashes on a running Prolog thread.
    return pyswip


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
