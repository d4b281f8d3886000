"""Standard output and standard error."""

from __future__ import annotations

import os
import sys
import time

import click

INTERRUPTED, PIPE_CLOSED = 130, 141


def say(text: str = "") -> None:
    if sys.stdout.isatty():
        Progress.clear()
    click.echo(text)


def note(text: str) -> None:
    Progress.clear()
    click.echo(text, err=True)


def warn(text: str) -> None:
    note(f"warning: {text}")


def complain(text: str) -> None:
    note(f"pytracks: {text}")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


class Progress:
    """A bar on the terminal, once a batch has taken long enough to need one. It gives way to any other output."""

    _showing = False

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0
        self._due = time.monotonic() + 0.5

    def advance(self) -> None:
        self._done += 1
        if self._done == self._total:
            self.clear()
        elif time.monotonic() > self._due and sys.stderr.isatty():
            self._due = time.monotonic() + 0.1
            filled = 30 * self._done // self._total
            click.echo(f"\r[{'#' * filled:-<30}] {self._done}/{self._total}", err=True, nl=False)
            Progress._showing = True

    @staticmethod
    def clear() -> None:
        if Progress._showing:
            click.echo("\r\x1b[K", err=True, nl=False)
            Progress._showing = False
