"""Writes a file whole, or not at all."""

from __future__ import annotations

import os
from pathlib import Path

from .errors import WriteError


def write_file(path: Path, content: str | bytes) -> None:
    """The content goes to a file beside the target, which then takes the target's place and permissions."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe cannot be replaced.
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise WriteError(f"{path}: cannot be written: {error.strerror}") from None


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".pytracks-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
