"""Marksheets as lines of a table, as JSON and as CSV."""

from __future__ import annotations

import csv
import io
import json
from collections import Counter
from collections.abc import Iterable, Iterator

import pytracks

from ...results import MarkedAnswer, Marksheet
from ..console import printable

_FAILURES = ("wrong", "changed", "unsolved", "unreadable", "missing", "unknown")
_NAME_WIDTH = 30
_STARTS_OF_FORMULAS = ("=", "+", "-", "@")


def table_lines(sheet: Marksheet, details: bool) -> Iterator[str]:
    score = f"{sheet.right:{len(str(sheet.total))}}/{sheet.total}"
    counts = Counter(answer.verdict for answer in sheet.answers)
    summary = ", ".join(f"{counts[verdict]} {verdict}" for verdict in counts if verdict != "right")
    remark = f"unreadable: {sheet.error}" if sheet.error else summary
    yield f"{printable(sheet.source):{_NAME_WIDTH}}  {score}  {printable(remark)}".rstrip()
    if details and not sheet.error:
        failed = [answer for answer in sheet.answers if answer.verdict != "right"]
        yield from (f"  {printable(line)}" for line in [*(_detail(one, sheet) for one in failed), *sheet.notes])


def _detail(answer: MarkedAnswer, sheet: Marksheet) -> str:
    place = f"line {answer.line}" if answer.source == sheet.source else f"{answer.source}:{answer.line}"
    heading = f"puzzle {answer.puzzle}" + (f", {place}" if answer.source else "")
    reason = (f": {answer.text}" if answer.text else "") + (f" [{answer.rule}]" if answer.rule else "")
    return f"{heading}: {answer.verdict}{reason}"


def json_lines(sheet: Marksheet, details: bool) -> Iterator[str]:
    status = "error" if sheet.error else "ok"
    head = {"source": sheet.source, "status": status, "right": sheet.right, "total": sheet.total}
    yield json.dumps(head | pytracks.to_json(sheet), ensure_ascii=False)


def csv_header(details: bool) -> str:
    if details:
        return _csv_line(["file", "puzzle", "verdict", "line", "rule", "places", "text"])
    return _csv_line(["file", "right", "total", *_FAILURES, "error"])


def csv_lines(sheet: Marksheet, details: bool) -> Iterator[str]:
    if not details:
        counts: Counter[str] = Counter(answer.verdict for answer in sheet.answers)
        yield _csv_line([sheet.source, sheet.right, sheet.total, *map(counts.__getitem__, _FAILURES), sheet.error])
        return
    for answer in sheet.answers:
        places = " ".join(f"r{row}c{column}" for row, column in answer.places)
        text = answer.text or sheet.error
        yield _csv_line([sheet.source, answer.puzzle, answer.verdict, answer.line or "", answer.rule, places, text])


def _csv_line(cells: Iterable[str | int]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(_STARTS_OF_FORMULAS) else cell
