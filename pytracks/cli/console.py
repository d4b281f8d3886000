"""Standard output and standard error."""

from __future__ import annotations

import io
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

INTERRUPTED, PIPE_CLOSED = 130, 141

_BAR_DELAY, _BAR_INTERVAL, _BAR_WIDTH = 0.5, 0.1, 30
_writing = threading.RLock()
_bar_showing = threading.Event()


def prepare() -> None:
    """Output is UTF-8 with LF, whatever the locale and the system."""
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.FileIO):
        # Under PYTHONUNBUFFERED, a write that a full disk or a closed pipe cuts short would pass for a whole one.
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), write_through=True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def abandon_output() -> None:
    """Python flushes standard output once more as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(text: str = "") -> None:
    with _writing:
        if is_terminal(sys.stdout):
            _clear_bar()
        click.echo(text)


def note(text: str) -> None:
    with _writing:
        _clear_bar()
        click.echo(text, err=True)


def warn(text: str) -> None:
    note(f"warning: {text}")


def complain(text: str) -> None:
    note(f"pytracks: {text}")


def wants_colour() -> bool:
    return _takes_codes(sys.stdout) and not os.environ.get("NO_COLOR")


def is_terminal(stream: object) -> bool:
    return isinstance(stream, io.IOBase) and stream.isatty()


def _takes_codes(stream: object) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


@contextmanager
def progress(done: Callable[[], int], total: int) -> Iterator[None]:
    """A bar on the terminal, once the block has taken long enough to need one. It gives way to any other output."""
    if not _takes_codes(sys.stderr):
        yield
        return
    started, over = time.monotonic(), threading.Event()

    def draw() -> None:
        over.wait(_BAR_DELAY)
        while not over.wait(_BAR_INTERVAL):
            bar = ("#" * (_BAR_WIDTH * done() // total)).ljust(_BAR_WIDTH, "-")
            with _writing:
                click.echo(f"\r[{bar}] {done()}/{total}  {time.monotonic() - started:.0f} s", err=True, nl=False)
                _bar_showing.set()

    # The bar has its own thread, so that it appears and keeps time even while one puzzle holds up the rest.
    painter = threading.Thread(target=draw, daemon=True)
    painter.start()
    try:
        yield
    finally:
        over.set()
        painter.join()
        _clear_bar()


def _clear_bar() -> None:
    if _bar_showing.is_set():
        click.echo("\r\x1b[K", err=True, nl=False)
        _bar_showing.clear()
