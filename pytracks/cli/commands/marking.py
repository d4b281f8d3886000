"""The command mark."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress

import click

import pytracks

from ...engine.interrupts import stop_on_signal
from ...errors import Cancelled, LimitReached, ReadError
from ...formats import counted
from ...formats.submissions import submissions
from ...results import Marksheet
from .. import options
from ..batch_run import workers
from ..console import note, progress, say
from ..reports import marking as reports


@click.command(short_help="Score the answers of a class.")
@click.argument("answers", metavar="ANSWERS...", nargs=-1, required=True)
@click.option("--puzzle", "course", metavar="COURSE", required=True, help="The puzzles that were set.")
@click.option("--details", is_flag=True, help="Say what is amiss with each answer that is not right, and where.")
@click.option("--by-folder", is_flag=True, help="Take each subfolder of ANSWERS as one student's work.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each file.")
@click.option("--csv", "as_csv", is_flag=True, help="Write a table for a spreadsheet.")
@options.source_options
@options.jobs
def mark(
    answers: tuple[str, ...],
    course: str,
    details: bool,
    by_folder: bool,
    as_json: bool,
    as_csv: bool,
    format: str | None,
    timeout: float | None,
    jobs: int,
) -> int:
    """Score the answers of a class: a line for each file, with its name and RIGHT/TOTAL.

    Each answer is matched to its puzzle by its clues. Any valid solution counts, and a changed clue does not.
    """
    if as_json and as_csv:
        raise click.UsageError("--json and --csv ask for different formats.")
    lines = reports.json_lines if as_json else reports.csv_lines if as_csv else reports.table_lines
    total = sum(1 for source in answers for _ in submissions(source, by_folder))
    sheets: list[Marksheet] = []
    with stop_on_signal() as stop, workers(jobs) as executor:
        marking = pytracks.mark(
            answers, course, by_folder=by_folder, format=format, timeout=timeout, executor=executor, cancel=stop
        )
        if as_csv:
            say(reports.csv_header(details))
        with progress(sheets.__len__, total), closing(marking), suppress(Cancelled):
            for sheet in marking:
                say("\n".join(lines(sheet, details)))
                sheets.append(sheet)
    if stop.status:
        note(f"interrupted after {len(sheets)} of {total}")
    elif len(sheets) > 1:
        _summarise(sheets, answers, by_folder)
    return stop.status or _status(sheets, answers)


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
