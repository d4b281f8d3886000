"""Marksheets as lines of a table, as JSON and as CSV."""

from __future__ import annotations

import csv
import io
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from textwrap import indent
from typing import Literal, NamedTuple

import pytracks

from ...results import TIERS, MarkedAnswer, Marksheet
from ..console import printable

_FAILURES = ("wrong", "changed", "unsolved", "unreadable", "missing", "unknown")
_FAILURES_OF_RUNS = ("too slow", "crashed")
_NAME_WIDTH = 30
_STARTS_OF_FORMULAS = ("=", "+", "-", "@")


class Report(NamedTuple):
    """What was handed in, and whether to say what is amiss with each answer."""

    work: Literal["answers", "solvers", "checkers"]
    details: bool

    def table_lines(self, sheet: Marksheet) -> Iterator[str]:
        score = f"{sheet.right:{len(str(sheet.total))}}/{sheet.total}"
        remark = f"unreadable: {sheet.error}" if sheet.error else "; ".join(filter(None, self._remarks(sheet)))
        yield f"{printable(sheet.source):{_NAME_WIDTH}}  {score}  {printable(remark)}".rstrip()
        if self.details and not sheet.error:
            failed = [answer for answer in sheet.answers if answer.verdict != "right"]
            if self.work == "checkers":  # One board is enough to show each fault.
                failed = list({(answer.verdict, answer.rule): answer for answer in reversed(failed)}.values())[::-1]
            lines = [*_breakdowns(sheet), *(line for answer in failed for line in _details(answer, sheet))]
            yield from (f"  {printable(line)}" for line in [*lines, *sheet.notes])

    def _remarks(self, sheet: Marksheet) -> Iterator[str]:
        failed = [answer for answer in sheet.answers if answer.verdict != "right"]
        if sheet.seconds is not None:
            yield f"{sheet.seconds:.2f} s"
        if self.work == "checkers":
            wrong = [answer for answer in failed if answer.verdict == "wrong"]
            missed = ", ".join(sorted({answer.rule for answer in wrong} - {""}))
            yield missed and f"misses {missed}"
            yield "rejects solved boards" if any(not answer.rule for answer in wrong) else ""
            failed = [answer for answer in failed if answer.verdict != "wrong"]
        yield ", ".join(f"{count} {verdict}" for verdict, count in Counter(one.verdict for one in failed).items())
        if self.work == "solvers" and (right := [answer for answer in sheet.answers if answer.verdict == "right"]):
            hardest = max(right, key=_tier_order).tier
            yield f"up to {_size(max(right, key=_size_order))}" + (hardest and f" and {hardest}")

    def json_lines(self, sheet: Marksheet) -> Iterator[str]:
        status = "error" if sheet.error else "ok"
        head = {"source": sheet.source, "status": status, "right": sheet.right, "total": sheet.total}
        yield json.dumps(head | pytracks.to_json(sheet), ensure_ascii=False)

    def csv_header(self) -> str:
        if self.details:
            more = [] if self.work == "answers" else ["seconds", "size", "tier"]
            return _csv_line(["file", "puzzle", "verdict", "line", "rule", "places", "text", *more])
        more = [] if self.work == "answers" else [*_FAILURES_OF_RUNS, "seconds"]
        return _csv_line(["file", "right", "total", *_FAILURES, "error", *more])

    def csv_lines(self, sheet: Marksheet) -> Iterator[str]:
        were_run = self.work != "answers"
        if not self.details:
            counts: Counter[str] = Counter(answer.verdict for answer in sheet.answers)
            row = [sheet.source, sheet.right, sheet.total, *map(counts.__getitem__, _FAILURES), sheet.error]
            more = [*map(counts.__getitem__, _FAILURES_OF_RUNS), _seconds(sheet.seconds)]
            yield _csv_line(row + more if were_run else row)
            return
        for answer in sheet.answers:
            places = " ".join(f"r{row}c{column}" for row, column in answer.places)
            text = answer.text or sheet.error
            row = [sheet.source, answer.puzzle, answer.verdict, answer.line or "", answer.rule, places, text]
            yield _csv_line([*row, _seconds(answer.seconds), _size(answer), answer.tier] if were_run else row)


def _seconds(seconds: float | None) -> str:
    return "" if seconds is None else f"{seconds:.3f}"


def _size(answer: MarkedAnswer) -> str:
    return "x".join(map(str, answer.size or ()))


def _size_order(answer: MarkedAnswer) -> tuple[int, ...]:
    return (answer.size[0] * answer.size[1], *answer.size) if answer.size else ()


def _tier_order(answer: MarkedAnswer) -> tuple[int, ...]:
    return tuple(index for index, tier in enumerate(TIERS) if tier == answer.tier)


def _breakdowns(sheet: Marksheet) -> Iterator[str]:
    """How far a solver gets."""
    if all(answer.size for answer in sheet.answers):
        yield "by size: " + _scores(sorted(sheet.answers, key=_size_order), _size)
        yield "by tier: " + _scores(sorted(sheet.answers, key=_tier_order), lambda answer: answer.tier or "ungraded")


def _scores(answers: list[MarkedAnswer], group: Callable[[MarkedAnswer], str]) -> str:
    right = Counter(group(answer) for answer in answers if answer.verdict == "right")
    return ", ".join(f"{name} {right[name]}/{total}" for name, total in Counter(map(group, answers)).items())


def _details(answer: MarkedAnswer, sheet: Marksheet) -> Iterator[str]:
    place = f"line {answer.line}" if answer.source == sheet.source else f"{answer.source}:{answer.line}"
    heading = f"puzzle {answer.puzzle}" + (f", {place}" if answer.source else "")
    reason = (f": {answer.text}" if answer.text else "") + (f" [{answer.rule}]" if answer.rule else "")
    yield f"{heading}: {answer.verdict}{reason}"
    if answer.board:
        drawing = pytracks.picture(answer.board, pytracks.Highlights(frozenset(answer.places)), format="text")
        yield from indent(drawing, "  ").splitlines()
    yield from indent(answer.error_output, "  | ").splitlines()


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(_STARTS_OF_FORMULAS) else cell
