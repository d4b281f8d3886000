"""The commands for a player: check, hint, explain and grade."""

from __future__ import annotations

from pathlib import Path
from typing import cast

import click

from .. import tasks
from ..errors import PytracksError
from ..pictures import draw
from ..puzzles import Puzzle
from ..results import Explanation
from . import options, reports, saving
from .runs import Item, Run, json_line


@click.command()
@options.batch_options
@options.original
def check(
    sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool, original: str | None
) -> int:
    """Say whether each board is solved, or right so far."""
    run = Run(sources, format, jobs, as_json)
    run.compare_with(original)
    return run.report(
        tasks.CheckBoard(timeout=timeout),
        lambda item, result: reports.check(cast(Puzzle, item.subject), result),
        lambda result: {"solved": result.solved, **vars(result)},
        status=lambda result: int(not result.solved),
    )


@click.command()
@options.batch_options
@options.original
def hint(
    sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool, original: str | None
) -> int:
    """Give the simplest next step, or say which mark is wrong."""
    run = Run(sources, format, jobs, as_json)
    run.compare_with(original)
    return run.report(
        tasks.NextHint(timeout=timeout), lambda item, result: reports.hint(cast(Puzzle, item.subject), result), vars
    )


@click.command()
@options.batch_options
@options.output("Write to this file; FILE.html is a page that steps through the solve.")
@options.fresh
@click.option("--boards", is_flag=True, help="Draw the board after every step.")
def explain(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    output: str | None,
    fresh: bool,
    boards: bool,
) -> int:
    """Give every step to the solution, with its reason."""
    run = Run(sources, format, jobs, as_json)
    if fresh:
        run.freshen()
    task = tasks.Explain(timeout=timeout)
    if output is None:
        return run.report(task, lambda _, result: reports.explanation(result, boards), vars)
    pages = iter(saving.numbered(Path(output), len(run.items)))
    texts: list[str] = []

    def keep(item: Item, outcome: Explanation | PytracksError) -> None:
        page = next(pages)
        if options.suffix(output) in (".html", ".htm"):
            if isinstance(outcome, Explanation):
                draw(outcome, page)
        elif as_json:
            texts.append(json_line(item, outcome if isinstance(outcome, PytracksError) else vars(outcome)))
        elif isinstance(outcome, Explanation):
            texts.append(click.unstyle(run.labelled(item, reports.explanation(outcome, boards))))

    run.perform(task, keep)
    if texts:
        saving.save_text("\n".join(texts) + "\n", [item.entry for item in run.items], output)
    return run.status


@click.command()
@options.batch_options
def grade(sources: tuple[str, ...], format: str | None, timeout: float | None, jobs: int, as_json: bool) -> int:
    """Give the tier each puzzle needs, and the techniques used."""
    run = Run(sources, format, jobs, as_json)
    return run.report(tasks.GradePuzzle(timeout=timeout), lambda _, result: reports.grade(result), vars, one_line=True)
