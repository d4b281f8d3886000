"""Ways to run pytracks as a user does, and small puzzles to run it on."""

import json
import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from pytracks.cli import main

PYTRACKS = [sys.executable, "-m", "pytracks"]
PATIENCE = 60  # Seconds. Only a test that has already failed waits this long.

TRACKS_ID = "4x4:d5h9b,1,S3,2,0,0,S2,2,2"
TRACKS = "size 4x4\n1 3 2 0 \n_ _ _ _ 0\n═ _ _ _ 2\n_ _ _ _ 2\n_ ╔ _ _ 2\n"
TRACKS_ANSWER = "size 4x4\n1 3 2 0 \n        0\n═ ╗     2\n  ╚ ╗   2\n  ╔ ╝   2\n"
LIGHT_UP_ID = "4x3:a1eB2c"
LIGHT_UP = "size 4x3\n_1__\n___X\n2___\n"
LIGHT_UP_ANSWER = "size 4x3\n_1*_\n*__X\n2*__\n"
UNSOLVABLE = "size 2x1\n2_\n"
UNREADABLE = "size 2x2\n_!\n__\n"


def open_board(side):
    """A Light Up board without walls, which has `side` factorial solutions."""
    return f"size {side}x{side}\n" + ("_" * side + "\n") * side


ENDLESS = open_board(30)  # Its solutions cannot all be counted or listed.


def course(*puzzles):
    return f"puzzles {len(puzzles)}\n" + "".join(puzzles)


def put(name, text):
    """Writes a file and returns its name."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return str(name)


def text_of(name):
    return Path(name).read_bytes().decode()


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(*arguments, stdin=None):
    """Runs a command in this process."""
    result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    return Ran(result.exit_code, result.stdout, result.stderr)


@contextmanager
def started(*arguments, env=None, **options):
    """A command in a process group of its own, as a shell starts it. Nothing in the group outlives the block."""
    options = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options
    command = [*PYTRACKS, *map(str, arguments)]
    with subprocess.Popen(command, env=os.environ | (env or {}), bufsize=0, start_new_session=True, **options) as child:
        try:
            yield child
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)


def finish(child):
    out, err = child.communicate(timeout=PATIENCE)
    return Ran(child.returncode, (out or b"").decode(), (err or b"").decode())


def run_apart(*arguments, **options):
    """Runs a command in a new process."""
    with started(*arguments, **options) as child:
        return finish(child)


def press_control_c(child):
    os.killpg(child.pid, signal.SIGINT)


def read_until(stream, wanted):
    """What a pipe or a terminal gives, up to the end of the wanted text."""
    seen = b""
    while not seen.endswith(wanted.encode()):
        ready, _, _ = select.select([stream], [], [], PATIENCE)
        byte = ready and os.read(stream.fileno(), 1)
        assert byte, f"expected {wanted!r} after {seen.decode(errors='replace')!r}"
        seen += byte
    return seen.decode()


@contextmanager
def terminal():
    """The user's side of a new terminal, and the program's."""
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "r+b", buffering=0) as user, os.fdopen(theirs, "r+b", buffering=0) as program:
        yield user, program
