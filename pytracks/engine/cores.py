"""How many processor cores this process may use."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def allowed_cores(root: Path = Path("/")) -> int:
    """The cores that the process may run on, or fewer if a container's quota would not keep them all busy."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *map(math.ceil, _quotas(root))])


def _quotas(root: Path) -> Iterator[float]:
    """In cores, for each Linux control group that holds the process. Versions 1 and 2 use different files."""
    for folder in _control_groups(root):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError):  # No limit is written as `max` or -1.
                quota, period = map(int, " ".join((folder / name).read_text() for name in names).split())
                if quota > 0:
                    yield quota / period


def _control_groups(root: Path) -> Iterator[Path]:
    """The groups above the process's own count too. In a container, the top one may be all that is visible."""
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                own = Path(group.lstrip("/"))
                yield from (root / "sys/fs/cgroup" / controllers / part for part in (own, *own.parents))
