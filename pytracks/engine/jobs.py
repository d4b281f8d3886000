"""Runs requests in Prolog, each under its own limits of time and memory."""

from __future__ import annotations

import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from threading import Event

from ..errors import Cancelled
from .cores import allowed_cores
from .events import Ending, Job, Reply
from .interrupts import Stop
from .threaded import ThreadedJob
from .unthreaded import UnthreadedJob

__all__ = ["Ending", "Reply", "cores_for_one_request", "raise_if_cancelled", "run", "threads"]

_most_threads: ContextVar[int | None] = ContextVar("most_threads", default=None)


def run(requests: Iterable[str], timeout: float | None, cancel: Event | None = None) -> Generator[Reply | Ending]:
    """For each request in turn, its replies and then an Ending. A request is one line of Prolog text.

    Closing the generator stops the work. So does setting `cancel`, and the generator then raises Cancelled.
    """
    raise_if_cancelled(cancel)
    with closing(_job(requests, timeout)) as job:
        while job.advance():
            for event in job.events_in_turn():
                if not isinstance(cancel, Stop):
                    raise_if_cancelled(cancel)
                yield event
            if isinstance(cancel, Stop) and cancel.is_set():
                yield from job.events_in_hand()
            raise_if_cancelled(cancel)


def raise_if_cancelled(cancel: Event | None) -> None:
    if cancel is not None and not hasattr(cancel, "is_set"):
        raise TypeError(f"cancel must be a threading.Event, not {type(cancel).__name__}")
    if cancel is not None and cancel.is_set():
        raise Cancelled("cancelled")


@contextmanager
def threads(most: int) -> Iterator[None]:
    """In the block, a long job works on up to this many requests at once. Its events keep their order."""
    token = _most_threads.set(most)
    try:
        yield
    finally:
        _most_threads.reset(token)


def cores_for_one_request() -> int:
    """How many cores a lone request may keep busy: all that there are, unless `threads` allows fewer."""
    return _most_threads.get() or allowed_cores()


def _job(requests: Iterable[str], timeout: float | None) -> Job:
    if sys.platform == "emscripten":
        return UnthreadedJob(requests, timeout)
    return ThreadedJob(requests, timeout, _most_threads.get() or 1)
