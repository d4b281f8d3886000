"""Checking a board against the rules, and against its solutions."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...errors import LimitReached
from ...puzzles import Puzzle
from ...results import Check, Progress, Violation
from .. import terms
from ..jobs import Reply
from . import PuzzleTask


@dataclass(frozen=True, kw_only=True)
class CheckBoard(PuzzleTask[Check]):
    name = "check"
    rules_only: bool = False

    def arguments(self) -> tuple[int | str, ...]:
        return ("rules_only" if self.rules_only else "with_mistakes",)

    def result(self, subject: Puzzle, replies: list[Reply]) -> Check:
        _, told, text = replies[0]
        violations = _violations(told)
        match replies[1:]:
            case [["right_so_far", text]]:
                return Check(violations, True, text)
            case [["wrong", marks, text]]:
                return Check(violations, False, text, terms.mark_positions(marks), terms.facts(marks))
        return Check(violations, None if violations else True, text)

    def cut_short(self, subject: Puzzle, replies: list[Reply], error: LimitReached) -> Check:
        if not replies:
            raise error
        check = self.result(subject, replies)
        unknown = f"{check.text} Whether it is right so far is not known: {error}."
        return replace(check, text=unknown) if check.right_so_far is None else check


@dataclass(frozen=True, kw_only=True)
class Glance(PuzzleTask[Progress]):
    name = "progress"

    def result(self, subject: Puzzle, replies: list[Reply]) -> Progress:
        [[_, solved, broken, met]] = replies
        return Progress(solved == "true", _violations(broken), tuple((row, column) for _, row, column in met))


def _violations(told: Iterable[Reply]) -> tuple[Violation, ...]:
    return tuple(
        Violation(rule, tuple((row, column) for _, row, column in places), text, state == "broken")
        for _, rule, places, text, state in told
    )
