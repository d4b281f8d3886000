"""Finding and counting solutions."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from threading import Event

from ...errors import InvalidPuzzle, NoSolution
from ...puzzles import Puzzle
from .. import jobs
from ..jobs import Ending, Reply
from . import PuzzleTask, Result, only_reply


class Solve(PuzzleTask[Puzzle]):
    name = "solve"

    def result(self, subject: Puzzle, replies: list[Reply]) -> Puzzle:
        [[outcome, content]] = replies
        if outcome == "no_solution":
            raise NoSolution(f"no solution{' keeps the marks on the board' * (subject != subject.fresh())}. {content}")
        return self.terms_of(subject.kind).solved_puzzle(subject, content)


@dataclass(frozen=True, kw_only=True)
class _UpToLimit(PuzzleTask[Result]):
    limit: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.limit is not None and not (isinstance(self.limit, int) and self.limit > 0):
            raise InvalidPuzzle("limit must be a positive whole number, or None")

    def arguments(self) -> tuple[int | str, ...]:
        return ("inf" if self.limit is None else int(self.limit),)


class Count(_UpToLimit[int]):
    name = "count"

    def result(self, subject: Puzzle, replies: list[Reply]) -> int:
        return int(only_reply(replies)[1], 16)  # Python refuses to read very long decimal numbers.


class Solutions(_UpToLimit[None]):
    """Solutions may be too many to hold, so they are handed over one by one, and there is no one result."""

    name = "solutions"

    def stream(self, puzzle: Puzzle, cancel: Event | None = None) -> Generator[Puzzle]:
        with closing(jobs.run([self.request(puzzle)], self.timeout, cancel)) as events:
            for event in events:
                if isinstance(event, Ending):
                    if event.error:
                        raise event.error
                elif self.trace and event[0] == "trace":
                    self.trace(event[1])
                else:
                    yield self.terms_of(puzzle.kind).solved_puzzle(puzzle, event[1])
