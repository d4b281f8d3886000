"""Keeps results between runs, so that the benchmark can be made in pieces."""

import json
from dataclasses import asdict

from .contest import Contest, Run
from .referee import Claim


class Records:
    """`contests` by set, and the rows of the other `tables` by part and first cell. A new result replaces the old."""

    def __init__(self, path):
        self._path = path
        kept = json.loads(path.read_text()) if path.exists() else {"contests": {}, "tables": {}}
        self.contests = {name: _contest(**fields) for name, fields in kept["contests"].items()}
        self.tables = kept["tables"]

    def add_run(self, name, digest, most, solver, run):
        """Other solvers' runs are kept only if they had the same puzzles and the same question."""
        old = self.contests.get(name)
        others = old.runs if old and (old.digest, old.most) == (digest, most) else {}
        self.contests[name] = Contest(digest, most, {**others, solver: run})
        self._save()

    def add_row(self, part, row):
        cells = {heading: str(cell) for heading, cell in row.items()}
        self.tables.setdefault(part, {})[next(iter(cells.values()))] = cells
        self._save()

    def _save(self):
        contests = {name: asdict(contest) for name, contest in self.contests.items()}
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_text(json.dumps({"contests": contests, "tables": self.tables}))


def _contest(digest, most, runs):
    return Contest(digest, most, {solver: _run(**fields) for solver, fields in runs.items()})


def _run(claims, **figures):
    return Run([Claim(**fields) for fields in claims], **figures)
