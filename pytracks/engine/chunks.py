"""Spreads a batch over an executor, in chunks, and puts the outcomes back in order."""

from __future__ import annotations

import os
import time
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Event
from typing import Any, Generic, NamedTuple

from ..errors import Cancelled, LimitReached, PytracksError
from .interrupts import Stop
from .jobs import raise_if_cancelled
from .tasks import Result, Subject, Task, warn_of_rules

# Quick subjects are sent in chunks of about this much work, to spread the cost of sending.
_CHUNK_SECONDS, _LARGEST_CHUNK = 0.05, 64
# A chunk that proves much slower is handed back unfinished. That shares out the slow subjects, and bounds the
# finished work that an interruption can lose.
_OVERDUE_SECONDS = 0.25
# An executor drops its work when its cluster restarts. That is no subject's fault, so each is sent again.
_MOST_DROPS = 3


class _Work(NamedTuple):
    outcomes: list[Any]
    seconds: float
    warnings: set[str]


class ChunkedWork(Generic[Subject, Result]):
    def __init__(
        self, task: Task[Subject, Result], subjects: list[Subject], executor: Executor, cancel: Event | None
    ) -> None:
        self._task, self._subjects, self._executor, self._cancel = task, subjects, executor, cancel
        self._unsent = range(len(self._subjects))
        self._sent: dict[Future[_Work], range] = {}
        self._returned: SimpleQueue[Future[_Work]] = SimpleQueue()
        self._outcomes: dict[int, Result | PytracksError] = {}
        self._drops: dict[range, int] = {}
        self._worked, self._seconds = 0, 0.0
        self._over = Event()

    def outcomes(self) -> Generator[Result | PytracksError]:
        try:
            for index in range(len(self._subjects)):
                while index not in self._outcomes and not (self._cancel and self._cancel.is_set()):
                    self._advance()
                if isinstance(self._cancel, Stop) and self._cancel.is_set():
                    yield from self._outcomes_in_hand(index)
                    raise Cancelled("cancelled")
                raise_if_cancelled(self._cancel)
                yield self._outcomes.pop(index)
        finally:
            self._over.set()
            for future in self._sent:
                future.cancel()

    def _outcomes_in_hand(self, first: int) -> Generator[Result | PytracksError]:
        """Those that were waiting for their turn. A subject that holds them up counts as cancelled."""
        for future, chunk in self._sent.items():
            if future.done() and not future.cancelled() and not future.exception():
                self._outcomes.update(enumerate(future.result().outcomes, chunk.start))
        for index in range(first, max(self._outcomes, default=-1) + 1):
            yield self._outcomes.get(index, Cancelled("cancelled"))

    def _advance(self) -> None:
        # An executor does not say how many workers it has, so enough chunks are kept out to busy a cluster.
        if self._unsent and len(self._sent) < max(128, len(self._subjects) // 32):
            affordable = int(_CHUNK_SECONDS * self._worked / self._seconds) if self._seconds else 1
            size = max(1, min(affordable, _LARGEST_CHUNK, len(self._subjects) // 64))
            chunk, self._unsent = self._unsent[:size], self._unsent[size:]
            self._send(chunk)
        else:
            with suppress(Empty):  # A wait with no end would miss a cancellation.
                self._receive(self._returned.get(timeout=0.05))

    def _send(self, chunk: range) -> None:
        # Only work in this process can see an event. Elsewhere, a chunk that has begun runs until it is handed back.
        over = self._over if isinstance(self._executor, ThreadPoolExecutor) else None
        subjects = self._subjects[chunk.start : chunk.stop]
        try:
            future = self._executor.submit(_work_through, self._task, subjects, over, os.urandom(16))
        except BrokenExecutor as failure:
            self._outcomes.update(dict.fromkeys(chunk, _death(failure)))
        else:
            self._sent[future] = chunk
            future.add_done_callback(self._returned.put)

    def _receive(self, future: Future[_Work]) -> None:
        chunk = self._sent.pop(future)
        failure = CancelledError() if future.cancelled() else future.exception()
        if isinstance(failure, PytracksError | TypeError):
            raise failure  # The fault is in the set-up or the call, and every subject would meet it.
        outcomes: list[Any] = []
        if failure is None:
            outcomes, seconds, warnings = future.result()
            for text in sorted(warnings):
                warn_of_rules(text)
            self._worked, self._seconds = self._worked + len(outcomes), self._seconds + seconds
        elif isinstance(failure, CancelledError):
            self._drops[chunk] = self._drops.get(chunk, 0) + 1
            if self._drops[chunk] == _MOST_DROPS:
                outcomes = [LimitReached(f"the executor dropped the work {_MOST_DROPS} times")]
        elif len(chunk) == 1:
            outcomes = [_death(failure)]
        self._outcomes.update(enumerate(outcomes, chunk.start))
        # When a chunk kills its worker, only one subject need be to blame, so each gets a try of its own.
        for index in chunk[len(outcomes) :]:
            self._send(range(index, index + 1))


def _death(failure: BaseException) -> LimitReached:
    return LimitReached(f"the worker died, perhaps for lack of memory ({type(failure).__name__})")


def _work_through(task: Task[Subject, Result], chunk: list[Subject], cancel: Event | None, _unique: bytes) -> _Work:
    """The outcomes for as many of the subjects as there is time for, and at least the first.

    Dask takes equal calls for one task, so that cancelling one would cancel the other. The last argument parts them.
    """
    finished, started, warnings = [], time.monotonic(), set[str]()
    with closing(task.each(chunk, cancel, warnings.add)) as outcomes:
        for outcome in outcomes:
            finished.append(outcome)
            if time.monotonic() - started > _OVERDUE_SECONDS:
                break
    return _Work(finished, time.monotonic() - started, warnings)
