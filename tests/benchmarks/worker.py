"""Runs a solver in a process of its own. CaDiCaL cannot be interrupted, so the limit is kept by killing the process."""

import multiprocessing
import re
import signal
from contextlib import suppress
from pathlib import Path

from pytracks import LightUp, Tracks

from .solvers import Answer, ask

_WARM_UP = {"tracks": Tracks((1, 1), (2,), ("══",)), "lightup": LightUp(("_1",))}


class Worker:
    """`megabytes` is the peak resident memory of its processes so far, or 0 where the system does not tell."""

    def __init__(self, solver, kinds):
        self.megabytes = 0.0
        self._solver, self._kinds = solver, kinds
        self._process = self._pipe = None

    def ask(self, puzzle, most, limit):
        if not self._process:
            self._start()
        self._pipe.send((puzzle, most))
        try:
            if self._pipe.poll(limit):
                return self._pipe.recv()
            answer = Answer(None)
        except (EOFError, ConnectionError):
            answer = Answer(None, crashed=True)
        self.close()
        return answer

    def close(self):
        if self._process:
            self.megabytes = max(self.megabytes, _peak_megabytes(self._process.pid))
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _start(self):
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._solver, self._kinds, theirs), daemon=True)
        self._process.start()
        theirs.close()
        try:
            self._pipe.recv()
        except EOFError:
            raise RuntimeError(f"{self._solver} did not start; its own error is above") from None


def _serve(solver, kinds, pipe):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for kind in kinds:
        ask(solver, _WARM_UP[kind], 1)  # Imports and the engine's start belong to no puzzle.
    pipe.send("ready")
    with suppress(EOFError):
        while True:
            pipe.send(ask(solver, *pipe.recv()))


def _peak_megabytes(pid):
    """Read from /proc, since getrusage would count the memory of the process that started this one."""
    with suppress(OSError):
        if peak := re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text()):
            return int(peak[1]) * 1024 / 1e6
    return 0.0
