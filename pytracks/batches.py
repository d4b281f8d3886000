"""Runs one task on many subjects, here or on an executor, so that one failure never costs another's result."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterable
from contextlib import closing
from queue import SimpleQueue
from typing import TYPE_CHECKING, Generic

from .errors import LimitReached, PytracksError
from .tasks import Result, Subject, Task

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Subjects are sent in chunks, to spread the cost of sending. A chunk that proves slow is handed back unfinished,
# so that slow subjects are shared out, and so that an interruption loses no more than this much finished work.
_CHUNK_SECONDS = 0.25


class Batch(Generic[Subject, Result]):
    """Iterates over the result or the error for each subject, in order."""

    def __init__(self, task: Task[Subject, Result], subjects: Iterable[Subject], executor: Executor | None) -> None:
        self._task, self._subjects, self._executor = task, list(subjects), executor
        self._sent: dict[Future[list[Result | PytracksError]], range] = {}
        self._returned: SimpleQueue[Future[list[Result | PytracksError]]] = SimpleQueue()
        self._outcomes: dict[int, Result | PytracksError] = {}

    def __iter__(self) -> Generator[Result | PytracksError]:
        return self._task.each(self._subjects) if self._executor is None else self._from(self._executor)

    def finished_early(self) -> dict[int, Result | PytracksError]:
        """After an interruption, the outcomes that were waiting for their turn, by the subject's index."""
        outcomes = dict(self._outcomes)
        for future, chunk in self._sent.items():
            if future.done() and not future.cancelled() and not future.exception():
                outcomes.update(enumerate(future.result(), chunk.start))
        return outcomes

    def _from(self, executor: Executor) -> Generator[Result | PytracksError]:
        indices = range(len(self._subjects))
        size = max(1, min(32, len(indices) // 64))
        try:
            for start in indices[::size]:
                self._send(executor, indices[start : start + size])
            for index in indices:
                while index not in self._outcomes:
                    self._receive(executor, self._returned.get())
                yield self._outcomes[index]
                del self._outcomes[index]
        finally:
            for future in self._sent:
                future.cancel()

    def _send(self, executor: Executor, chunk: range) -> None:
        from concurrent.futures import BrokenExecutor

        try:
            future = executor.submit(_work_through, self._task, self._subjects[chunk.start : chunk.stop])
        except BrokenExecutor as failure:
            self._outcomes.update(dict.fromkeys(chunk, _death(failure)))
        else:
            self._sent[future] = chunk
            future.add_done_callback(self._returned.put)

    def _receive(self, executor: Executor, future: Future[list[Result | PytracksError]]) -> None:
        chunk, failure = self._sent[future], future.exception()
        if isinstance(failure, PytracksError | TypeError):
            raise failure  # The fault is in the set-up or the call, and every subject would meet it.
        # When a chunk kills its worker, only one subject need be to blame, so each gets a try of its own.
        outcomes = future.result() if failure is None else [_death(failure)] if len(chunk) == 1 else []
        self._outcomes.update(enumerate(outcomes, chunk.start))
        del self._sent[future]
        for index in chunk[len(outcomes) :]:
            self._send(executor, range(index, index + 1))


def _death(failure: BaseException) -> LimitReached:
    return LimitReached(f"the worker died, perhaps for lack of memory ({type(failure).__name__})")


def _work_through(task: Task[Subject, Result], chunk: list[Subject]) -> list[Result | PytracksError]:
    """The outcomes for as many of the subjects as there is time for, and at least the first."""
    finished, deadline = [], time.monotonic() + _CHUNK_SECONDS
    with closing(task.each(chunk)) as outcomes:
        for outcome in outcomes:
            finished.append(outcome)
            if time.monotonic() > deadline:
                break
    return finished
