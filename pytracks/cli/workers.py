"""Worker processes for `--jobs`. In the standard pool, one worker's death fails every task; here it fails one."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any, TypeVar

from ..engine.interrupts import STOP_SIGNALS

Value = TypeVar("Value")


class Workers(Executor):
    """Each thread minds a pool of one process, and replaces it when it breaks."""

    def __init__(self, count: int) -> None:
        self._minders = ThreadPoolExecutor(count)
        self._own = threading.local()
        self._pools: list[ProcessPoolExecutor] = []
        self._starting = threading.Lock()
        self._stopped = False

    def submit(self, function: Callable[..., Value], /, *arguments: Any, **keywords: Any) -> Future[Value]:
        return self._minders.submit(self._run, function, *arguments, **keywords)

    def stop(self) -> None:
        """Ends the workers at once, whatever they are doing."""
        with self._starting:
            self._stopped = True
        self._minders.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.kill()
        self._minders.shutdown()
        for pool in self._pools:
            pool.shutdown()

    def _run(self, function: Callable[..., Value], *arguments: Any, **keywords: Any) -> Value:
        try:
            with self._starting:
                if self._stopped:
                    raise BrokenExecutor
                future = self._pool().submit(function, *arguments, **keywords)
            return future.result()
        except BrokenExecutor:
            self._own.pool = None
            raise

    def _pool(self) -> ProcessPoolExecutor:
        if getattr(self._own, "pool", None) is None:
            _block_stop_signals()  # For the helper process that multiprocessing starts, which then unblocks them here.
            self._own.pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_follow_parent)
            self._pools.append(self._own.pool)
            _block_stop_signals()
        own: ProcessPoolExecutor = self._own.pool
        return own


def _block_stop_signals() -> None:
    """A process inherits the mask of the thread that starts it, and so is deaf even while it starts."""
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)


def _follow_parent() -> None:
    """Signals are the parent's to act on, and a worker must not outlive a parent that was killed."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    threading.Thread(target=wait_and_exit, daemon=True).start()
