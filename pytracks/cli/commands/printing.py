"""The command print."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import click

import pytracks

from ...errors import EngineError
from ...formats.files import require_writable
from ...puzzles import Puzzle
from ...render import BOOKLET_SUFFIX, IMAGE_SUFFIXES
from ...render.highlights import Highlights
from ...results import Check
from .. import options
from ..batch_run import BatchRun, json_line
from ..console import say, warn
from ..reports import boards as reports
from ..saving import numbered
from .solving import first_solutions


@click.command("print", short_help="Draw the boards, in the terminal or to a file.")
@options.batch_options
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
    as_json: bool,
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
    if output is not None:
        _require_picture(output, as_json)
    else:
        options.refuse_given("title", because="it is for pictures, which -o draws")
    if not (in_booklet := options.suffix(output) == BOOKLET_SUFFIX):
        options.refuse_given("paper", "per_page", "no_answers", because="it is for a booklet, -o FILE.pdf")
    run = BatchRun(sources, format, jobs, as_json, fresh=fresh, original=original)
    answers_at_back = in_booklet and not (solved or no_answers)
    outcomes = first_solutions(run, timeout) if solved or answers_at_back else run.as_read()
    # A puzzle that has no answer is drawn as it is.
    shown = [got if solved and isinstance(got, Puzzle) else item.subject for item, got in outcomes]
    boards = {index: board for index, board in enumerate(shown) if isinstance(board, Puzzle)}
    if as_json:
        for item, got in outcomes:
            say(json_line(item, {"drawing": str(got), "board": got} if isinstance(got, Puzzle) else got))
    elif output is None:
        for index, highlights in _broken_rules(boards, timeout).items():
            say(run.labelled(run.items[index], reports.board(boards[index], highlights)))
    elif not in_booklet:
        paths = numbered(Path(output), len(run.items))
        for index, highlights in _broken_rules(boards, timeout).items():
            pytracks.draw(boards[index], paths[index], highlights=highlights, title=title)
    elif boards:
        answers = [got if isinstance(got := outcomes[index][1], Puzzle) else None for index in boards] * answers_at_back
        pytracks.draw(boards.values(), output, answers=answers, paper=paper, per_page=per_page, title=title)
    return run.status


def _require_picture(output: str, as_json: bool) -> None:
    if as_json:
        raise click.UsageError("--json goes to standard output, so it cannot be used with -o.")
    if options.suffix(output) not in (*IMAGE_SUFFIXES, BOOKLET_SUFFIX):
        raise click.BadParameter("expected a name that ends in .svg, .png or .pdf", param_hint="-o")
    require_writable(Path(output))


def _broken_rules(boards: dict[int, Puzzle], timeout: float | None) -> dict[int, Highlights]:
    try:
        checks = list(pytracks.batch(pytracks.check, boards.values(), rules_only=True, timeout=timeout))
    except EngineError as error:
        warn(f"broken rules are not marked, because {error}")
        return dict.fromkeys(boards, Highlights())
    return {
        index: Highlights.of(check) if isinstance(check, Check) else Highlights()
        for index, check in zip(boards, checks, strict=True)
    }
