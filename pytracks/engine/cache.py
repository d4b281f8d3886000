"""The folder that keeps what speeds up a later start. Without it, everything still works."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from importlib.util import source_hash
from pathlib import Path

_MOST_FOLDERS = 12


def cache_folder(program: str, *about: bytes) -> Path | None:
    """A folder for what follows from the file `program`, as it is now, and from the rest. None if there can be none."""
    with suppress(OSError, RuntimeError):
        base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
        key = source_hash(b"\0".join([file_identity(os.path.realpath(program)), *about])).hex()
        folder = Path(base).absolute() / "pytracks" / key
        if not folder.is_dir():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _drop_oldest(folder.parent)
        # The folder holds code, so one that another user made, as `sudo` may find, is not to be trusted.
        if not hasattr(os, "geteuid") or folder.stat().st_uid == os.geteuid():
            return folder
    return None


def file_identity(path: str) -> bytes:
    status = os.stat(path)  # noqa: PTH116
    return os.fsencode(f"{path}\0{status.st_size}\0{status.st_mtime_ns}\0")


def _drop_oldest(parent: Path) -> None:
    with suppress(OSError):
        for folder in sorted(parent.iterdir(), key=lambda folder: folder.stat().st_mtime)[:-_MOST_FOLDERS]:
            shutil.rmtree(folder, ignore_errors=True)
