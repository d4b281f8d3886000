"""Runs SWI-Prolog's own top level, as a separate program, with our source and a puzzle loaded."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..errors import EngineError
from .installation import HOW_TO_INSTALL, find_installation, swipl_environment
from .runtime import source_folder


def run_top_level(facts: str, rules: Sequence[str], without: Sequence[str]) -> int:
    """Waits until the user leaves, and gives the exit status. `facts` is a board in that format, or empty."""
    program = find_installation().program() or shutil.which("swipl")
    if not program:
        raise EngineError(f"the program swipl was not found. {HOW_TO_INSTALL}")
    # The arguments are data to launch.pl. Their prefixes keep swipl from taking them for programs to load.
    arguments = [f"without:{name}" for name in without] + [f"rules:{os.path.realpath(path)}" for path in rules]
    with tempfile.TemporaryDirectory() as folder:
        if facts:
            (board := Path(folder) / "board.txt").write_text(facts, encoding="utf-8")
            arguments.insert(0, f"board:{board}")
        launcher = source_folder() / "classroom" / "launch.pl"
        command = [program, "-q", "-f", "none", "--no-packs", "-g", "launch:launch", str(launcher), "--", *arguments]
        with subprocess.Popen(command, env=swipl_environment()) as prolog:
            # Ctrl-C reaches both programs, and is Prolog's to answer.
            previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                status = prolog.wait()
            except BaseException:
                prolog.kill()
                raise
            finally:
                signal.signal(signal.SIGINT, previous)
    return status if status >= 0 else 128 - status
