"""Runs requests in a Prolog thread, each under its own limits of time and memory. See prolog/bridge/jobs.pl."""

from __future__ import annotations

import json
import os
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

from ..errors import EngineError, LimitReached, PytracksError
from .runtime import query

Reply = list[Any]

DEFAULT_MEGABYTES = 2048
_JOB_CHARACTERS = 200_000  # A job costs a third of a millisecond to start, so small requests share one.
_job_numbers = count()


@dataclass(frozen=True)
class Ending:
    """A request is over, and `error` says why if it was cut short."""

    error: PytracksError | None = None


def run(requests: Iterable[str], timeout: float | None) -> Generator[Reply | Ending]:
    """For each request in turn, its replies and then an Ending. Closing the generator stops the work."""
    unwritten = _in_jobs(requests)
    queue = deque(islice(unwritten, 1))
    while queue:
        job, ended = queue.popleft(), 0
        with _running(job) as number:
            if not queue:
                queue.extend(islice(unwritten, 1))  # The next job is written while Prolog works on this one.
            for event in _events(number, len(job), timeout):
                ended += isinstance(event, Ending)
                yield event
        if ended < len(job):
            yield Ending(LimitReached(f"the time limit of {timeout:g} s was reached"))
        if rest := job[ended + 1 :]:
            queue.appendleft(rest)


def _in_jobs(requests: Iterable[str]) -> Iterator[list[str]]:
    job, size = [], 0
    for request in requests:
        job.append(request)
        if (size := size + len(request)) > _JOB_CHARACTERS:
            yield job
            job, size = [], 0
    if job:
        yield job


@contextmanager
def _running(requests: list[str]) -> Iterator[int]:
    # Nothing follows the last full stop: if memory ran out in reading that request, it would be taken for another.
    number, text, megabytes = next(_job_numbers), ".\\n".join(requests) + ".", _megabytes()
    try:
        query(f'jobs:start_job({number}, "{text}", {megabytes})')
        yield number
    finally:
        query(f"jobs:end_job({number})")


def _events(number: int, requests: int, timeout: float | None) -> Iterator[Reply | Ending]:
    """Stops early at a request that runs out of time. Time that the caller spends between events is not counted."""
    waited = 0.0
    while requests and (timeout is None or waited <= timeout):
        started = time.monotonic()
        lines = query(f"jobs:collect({number}, Events)")["Events"].splitlines()
        if not lines:
            time.sleep(0.0005)  # Locks are not fair: let another Python thread have its turn.
        waited += time.monotonic() - started
        for kind, *content in map(json.loads, lines):
            if kind == "reply":
                yield content[0]
            else:
                requests, waited = requests - 1, 0.0
                yield Ending(_error(kind, content))


def _error(kind: str, content: list[str]) -> PytracksError | None:
    if kind == "out_of_memory":
        return LimitReached(f"the memory limit was reached (PYTRACKS_MEMORY_MB is {_megabytes()})")
    return EngineError(f"the solver went wrong: {content[0]}") if kind == "failed" else None


def _megabytes() -> int:
    setting = os.environ.get("PYTRACKS_MEMORY_MB", str(DEFAULT_MEGABYTES))
    if not (setting.isascii() and setting.isdigit() and len(setting) < 8 and int(setting) >= 8):
        raise PytracksError(f"PYTRACKS_MEMORY_MB is {setting[:20]!r}, expected a number of megabytes, at least 8")
    return int(setting)
