"""Writes a file whole or not at all, and in a command never over one that was read."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from ..errors import WriteError

Identity = tuple[int, int]

_inputs: ContextVar[set[Identity]] = ContextVar("inputs")


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """In the block, a file that has been given to `note_input` cannot be written."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(file: str | int) -> None:
    if found := identity(file):
        _inputs.get(set()).add(found)


def identity(file: Path | str | int) -> Identity | None:
    """The same for every name and link of one file, and for a descriptor that has it open. None for all but files."""
    with suppress(OSError, ValueError):
        status = os.stat(file)  # noqa: PTH116
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
    return None


def require_writable(path: Path, folder: bool = False, *, input_is_kept: bool = False) -> None:
    """Raises WriteError if it is already plain that the file, or the folder, cannot be written."""
    if not input_is_kept and identity(path) in _inputs.get(set()):
        raise WriteError(f"{path}: this command reads that file, so the results need a file of their own")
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


def write_file(path: Path, content: str | bytes, *, input_is_kept: bool = False) -> None:
    """The content goes to a file beside the target, which then takes the target's place and permissions.

    An input may be replaced only by a caller who has seen to it that what it held is kept.
    """
    require_writable(path, input_is_kept=input_is_kept)  # Replacing a file takes no notice of its being read-only.
    _inputs.get(set()).discard(identity(path))  # A new file may get the same identity.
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
