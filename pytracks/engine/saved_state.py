"""Keeps the compiled solver as one of Prolog's saved states, which starts ten times as fast as the source loads.

A damaged state would abort the process. So a state is named after its checksum, gets that name only once it is whole,
and is checked before it is used. Whatever goes wrong with it costs only time.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import source_hash
from pathlib import Path

from .cache import cache_folder, file_identity
from .installation import Installation, swipl_environment


def saved_state(installation: Installation, entry: Path, source: Path) -> Path | None:
    """A state that holds `entry`, a file of the folder `source` as that is now. None if there can be none."""
    with suppress(OSError):
        if folder := cache_folder(installation.library, os.fsencode(installation.home), *_source_files(source)):
            return _kept(folder) or _made(installation, entry, folder)
    return None


def _kept(folder: Path) -> Path | None:
    for path in folder.glob("*.state"):
        if path.name == _name_for(path):
            return path
        path.unlink()
    return None


def _made(installation: Installation, entry: Path, folder: Path) -> Path | None:
    """A source that loads with a complaint gets no state, which would hide that."""
    import subprocess
    import tempfile
    import zipfile

    if not (program := installation.program()):
        return None
    with tempfile.TemporaryDirectory(dir=folder) as scratch, suppress(zipfile.BadZipFile):
        draft = Path(scratch, "draft.state")
        # A student's technique may need any library, and only a state for development can still autoload one.
        command = [program, "-q", "-f", "none", "--no-packs", "-o", str(draft), "-c", str(entry)]
        command += ["--class=development", "--autoload=false", "--init_file=none"]
        ran = subprocess.run(command, env=swipl_environment(), stdin=subprocess.DEVNULL, capture_output=True)
        with zipfile.ZipFile(draft) as state:
            if ran.returncode or ran.stderr or state.testzip():
                return None
        return draft.replace(folder / _name_for(draft))
    return None


def _name_for(state: Path) -> str:
    return f"{source_hash(state.read_bytes()).hex()}.state"


def _source_files(folder: Path) -> Iterator[bytes]:
    """Dates count as well as content: a file may be edited, compiled by a process that began earlier, and restored."""
    for parent, _, names in sorted(os.walk(folder)):
        for path in (f"{parent}{os.sep}{name}" for name in sorted(names) if name.endswith(".pl")):
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (this is twice as quick)
                yield file_identity(path) + file.read()
