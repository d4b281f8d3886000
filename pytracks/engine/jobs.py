"""Runs requests in Prolog threads, each under its own limits of time and memory. See prolog/bridge/jobs.pl."""

from __future__ import annotations

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from itertools import count
from threading import Event
from typing import Any, NamedTuple

from ..errors import Cancelled, InternalError, LimitReached, PytracksError
from .interrupts import Stop
from .runtime import call

Reply = list[Any]

DEFAULT_MEGABYTES = 2048
_CHARACTERS_AHEAD = 200_000  # Requests are written while Prolog works, and this much is kept waiting for it.
_SECONDS_ALONE = 0.1  # A job that is over sooner would gain nothing from a second thread.
_QUOTED_CHARACTERS = 100
_MOST_IDLE = 4

_job_numbers = count()
_most_threads = ContextVar("most_threads", default=1)

# Starting a worker costs as much as solving a small puzzle, so one that has done its job waits here for the next.
# Each is known by its job's number, under its process and its memory limit.
_idle: defaultdict[tuple[int, int], list[int]] = defaultdict(list)


class Ending(NamedTuple):
    """A request is over, and `error` says why if it was cut short."""

    error: PytracksError | None = None


def run(requests: Iterable[str], timeout: float | None, cancel: Event | None = None) -> Generator[Reply | Ending]:
    """For each request in turn, its replies and then an Ending. A request is one line of Prolog text.

    Closing the generator stops the work. So does setting `cancel`, and the generator then raises Cancelled.
    """
    raise_if_cancelled(cancel)
    with closing(_Job(requests, timeout, _most_threads.get())) as job:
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


class _Running(NamedTuple):
    request: str
    worker: int
    since: float


class _Job:
    """Requests are numbered from 0. Each is unsent, then waiting, then running, and then over."""

    def __init__(self, requests: Iterable[str], timeout: float | None, most_threads: int) -> None:
        self._timeout, self._most_threads = timeout, most_threads
        self._process, self._megabytes = os.getpid(), _megabytes()
        self._idle = _idle[self._process, self._megabytes]
        self._unsent, self._sent = iter(requests), 0
        self._waiting: dict[int, str] = {}
        self._waiting_characters = 0
        self._running: dict[int, _Running] = {}
        self._workers: set[int] = set()
        self._workers_made = 0
        self._events: defaultdict[int, list[Reply | Ending]] = defaultdict(list)
        self._turn = 0
        self._waited = 0.0  # The clock for time limits. Time that the caller spends between events is not counted.
        self._started = False

    def advance(self) -> bool:
        """Waits briefly for events. False when every request has had its turn."""
        self._send_requests()
        if self._turn == self._sent:
            return False
        self._add_workers()
        self._collect()
        self._enforce_time_limit()
        return True

    def events_in_turn(self) -> Iterator[Reply | Ending]:
        """The new events, as far as the first request that is not over."""
        while events := self._events.pop(self._turn, None):
            self._turn += isinstance(events[-1], Ending)
            yield from events

    def events_in_hand(self) -> Iterator[Reply | Ending]:
        """All the events that have arrived. A request that holds up the rest ends as cancelled."""
        self.close()
        for index in range(self._turn, max(self._events, default=self._turn - 1) + 1):
            if index in self._waiting or index in self._running:
                self._events[index].append(Ending(Cancelled("cancelled")))
        return self.events_in_turn()

    def close(self) -> None:
        # A forked child has none of the job's threads, and a Python that is exiting can no longer call Prolog.
        if self._started and self._process == os.getpid() and not sys.is_finalizing():
            self._started = False
            is_at_rest = self._workers_made == len(self._workers) == 1 and not (self._waiting or self._running)
            if is_at_rest and len(self._idle) < _MOST_IDLE:
                self._idle.append(self._number)
            else:
                call("end_job", self._number)

    def _start(self) -> None:
        try:
            self._number = self._idle.pop()
            self._workers, self._workers_made = {0}, 1
        except IndexError:
            self._number = next(_job_numbers)
            call("start_job", self._number, self._megabytes)
        self._started = True

    def _send_requests(self) -> None:
        first, lines = self._sent, []
        while self._waiting_characters < _CHARACTERS_AHEAD or len(self._waiting) < self._most_threads:
            if (request := next(self._unsent, None)) is None:
                break
            lines.append(request)
            self._waiting[self._sent] = request
            self._waiting_characters += len(request)
            self._sent += 1
        if lines and first == 0:
            self._start()
        if lines:
            call("add_requests", self._number, first, "\n".join(lines))

    def _add_workers(self) -> None:
        allowed = self._most_threads if self._waited > _SECONDS_ALONE else 1
        while len(self._workers) < min(allowed, len(self._waiting) + len(self._running)):
            call("add_worker", self._number, self._workers_made)
            self._workers.add(self._workers_made)
            self._workers_made += 1

    def _collect(self) -> None:
        before, started = self._waited, time.monotonic()
        events = call("collect", self._number, replies=True)
        self._waited += time.monotonic() - started
        for index, kind, content in json.loads(events, strict=False):
            if kind == "begun":
                self._running[index] = _Running(request := self._waiting.pop(index), content, before)
                self._waiting_characters -= len(request)
            elif index not in self._running:
                continue  # Its time ran out.
            elif kind == "reply":
                self._events[index].append(content)
            else:
                self._events[index].append(Ending(_error(content, self._running.pop(index).request)))

    def _enforce_time_limit(self) -> None:
        for index, running in list(self._running.items()):
            if self._timeout is not None and self._waited - running.since > self._timeout:
                # A worker may be slow to stop, so another takes its place.
                call("dismiss_worker", self._number, running.worker, index)
                self._workers.discard(running.worker)
                del self._running[index]
                self._events[index].append(Ending(LimitReached(f"the time limit of {self._timeout:g} s was reached")))


def _error(ending: str | list[str], request: str) -> PytracksError | None:
    if ending == "done":
        return None
    if ending == "out_of_memory":
        return LimitReached(f"the memory limit was reached (PYTRACKS_MEMORY_MB is {_megabytes()})")
    shown = request[:_QUOTED_CHARACTERS] + "..." * (len(request) > _QUOTED_CHARACTERS)
    return InternalError(f"internal fault in {shown}: {ending[1].rstrip('.')}. Please report this, with the puzzle.")


def _megabytes() -> int:
    setting = os.environ.get("PYTRACKS_MEMORY_MB", str(DEFAULT_MEGABYTES))
    if not (setting.isascii() and setting.isdigit() and len(setting) < 8 and int(setting) >= 8):
        raise PytracksError(f"PYTRACKS_MEMORY_MB is {setting[:20]!r}, expected a number of megabytes, at least 8")
    return int(setting)
