"""Flags that several commands share."""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..formats import FORMATS
from ..tasks import DEFAULT_TIMEOUT

Command = Callable[..., Any]

FORMAT = click.Choice(list(FORMATS), case_sensitive=False)


def _seconds(_context: click.Context, _parameter: click.Parameter, value: float) -> float | None:
    if math.isnan(value):
        raise click.BadParameter("expected a number of seconds")
    return value or None


def _all(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


sources = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
from_format = click.option("--from", "format", type=FORMAT, help="Read as this format, whatever it looks like.")
timeout = click.option(
    "--timeout",
    type=click.FloatRange(min=0),
    default=DEFAULT_TIMEOUT,
    callback=_seconds,
    metavar="SECONDS",
    help=f"Time for each puzzle (default {DEFAULT_TIMEOUT:g}; 0 for no limit).",
)
jobs = click.option("--jobs", "-j", type=click.IntRange(1, 1024), default=1, metavar="N", help="Work in N processes.")
as_json = click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each puzzle.")
fresh = click.option("--fresh", is_flag=True, help="Ignore the marks on the board.")
limit = click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Stop at N solutions.")
original = click.option(
    "--puzzle", "original", metavar="ORIGINAL", help="The puzzle as it was set, to tell its givens from your marks."
)

source_options = _all(from_format, timeout)
batch_options = _all(sources, from_format, timeout, jobs, as_json)


def output(help: str) -> Callable[[Command], Command]:
    return click.option("--output", "-o", type=click.Path(path_type=str), metavar="PATH", help=help)


def suffix(path: str | None) -> str:
    return Path(path or "").suffix.lower()
