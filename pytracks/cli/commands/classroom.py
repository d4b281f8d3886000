"""The commands rules and prolog."""

from __future__ import annotations

import json
import warnings
from pathlib import Path

import click

import pytracks

from ...kinds import KINDS
from .. import options
from ..batch_run import BatchRun
from ..console import complain, note, printable, say
from ..reports import classroom as reports


@click.command("rules")
@click.argument("kind", type=click.Choice(list(KINDS), case_sensitive=False), required=False)
@click.option(
    "--test",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    metavar="FILE.pl",
    help="Look for a board on which a technique of this Prolog file is wrong. The file is run as a program. "
    "May be a folder, and may be repeated.",
)
@options.techniques
@options.timeout
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each kind, or each technique tried.")
def list_rules(
    kind: str | None,
    test: tuple[Path, ...],
    rules: tuple[str, ...],
    without: tuple[str, ...],
    timeout: float | None,
    as_json: bool,
) -> int:
    """List the rules and techniques, or test your own."""
    if test:
        options.refuse_given("rules", "without", because="--test tries each technique of its file alone")
        files = [file for path in test for file in _rule_files(path)]
        named = len(test) > 1 or test[0].is_dir()
        return max(_try_file(file, timeout, as_json, named) for file in files)
    if not kind:  # A file is for one kind, and both are listed.
        warnings.filterwarnings("ignore", ".* so they do nothing for ")
    books = [
        pytracks.rules(name, rules=rules, without=without, timeout=timeout) for name in ([kind] if kind else KINDS)
    ]
    say("\n".join(map(_json, books)) if as_json else "\n\n".join(map(reports.rulebook, books)))
    return 0


def _rule_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [file for file in sorted(path.rglob("*")) if file.suffix.lower() == ".pl" and file.is_file()]
    if not (files := [file for file in found if not file.name.startswith(".")]):
        raise click.UsageError(f"{path} holds no .pl file.")
    return files


def _try_file(file: Path, timeout: float | None, as_json: bool, named: bool) -> int:
    """Reports on one file, and gives its status. Its faults cost no other file its verdict."""
    if named and not as_json:
        say(f"{printable(str(file))}:")
    try:
        trials = pytracks.try_rules(file, timeout=timeout)
    except (pytracks.RuleError, pytracks.LimitReached) as error:
        complain(str(error) if isinstance(error, pytracks.RuleError) else f"{file}: {error}")
        if named and as_json:
            say(json.dumps({"error": str(error), "file": str(file)}, ensure_ascii=False))
        return error.status
    say("\n".join(_json(trial, file=str(file)) if as_json else reports.trial(trial) for trial in trials))
    return 0 if all(trial.sound for trial in trials) else 1


def _json(value: object, **more: str) -> str:
    return json.dumps(pytracks.to_json(value) | more, ensure_ascii=False)


@click.command()
@click.argument("source", required=False)
@click.option("--number", type=click.IntRange(min=1), default=1, metavar="N", help="Load the Nth puzzle of SOURCE.")
@options.from_format
@options.original
@options.techniques
def prolog(
    source: str | None,
    number: int,
    format: str | None,
    original: str | None,
    rules: tuple[str, ...],
    without: tuple[str, ...],
) -> int:
    """Open SWI-Prolog's own top level on a puzzle."""
    if source is None:
        options.refuse_given("number", "format", "original", because="there is no SOURCE")
        return pytracks.top_level(rules=rules, without=without)
    items = BatchRun([source], format, original=original).items
    if number > len(items):
        raise click.UsageError(f"--number is {number}, but {source} has only {len(items)}.")
    puzzle = items[number - 1].puzzle
    if len(items) > 1:
        note(f"Puzzle {number} of {len(items)}; --number chooses another.")
    return pytracks.top_level(puzzle, rules=rules, without=without)
