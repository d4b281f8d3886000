"""The questions that can be put to Prolog, in a module for each topic.

Each question is a value, so that it can be sent to another process.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from threading import Event
from typing import Any, ClassVar, Generic, TypeVar

from ...errors import InvalidPuzzle, LimitReached, NoSolution, PuzzleWarning, PytracksError, RuleError
from ...puzzles import Puzzle, require_puzzle
from .. import jobs
from ..jobs import Reply
from ..runtime import quoted
from ..terms import Terms

Subject = TypeVar("Subject")
Result = TypeVar("Result")

RuleFiles = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
Trace = Callable[[str], object]

DEFAULT_TIMEOUT = 60.0


def warn_of_rules(text: str) -> None:
    """Every such warning is issued from this line, so that Python shows each text only once."""
    warnings.warn(text, PuzzleWarning, stacklevel=1)


@dataclass(frozen=True, kw_only=True)
class Task(Generic[Subject, Result]):
    """A request for prolog/bridge/requests.pl, and how to read the replies.

    `terms_of` gives the translation to and from Prolog for a kind's name. `rules` are the paths of files of a
    user's own techniques, and `without` names the techniques to leave out. `trace` is given each line of a trace.
    """

    terms_of: Callable[[str], Terms[Puzzle]]
    timeout: float | None = DEFAULT_TIMEOUT
    rules: RuleFiles = ()
    without: Iterable[str] = ()
    trace: Trace | None = None

    def __post_init__(self) -> None:
        if self.timeout is not None and not self.timeout > 0:
            raise InvalidPuzzle("timeout must be a positive number of seconds, or None")
        # A worker may have another working folder.
        object.__setattr__(self, "rules", tuple(os.path.realpath(path) for path in several(self.rules)))
        object.__setattr__(self, "without", several(self.without))

    def request(self, subject: Subject) -> str:
        raise NotImplementedError

    def addressed(self, kind: str, goal: str) -> str:
        """A whole request, with the choice of techniques if there is one."""
        if not (self.rules or self.without):
            return f"request({kind},{goal})"
        rules, without = (",".join(map(quoted, several(names))) for names in (self.rules, self.without))
        return f"request({kind},{goal},[rules([{rules}]),without([{without}])])"

    def result(self, subject: Subject, replies: list[Reply]) -> Result:
        raise NotImplementedError

    def cut_short(self, subject: Subject, replies: list[Reply], error: LimitReached) -> Result:
        """What can be made of the replies that came before a limit was reached."""
        raise error

    def each(
        self, subjects: Iterable[Subject], cancel: Event | None = None, warn: Callable[[str], None] = warn_of_rules
    ) -> Generator[Result | PytracksError]:
        """The result or the error for each subject, in order. `warn` is told of each doubt about the `rules`."""
        subjects = list(subjects)
        answered = iter(subjects)
        replies: list[Reply] = []
        with closing(jobs.run(map(self.request, subjects), self.timeout, cancel)) as events:
            for event in events:
                if isinstance(event, jobs.Ending):
                    yield self._outcome(next(answered), replies, event.error)
                    replies = []
                elif event[0] == "warning":
                    warn(event[1])
                elif self.trace and event[0] == "trace":
                    self.trace(event[1])
                else:
                    replies.append(event)

    def __call__(self, subject: Subject, cancel: Event | None = None) -> Result:
        [outcome] = self.each([subject], cancel)
        if isinstance(outcome, PytracksError):
            raise outcome
        return outcome

    def _outcome(self, subject: Subject, replies: list[Reply], error: PytracksError | None) -> Result | PytracksError:
        if replies and replies[-1][0] == "refused":
            return RuleError(replies[-1][1])
        try:
            if isinstance(error, LimitReached):
                return self.cut_short(subject, replies, error)
            return error or self.result(subject, replies)
        except PytracksError as failure:
            return failure.with_traceback(None)


class PuzzleTask(Task[Puzzle, Result]):
    name: ClassVar[str]

    def board(self, puzzle: Puzzle) -> Puzzle:
        """What Prolog is shown of the puzzle."""
        return puzzle

    def arguments(self) -> tuple[int | str, ...]:
        return ()

    def request(self, subject: Puzzle) -> str:
        board = self.board(require_puzzle(subject))
        arguments = "".join(f",{argument}" for argument in self.arguments())
        term = self.terms_of(subject.kind).puzzle_term(board)
        request = self.addressed(subject.kind, f"{self.name}({term}{arguments})")
        return f"traced({request})" if self.trace else request


def several(given: Any) -> tuple[Any, ...]:
    """One name or path may stand for a list of one."""
    return (given,) if isinstance(given, str | os.PathLike) else tuple(given)


def only_reply(replies: list[Reply]) -> Reply:
    """The one reply to a question that takes a solution for granted."""
    [reply] = replies
    if reply[0] == "no_solution":
        raise NoSolution(f"no solution. {reply[1]}")
    return reply
