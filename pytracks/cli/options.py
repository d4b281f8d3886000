"""Flags that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..api import DEFAULT_TIMEOUT
from ..formats import FORMATS
from ..formats.files import note_input

Command = Callable[..., Any]

_FORMAT = click.Choice(list(FORMATS), case_sensitive=False)


class InputFile(click.Path):
    """A file that the command reads, and so must not write. Sources of puzzles are noted as they are read."""

    def __init__(self) -> None:
        super().__init__(exists=True, dir_okay=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        note_input(value)
        return super().convert(value, param, ctx)


def _seconds(_context: click.Context, _parameter: click.Parameter, value: float) -> float | None:
    if not value >= 0:
        raise click.BadParameter("expected a number of seconds, or 0 for no limit")
    return value or None


def _all(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


sources = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
from_format = click.option(
    "--from", "format", type=_FORMAT, metavar="FORMAT", help=f"Read as this format: {', '.join(FORMATS)}."
)
timeout = click.option(
    "--timeout",
    type=float,
    default=DEFAULT_TIMEOUT,
    callback=_seconds,
    metavar="SECONDS",
    help=f"Time for each puzzle (default {DEFAULT_TIMEOUT:g}; 0 for no limit).",
)
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    callback=lambda _context, _parameter, jobs: jobs or 0,  # `batch_run.workers` takes 0 for the default.
    metavar="N",
    help="Work in N processes (default: a thread on each core).",
)
with_source = click.option("--with-source", is_flag=True, help="Start each line with its puzzle's file and line.")
as_json = click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each puzzle.")
fresh = click.option("--fresh", is_flag=True, help="Ignore the marks on the board.")
limit = click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Stop at N solutions.")
original = click.option(
    "--puzzle", "original", metavar="ORIGINAL", help="The puzzle as it was set, to tell its givens from your marks."
)

techniques = _all(
    click.option(
        "--rules",
        multiple=True,
        type=InputFile(),
        metavar="FILE.pl",
        help="Also use the techniques in this Prolog file, which is run as a program. May be repeated.",
    ),
    click.option("--without", multiple=True, metavar="RULE", help="Do not use this technique. May be repeated."),
)
source_options = _all(from_format, timeout)
batch_options = _all(sources, from_format, timeout, jobs, as_json)


def to_format(help: str) -> Callable[[Command], Command]:
    return click.option("--to", type=_FORMAT, metavar="FORMAT", help=help)


def written_format(to: str | None, as_json: bool) -> str | None:
    if as_json and to not in (None, "json"):
        raise click.UsageError(f"--json and --to {to} ask for different formats.")
    return "json" if as_json else to


def refuse_given(*names: str, because: str) -> None:
    """A flag that would do nothing is more likely a mistake than not."""
    context = click.get_current_context()
    for flag in context.command.params:
        if flag.name in names and context.get_parameter_source(flag.name) is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError(f"{flag.opts[0]} does not apply: {because}.")


def output(help: str) -> Callable[[Command], Command]:
    return click.option("--output", "-o", type=click.Path(path_type=str), metavar="PATH", help=help)


def suffix(path: str | None) -> str:
    return Path(path or "").suffix.lower()
