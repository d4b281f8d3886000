"""Marking the solvers and the checkers that a class hands in, by running them."""

from __future__ import annotations

import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from .. import formats
from ..engine.cores import allowed_cores
from ..engine.tasks import DEFAULT_TIMEOUT
from ..engine.tasks.checking import NearMisses
from ..errors import Cancelled, InvalidPuzzle, NoSolution, PuzzleWarning, PytracksError, WriteError
from ..formats.marks import as_drawn
from ..formats.sources import entries_in
from ..formats.submissions import Submission
from ..kinds import terms_of
from ..programs.command import Command
from ..programs.running import DEFAULT_MEMORY, Run, Runner, obstacle
from ..puzzles import Puzzle
from ..puzzles.course import Course
from ..results import Grade, MarkedAnswer, Marksheet, TrialBoard
from .batches import batch
from .checking import check
from .marker import Marker
from .marking import Source, handed_in, puzzles_of, warn_of_no_solution, warning_of_unsolvable
from .teaching import grade

Judge = Callable[[Sequence[Run]], Iterable[MarkedAnswer]]

_GRADING_SECONDS = 10.0
_LOOK_SECONDS = 0.05


def mark_programs(
    programs: Source | Iterable[Source],
    course: Source | Puzzle | Iterable[Puzzle],
    command: str | Sequence[str],
    *,
    checkers: bool = False,
    to: str = "text",
    by_folder: bool = False,
    format: str | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    memory: int | None = DEFAULT_MEMORY,
    jobs: int | None = None,
    cancel: Event | None = None,
) -> Generator[Marksheet]:
    """Runs each program on each puzzle, and gives a Marksheet for each program. This is no sandbox.

    `command` may hold `{program}`, `{puzzle}`, `{answer}` and `{folder}`. Puzzles are written in the format `to`, and
    answers are read in `format`. With `checkers`, a program gets the `trial_boards`, and status 0 means "solved".
    `timeout` and `memory`, in megabytes, are for each run, and `jobs` of them run at once.
    """
    if not all(limit is None or limit > 0 for limit in (timeout, memory, jobs)):
        raise InvalidPuzzle("timeout, memory and jobs must be positive numbers, or None")
    puzzles, found, words = puzzles_of(course), handed_in(programs, by_folder), Command(command)
    judge: Judge
    if checkers:
        if words.uses("answer"):
            raise InvalidPuzzle("a checker gets its whole board as {puzzle}, so the command cannot have {answer}")
        boards = trial_boards(puzzles, cancel=cancel)
        texts = [trial_text(trial.board, to) for trial in boards]
        judge = partial(_checker_answers, boards)
        unmarked = [MarkedAnswer(trial.puzzle, "missing") for trial in boards if trial.rule]
    else:
        texts = [formats.write([puzzle], to) for puzzle in puzzles]
        judge = _SolverJudge(puzzles, format, cancel)
        unmarked = [MarkedAnswer(number, "missing") for number in range(1, len(puzzles) + 1)]
    runner = partial(Runner, words, formats.FORMATS[to].suffix, timeout, memory, jobs or allowed_cores())
    sheets = _marksheets(found, texts, runner, judge, tuple(unmarked), cancel)
    return sheets if checkers else warning_of_unsolvable(sheets, puzzles, DEFAULT_TIMEOUT, cancel)


def trial_boards(
    course: Source | Puzzle | Iterable[Puzzle], *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> list[TrialBoard]:
    """The boards on which to try a checker: each puzzle solved, and then near misses that each break one rule.

    Warns of a puzzle with no solution, and of a rule that no puzzle of the course has room to break.
    """
    boards: list[TrialBoard] = []
    rules: set[str] = set()
    for number, outcome in enumerate(
        NearMisses(terms_of=terms_of, timeout=timeout).each(puzzles_of(course), cancel), 1
    ):
        if isinstance(outcome, NoSolution):
            warn_of_no_solution(number)
        elif isinstance(outcome, PytracksError):
            raise outcome
        else:
            boards += [replace(board, puzzle=number) for board in outcome[0]]
            rules |= outcome[1]
    if not boards:
        raise NoSolution("no puzzle of the course has a solution")
    if untried := rules - {board.rule for board in boards}:
        problem = f"no puzzle of the course has room for a board that breaks only {' or '.join(sorted(untried))}"
        warnings.warn(problem, PuzzleWarning, stacklevel=2)
    return boards


def trial_text(board: Puzzle, format: str = "text") -> str:
    """A trial board as a checker gets it. Unlike `write`, this keeps a piece that leads off the board."""
    if format in formats.FORMATS and not formats.FORMATS[format].holds_marks:
        raise WriteError(f"the {format} format holds no marks, so it cannot hold a board to be checked")
    return formats.write([as_drawn(board) if format == "text" else board], format)


def _marksheets(
    found: Sequence[Submission],
    texts: Sequence[str],
    new_runner: Callable[[], Runner],
    judge: Judge,
    unmarked: tuple[MarkedAnswer, ...],
    cancel: Event | None,
) -> Generator[Marksheet]:
    with closing(new_runner()) as runner:
        queue: deque[tuple[str, str, list[Future[Run]]]] = deque()
        for name, _ in found:
            error = obstacle(Path(name))
            queue.append((name, error, [] if error else [runner.submit(Path(name).absolute(), text) for text in texts]))
        is_cut_short = False
        while queue:
            name, error, runs = queue.popleft()
            if not _are_finished(runs, cancel):
                is_cut_short = True  # Later programs may have finished meanwhile.
            elif error:
                yield Marksheet(name, unmarked, error)
            else:
                finished = [run.result() for run in runs]
                yield Marksheet(name, tuple(judge(finished)), seconds=sum(run.seconds for run in finished))
    if is_cut_short:
        raise Cancelled("cancelled")


def _are_finished(runs: Sequence[Future[Run]], cancel: Event | None) -> bool:
    while wait(runs, timeout=0 if cancel and cancel.is_set() else _LOOK_SECONDS).not_done:
        if cancel and cancel.is_set():
            return False
    return True


class _SolverJudge:
    """Judging is quick and is never cancelled, so that a program whose runs are finished gets its marks."""

    def __init__(self, puzzles: Sequence[Puzzle], format: str | None, cancel: Event | None) -> None:
        check_all = partial(batch, check, rules_only=True)
        self._markers = [Marker(Course([puzzle]), check_all) for puzzle in puzzles]
        grades = batch(grade, puzzles, timeout=_GRADING_SECONDS, cancel=cancel)
        self._tiers = [graded.tier if isinstance(graded, Grade) else "" for graded in grades]
        self._sizes, self._format = [(puzzle.width, puzzle.height) for puzzle in puzzles], format

    def __call__(self, runs: Sequence[Run]) -> Iterator[MarkedAnswer]:
        for index, run in enumerate(runs):
            answer = self._answer(self._markers[index], run)
            errors = "" if answer.verdict == "right" else run.errors
            yield replace(
                answer,
                puzzle=index + 1,
                source="",
                seconds=run.seconds,
                error_output=errors,
                size=self._sizes[index],
                tier=self._tiers[index],
            )

    def _answer(self, marker: Marker, run: Run) -> MarkedAnswer:
        """A right answer counts whatever the exit status, since a Prolog goal often fails once it has printed."""
        if run.ending != "ended":
            return MarkedAnswer(1, run.ending, run.reason)
        answer = MarkedAnswer(1, "missing", "it gave no answer")
        if run.answer.strip():
            sheet = marker.marksheet("answer", entries_in(run.answer, self._format, "answer", []), [])
            [answer] = [MarkedAnswer(1, "unreadable", sheet.error)] if sheet.error else sheet.answers
        if run.status and answer.verdict != "right":
            return MarkedAnswer(1, "crashed", f"it ended with status {run.status}")
        return answer


def _checker_answers(boards: Sequence[TrialBoard], runs: Sequence[Run]) -> Iterator[MarkedAnswer]:
    """A near miss earns its mark only if its solved board was accepted, so that always saying no earns nothing."""
    answers = [_checker_answer(trial, run) for trial, run in zip(boards, runs, strict=True)]
    solved = {answer.puzzle: answer for trial, answer in zip(boards, answers, strict=True) if not trial.rule}
    for trial, answer in zip(boards, answers, strict=True):
        if trial.rule:
            yield answer if solved[trial.puzzle].verdict == "right" else solved[trial.puzzle]


def _checker_answer(trial: TrialBoard, run: Run) -> MarkedAnswer:
    right = MarkedAnswer(trial.puzzle, "right", rule=trial.rule, seconds=run.seconds)
    failed = replace(right, board=trial.board, places=trial.places, error_output=run.errors)
    if run.ending != "ended":
        return replace(failed, verdict=run.ending, text=run.reason)
    if trial.rule and run.status == 0:
        return replace(failed, verdict="wrong", text=f"it accepts this board. {trial.text}")
    if not trial.rule and run.status != 0:
        return replace(failed, verdict="wrong", text=f"it rejects this solved board, with status {run.status}")
    return right
