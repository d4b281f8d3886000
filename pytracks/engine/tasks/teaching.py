"""Hints, explanations and grades."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ...errors import InvalidPuzzle, NotUnique
from ...puzzles import Puzzle
from ...results import Explanation, Grade, Hint, Step, Technique
from .. import terms
from ..jobs import Reply
from . import PuzzleTask, only_reply


@dataclass(frozen=True, kw_only=True)
class NextHint(PuzzleTask[Hint]):
    name = "hint"

    def result(self, subject: Puzzle, replies: list[Reply]) -> Hint:
        match only_reply(replies):
            case ["steps", told]:
                steps = read_steps(told)
                return Hint(" ".join(step.text for step in steps) or "That cell is given.", steps)
            case ["wrong", marks, text, told]:
                steps = read_steps(told)
                return Hint(" ".join([text, *(step.text for step in steps)]), steps, terms.mark_positions(marks))
            case ["choice", differences, text]:
                return Hint(text, choice=terms.positions(terms.facts(differences)))
        return Hint("The puzzle is solved.")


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
        ending, told, *choice = only_reply(replies)
        if ending == "solved":
            return Explanation(subject, read_steps(told), True, "The puzzle is solved.")
        differences, text = choice
        return Explanation(subject, read_steps(told), False, text, terms.positions(terms.facts(differences)))


@dataclass(frozen=True, kw_only=True)
class GradePuzzle(PuzzleTask[Grade]):
    name = "grade"

    def board(self, puzzle: Puzzle) -> Puzzle:
        return puzzle.fresh()

    def result(self, subject: Puzzle, replies: list[Reply]) -> Grade:
        match only_reply(replies):
            case ["grade", tier, uses]:
                return Grade(tier, tuple(Technique(*use[1:]) for use in uses))
        raise NotUnique("more than one solution, so it has no grade")


def read_steps(told: Iterable[Reply]) -> tuple[Step, ...]:
    return tuple(
        Step(rule, tier, terms.facts(premises), terms.facts(conclusions), text, read_steps(chain))
        for _, rule, tier, premises, conclusions, text, chain in told
    )
