"""The commands solve, convert and count."""

from __future__ import annotations

import sys
from dataclasses import replace

import click

from .. import tasks
from ..errors import LimitReached, PytracksError, WriteError
from ..formats import FORMATS, Entry
from ..puzzles import Puzzle
from . import options, saving
from .runs import Item, Run, json_line

_OUTPUT = options.output("Write to this file, or to one file for each source in this folder.")


@click.command()
@options.batch_options
@_OUTPUT
@click.option("--to", type=options.FORMAT, help="Write in this format, not the input's.")
@options.fresh
@click.option("--all", "every", is_flag=True, help="Write every solution, not just one.")
@options.limit
def solve(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    output: str | None,
    to: str | None,
    fresh: bool,
    every: bool,
    limit: int | None,
) -> int:
    """Write the answers. A puzzle that fails keeps its place, unsolved."""
    if to and not FORMATS[to].holds_marks:
        raise click.BadParameter(f"the {to} format cannot hold an answer", param_hint="--to")
    run = Run(sources, format, jobs)
    if fresh:
        run.freshen()
    answers: list[tuple[Item, Puzzle | PytracksError]] = []

    def keep_all(item: Item, outcome: tuple[list[Puzzle], LimitReached | None] | PytracksError) -> None:
        if isinstance(outcome, PytracksError):
            answers.append((item, outcome))
            return
        found, stopped = outcome
        answers.extend((item, solution) for solution in found)
        if stopped:
            run.fail(item, LimitReached(f"{stopped} after {len(found)} solutions; there may be more"))

    if every or limit:
        run.perform(tasks.Solutions(limit=limit, timeout=timeout), keep_all)
    else:
        run.perform(tasks.Solve(timeout=timeout), lambda item, outcome: answers.append((item, outcome)))

    if as_json:
        lines = [json_line(item, got if isinstance(got, PytracksError) else {"board": got}) for item, got in answers]
        saving.save_text("".join(f"{line}\n" for line in lines), [item.entry for item in run.items], output)
    else:
        entries = [
            (item, replace(item.entry, result=got) if isinstance(got, Puzzle) else item.entry) for item, got in answers
        ]
        _save(run, entries, to, output, sources)
    return run.status


@click.command()
@options.sources
@options.from_format
@click.option("--to", type=options.FORMAT, required=True, help="The format to write.")
@_OUTPUT
@options.fresh
def convert(sources: tuple[str, ...], format: str | None, to: str, output: str | None, fresh: bool) -> int:
    """Rewrite puzzles in another format."""
    run = Run(sources, format)
    if fresh:
        run.freshen()
    entries = []
    for item in run.items:
        if isinstance(item.subject, PytracksError):
            run.fail(item, item.subject)
        entries.append(
            (item, replace(item.entry, result=item.subject) if isinstance(item.subject, Puzzle) else item.entry)
        )
    _save(run, entries, to, output, sources)
    return run.status


def _save(
    run: Run, entries: list[tuple[Item, Entry]], to: str | None, output: str | None, sources: tuple[str, ...]
) -> None:
    written = []
    for item, entry in entries:
        refusal: WriteError | None = saving.refused(entry, to) if to else None
        if refusal:
            run.fail(item, refusal)
        written.append(saving.placeholder(entry, refusal) if refusal else entry)
    saving.save(written, [item.entry for item in run.items], to, output, sources)


@click.command()
@options.batch_options
@options.limit
@options.fresh
def count(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    limit: int | None,
    fresh: bool,
) -> int:
    """Count the solutions: a line for each puzzle, with N+ on reaching the limit."""
    run = Run(sources, format, jobs, as_json)
    if fresh:
        run.freshen()
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # Independent regions multiply up to counts of thousands of digits.
    return run.report(
        tasks.Count(limit=limit, timeout=timeout),
        lambda _, number: f"{number}{'+' * (number == limit)}",
        lambda number: {"count": number, "exact": number != limit},
        status=lambda number: int(number == 0),
        one_line=True,
    )
