"""Times whole commands."""

import json
import signal
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

PYTRACKS = Path(sysconfig.get_path("scripts")) / "pytracks"


@dataclass(frozen=True)
class Timed:
    """`stopped` says that the limit ended the command."""

    output: str
    stopped: bool
    seconds: float
    cpu_seconds: float
    megabytes: float

    def objects(self):
        """The output of `--json`. A command that was stopped may have left half a line."""
        return [json.loads(line) for line in self.output.split("\n")[:-1]]


def timed(command, limit, text="", statuses=(0,)):
    """Runs the command with `text` as its input. Any other exit status is an error: a quick failure is no result."""
    words = list(map(str, command))
    stopwatch = [sys.executable, "-I", "-S", Path(__file__).with_name("stopwatch.py"), str(limit)]
    run = subprocess.run([*stopwatch, *words], input=text, capture_output=True, encoding="utf-8", check=True)
    complaints, _, figures = run.stderr.rstrip().rpartition("\n")
    status, seconds, cpu_seconds, megabytes = map(float, figures.split())
    stopped = status == -signal.SIGKILL and seconds >= limit
    if not stopped and status not in statuses:
        raise RuntimeError(f"{' '.join(words)} ended with status {status:.0f}:\n{complaints}")
    return Timed(run.stdout, stopped, seconds, cpu_seconds, megabytes)
