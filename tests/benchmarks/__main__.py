"""Lets `python tests/benchmarks` run the benchmark, with the imports that pytest would give it."""

import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from benchmarks.cli import main  # noqa: E402

main(prog_name="python tests/benchmarks")
