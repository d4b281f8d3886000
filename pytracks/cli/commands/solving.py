"""The commands solve, convert and count."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial
from typing import Any

import click

import pytracks

from ...engine.interrupts import uninterrupted
from ...errors import LimitReached, PytracksError, WriteError
from ...formats import FORMATS, Entry, refusal
from ...puzzles import Puzzle
from .. import options
from ..batch_run import BatchRun, Item, Verdict, json_line
from ..saving import Destination, placeholder

Boards = list[tuple[Item, Puzzle | PytracksError]]

_OUTPUT = options.output("Write to this file, or to one file for each source in this folder.")


@click.command(short_help="Write the answers.")
@options.batch_options
@_OUTPUT
@options.to_format("Write in this format, not the input's.")
@options.fresh
@options.original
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
    original: str | None,
    every: bool,
    limit: int | None,
) -> int:
    """Write the answers, keeping any marks on the board. A puzzle that fails keeps its place, unsolved."""
    to = options.written_format(to, as_json)
    if to and not FORMATS[to].holds_marks:
        raise click.BadParameter(f"the {to} format cannot hold an answer", param_hint="--to")
    run = BatchRun(sources, format, jobs, as_json, fresh=fresh, original=original)
    destination = Destination(output, run.entries, sources)
    boards = all_solutions(run, limit, timeout) if every or limit else first_solutions(run, timeout)
    _save(run, boards, to, destination)
    return run.status


def first_solutions(run: BatchRun, timeout: float | None) -> Boards:
    boards: Boards = []
    run.perform(
        partial(pytracks.solve, timeout=timeout),
        lambda item, got: boards.append((item, got)),
        lambda _: Verdict("solved"),
    )
    return boards


def all_solutions(run: BatchRun, limit: int | None, timeout: float | None) -> Boards:
    boards: Boards = []

    def keep(item: Item, outcome: tuple[list[Puzzle], LimitReached | None] | PytracksError) -> None:
        if isinstance(outcome, PytracksError):
            boards.append((item, outcome))
            return
        found, stopped = outcome
        boards.extend((item, solution) for solution in found)
        if stopped:
            run.fail(item, LimitReached(f"{stopped} after {len(found)} solutions; there may be more"))

    question: partial[Any] = partial(pytracks.solutions, limit=limit, timeout=timeout)
    run.perform(question, keep, lambda _: Verdict("solved"))
    return boards


@click.command(short_help="Rewrite puzzles in another format.")
@options.batch_options
@options.to_format("The format to write.")
@_OUTPUT
@options.fresh
def convert(
    sources: tuple[str, ...],
    format: str | None,
    to: str | None,
    as_json: bool,
    output: str | None,
    fresh: bool,
    **_: object,
) -> int:
    """Rewrite puzzles in another format. This solves nothing, so --timeout and --jobs make no difference."""
    to = options.written_format(to, as_json)
    run = BatchRun(sources, format, as_json=as_json, fresh=fresh)
    destination = Destination(output, run.entries, sources)
    if not (to or destination.format):
        raise click.UsageError(f"Say which format to write with --to: {', '.join(FORMATS)}.")
    _save(run, run.as_read(), to, destination)
    return run.status


def _save(run: BatchRun, boards: Boards, to: str | None, destination: Destination) -> None:
    format = to or destination.format
    with uninterrupted():
        destination.save([_entry(run, item, board, format) for item, board in boards], format)


def _entry(run: BatchRun, item: Item, board: Puzzle | PytracksError, format: str | None) -> Entry:
    """What is written in the item's place. If the work on it failed, that is the puzzle as it was read."""
    entry = replace(item.entry, result=board) if isinstance(board, Puzzle) else item.entry
    if run.as_json:
        line = json_line(item, {"board": board} if isinstance(board, Puzzle) else board)
        return replace(entry, format="json", text=line + "\n")
    if format and isinstance(entry.result, Puzzle) and (reason := refusal(format, entry.result)):
        run.fail(item, error := WriteError(reason))
        return placeholder(entry, error)
    return entry


@click.command(short_help="Count the solutions.")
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
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # Independent regions multiply up to counts of thousands of digits.
    return BatchRun(sources, format, jobs, as_json, fresh=fresh).report(
        partial(pytracks.count, limit=limit, timeout=timeout),
        lambda _, number: f"{number}{'+' * (number == limit)}",
        lambda number: {"count": number, "exact": number != limit},
        lambda number: Verdict("counted") if number else Verdict("unsolvable", 1),
        one_line=True,
    )
