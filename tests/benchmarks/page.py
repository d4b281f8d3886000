"""Rewrites the figures in docs/performance.md, each between `<!-- NAME -->` and `<!-- /NAME -->`.

The page holds the tables that a user would act on. A part that has no place there is only printed.
"""

import os
import platform
import re
import subprocess
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from .figures import markdown
from .standings import losses, summary

_PLOT = "images/solved-against-time.png"


def rewrite(page, records, limit):
    blocks = {"machine": _machine(limit)}
    blocks |= {part: markdown(list(rows.values())) for part, rows in records.tables.items()}
    if contests := records.contests:
        from .plot import draw

        draw(contests, limit, page.parent / _PLOT)
        blocks["solvers"] = f"{summary(contests)}\n\n![Puzzles finished against time, for each set]({_PLOT})"
        blocks["losses"] = losses(contests)

    text = page.read_text(encoding="utf-8")
    for name, block in blocks.items():
        before, opening, rest = text.partition(f"<!-- {name} -->")
        _, closing, after = rest.partition(f"<!-- /{name} -->")
        if closing:
            text = f"{before}{opening}\n\n{block}\n\n{closing}{after}"
    page.write_text(text, encoding="utf-8")


def _machine(limit):
    prolog = re.search(r"\d[\d.]+", subprocess.check_output(["swipl", "--version"], text=True))[0]
    return (
        f"Measured on {_processor()}, {os.cpu_count()} cores, {platform.system()}, with {limit:g} s for each puzzle:\n"
        f"SWI-Prolog {prolog}, Python {platform.python_version()}, CaDiCaL 1.9.5 in PySAT {version('python-sat')}, "
        f"OR-Tools {version('ortools')}."
    )


def _processor():
    with suppress(OSError):
        if model := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return model[1]
    return platform.machine()
