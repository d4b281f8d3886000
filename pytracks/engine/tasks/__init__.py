"""The questions that can be put to Prolog. Each is a value, so that it can be sent to another process."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, TypeVar

from ...errors import InvalidPuzzle, LimitReached, NoSolution, NotUnique, PytracksError
from ...puzzles import Puzzle, require_puzzle
from ...results import Check, Explanation, Grade, Hint, Technique
from .. import jobs, terms
from ..jobs import Reply

Subject = TypeVar("Subject")
Result = TypeVar("Result")

DEFAULT_TIMEOUT = 60.0


@dataclass(frozen=True, kw_only=True)
class Task(Generic[Subject, Result]):
    """A request for prolog/bridge/requests.pl, and how to read the replies."""

    timeout: float | None = DEFAULT_TIMEOUT

    def __post_init__(self) -> None:
        if self.timeout is not None and not self.timeout > 0:
            raise InvalidPuzzle("timeout must be a positive number of seconds, or None")

    def request(self, subject: Subject) -> str:
        raise NotImplementedError

    def result(self, subject: Subject, replies: list[Reply]) -> Result:
        raise NotImplementedError

    def cut_short(self, subject: Subject, replies: list[Reply], error: LimitReached) -> Result:
        """What can be made of the replies that came before a limit was reached."""
        raise error

    def each(self, subjects: Iterable[Subject]) -> Generator[Result | PytracksError]:
        """The result or the error for each subject, in order."""
        subjects = list(subjects)
        answered = iter(subjects)
        replies: list[Reply] = []
        with closing(jobs.run(map(self.request, subjects), self.timeout)) as events:
            for event in events:
                if isinstance(event, jobs.Ending):
                    yield self._outcome(next(answered), replies, event.error)
                    replies = []
                else:
                    replies.append(event)

    def __call__(self, subject: Subject) -> Result:
        [outcome] = self.each([subject])
        if isinstance(outcome, PytracksError):
            raise outcome
        return outcome

    def _outcome(self, subject: Subject, replies: list[Reply], error: PytracksError | None) -> Result | PytracksError:
        try:
            if isinstance(error, LimitReached):
                return self.cut_short(subject, replies, error)
            return error or self.result(subject, replies)
        except PytracksError as failure:
            return failure.with_traceback(None)


@dataclass(frozen=True, kw_only=True)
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
        return f"request({subject.kind},{self.name}({terms.puzzle_term(board)}{arguments}))"


def _only(replies: list[Reply]) -> Reply:
    """The one reply to a question that takes a solution for granted."""
    [reply] = replies
    if reply[0] == "no_solution":
        raise NoSolution(f"no solution. {reply[1]}")
    return reply


@dataclass(frozen=True, kw_only=True)
class Solve(PuzzleTask[Puzzle]):
    name = "solve"

    def result(self, subject: Puzzle, replies: list[Reply]) -> Puzzle:
        [[outcome, content]] = replies
        if outcome == "no_solution":
            raise NoSolution(f"no solution{' keeps the marks on the board' * (subject != subject.fresh())}. {content}")
        return terms.solved_puzzle(subject, content)


@dataclass(frozen=True, kw_only=True)
class _UpToLimit(PuzzleTask[Result]):
    limit: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.limit is not None and not (isinstance(self.limit, int) and self.limit > 0):
            raise InvalidPuzzle("limit must be a positive whole number, or None")

    def arguments(self) -> tuple[int | str, ...]:
        return ("inf" if self.limit is None else int(self.limit),)


@dataclass(frozen=True, kw_only=True)
class Count(_UpToLimit[int]):
    name = "count"

    def result(self, subject: Puzzle, replies: list[Reply]) -> int:
        return int(_only(replies)[1], 16)  # Python refuses to read very long decimal numbers.


@dataclass(frozen=True, kw_only=True)
class Solutions(_UpToLimit[tuple[list[Puzzle], LimitReached | None]]):
    """The solutions found, and the limit that stopped the search for more, if one did."""

    name = "solutions"

    def result(self, subject: Puzzle, replies: list[Reply]) -> tuple[list[Puzzle], LimitReached | None]:
        if not replies:
            raise NoSolution("no solution")
        return [terms.solved_puzzle(subject, answer) for _, answer in replies], None

    def cut_short(
        self, subject: Puzzle, replies: list[Reply], error: LimitReached
    ) -> tuple[list[Puzzle], LimitReached | None]:
        if not replies:
            raise error
        return self.result(subject, replies)[0], error

    def stream(self, puzzle: Puzzle) -> Generator[Puzzle]:
        with closing(jobs.run([self.request(puzzle)], self.timeout)) as events:
            for event in events:
                if not isinstance(event, jobs.Ending):
                    yield terms.solved_puzzle(puzzle, event[1])
                elif event.error:
                    raise event.error


@dataclass(frozen=True, kw_only=True)
class CheckBoard(PuzzleTask[Check]):
    name = "check"
    rules_only: bool = False

    def arguments(self) -> tuple[int | str, ...]:
        return ("rules_only" if self.rules_only else "with_mistakes",)

    def result(self, subject: Puzzle, replies: list[Reply]) -> Check:
        check = Check(terms.violations(replies[0][1]), None, "Not solved.")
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
class NextHint(PuzzleTask[Hint]):
    name = "hint"

    def result(self, subject: Puzzle, replies: list[Reply]) -> Hint:
        match _only(replies):
            case ["steps", told]:
                steps = terms.steps(told)
                return Hint(" ".join(step.text for step in steps) or "That cell is given.", steps)
            case ["wrong", marks, text, told]:
                steps = terms.steps(told)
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
        ending, told, *choice = _only(replies)
        if ending == "solved":
            return Explanation(subject, terms.steps(told), True, "The puzzle is solved.")
        differences, text = choice
        return Explanation(subject, terms.steps(told), False, text, terms.positions(terms.facts(differences)))


@dataclass(frozen=True, kw_only=True)
class GradePuzzle(PuzzleTask[Grade]):
    name = "grade"

    def board(self, puzzle: Puzzle) -> Puzzle:
        return puzzle.fresh()

    def result(self, subject: Puzzle, replies: list[Reply]) -> Grade:
        match _only(replies):
            case ["grade", tier, uses]:
                return Grade(tier, tuple(Technique(*use[1:]) for use in uses))
        raise NotUnique("more than one solution, so it has no grade")
