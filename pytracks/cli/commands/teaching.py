"""The commands for a player: check, hint, explain and grade."""

from __future__ import annotations

from pathlib import Path

import click

from ...api.pictures import PAGE_SUFFIXES, draw
from ...engine import tasks
from ...errors import PytracksError
from ...formats.files import require_writable
from ...puzzles import Puzzle, Tracks
from ...results import Explanation
from .. import options, reports
from ..batch_run import BatchRun, Item, Verdict
from ..console import note
from ..saving import Destination, numbered


@click.command()
@options.batch_options
@options.original
def check(
    sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool, original: str | None
) -> int:
    """Say whether each board is solved, or right so far."""
    run = BatchRun(sources, format, jobs, as_json, original=original)
    run.report(
        tasks.CheckBoard(timeout=timeout),
        reports.check,
        lambda result: {"solved": result.solved, **vars(result)},
        lambda result: Verdict("solved") if result.solved else Verdict("not solved", 1),
    )
    _suggest_original(run, original)
    return run.status


@click.command()
@options.batch_options
@options.original
def hint(
    sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool, original: str | None
) -> int:
    """Give the simplest next step, or say which mark is wrong."""
    run = BatchRun(sources, format, jobs, as_json, original=original)
    run.report(tasks.NextHint(timeout=timeout), reports.hint)
    _suggest_original(run, original)
    return run.status


def _suggest_original(run: BatchRun, original: str | None) -> None:
    entry, *others = run.entries
    if run.status == 1 and not (original or others) and entry.format == "text" and isinstance(entry.result, Tracks):
        note("All the pieces in a text file count as given. To have your own judged, add --puzzle ORIGINAL.")


@click.command()
@options.batch_options
@options.output("Write to this file; FILE.html is a page that steps through the solve.")
@options.fresh
@options.original
@click.option("--boards", is_flag=True, help="Draw the board after every step.")
def explain(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    output: str | None,
    fresh: bool,
    original: str | None,
    boards: bool,
) -> int:
    """Give every step to the solution, with its reason."""
    as_json = as_json or options.suffix(output) in (".json", ".jsonl")
    run = BatchRun(sources, format, jobs, as_json, fresh=fresh, original=original)
    task = tasks.Explain(timeout=timeout)

    def text(_: Puzzle, result: Explanation) -> str:
        return reports.explanation(result, boards)

    if output is None:
        run.report(task, text)
    elif options.suffix(output) in PAGE_SUFFIXES:
        _write_pages(run, task, Path(output))
    else:
        destination, texts = Destination(output, run.entries), list[str]()
        run.report(task, text, write=texts.append)
        if texts:
            destination.save_text(click.unstyle("\n".join(texts)) + "\n")
    return run.status


def _write_pages(run: BatchRun, task: tasks.Explain, output: Path) -> None:
    require_writable(output)
    pages = iter(numbered(output, len(run.items)))

    def write(_: Item, outcome: Explanation | PytracksError) -> None:
        page = next(pages)
        if isinstance(outcome, Explanation):
            draw(outcome, page)

    run.perform(task, write)


@click.command()
@options.batch_options
def grade(sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool) -> int:
    """Give the tier each puzzle needs, and the techniques used."""
    return BatchRun(sources, format, jobs, as_json).report(
        tasks.GradePuzzle(timeout=timeout),
        lambda _, result: reports.grade(result),
        verdict=lambda result: Verdict(result.tier),
        one_line=True,
    )
