"""The command analyze."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial

import click

import pytracks

from ...engine.interrupts import Stop
from ...errors import Cancelled, LimitReached, PytracksError, WriteError
from ...formats import Entry, refusal
from ...puzzles import Puzzle
from ...results import Analysis
from .. import options
from ..batch_run import BatchRun, Item, Verdict, failure_word, json_line
from ..console import note, say
from ..reports import analysis as reports
from ..saving import Destination, placeholder

Outcome = Analysis | PytracksError

_VERDICTS = {"none": "unsolvable", "one": "unique", "many": "ambiguous", "unknown": "unknown"}


@click.command()
@options.batch_options
@options.output("Write each draft with its additions, or its likeliest repair, to this file or folder.")
@options.to_format("With -o, write in this format, not the input's.")
def analyze(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    output: str | None,
    to: str | None,
) -> int:
    """Find no solution, one or many, and say what to do about it."""
    if output is None:
        options.refuse_given("to", because="only -o writes puzzles")
    run = BatchRun(sources, format, jobs, as_json)
    if output is None:
        _report(run, timeout, say, lambda _item, _outcome: None)
        return run.status
    destination = Destination(output, run.entries, sources)
    to, write = to or destination.format, note if output == "-" else say
    with destination.receiving(to) as receive:
        _report(run, timeout, write, lambda item, outcome: receive(_mended(run, to, item, outcome)))
    return run.status


def _report(
    run: BatchRun, timeout: float | None, write: Callable[[str], None], keep: Callable[[Item, Outcome], None]
) -> None:
    def print_whole(item: Item, outcome: Outcome) -> None:
        if run.as_json:
            write(json_line(item, vars(outcome) if isinstance(outcome, Analysis) else outcome))
        elif isinstance(outcome, Analysis):
            write(run.labelled(item, reports.analysis(outcome)))
        elif not isinstance(outcome, Cancelled):
            write(run.labelled(item, failure_word(outcome)))
        keep(item, outcome)

    if len(run.items) > 1:
        run.perform(partial(pytracks.analyze, timeout=timeout), print_whole, _verdict)
        return
    with pytracks.threads(run.jobs or None):
        if run.as_json:
            run.deliver(partial(_whole, timeout), print_whole, _verdict)
        else:
            run.deliver(partial(_printed_as_proved, timeout, write), keep, _verdict)


def _whole(timeout: float | None, items: list[Item], stop: Stop) -> Generator[Outcome]:
    [item] = items
    try:
        yield pytracks.analyze(item.puzzle, timeout=timeout, cancel=stop)
    except PytracksError as error:
        yield error


def _printed_as_proved(
    timeout: float | None, write: Callable[[str], None], items: list[Item], stop: Stop
) -> Generator[Outcome]:
    [item] = items
    latest: list[Analysis] = []

    def stages() -> Iterator[Analysis]:
        for stage in pytracks.analyze_gradually(item.puzzle, timeout=timeout, cancel=stop):
            latest[:] = [stage]
            yield stage

    try:
        for text in reports.as_proved(stages()):
            write(text)
    except PytracksError as error:
        yield error
    else:
        yield from latest


def _verdict(analysis: Analysis) -> Verdict:
    status = LimitReached.status if analysis.unproved else int(analysis.verdict == "none")
    return Verdict(_VERDICTS[analysis.verdict], status)


def _mended(run: BatchRun, format: str | None, item: Item, outcome: Outcome) -> Entry:
    """What -o writes in the item's place. A draft that needs no mending, or got none, is written as it was read."""
    entry = item.entry
    if isinstance(outcome, Analysis) and outcome.mended:
        entry = replace(entry, result=outcome.mended)
        if outcome.repairs:
            note(f"{item.place}: writing it with the first repair. {outcome.repairs[0].text}")
    elif isinstance(outcome, Analysis) and outcome.verdict != "one":
        note(f"{item.place}: nothing was found that mends it, so it is written unchanged")
    if format and isinstance(entry.result, Puzzle) and (reason := refusal(format, entry.result)):
        run.fail(item, error := WriteError(reason))
        return placeholder(entry, error)
    return entry
