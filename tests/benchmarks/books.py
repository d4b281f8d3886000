"""Times the manual's recipe for two volumes, and reads the books back as a printer would."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytracks

from . import sets
from .figures import Time
from .processes import PYTRACKS, timed

_PATIENCE = 6  # Times the limit, for each command.


def recipe(folder):
    """The arguments of each command under "A book", with its files in the folder."""
    section = (sets.ROOT / "docs" / "printing.md").read_text(encoding="utf-8").partition("## A book")[2]
    commands = re.findall(r"^\$ pytracks (.*)", section.partition("\n## ")[0], re.MULTILINE)
    shutil.copytree(sets.ROOT / "docs", Path(folder, "docs"))
    return [[_in(folder, word) for word in shlex.split(command)] for command in commands]


def _in(folder, word):
    return os.fspath(Path(folder, word)) if word.endswith((".txt", ".pdf", ".toml")) else word


def faults(folder):
    volumes = [pytracks.read(Path(folder, f"{name}.txt")) for name in ("one", "two")]
    if len({pytracks.canonical_key(puzzle) for volume in volumes for puzzle in volume}) != 200:
        yield "the volumes do not hold 200 different puzzles"
    for name, volume in zip(("one", "two"), volumes, strict=True):
        scores = [grade.score for grade in pytracks.batch(pytracks.grade, volume)]
        if scores != sorted(scores) or {score // 1000 for score in scores} != {1, 2, 3, 4}:
            yield f"volume {name} does not rise from easy to expert"
        fonts = subprocess.check_output(["pdffonts", Path(folder, f"{name}.pdf")], text=True).splitlines()[2:]
        if {font.split()[-5] for font in fonts} != {"yes"}:
            yield f"volume {name} has a font that is not embedded"


def rows(files, limit):
    with TemporaryDirectory() as folder:
        runs = [timed([PYTRACKS, *arguments], limit * _PATIENCE) for arguments in recipe(folder)]
        if not (stopped := any(run.stopped for run in runs)) and (found := list(faults(folder))):
            raise RuntimeError("\n".join(found))
    elapsed, cpu = sum(run.seconds for run in runs), sum(run.cpu_seconds for run in runs)
    yield {"Work": "Two volumes of 100, set and printed", "Elapsed": Time(elapsed, stopped), "CPU": Time(cpu, stopped)}
