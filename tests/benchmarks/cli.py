"""The benchmark's command line."""

from pathlib import Path

import click

import pytracks

from . import generators, growth, page, waits
from .contest import run_command, run_solver
from .figures import markdown
from .records import Records
from .referee import digest
from .solvers import NAMES
from .standings import standings

_ROOT = Path(__file__).resolve().parents[2]
_SETS = _ROOT / "puzzles" / "benchmarks"
_KINDS = ("tracks", "lightup")
_ALL_SETS = [path for kind in _KINDS for path in sorted((_SETS / kind).glob("*.txt"))]
_GRADED_SETS = [_SETS / kind / "graded.txt" for kind in _KINDS]
_PARTS = ("solvers", "start-up", "hints", "grading", "generation", "growth")


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path))
@click.option("--part", "parts", multiple=True, type=click.Choice([*_PARTS, "none"]), help="Run only this; may repeat.")
@click.option("--solver", "solvers", multiple=True, type=click.Choice(NAMES), help="Run only this; may repeat.")
@click.option("--count/--solve", default=None, help="The question. Default: count for a file named drafts, else solve.")
@click.option("--limit", default=20.0, type=click.FloatRange(0, min_open=True), help="Seconds a puzzle (default 20).")
@click.option("--results", default=_ROOT / "build" / "benchmark", type=Path, help="The folder that keeps the results.")
@click.option("--write", is_flag=True, help="Put all the results kept for this limit into docs/performance.md.")
def main(files, parts, solvers, count, limit, results, write):
    """Time pytracks beside its peers, on FILES or on the sets in puzzles/benchmarks. Fails on a wrong answer.

    Without --part, every part runs, or only the solvers if there are FILES.
    """
    records = Records(results / f"limit-{limit:g}.json")
    try:
        for part in parts or (["solvers"] if files else _PARTS):
            if part == "solvers":
                for path in files or _ALL_SETS:
                    counting = path.stem == "drafts" if count is None else count
                    _compare(records, path, solvers or NAMES, 2 if counting else 1, limit)
            elif part != "none":
                _tabulate(records, part, _rows(part, files or _GRADED_SETS, limit))
        if write:
            _refuse_faults(records, records.contests)
            page.rewrite(_ROOT / "docs" / "performance.md", records, limit)
    except (RuntimeError, pytracks.PytracksError) as error:
        raise click.ClickException(str(error)) from error


def _compare(records, path, solvers, most, limit):
    name, puzzles = _name(path), [puzzle.fresh() for puzzle in pytracks.read(path)]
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


def _rows(part, files, limit):
    if part == "start-up":
        return (waits.start_up(kind, limit) for kind in _KINDS)
    if part == "generation":
        return (generators.generation(kind, *order, limit) for kind in _KINDS for order in generators.ORDERS)
    if part == "growth":
        return (row for kind in _KINDS for row in growth.rows(kind))
    if part == "grading":
        return (waits.grading(_name(path), path, limit) for path in files)
    return (waits.hints(_name(path), _boards_for_hints(path), limit) for path in files)


def _boards_for_hints(path):
    if boards := [puzzle.fresh() for puzzle in pytracks.read(path) if puzzle.width == puzzle.height == 25]:
        return boards
    raise RuntimeError(f"{path} has no 25x25 board to time hints on")


def _tabulate(records, part, rows):
    click.echo(f"running {part}", err=True)
    done = []
    for row in rows:
        records.add_row(part, row)
        done.append(row)
    click.echo(f"**{part}**\n\n{markdown(done)}\n")


def _name(path):
    return f"{path.parent.name}/{path.name}"
