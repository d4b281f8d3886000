"""Writes a file whole, or not at all."""

from __future__ import annotations

import os
from pathlib import Path

from ..errors import WriteError


def require_writable(path: Path, folder: bool = False) -> None:
    """Raises WriteError if it is already plain that the file, or the folder, cannot be written."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (OSError, ValueError) as error:  # Links that form a loop, or a name that no file can have.
        raise WriteError(f"{path}: cannot be written: {getattr(error, 'strerror', error)}") from None
    nearest = next((place for place in (path, *path.parents) if os.path.exists(place)), path)
    if os.path.isdir(nearest) != (folder or nearest != path):
        raise WriteError(f"{path}: cannot be written: {nearest} is a {'folder' if nearest.is_dir() else 'file'}")
    if not os.access(nearest, os.W_OK):
        raise WriteError(f"{path}: cannot be written: {nearest} is read-only")


def write_file(path: Path, content: str | bytes) -> None:
    """The content goes to a file beside the target, which then takes the target's place and permissions."""
    require_writable(path)  # Replacing a file would take no notice of its being read-only.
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
