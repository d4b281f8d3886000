"""The command check."""

from __future__ import annotations

from functools import partial

import click

import pytracks

from ...puzzles import Tracks
from .. import options
from ..batch_run import BatchRun, Verdict
from ..console import note
from ..reports import checking as reports


@click.command()
@options.batch_options
@options.original
def check(
    sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool, original: str | None
) -> int:
    """Say whether each board is solved, or right so far."""
    run = BatchRun(sources, format, jobs, as_json, original=original)
    run.report(
        partial(pytracks.check, timeout=timeout),
        reports.check,
        pytracks.to_json,
        lambda result: Verdict("solved") if result.solved else Verdict("not solved", 1),
    )
    suggest_original(run, original)
    return run.status


def suggest_original(run: BatchRun, original: str | None) -> None:
    entry, *others = run.entries
    if run.status == 1 and not (original or others) and entry.format == "text" and isinstance(entry.result, Tracks):
        note("All the pieces in a text file count as given. To have your own judged, add --puzzle ORIGINAL.")
