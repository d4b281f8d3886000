"""What comes back from Prolog for a request, whichever way Prolog is reached."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from ..errors import InternalError, LimitReached, PytracksError

Reply = list[Any]

DEFAULT_MEGABYTES = 2048
_QUOTED_CHARACTERS = 100


class Ending(NamedTuple):
    """A request is over, and `error` says why if it was cut short."""

    error: PytracksError | None = None


class Job(Protocol):
    """One way to have Prolog work through requests. It keeps each to the time limit, and never blocks for long."""

    def advance(self) -> bool:
        """Lets Prolog work for a moment. False when every request has had its turn."""

    def events_in_turn(self) -> Iterator[Reply | Ending]:
        """The new events, as far as the first request that is not over."""

    def events_in_hand(self) -> Iterator[Reply | Ending]:
        """Stops the work, and gives all the events that have arrived."""

    def close(self) -> None:
        """Stops the work."""


def out_of_time(timeout: float) -> Ending:
    return Ending(LimitReached(f"the time limit of {timeout:g} s was reached"))


def ending_of(how: str | list[str], request: str) -> Ending:
    """`how` is what prolog/bridge/serving.pl says of the request."""
    if how == "done":
        return Ending()
    if how == "out_of_memory":
        return Ending(LimitReached(f"the memory limit was reached (PYTRACKS_MEMORY_MB is {megabytes()})"))
    shown = request[:_QUOTED_CHARACTERS] + "..." * (len(request) > _QUOTED_CHARACTERS)
    fault = f"internal fault in {shown}: {how[1].rstrip('.')}. Please report this, with the puzzle."
    return Ending(InternalError(fault))


def megabytes() -> int:
    setting = os.environ.get("PYTRACKS_MEMORY_MB", str(DEFAULT_MEGABYTES))
    if not (setting.isascii() and setting.isdigit() and len(setting) < 8 and int(setting) >= 8):
        raise PytracksError(f"PYTRACKS_MEMORY_MB is {setting[:20]!r}, expected a number of megabytes, at least 8")
    return int(setting)
