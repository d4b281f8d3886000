"""The command analyze."""

from __future__ import annotations

from functools import partial

import click

import pytracks

from ...errors import LimitReached
from ...results import Analysis
from .. import options
from ..batch_run import BatchRun, Verdict
from ..reports import analysis as reports

_VERDICTS = {"none": "unsolvable", "one": "unique", "many": "ambiguous", "unknown": "unknown"}


@click.command()
@options.batch_options
def analyze(sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool) -> int:
    """Find no solution, one or many, and say what to do about it."""
    run = BatchRun(sources, format, jobs, as_json)
    question = partial(pytracks.analyze, timeout=timeout)
    return run.report(question, lambda _, result: reports.analysis(result), verdict=_verdict)


def _verdict(analysis: Analysis) -> Verdict:
    status = LimitReached.status if analysis.unproved else int(analysis.verdict == "none")
    return Verdict(_VERDICTS[analysis.verdict], status)
