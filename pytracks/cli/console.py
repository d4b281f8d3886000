"""Standard output and standard error."""

from __future__ import annotations

import io
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, NoReturn

import click

if TYPE_CHECKING:
    from tqdm import tqdm

INTERRUPTED, PIPE_CLOSED = 130, 141

_BAR_DELAY, _BAR_INTERVAL = 0.5, 0.1
_BAR_FORMAT = "{percentage:3.0f}%|{bar}| {n}/{total} [{elapsed}<{remaining}]"
_writing = threading.RLock()
_bars_showing: list[tqdm[NoReturn]] = []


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


def printable(text: str) -> str:
    """The text with its control characters spelt out. In a file's name, they could command the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda match: match[0].encode("unicode_escape").decode(), text)


def say(text: str = "", end: str = "\n") -> None:
    with _writing:
        if _bars_showing and is_terminal(sys.stdout):
            _clear_bar()
        click.echo(text + end, nl=False)


def note(text: str) -> None:
    """A note that cannot be written, as when the terminal has hung up, must not stop the results being saved."""
    with _writing, suppress(OSError):
        _clear_bar()
        click.echo("\n".join(map(printable, text.split("\n"))), err=True)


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
    over = threading.Event()
    # The bar has its own thread, so that it appears and keeps time even while one puzzle holds up the rest.
    painter = threading.Thread(target=_paint_bar, args=(done, total, over), daemon=True)
    painter.start()
    try:
        yield
    finally:
        over.set()
        painter.join()


def _paint_bar(done: Callable[[], int], total: int, over: threading.Event) -> None:
    if over.wait(_BAR_DELAY):
        return
    from tqdm import tqdm

    tqdm.set_lock(_writing)  # type: ignore[no-untyped-call,unused-ignore]
    with suppress(OSError):
        # A terminal that does not know its size says that it has no rows, and tqdm would then hide the bar.
        columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
        with _writing:
            bar = tqdm(total=total, initial=done(), leave=False, ncols=columns - 1, nrows=24, bar_format=_BAR_FORMAT)
            _bars_showing.append(bar)
        with bar:
            while not over.wait(_BAR_INTERVAL):
                with _writing:
                    bar.n = done()
                    bar.refresh()
                    _bars_showing[:] = [bar]
    _bars_showing.clear()


def _clear_bar() -> None:
    while _bars_showing:
        _bars_showing.pop().clear()
