"""The memory that a process keeps for short-lived threads that each ask one question."""

import multiprocessing
import threading
from concurrent.futures import ProcessPoolExecutor

import psutil

import pytracks

_WARM_UP, _THREADS = 200, 8_000


def rows(files, limit):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh_process:
        before, after = fresh_process.submit(_resident_megabytes_around, _THREADS).result()
    yield {
        "Threads": _THREADS,
        "Before": f"{before:.1f} MB",
        "After": f"{after:.1f} MB",
        "Growth": f"{after - before:.1f} MB",
    }


def _resident_megabytes_around(threads):
    _ask_from(_WARM_UP)
    before = psutil.Process().memory_info().rss
    _ask_from(threads)
    return before / 1e6, psutil.Process().memory_info().rss / 1e6


def _ask_from(threads):
    puzzle, counts = pytracks.LightUp(("__", "__")), []
    for _ in range(threads):
        thread = threading.Thread(target=lambda: counts.append(pytracks.count(puzzle)))
        thread.start()
        thread.join()
    if counts != [2] * threads:
        raise RuntimeError("a thread got a wrong count, or none")
