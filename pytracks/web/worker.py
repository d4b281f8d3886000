"""Answers the static site's requests inside a Web Worker, as `server` answers those that come by HTTP."""

from __future__ import annotations

import json
from collections.abc import Callable
from threading import Event

from .answers import answer


class _Interruption(Event):
    """No other thread could set an event here, so this one asks the page whenever it is looked at."""

    def __init__(self, is_interrupted: Callable[[], bool]) -> None:
        super().__init__()
        self._is_interrupted = is_interrupted
        self.was_seen = False

    def is_set(self) -> bool:
        self.was_seen = self.was_seen or self._is_interrupted()
        return self.was_seen


def respond(request: str, is_interrupted: Callable[[], bool]) -> str | None:
    """The reply in JSON, or None if the work was interrupted."""
    interruption = _Interruption(is_interrupted)
    reply = answer(json.loads(request), interruption)
    return None if interruption.was_seen else json.dumps(reply, separators=(",", ":"))
