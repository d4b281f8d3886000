"""A script that runs one program at a time, and ends every process that the program started.

It reads an order as a line of JSON, and replies with two: the program's process id, and then how it ended. When its
input closes, it ends the run in hand and exits. It is a process of its own so that it can adopt orphans, and know that
they all belong to one run. It imports nothing of pytracks.
"""

from __future__ import annotations

import ctypes
import json
import os
import resource
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

Order = dict[str, Any]

_PR_SET_CHILD_SUBREAPER = 36
_LOOK_SECONDS = 0.05
_LARGEST_FILE = 200_000_000


def main() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    child_ended, wake_up = os.pipe()
    os.set_blocking(wake_up, False)
    signal.set_wakeup_fd(wake_up, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    with suppress(BrokenPipeError):
        for line in sys.stdin:
            _reply(_run(json.loads(line), child_ended))


def _reply(reply: object) -> None:
    os.write(sys.stdout.fileno(), json.dumps(reply).encode() + b"\n")


def _run(order: Order, child_ended: int) -> Order:
    start = time.monotonic()
    try:
        with Path(order["output"]).open("wb") as output, Path(order["errors"]).open("wb") as errors:
            program = subprocess.Popen(
                order["words"],
                cwd=order["folder"],
                env=order["environment"],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                start_new_session=True,
                preexec_fn=lambda: _set_limits(order["memory"]),
            )
    except OSError as error:
        _reply(None)
        return {"ending": "not started", "reason": error.strerror, "status": 0, "seconds": 0.0}
    try:
        _reply(program.pid)
        ending = _wait(program, order, start, child_ended)
        seconds = time.monotonic() - start
    finally:
        _end_all(program)
    return {"ending": ending, "reason": "", "status": program.returncode, "seconds": seconds}


def _set_limits(memory: int | None) -> None:
    # Java and Go reserve far more addresses than they use, so the limit is on data and not on the address space.
    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: _LARGEST_FILE, resource.RLIMIT_DATA: memory}
    for which, most in limits.items():
        if most is not None:
            with suppress(ValueError, OSError):  # A lower limit is in force already.
                resource.setrlimit(which, (most, most))


def _wait(program: subprocess.Popen[bytes], order: Order, start: float, child_ended: int) -> str:
    while True:
        has_ended = program.poll() is not None
        if sum(map(_size, (order["output"], order["errors"], order["answer"]))) > order["most_output"]:
            return "flooded"
        if has_ended:
            return "ended"
        if order["timeout"] is not None and time.monotonic() - start >= order["timeout"]:
            return "too slow"
        ready, _, _ = select.select([child_ended, sys.stdin.fileno()], [], [], _LOOK_SECONDS)
        if sys.stdin.fileno() in ready:
            return "cancelled"
        if ready:
            os.read(child_ended, 4096)


def _size(path: str) -> int:
    try:
        return os.lstat(path).st_size
    except OSError:
        return 0


def _end_all(program: subprocess.Popen[bytes]) -> None:
    """A process that has left the program's group becomes our child when its parent ends, and is ended in its turn."""
    with suppress(OSError):
        os.killpg(program.pid, signal.SIGKILL)
    program.wait()
    with suppress(ChildProcessError):
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for child in _children():
                    with suppress(OSError):
                        os.kill(child, signal.SIGKILL)
                time.sleep(0.001)


def _children() -> list[int]:
    children = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            # The parent is the second field after the name, which is in brackets and may hold anything.
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                children.append(int(status.parent.name))
    return children


if __name__ == "__main__":
    main()
