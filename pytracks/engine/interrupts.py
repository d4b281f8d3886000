"""Turns the signals that end a program into a request to stop, so that finished work can be kept."""

from __future__ import annotations

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]

_ECHO_SECONDS = 0.1  # `timeout` and some shells deliver one signal twice.


class Stop(threading.Event):
    """A `cancel` event that asks for what is finished: jobs and batches hand that over before they raise Cancelled."""

    signal_number = 0
    _received = 0.0

    def __call__(self, number: int, _frame: FrameType | None) -> None:
        if not self.signal_number:
            self.signal_number, self._received = number, time.monotonic()
            self.set()
        elif number == signal.SIGINT and time.monotonic() - self._received > _ECHO_SECONDS:
            raise KeyboardInterrupt

    @property
    def status(self) -> int:
        """The exit status that a shell reports for the signal, or 0 if none came."""
        return self.signal_number and 128 + self.signal_number


@contextmanager
def stop_on_signal() -> Iterator[Stop]:
    """In the block, Ctrl-C, SIGTERM and SIGHUP only set the event. A second Ctrl-C raises KeyboardInterrupt.

    A block inside another shares its event. A signal that is ignored, as under `nohup`, stays so.
    """
    if threading.current_thread() is not threading.main_thread():
        yield Stop()
        return
    handlers = {number: signal.getsignal(number) for number in STOP_SIGNALS}
    stop = next((handler for handler in handlers.values() if isinstance(handler, Stop)), Stop())
    replaced = {number: handler for number, handler in handlers.items() if handler not in (signal.SIG_IGN, None)}
    try:
        for number in replaced:
            signal.signal(number, stop)
        yield stop
    finally:
        for number, handler in replaced.items():
            signal.signal(number, handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal takes effect when the block is over. A second Ctrl-C does not wait."""
    stop = Stop()
    try:
        with stop_on_signal() as stop:
            yield
    finally:
        # Inside `stop_on_signal`, the event has told of it already.
        if stop.signal_number and signal.getsignal(stop.signal_number) is not stop:
            signal.raise_signal(stop.signal_number)
