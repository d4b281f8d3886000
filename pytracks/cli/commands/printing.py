"""The command print."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import click

import pytracks

from ...engine.interrupts import stop_on_signal
from ...errors import Cancelled, EngineError, PytracksError
from ...formats.files import require_writable
from ...puzzles import Puzzle
from ...render import BOOKLET_SUFFIX, IMAGE_SUFFIXES
from ...render.highlights import Highlights
from ...results import Check, Grade
from .. import options
from ..batch_run import BatchRun, Item, json_line, workers
from ..console import INTERRUPTED, progress, say, warn
from ..reports import boards as reports
from ..saving import numbered
from .solving import first_solutions

_FOR_BOOKLETS = ("paper", "per_page", "no_answers", "no_tiers", "sections", "sort", "matter")


@click.command("print", short_help="Draw the boards, in the terminal or to a file.")
@options.batch_options
@options.output("Draw to FILE.svg or FILE.png (one for each puzzle), or to a booklet, FILE.pdf.")
@options.original
@options.fresh
@click.option("--solve", "solved", is_flag=True, help="Draw the answers, with the givens set apart.")
@click.option("--title", default="", help="A title for the picture or the booklet.")
@click.option(
    "--ink", type=click.Choice(["colour", "black"], case_sensitive=False), default="colour", help="Black is for print."
)
@click.option("--width", metavar="LENGTH", help="A picture's width, such as 1200px, 90mm or 3.5in.")
@click.option("--dpi", type=int, metavar="N", help="A PNG's resolution (default 300, with --width).")
@click.option(
    "--paper", default="a4", metavar="SIZE", help="a4 (the default), a5, letter, or such as 6x9in, 148x210mm."
)
@click.option("--matter", type=options.InputFile(), metavar="FILE.toml", help="Make a whole book, with this text.")
@click.option("--per-page", type=click.IntRange(1, 48), metavar="N", help="Puzzles on a page of a booklet.")
@click.option("--no-answers", is_flag=True, help="Leave the answers out of a booklet.")
@click.option("--no-tiers", is_flag=True, help="Do not show each puzzle's tier in a booklet.")
@click.option("--sections", multiple=True, metavar="KEYS", help="Part a booklet by any of kind,size,tier.")
@click.option("--sort", multiple=True, metavar="KEYS", help="Order a booklet by any of score,tier,size,kind.")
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
    ink: Literal["colour", "black"],
    width: str | None,
    dpi: int | None,
    paper: str,
    matter: str | None,
    per_page: int | None,
    no_answers: bool,
    no_tiers: bool,
    sections: tuple[str, ...],
    sort: tuple[str, ...],
) -> int:
    """Draw the boards, in the terminal or as SVG, PNG or a PDF booklet."""
    if output is not None:
        _require_picture(output, as_json)
    else:
        options.refuse_given("title", "ink", "width", because="it is for pictures, which -o draws")
    if options.suffix(output) != ".png":
        options.refuse_given("dpi", because="it is for -o FILE.png")
    design: dict[str, Any] = {
        "sections": sections,
        "sort": sort,
        "paper": paper,
        "per_page": per_page,
        "matter": matter,
    }
    if in_booklet := options.suffix(output) == BOOKLET_SUFFIX:
        options.refuse_given("width", because="the size of a booklet is its --paper")
        _require_design(no_tiers, title=title, **design)
    else:
        options.refuse_given(*_FOR_BOOKLETS, because="it is for a booklet, -o FILE.pdf")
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
            pytracks.draw(
                boards[index], paths[index], highlights=highlights, title=title, ink=ink, width=width, dpi=dpi
            )
    elif boards:
        answers = [got if isinstance(got := outcomes[index][1], Puzzle) else None for index in boards] * answers_at_back
        grades = [] if no_tiers else _grades(run, [outcomes[index] for index in boards], jobs, timeout)
        pytracks.draw(boards.values(), output, answers=answers, grades=grades, title=title, ink=ink, **design)
    return run.status


def _require_picture(output: str, as_json: bool) -> None:
    if as_json:
        raise click.UsageError("--json goes to standard output, so it cannot be used with -o.")
    if options.suffix(output) not in (*IMAGE_SUFFIXES, BOOKLET_SUFFIX):
        raise click.BadParameter("expected a name that ends in .svg, .png or .pdf", param_hint="-o")
    require_writable(Path(output))


def _require_design(no_tiers: bool, **design: Any) -> None:
    """A mistyped key or size is refused before the puzzles are solved."""
    from ...api.booklets import Design

    if Design(**design).order.needs_grades and no_tiers:
        raise click.UsageError("--no-tiers leaves the puzzles ungraded, so they cannot go by tier or score.")


def _grades(
    run: BatchRun, outcomes: list[tuple[Item, Puzzle | PytracksError]], jobs: int, timeout: float | None
) -> list[Grade | None]:
    """A booklet is still made if a grade cannot be had. A puzzle that could not be solved is not tried again."""
    wanted = {index: item for index, (item, got) in enumerate(outcomes) if isinstance(got, Puzzle)}
    graded: list[Grade | PytracksError] = []
    if run.status < INTERRUPTED:
        with stop_on_signal() as stop, workers(min(jobs, len(wanted))) as executor:
            puzzles = [item.puzzle for item in wanted.values()]
            try:
                with progress(graded.__len__, len(puzzles)), suppress(Cancelled):
                    graded.extend(
                        pytracks.batch(pytracks.grade, puzzles, executor=executor, timeout=timeout, cancel=stop)
                    )
            except EngineError as error:
                warn(f"tiers are not shown, because {error}")
            run.status = stop.status or run.status
    grades: list[Grade | None] = [None] * len(outcomes)
    for (index, item), grade in zip(wanted.items(), graded, strict=False):
        if isinstance(grade, Grade):
            grades[index] = grade
        elif not isinstance(grade, Cancelled):
            warn(f"{item.place}: {grade}")
    return grades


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
