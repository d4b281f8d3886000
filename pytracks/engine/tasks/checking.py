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
        check = Check(_violations(replies[0][1]), None, "Not solved.")
        match replies[1:]:
            case [] if check.solved:
                return replace(check, right_so_far=True, text="Solved.")
            case [["right_so_far"]]:
                return replace(check, right_so_far=True, text="Not solved yet, but right so far.")
            case [["wrong", marks, text]]:
                return Check(check.violations, False, f"Not solved. {text}", terms.mark_positions(marks))
            case [["no_solution", cause]]:
                return replace(check, right_so_far=False, text=f"Not solved, and it cannot be from here. {cause}")
        return check

    def cut_short(self, subject: Puzzle, replies: list[Reply], error: LimitReached) -> Check:
        if not replies:
            raise error
        check = self.result(subject, replies)
        unknown = f"Not solved. Whether it is right so far is not known: {error}."
        return replace(check, text=unknown) if check.right_so_far is None else check


@dataclass(frozen=True, kw_only=True)
class Glance(PuzzleTask[Progress]):
    name = "progress"

    def result(self, subject: Puzzle, replies: list[Reply]) -> Progress:
        [[_, solved, broken, met]] = replies
        return Progress(solved in ("true", True), _violations(broken), tuple((row, column) for _, row, column in met))


def _violations(told: Iterable[Reply]) -> tuple[Violation, ...]:
    return tuple(
        Violation(rule, tuple((row, column) for _, row, column in places), text, *(word == "broken" for word in state))
        for _, rule, places, text, *state in told
    )
