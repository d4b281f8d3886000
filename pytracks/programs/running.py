"""Runs programs side by side, each time in a fresh folder."""

from __future__ import annotations

import json
import os
import re
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Literal

from ..errors import Cancelled, InvalidPuzzle
from .command import Command

DEFAULT_MEMORY = 2_000  # Megabytes.
MOST_OUTPUT = 10_000_000
LARGEST_PROGRAM = 100_000_000

_ERROR_BYTES, _ERROR_LINES = 2_000, 10


@dataclass(frozen=True)
class Run:
    """How a run ended. `answer` is what the program handed back, and `errors` is the end of its error output."""

    ending: Literal["ended", "too slow", "crashed"]
    reason: str = ""
    status: int = 0
    seconds: float = 0.0
    answer: bytes = b""
    errors: str = ""


class Runner:
    """Runs up to `jobs` programs at once. `close` ends those that are still running."""

    def __init__(self, command: Command, suffix: str, timeout: float | None, memory: int | None, jobs: int) -> None:
        if os.name != "posix":
            raise InvalidPuzzle("running programs needs Linux or macOS; on Windows, use WSL")
        self._command, self._suffix = command, suffix
        self._limits = {"timeout": timeout, "memory": memory and memory * 2**20, "most_output": MOST_OUTPUT}
        self._threads = ThreadPoolExecutor(jobs)
        self._wardens: dict[int, _Warden] = {}  # One for each thread.
        self._lock, self._is_closed = threading.Lock(), False

    def submit(self, program: Path, puzzle: str) -> Future[Run]:
        return self._threads.submit(self._run, program, puzzle)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for warden in self._wardens.values():
                warden.dismiss()
        self._threads.shutdown(cancel_futures=True)
        for warden in self._wardens.values():
            warden.wait()

    def _run(self, program: Path, puzzle: str) -> Run:
        with tempfile.TemporaryDirectory(prefix="pytracks-", ignore_cleanup_errors=True) as outer:
            folder, output, errors = (Path(outer).resolve() / name for name in ("run", "output", "errors"))
            try:
                paths = {"folder": folder, "program": _copied(program, folder)}
            except (OSError, RecursionError) as error:
                return Run("crashed", f"it could not be copied: {getattr(error, 'strerror', None) or 'a file in it'}")
            paths |= {name: _unused(folder, name, self._suffix) for name in ("puzzle", "answer")}
            paths["puzzle"].write_text(puzzle, encoding="utf-8")
            order = {"words": self._command.words(paths), "environment": _bare_environment(folder), **self._limits}
            reply = self._ask(order | {"folder": folder, "output": output, "errors": errors, "answer": paths["answer"]})
            answer = _content(paths["answer"], MOST_OUTPUT) if self._command.uses("answer") else b""
            last_errors = _content(errors, _ERROR_BYTES).decode(errors="replace").replace(f"{folder}/", "")
            ending, reason = _ending(reply)
            if ending == "ended" and not answer.strip():
                answer = _content(output, MOST_OUTPUT)
            shown_errors = "\n".join(last_errors.strip().splitlines()[-_ERROR_LINES:])
            return Run(ending, reason, reply["status"], reply["seconds"], answer, shown_errors)

    def _ask(self, order: dict[str, Any]) -> dict[str, Any]:
        thread = threading.get_ident()
        with self._lock:
            if self._is_closed:
                raise Cancelled("cancelled")
            if thread not in self._wardens or self._wardens[thread].has_ended:
                self._wardens[thread] = _Warden()
            warden = self._wardens[thread]
            warden.send(order)
        reply = warden.reply()
        if reply["ending"] == "cancelled":
            raise Cancelled("cancelled")
        return reply


class _Warden:
    """The process that runs warden.py. It is in a session of its own, so that Ctrl-C reaches only us."""

    def __init__(self) -> None:
        words = [sys.executable, "-I", "-S", str(Path(__file__).with_name("warden.py"))]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            words, stdin=pipe, stdout=pipe, env=_bare_environment(), start_new_session=True
        )
        assert self._process.stdin and self._process.stdout
        self._orders, self._replies = self._process.stdin, self._process.stdout

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def send(self, order: dict[str, Any]) -> None:
        with suppress(OSError):
            self._orders.write(json.dumps(order, default=str).encode() + b"\n")
            self._orders.flush()

    def reply(self) -> dict[str, Any]:
        group, ending = (json.loads(self._replies.readline() or "null") for _ in range(2))
        if ending:
            return dict(ending)
        if group:  # The program has killed its warden.
            with suppress(OSError):
                os.killpg(group, signal.SIGKILL)
        self.dismiss()
        self.wait()
        return {"ending": "unwatched", "reason": "", "status": 0, "seconds": 0.0}

    def dismiss(self) -> None:
        with suppress(OSError):
            self._orders.close()

    def wait(self) -> None:
        self._process.wait()
        self._replies.close()


def _ending(reply: dict[str, Any]) -> tuple[Literal["ended", "too slow", "crashed"], str]:
    match reply["ending"]:
        case "too slow":
            return "too slow", f"it was stopped after {reply['seconds']:.1f} s"
        case "flooded":
            return "crashed", f"it wrote more than the limit of {MOST_OUTPUT // 1_000_000} MB"
        case "not started":
            return "crashed", f"it could not be started: {reply['reason']}"
        case "unwatched":
            return "crashed", "the process that watched it was killed"
    if reply["status"] < 0:
        return "crashed", f"it was ended by a signal: {signal.strsignal(-reply['status'])}"
    return "ended", ""


def _bare_environment(folder: Path | None = None) -> dict[str, str]:
    places = {"HOME": str(folder), "TMPDIR": str(folder)} if folder else {}
    return {"PATH": os.environ.get("PATH", os.defpath), "LANG": "C.UTF-8", **places}


def obstacle(program: Path) -> str:
    """Why the program cannot be run, if that is plain before it is copied."""
    try:
        size = sum(file.lstat().st_size for file in _files(program)) if program.is_dir() else program.stat().st_size
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    if size > LARGEST_PROGRAM:
        return f"is larger than the limit of {LARGEST_PROGRAM // 1_000_000} MB"
    return "" if size else "is empty"


def _files(folder: Path) -> Iterator[Path]:
    return (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def _copied(program: Path, folder: Path) -> Path:
    """A folder's files go straight into the run's. A file gets a plain name, in case a shell is given it."""
    if program.is_dir():
        shutil.copytree(program, folder, symlinks=True)
        folder.chmod(stat.S_IRWXU)
        return folder
    folder.mkdir()
    copy = folder / re.sub(r"[^\w.-]", "_", program.name)
    shutil.copyfile(program, copy)
    copy.chmod(stat.S_IRWXU)
    return copy


def _unused(folder: Path, name: str, suffix: str) -> Path:
    """A student may have a `puzzle.pl` or an `answer.txt` of their own."""
    paths = (folder / f"{name}{number or ''}{suffix}" for number in count())
    return next(path for path in paths if not os.path.lexists(path))


def _content(path: Path, most: int) -> bytes:
    """The end of a plain file. A program may have put a link or a pipe in its place."""
    with suppress(OSError):
        if stat.S_ISREG((status := path.lstat()).st_mode):
            with path.open("rb") as file:
                file.seek(max(status.st_size - most, 0))
                return file.read(most)
    return b""
