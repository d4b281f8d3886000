"""Hints, explanations and grades."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ...errors import InvalidPuzzle, NotUnique
from ...puzzles import Position, Puzzle
from ...results import Explanation, Grade, Hint, Step, Technique
from .. import terms
from ..jobs import Reply
from . import PuzzleTask, only_reply


@dataclass(frozen=True, kw_only=True)
class NextHint(PuzzleTask[Hint]):
    name = "hint"
    level: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.level not in (1, 2, 3):
            raise InvalidPuzzle(f"found the level {self.level!r}, expected 1, 2 or 3")

    def arguments(self) -> tuple[int | str, ...]:
        return (int(self.level),)

    def result(self, subject: Puzzle, replies: list[Reply]) -> Hint:
        _, text, hint = only_reply(replies)
        match hint:
            case ["steps", told]:
                steps = read_steps(told)
                return Hint(text, steps, focus=_focus_of(steps))
            case ["wrong", marks, _, told]:
                steps, wrong = read_steps(told), terms.positions(terms.facts(marks))
                return Hint(text, steps, wrong, focus=_focus_of(steps, wrong), mistakes=terms.facts(marks))
            case ["nudge", _, focus, rule]:
                return Hint(text, focus=_positions(focus), level=self.level, rule=None if rule == "none" else rule)
            case ["choice", differences, _]:
                choice = terms.positions(terms.facts(differences))
                return Hint(text, choice=choice, focus=choice)
        return Hint(text)


@dataclass(frozen=True, kw_only=True)
class Why(NextHint):
    name = "why"
    row: int
    column: int

    def arguments(self) -> tuple[int | str, ...]:
        return int(self.row), int(self.column)

    def board(self, puzzle: Puzzle) -> Puzzle:
        unmarked = puzzle.unmarked(self.row, self.column)
        if puzzle.givens[self.row - 1][self.column - 1] not in "_+":
            raise InvalidPuzzle(f"row {self.row}, column {self.column} is given")
        return unmarked


@dataclass(frozen=True, kw_only=True)
class Explain(PuzzleTask[Explanation]):
    name = "explain"

    def result(self, subject: Puzzle, replies: list[Reply]) -> Explanation:
        ending, told, differences, text = only_reply(replies)
        choice = terms.positions(terms.facts(differences))
        return Explanation(subject, read_steps(told), ending == "solved", text, choice)


@dataclass(frozen=True, kw_only=True)
class GradePuzzle(PuzzleTask[Grade]):
    name = "grade"

    def board(self, puzzle: Puzzle) -> Puzzle:
        return puzzle.fresh()

    def result(self, subject: Puzzle, replies: list[Reply]) -> Grade:
        match only_reply(replies):
            case ["grade", tier, uses, score]:
                return Grade(tier, tuple(Technique(*use[1:]) for use in uses), score)
        raise NotUnique("more than one solution, so it has no grade")


def read_steps(told: Iterable[Reply]) -> tuple[Step, ...]:
    return tuple(
        Step(
            rule,
            tier,
            terms.facts(premises),
            terms.facts(conclusions),
            text,
            read_steps(chain),
            _positions(focus),
            _positions(area),
        )
        for _, rule, tier, premises, conclusions, text, chain, focus, area in told
    )


def _positions(pairs: Iterable[Reply]) -> tuple[Position, ...]:
    return tuple(sorted((row, column) for _, row, column in pairs))


def _focus_of(steps: Iterable[Step], others: Iterable[Position] = ()) -> tuple[Position, ...]:
    return tuple(sorted({*others, *(place for step in steps for place in step.focus)}))
