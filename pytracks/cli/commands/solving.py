"""The commands solve, convert and count."""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial

import click

import pytracks

from ...engine.interrupts import Stop, stop_on_signal
from ...errors import Cancelled, InternalError, LimitReached, NoSolution, PytracksError, WriteError
from ...formats import FORMATS, Entry, counted, refusal
from ...puzzles import Puzzle
from .. import options
from ..batch_run import BatchRun, Item, Verdict, json_line
from ..console import complain, note
from ..saving import Destination, placeholder

Boards = list[tuple[Item, Puzzle | PytracksError]]
Save = Callable[[Item, Puzzle | PytracksError], None]

_OUTPUT = options.output("Write to this file, or to one file for each source in this folder.")


@click.command(short_help="Write the answers.")
@options.batch_options
@_OUTPUT
@options.to_format("Write in this format, not the input's.")
@options.fresh
@options.original
@click.option("--all", "every", is_flag=True, help="Write every solution, not just one.")
@options.limit
@click.option("--trace", is_flag=True, help="Tell each deduction, guess and jump back on standard error.")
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
    trace: bool,
) -> int:
    """Write the answers, keeping any marks on the board. A puzzle that fails keeps its place, unsolved."""
    to = options.written_format(to, as_json)
    if to and not FORMATS[to].holds_marks:
        raise click.BadParameter(f"the {to} format cannot hold an answer", param_hint="--to")
    run = BatchRun(sources, format, jobs, as_json, fresh=fresh, original=original)
    destination = Destination(output, run.entries, sources)
    with _saving(run, destination, to) as save:
        if every or limit:
            _save_all_solutions(run, save, limit, timeout, trace)
        elif trace:
            run.deliver(partial(_traced_solutions, timeout=timeout), save, _solved)
        else:
            run.perform(partial(pytracks.solve, timeout=timeout), save, _solved)
    return run.status


def first_solutions(run: BatchRun, timeout: float | None) -> Boards:
    boards: Boards = []
    run.perform(partial(pytracks.solve, timeout=timeout), lambda item, got: boards.append((item, got)), _solved)
    return boards


def _solved(_: object) -> Verdict:
    return Verdict("solved")


def _traced_solutions(items: list[Item], stop: Stop, timeout: float | None) -> Generator[Puzzle | PytracksError]:
    """One puzzle at a time, whatever --jobs says, so that the lines of two traces never mix."""
    for item in items:
        _head_trace(item, items)
        yield from pytracks.batch(pytracks.solve, [item.puzzle], trace=note, timeout=timeout, cancel=stop)


def _head_trace(item: Item, items: list[Item]) -> None:
    if len(items) > 1:
        note(f"{item.place}:")


def _save_all_solutions(run: BatchRun, save: Save, limit: int | None, timeout: float | None, trace: bool) -> None:
    """Each solution is saved as it comes, so those found before a limit or a signal are kept."""

    def work(items: list[Item], stop: Stop) -> Generator[PytracksError | None]:
        for item in items:
            if trace:
                _head_trace(item, items)
            solutions = pytracks.solutions(
                item.puzzle, limit=limit, trace=note if trace else None, timeout=timeout, cancel=stop
            )
            found, error = _save_each(item, solutions, save)
            if not found:
                yield error or NoSolution("no solution")
                continue
            if error:
                cause = "interrupted" if isinstance(error, Cancelled) else error
                complain(f"{item.place}: {cause} after {counted(found, 'solution')}; there may be more")
                run.status = max(run.status, error.status)
            yield None

    def save_unsolved(item: Item, error: PytracksError | None) -> None:
        if error:
            save(item, error)

    run.deliver(work, save_unsolved, _solved)


def _save_each(item: Item, solutions: Generator[Puzzle], save: Save) -> tuple[int, PytracksError | None]:
    """How many solutions were saved, and what cut them short."""
    found = 0
    try:
        with closing(solutions):
            for solution in solutions:
                save(item, solution)
                found += 1
    except (Cancelled, LimitReached, InternalError) as error:
        return found, error
    return found, None


@click.command(short_help="Rewrite puzzles in another format.")
@options.batch_options
@options.to_format("The format to write.")
@_OUTPUT
@click.option("--split", is_flag=True, help="Write one file for each puzzle, in the folder that -o names.")
@options.fresh
def convert(
    sources: tuple[str, ...],
    format: str | None,
    to: str | None,
    as_json: bool,
    output: str | None,
    split: bool,
    fresh: bool,
    **_: object,
) -> int:
    """Rewrite puzzles in another format. This solves nothing, so --timeout and --jobs make no difference."""
    to = options.written_format(to, as_json)
    if split and output in (None, "-"):
        raise click.UsageError("--split needs a folder: -o FOLDER.")
    run = BatchRun(sources, format, as_json=as_json, fresh=fresh)
    destination = Destination(output, run.entries, sources, split=split)
    if not (to or destination.format):
        raise click.UsageError(f"Say which format to write with --to: {', '.join(FORMATS)}.")
    with _saving(run, destination, to) as save:
        for item, board in run.as_read():
            save(item, board)
    return run.status


@contextmanager
def _saving(run: BatchRun, destination: Destination, to: str | None) -> Iterator[Save]:
    format = to or destination.format
    with stop_on_signal() as stop, destination.receiving(format) as receive:
        yield lambda item, board: receive(_entry(run, item, board, format))
    run.status = stop.status or run.status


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
@options.with_source
def count(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    limit: int | None,
    fresh: bool,
    with_source: bool,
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
        with_source=with_source,
    )
