"""Runs one task on many subjects, here or on an executor, so that one failure never costs another's result."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING, Generic

from .errors import EngineError, LimitReached, PytracksError
from .tasks import Result, Subject, Task

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future


class Batch(Generic[Subject, Result]):
    """Iterates over the result or the error for each subject, in order."""

    def __init__(self, task: Task[Subject, Result], subjects: Iterable[Subject], executor: Executor | None) -> None:
        self._task, self._subjects, self._executor = task, list(subjects), executor
        self._sent: deque[tuple[list[Subject], Future[list[Result | PytracksError]]]] = deque()
        self._ready: deque[Result | PytracksError] = deque()

    def __iter__(self) -> Generator[Result | PytracksError]:
        return self._task.each(self._subjects) if self._executor is None else self._from(self._executor)

    def finished_early(self) -> list[Result | PytracksError | None]:
        """After an interruption, an outcome or None for each subject not yet reached, as far as any were sent off."""
        outcomes: list[Result | PytracksError | None] = list(self._ready)
        for chunk, future in self._sent:
            finished = future.done() and not future.cancelled() and not future.exception()
            outcomes += future.result() if finished else [None] * len(chunk)
        return outcomes

    def _from(self, executor: Executor) -> Generator[Result | PytracksError]:
        # Large chunks spread the cost of sending, and many chunks spread the work.
        size = max(1, min(32, len(self._subjects) // 64))
        try:
            for start in range(0, len(self._subjects), size):
                self._sent.append(self._send(executor, self._subjects[start : start + size]))
            while self._sent:
                self._receive(executor)
                while self._ready:
                    yield self._ready.popleft()
        finally:
            for _, future in self._sent:
                future.cancel()

    def _receive(self, executor: Executor) -> None:
        chunk, future = self._sent[0]
        failure = future.exception()
        if isinstance(failure, EngineError | TypeError):
            raise failure
        self._sent.popleft()
        if failure is None:
            self._ready.extend(future.result())
        elif len(chunk) > 1:
            # Only one puzzle need be to blame, so each gets a try of its own.
            self._sent.extendleft(reversed([self._send(executor, [subject]) for subject in chunk]))
        else:
            self._ready.append(LimitReached(f"the worker died, perhaps for lack of memory ({type(failure).__name__})"))

    def _send(
        self, executor: Executor, chunk: list[Subject]
    ) -> tuple[list[Subject], Future[list[Result | PytracksError]]]:
        from concurrent.futures import BrokenExecutor, Future

        try:
            return chunk, executor.submit(_work_through, self._task, chunk)
        except BrokenExecutor as failure:
            refused: Future[list[Result | PytracksError]] = Future()
            refused.set_exception(failure)
            return chunk, refused


def _work_through(task: Task[Subject, Result], chunk: list[Subject]) -> list[Result | PytracksError]:
    return list(task.each(chunk))
