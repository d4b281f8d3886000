"""What it costs to grade with a file of one's own, in place of the built-in techniques that it rewrites."""

import pytracks

from .figures import Time
from .processes import PYTRACKS, timed
from .sets import ROOT, name_of

_RULES = ROOT / "tests" / "release" / "written" / "0.2.0" / "rules"
_REWRITTEN = {"lightup": ("starves_number", "darkens_cell"), "tracks": ("shared_fate",)}
_LIMIT = 600


def rows(files, limit):
    return (_row(path, limit) for path in files)


def _row(path, limit):
    kind = pytracks.read(path)[0].kind
    command = [PYTRACKS, "grade", path, "--json", "--jobs", 1, "--timeout", limit]
    flags = ["--rules", _RULES / f"{kind}.pl", *(f"--without={name}" for name in _REWRITTEN[kind])]
    ours, own = (timed(words, _LIMIT, statuses=(0, 1)) for words in (command, command + flags))
    same = sum(one.get("tier") == other.get("tier") for one, other in zip(ours.objects(), own.objects(), strict=True))
    return {
        "Set": name_of(path),
        "Same tier": f"{same} of {len(ours.objects())}",
        "Built in, CPU": Time(ours.cpu_seconds),
        "With `--rules`, CPU": Time(own.cpu_seconds),
    }
