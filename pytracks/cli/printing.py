"""The command print."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import click

from .. import render, tasks
from ..errors import EngineError, PytracksError
from ..files import write_file
from ..pictures import IMAGE_SUFFIXES, save_image
from ..puzzles import Puzzle
from ..render import Highlights
from ..results import Check
from . import options, reports, saving
from .console import say, warn
from .runs import Item, Run


@click.command("print")
@options.sources
@options.source_options
@options.jobs
@options.output("Draw to FILE.svg or FILE.png (one for each puzzle), or to a booklet, FILE.pdf.")
@options.original
@options.fresh
@click.option("--solve", "solved", is_flag=True, help="Draw the answers, with the givens set apart.")
@click.option("--title", default="", help="A title for the picture or the booklet.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", help="For a booklet.")
@click.option("--per-page", type=click.IntRange(1, 48), metavar="N", help="Puzzles on a page of a booklet.")
@click.option("--no-answers", is_flag=True, help="Leave the answers out of a booklet.")
def print_boards(
    sources: tuple[str, ...],
    format: str | None,
    timeout: float | None,
    jobs: int,
    output: str | None,
    original: str | None,
    fresh: bool,
    solved: bool,
    title: str,
    paper: Literal["a4", "letter"],
    per_page: int | None,
    no_answers: bool,
) -> int:
    """Draw the boards, in the terminal or as SVG, PNG or a PDF booklet."""
    if output is not None and options.suffix(output) not in (*IMAGE_SUFFIXES, ".pdf"):
        raise click.BadParameter("expected a name that ends in .svg, .png or .pdf", param_hint="-o")
    run = Run(sources, format, jobs)
    run.compare_with(original)
    if fresh:
        run.freshen()
    readable = [item for item in run.items if isinstance(item.subject, Puzzle)]
    booklet = options.suffix(output) == ".pdf"
    answers = _answers(run, timeout) if solved or (booklet and not no_answers) else []
    boards = [item.subject for item in readable if isinstance(item.subject, Puzzle)]
    if solved:
        boards, answers = [answer or board for board, answer in zip(boards, answers, strict=True)], []
    elif not answers:
        for item in run.items:
            if isinstance(item.subject, PytracksError):
                run.fail(item, item.subject)
    if booklet and boards:
        write_file(Path(str(output)), render.booklet(boards, answers, paper=paper, per_page=per_page, title=title))
        return run.status
    errors = _broken_rules(boards, timeout)
    if output is None:
        for item, board, highlights in zip(readable, boards, errors, strict=True):
            say(run.labelled(item, reports.board(board, highlights)))
    else:
        for path, board, highlights in zip(saving.numbered(Path(output), len(boards)), boards, errors, strict=True):
            save_image(board, path, highlights, title)
    return run.status


def _answers(run: Run, timeout: float | None) -> list[Puzzle | None]:
    answers: list[Puzzle | None] = []

    def keep(item: Item, outcome: Puzzle | PytracksError) -> None:
        if isinstance(item.subject, Puzzle):
            answers.append(outcome if isinstance(outcome, Puzzle) else None)

    run.perform(tasks.Solve(timeout=timeout), keep)
    return answers


def _broken_rules(boards: list[Puzzle], timeout: float | None) -> list[Highlights]:
    try:
        checks = list(tasks.CheckBoard(rules_only=True, timeout=timeout).each(boards))
    except EngineError as error:
        warn(f"broken rules are not marked, because {error}")
        return [Highlights()] * len(boards)
    return [reports.errors(check) if isinstance(check, Check) else Highlights() for check in checks]
