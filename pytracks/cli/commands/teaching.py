"""The commands for a player: hint, explain and grade."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import click

import pytracks

from ...errors import PytracksError
from ...formats.files import require_writable
from ...puzzles import Puzzle
from ...render import PAGE_SUFFIXES
from ...results import Explanation
from .. import options
from ..batch_run import BatchRun, Item, Verdict
from ..reports import teaching as reports
from ..saving import Destination, numbered
from .checking import suggest_original


@click.command()
@options.batch_options
@options.techniques
@options.original
@click.option(
    "--level",
    type=click.IntRange(1, 3),
    default=3,
    metavar="1|2|3",
    help="1: where to look. 2: also the technique and its clues. 3, the default: the whole step.",
)
def hint(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    rules: tuple[str, ...],
    without: tuple[str, ...],
    original: str | None,
    level: int,
) -> int:
    """Give the simplest next step, or say which mark is wrong."""
    run = BatchRun(sources, format, jobs, as_json, original=original)
    run.report(partial(pytracks.hint, level=level, rules=rules, without=without, timeout=timeout), reports.hint)
    suggest_original(run, original)
    return run.status


@click.command()
@options.batch_options
@options.techniques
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
    rules: tuple[str, ...],
    without: tuple[str, ...],
    output: str | None,
    fresh: bool,
    original: str | None,
    boards: bool,
) -> int:
    """Give every step to the solution, with its reason."""
    as_json = as_json or options.suffix(output) in (".json", ".jsonl")
    run = BatchRun(sources, format, jobs, as_json, fresh=fresh, original=original)
    question = partial(pytracks.explain, rules=rules, without=without, timeout=timeout)

    def text(_: Puzzle, result: Explanation) -> str:
        return reports.explanation(result, boards)

    if output is None:
        run.report(question, text)
    elif options.suffix(output) in PAGE_SUFFIXES:
        _write_pages(run, question, Path(output))
    else:
        destination, texts = Destination(output, run.entries), list[str]()
        run.report(question, text, write=texts.append)
        if texts:
            destination.save_text(click.unstyle("\n".join(texts)) + "\n")
    return run.status


def _write_pages(run: BatchRun, question: partial[Explanation], output: Path) -> None:
    require_writable(output)
    pages = iter(numbered(output, len(run.items)))

    def write(_: Item, outcome: Explanation | PytracksError) -> None:
        page = next(pages)
        if isinstance(outcome, Explanation):
            pytracks.draw(outcome, page)

    run.perform(question, write)


@click.command()
@options.batch_options
@options.techniques
@options.with_source
@click.option("--score", is_flag=True, help="After the tier, give a number that orders puzzles by effort.")
def grade(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    as_json: bool,
    rules: tuple[str, ...],
    without: tuple[str, ...],
    with_source: bool,
    score: bool,
) -> int:
    """Give the tier each puzzle needs, and the techniques used."""
    return BatchRun(sources, format, jobs, as_json).report(
        partial(pytracks.grade, rules=rules, without=without, timeout=timeout),
        lambda _, result: reports.grade(result, score),
        verdict=lambda result: Verdict(result.tier),
        one_line=True,
        with_source=with_source,
    )
