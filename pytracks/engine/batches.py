"""Runs one task on many subjects, here or on an executor, so that one failure never costs another's result."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from ..errors import LimitReached, PytracksError
from .tasks import Result, Subject, Task

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Quick subjects are sent in chunks of about this much work, to spread the cost of sending.
_CHUNK_SECONDS, _LARGEST_CHUNK = 0.05, 64
# A chunk that proves much slower is handed back unfinished. That shares out the slow subjects, and bounds the
# finished work that an interruption can lose.
_OVERDUE_SECONDS = 0.25


class _Work(NamedTuple):
    outcomes: list[Any]
    seconds: float


class Batch(Generic[Subject, Result]):
    """Iterates over the result or the error for each subject, in order."""

    def __init__(self, task: Task[Subject, Result], subjects: Iterable[Subject], executor: Executor | None) -> None:
        self._task, self._subjects, self._executor = task, list(subjects), executor
        self._unsent = range(len(self._subjects))
        self._sent: dict[Future[_Work], range] = {}
        self._returned: SimpleQueue[Future[_Work]] = SimpleQueue()
        self._outcomes: dict[int, Result | PytracksError] = {}
        self._worked, self._seconds = 0, 0.0

    def __iter__(self) -> Generator[Result | PytracksError]:
        return self._task.each(self._subjects) if self._executor is None else self._from(self._executor)

    def finished_early(self) -> dict[int, Result | PytracksError]:
        """After an interruption, the outcomes that were waiting for their turn, by the subject's index."""
        outcomes = dict(self._outcomes)
        for future, chunk in self._sent.items():
            if future.done() and not future.cancelled() and not future.exception():
                outcomes.update(enumerate(future.result().outcomes, chunk.start))
        return outcomes

    def _from(self, executor: Executor) -> Generator[Result | PytracksError]:
        try:
            for index in range(len(self._subjects)):
                while index not in self._outcomes:
                    self._advance(executor)
                yield self._outcomes[index]
                del self._outcomes[index]
        finally:
            for future in self._sent:
                future.cancel()

    def _advance(self, executor: Executor) -> None:
        # An executor does not say how many workers it has, so enough chunks are kept out to busy a cluster.
        if self._unsent and len(self._sent) < max(128, len(self._subjects) // 32):
            affordable = int(_CHUNK_SECONDS * self._worked / self._seconds) if self._seconds else 1
            size = max(1, min(affordable, _LARGEST_CHUNK, len(self._subjects) // 64))
            chunk, self._unsent = self._unsent[:size], self._unsent[size:]
            self._send(executor, chunk)
        else:
            with suppress(Empty):  # A wait with no end could miss Ctrl-C.
                self._receive(executor, self._returned.get(timeout=0.1))

    def _send(self, executor: Executor, chunk: range) -> None:
        from concurrent.futures import BrokenExecutor

        try:
            future = executor.submit(_work_through, self._task, self._subjects[chunk.start : chunk.stop])
        except BrokenExecutor as failure:
            self._outcomes.update(dict.fromkeys(chunk, _death(failure)))
        else:
            self._sent[future] = chunk
            future.add_done_callback(self._returned.put)

    def _receive(self, executor: Executor, future: Future[_Work]) -> None:
        chunk, failure = self._sent[future], future.exception()
        if isinstance(failure, PytracksError | TypeError):
            raise failure  # The fault is in the set-up or the call, and every subject would meet it.
        if failure is None:
            outcomes, seconds = future.result()
            self._worked, self._seconds = self._worked + len(outcomes), self._seconds + seconds
        else:
            # When a chunk kills its worker, only one subject need be to blame, so each gets a try of its own.
            outcomes = [_death(failure)] if len(chunk) == 1 else []
        self._outcomes.update(enumerate(outcomes, chunk.start))
        del self._sent[future]
        for index in chunk[len(outcomes) :]:
            self._send(executor, range(index, index + 1))


def _death(failure: BaseException) -> LimitReached:
    return LimitReached(f"the worker died, perhaps for lack of memory ({type(failure).__name__})")


def _work_through(task: Task[Subject, Result], chunk: list[Subject]) -> _Work:
    """The outcomes for as many of the subjects as there is time for, and at least the first."""
    finished, started = [], time.monotonic()
    with closing(task.each(chunk)) as outcomes:
        for outcome in outcomes:
            finished.append(outcome)
            if time.monotonic() - started > _OVERDUE_SECONDS:
                break
    return _Work(finished, time.monotonic() - started)
