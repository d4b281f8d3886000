"""Runs the real `swipl`, with no Python in between."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent


def swipl(*arguments, typed="", folder=ROOT):
    command = ["swipl", "-q", "-f", "none", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=folder, timeout=300)
