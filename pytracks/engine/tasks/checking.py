"""Checking a board against the rules, and against its solutions."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...errors import LimitReached, NoSolution
from ...puzzles import Puzzle
from ...results import Check, Progress, TrialBoard, Violation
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


class NearMisses(PuzzleTask[tuple[list[TrialBoard], set[str]]]):
    """The puzzle solved and its near misses, with every rule that a near miss of its kind may break."""

    name = "near_misses"

    def result(self, subject: Puzzle, replies: list[Reply]) -> tuple[list[TrialBoard], set[str]]:
        if not replies:
            raise NoSolution("no solution")
        [_, answer, rules], *misses = replies
        kind = self.terms_of(subject.kind)
        boards = [TrialBoard(1, kind.solved_puzzle(subject, answer))]
        for _, changed, marks, described in misses:
            [broken] = _violations([described])
            board = kind.solved_puzzle(kind.new_puzzle(changed), marks)
            boards.append(TrialBoard(1, board, broken.rule, broken.places, broken.text))
        return boards, set(rules)


def _violations(told: Iterable[Reply]) -> tuple[Violation, ...]:
    return tuple(
        Violation(rule, tuple((row, column) for _, row, column in places), text, state == "broken")
        for _, rule, places, text, state in told
    )
