"""The benchmark's command line."""

import time
from pathlib import Path

import click

import pytracks

from . import (
    analysis,
    books,
    browser,
    designs,
    generators,
    growth,
    lessons,
    marking,
    own_rules,
    page,
    pictures,
    sets,
    stalls,
    static_site,
    teaching,
    threads,
    waits,
)
from .contest import run_command, run_solver
from .figures import markdown
from .records import Records
from .referee import digest
from .solvers import NAMES
from .standings import standings

# Each gives the rows of one table of the page, from the files and the limit.
_TABLES = {
    "stalls": stalls.rows,
    "start-up": waits.start_up_rows,
    "calls": waits.single_call_rows,
    "hints": waits.hint_rows,
    "grading": waits.grading_rows,
    "own-rules": own_rules.rows,
    "teaching": teaching.rows,
    "generation": generators.rows,
    "numbers": generators.number_rows,
    "designs": designs.rows,
    "lessons": lessons.rows,
    "books": books.rows,
    "analysis": analysis.rows,
    "repairs": analysis.repair_rows,
    "marking": marking.rows,
    "runs": marking.run_rows,
    "growth": growth.rows,
    "threads": threads.rows,
    "browser": browser.rows,
    "pictures": pictures.accuracy_rows,
    "picture-times": pictures.speed_rows,
    "site": static_site.rows,
}
PARTS = ("solvers", *_TABLES)
_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("files", nargs=-1, type=_FILE)
@click.option("--also", multiple=True, type=_FILE, help="Add this file to the usual sets; may repeat.")
@click.option("--part", "parts", multiple=True, type=click.Choice([*PARTS, "none"]), help="Run only this; may repeat.")
@click.option("--solver", "solvers", multiple=True, type=click.Choice(NAMES), help="Run only this; may repeat.")
@click.option("--count/--solve", default=None, help="The question. Default: what each set is for.")
@click.option("--limit", default=20.0, type=click.FloatRange(0, min_open=True), help="Seconds a puzzle (default 20).")
@click.option(
    "--results", default=sets.ROOT / "build" / "benchmark", type=Path, help="The folder that keeps the results."
)
@click.option("--write", is_flag=True, help="Put all the results kept for this limit into docs/performance.md.")
def main(files, also, parts, solvers, count, limit, results, write):
    """Time pytracks beside its peers, on FILES or on the sets in puzzles/benchmarks. Fails on a wrong answer.

    Without --part, every part runs, or only the solvers if there are FILES.
    """
    records = Records(results / f"limit-{limit:g}.json")
    try:
        if write and parts != ("none",):
            waits.warm_up()
        for part in parts or (["solvers"] if files else PARTS):
            if part == "solvers":
                for path in (*(files or sets.ALL), *also):
                    usual = [name for name in NAMES if name != "cpsat" or path not in sets.TOO_SLOW_FOR_CPSAT]
                    for counting in sets.questions(path) if count is None else (count,):
                        _compare(records, path, solvers or usual, 2 if counting else 1, limit)
            elif part != "none":
                _tabulate(records, part, _TABLES[part]([*(files or sets.GRADED), *also], limit))
        if write:
            _refuse_faults(records, records.contests)
            page.rewrite(sets.ROOT / "docs" / "performance.md", records, limit)
    except (RuntimeError, pytracks.PytracksError) as error:
        raise click.ClickException(str(error)) from error


def _compare(records, path, solvers, most, limit):
    name, puzzles = sets.contest_name(path, most > 1), [puzzle.fresh() for puzzle in pytracks.read(path)]
    for solver in solvers:
        click.echo(f"{name}: running {NAMES[solver]}", err=True)
        run = (
            run_command(path, puzzles, most, limit) if solver == "command" else run_solver(solver, puzzles, most, limit)
        )
        records.add_run(name, digest(pytracks.write(puzzles, "json")), most, solver, run)
    click.echo(standings(name, records.contests[name]) + "\n")
    _refuse_faults(records, [name])


def _refuse_faults(records, names):
    if faults := [f"{name}: {fault}" for name in names for fault in records.contests[name].faults()]:
        raise RuntimeError("\n".join(faults))


def _tabulate(records, part, rows):
    click.echo(f"running {part}", err=True)
    done, start = [], time.monotonic()
    for row in rows:
        records.add_row(part, row)
        done.append(row)
    click.echo(f"**{part}**\n\n{markdown(done) if done else 'Nothing to measure in these files.'}\n")
    click.echo(f"{part} took {time.monotonic() - start:.0f} s", err=True)
