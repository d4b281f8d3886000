"""Runs requests in swipl-wasm, where Python and Prolog take turns on one thread. See prolog/bridge/unthreaded.pl."""

from __future__ import annotations

import json
import time
from collections.abc import Generator, Iterable, Iterator
from importlib import import_module

from .events import Ending, Reply, ending_of, megabytes, out_of_time


class UnthreadedJob:
    def __init__(self, requests: Iterable[str], timeout: float | None) -> None:
        self._turns = _turns_at_each(requests, timeout)
        self._events: list[Reply | Ending] | None = None

    def advance(self) -> bool:
        self._events = next(self._turns, None)
        return self._events is not None

    def events_in_turn(self) -> Iterator[Reply | Ending]:
        events, self._events = self._events or [], None
        return iter(events)

    events_in_hand = events_in_turn

    def close(self) -> None:
        self._turns.close()


def _turns_at_each(requests: Iterable[str], timeout: float | None) -> Generator[list[Reply | Ending]]:
    for request in requests:
        yield from _turns(request, timeout)


def _turns(request: str, timeout: float | None) -> Generator[list[Reply | Ending]]:
    """The events of each turn that Prolog takes at the request. Only those turns count towards the time limit."""
    prolog = import_module("swipl_wasm")  # static/site/engine.js provides it.
    number, spent = prolog.begin_request(request, megabytes()), 0.0
    try:
        while timeout is None or spent <= timeout:
            started = time.monotonic()
            kind, content = json.loads(prolog.next_event(number), strict=False)
            spent += time.monotonic() - started
            if kind == "ended":
                yield [ending_of(content, request)]
                return
            yield [content] if kind == "reply" else []
    finally:
        prolog.end_request(number)
    yield [out_of_time(timeout)]
