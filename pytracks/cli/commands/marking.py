"""The command mark."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import click

import pytracks

from ...engine.interrupts import Stop, stop_on_signal
from ...errors import Cancelled, LimitReached, ReadError
from ...formats import FORMATS, counted
from ...formats.files import require_writable, write_file
from ...formats.submissions import submissions
from ...results import Marksheet
from .. import options
from ..batch_run import workers
from ..console import note, progress, say
from ..reports.marking import Report


@click.command(short_help="Score the answers or programs of a class.")
@click.argument("answers", metavar="ANSWERS...", nargs=-1)
@click.option("--puzzle", "course", metavar="COURSE", required=True, help="The puzzles that were set.")
@click.option("--details", is_flag=True, help="Say what is amiss with each answer that is not right, and where.")
@click.option("--by-folder", is_flag=True, help="Take each subfolder of ANSWERS as one student's work.")
@click.option(
    "--run",
    "command",
    metavar="COMMAND",
    help="ANSWERS are programs: run each on each puzzle. COMMAND may hold {program}, {puzzle}, {answer} and {folder}. "
    "This is no sandbox.",
)
@click.option("--checkers", is_flag=True, help="The programs judge a board, and status 0 means that it is solved.")
@options.to_format("Give the programs their puzzles in this format (default text).")
@click.option(
    "--memory", type=click.IntRange(0), default=2000, metavar="MB", help="For each run (default 2000; 0 for any)."
)
@click.option("--boards", type=click.Path(path_type=Path), metavar="FOLDER", help="Write the checkers' boards here.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each file.")
@click.option("--csv", "as_csv", is_flag=True, help="Write a table for a spreadsheet.")
@options.source_options
@options.jobs
def mark(
    answers: tuple[str, ...],
    course: str,
    details: bool,
    by_folder: bool,
    command: str | None,
    checkers: bool,
    to: str | None,
    memory: int,
    boards: Path | None,
    as_json: bool,
    as_csv: bool,
    format: str | None,
    timeout: float | None,
    jobs: int,
) -> int:
    """Score the answers of a class: a line for each file, with its name and RIGHT/TOTAL.

    Each answer is matched to its puzzle by its clues. Any valid solution counts, and a changed clue does not.
    Nothing is run without --run. With it, --timeout is for each run.
    """
    if as_json and as_csv:
        raise click.UsageError("--json and --csv ask for different formats.")
    if boards:
        if answers or command is not None:
            raise click.UsageError("--boards only writes the boards, so that no answer is on disk while programs run.")
        return _write_boards(course, boards, to or "text", timeout)
    if not answers:
        raise click.UsageError("Missing argument 'ANSWERS...'.")
    if command is None:
        options.refuse_given("checkers", "to", "memory", because="nothing is run without --run")
    report = Report("answers" if command is None else "checkers" if checkers else "solvers", details)
    with stop_on_signal() as stop, workers(jobs if command is None else 0) as executor:
        if command is None:
            marking = pytracks.mark(
                answers, course, by_folder=by_folder, format=format, timeout=timeout, executor=executor, cancel=stop
            )
        else:
            marking = pytracks.mark_programs(
                answers,
                course,
                command,
                checkers=checkers,
                to=to or "text",
                by_folder=by_folder,
                format=format,
                timeout=timeout,
                memory=memory or None,
                jobs=jobs or None,
                cancel=stop,
            )
        if as_csv:
            say(report.csv_header())
        lines = report.json_lines if as_json else report.csv_lines if as_csv else report.table_lines
        sheets = _shown(marking, lines, sum(1 for source in answers for _ in submissions(source, by_folder)), stop)
    if len(sheets) > 1 and not stop.status:
        _summarise(sheets, answers, by_folder)
    return stop.status or _status(sheets, answers)


def _shown(
    marking: Generator[Marksheet], lines: Callable[[Marksheet], Iterable[str]], total: int, stop: Stop
) -> list[Marksheet]:
    """Each sheet is written as it comes, so that an interruption keeps it."""
    sheets: list[Marksheet] = []
    with progress(sheets.__len__, total), closing(marking), suppress(Cancelled):
        for sheet in marking:
            say("\n".join(lines(sheet)))
            sheets.append(sheet)
    if stop.status:
        note(f"interrupted after {len(sheets)} of {total}")
    return sheets


def _write_boards(course: str, folder: Path, format: str, timeout: float | None) -> int:
    require_writable(folder, folder=True)
    seen: Counter[str] = Counter()
    files = {}
    for trial in pytracks.trial_boards(course, timeout=timeout):
        name = f"{trial.puzzle}-{trial.rule or 'solved'}"
        seen[name] += 1
        path = folder / f"{name}{f'-{seen[name]}' if seen[name] > 1 else ''}{FORMATS[format].suffix}"
        require_writable(path)
        files[path] = pytracks.trial_text(trial.board, format)
    for path, text in files.items():
        write_file(path, text)
    note(f"wrote {counted(len(files), 'board')} to {folder}")
    return 0


def _summarise(sheets: Sequence[Marksheet], answers: Sequence[str], by_folder: bool) -> None:
    mean = sum(sheet.right for sheet in sheets) / len(sheets)
    unreadable = sum(bool(sheet.error) for sheet in sheets)
    summary = f"{counted(len(sheets), 'student' if by_folder else 'file')}: mean {mean:.1f} of {sheets[0].total}"
    note(summary + (f", {unreadable} unreadable" if unreadable else ""))
    folders = Counter(os.path.dirname(sheet.source) for sheet in sheets if sheet.source not in answers)  # noqa: PTH120
    if not by_folder and len(answers) == 1 < len(folders) and max(folders.values()) > 1:
        note("If each student has a folder, --by-folder adds up its files.")


def _status(sheets: Sequence[Marksheet], answers: Sequence[str]) -> int:
    """Low scores and unreadable files are results. A mistyped name, or an answer left unchecked, is not."""
    if any(answer.verdict == "unknown" for sheet in sheets for answer in sheet.answers):
        return LimitReached.status
    is_mistyped = any(sheet.error and sheet.source in answers and not os.path.lexists(sheet.source) for sheet in sheets)
    return ReadError.status if is_mistyped else 0
