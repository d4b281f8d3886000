"""Runs requests in threads of the installed Prolog, through pyswip. See prolog/bridge/jobs.pl."""

from __future__ import annotations

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from ..errors import Cancelled
from .events import Ending, Reply, ending_of, megabytes, out_of_time
from .runtime import call

_CHARACTERS_AHEAD = 200_000  # Requests are written while Prolog works, and this much is kept waiting for it.
_SECONDS_ALONE = 0.1  # A job that is over sooner would gain nothing from a second thread.
_MOST_IDLE = 4

_job_numbers = count()

# Starting a worker costs as much as solving a small puzzle, so one that has done its job waits here for the next.
# Each is known by its job's number, under its process and its memory limit.
_idle: defaultdict[tuple[int, int], list[int]] = defaultdict(list)


class _Running(NamedTuple):
    request: str
    worker: int
    since: float


class ThreadedJob:
    """Requests are numbered from 0. Each is unsent, then waiting, then running, and then over."""

    def __init__(self, requests: Iterable[str], timeout: float | None, most_threads: int) -> None:
        self._timeout, self._most_threads = timeout, most_threads
        self._process, self._megabytes = os.getpid(), megabytes()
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
        self._send_requests()
        if self._turn == self._sent:
            return False
        self._add_workers()
        self._collect()
        self._enforce_time_limit()
        return True

    def events_in_turn(self) -> Iterator[Reply | Ending]:
        while events := self._events.pop(self._turn, None):
            self._turn += isinstance(events[-1], Ending)
            yield from events

    def events_in_hand(self) -> Iterator[Reply | Ending]:
        """A request that holds up the rest ends as cancelled."""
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
                self._events[index].append(ending_of(content, self._running.pop(index).request))

    def _enforce_time_limit(self) -> None:
        for index, running in list(self._running.items()):
            if self._timeout is not None and self._waited - running.since > self._timeout:
                # A worker may be slow to stop, so another takes its place.
                call("dismiss_worker", self._number, running.worker, index)
                self._workers.discard(running.worker)
                del self._running[index]
                self._events[index].append(out_of_time(self._timeout))
