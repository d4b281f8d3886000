"""Runs requests in a Prolog thread, each under its own limits of time and memory. See prolog/bridge/jobs.pl."""

from __future__ import annotations

import itertools
import json
import os
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from ..errors import EngineError, LimitReached, PytracksError
from .runtime import query

Reply = list[Any]

DEFAULT_MEGABYTES = 2048
_JOB_CHARACTERS = 200_000  # A job costs a third of a millisecond to start, so small requests share one.
_job_numbers = itertools.count()


@dataclass(frozen=True)
class Ending:
    """A request is over, and `error` says why if it was cut short."""

    error: PytracksError | None = None


def run(requests: Iterable[str], timeout: float | None) -> Generator[Reply | Ending]:
    """For each request in turn, its replies and then an Ending. Closing the generator stops the work."""
    waiting = iter(requests)
    pending: list[str] = []
    while pending := pending or _next_job(waiting):
        ended = 0
        with closing(_run_job(pending, timeout)) as events:
            for event in events:
                ended += isinstance(event, Ending)
                yield event
        pending = pending[ended:]


def _next_job(requests: Iterator[str]) -> list[str]:
    job, size = [], 0
    for request in requests:
        job.append(request)
        if (size := size + len(request)) > _JOB_CHARACTERS:
            break
    return job


def _run_job(requests: list[str], timeout: float | None) -> Generator[Reply | Ending]:
    """Stops early at a request that runs out of time. Time that the caller spends between events is not counted."""
    number, left, waited = next(_job_numbers), len(requests), 0.0
    text = "".join(f"{request}.\\n" for request in requests)
    try:
        query(f'jobs:start_job({number}, "{text}", {_megabytes()})')
        while left:
            started = time.monotonic()
            lines = query(f"jobs:collect({number}, Events)")["Events"].splitlines()
            if not lines:
                time.sleep(0.0005)  # Locks are not fair: let another Python thread have its turn.
            waited += time.monotonic() - started
            for kind, *content in map(json.loads, lines):
                if kind == "reply":
                    yield content[0]
                else:
                    left, waited = left - 1, 0.0
                    yield Ending(_error(kind, content))
            if timeout is not None and waited > timeout:
                break
    finally:
        query(f"jobs:end_job({number})")
    if left:
        yield Ending(LimitReached(f"the time limit of {timeout:g} s was reached"))


def _error(kind: str, content: list[str]) -> PytracksError | None:
    if kind == "out_of_memory":
        return LimitReached(f"the memory limit of {_megabytes()} MB was reached")
    return EngineError(f"the solver went wrong: {content[0]}") if kind == "failed" else None


def _megabytes() -> int:
    setting = os.environ.get("PYTRACKS_MEMORY_MB", str(DEFAULT_MEGABYTES))
    if not (setting.isascii() and setting.isdigit() and len(setting) < 8 and int(setting) >= 8):
        raise PytracksError(f"PYTRACKS_MEMORY_MB is {setting[:20]!r}, expected a number of megabytes, at least 8")
    return int(setting)
