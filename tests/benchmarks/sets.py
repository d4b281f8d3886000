"""The sets of puzzles that the benchmark runs on."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "puzzles" / "benchmarks"
KINDS = ("tracks", "lightup")
EXPERT = FOLDER / "tracks" / "expert.txt"  # For counting what-ifs. It is too easy to time a solver on.
ALL = [path for kind in KINDS for path in sorted((FOLDER / kind).glob("*.txt")) if path != EXPERT]
GRADED = [FOLDER / kind / "graded.txt" for kind in KINDS]
SPARSE = FOLDER / "tracks" / "search.txt"
MISSING_HINTS = FOLDER / "tracks" / "missing-hints.txt"

# CP-SAT reaches the limit on so many of these that it would take longer than all the rest of the benchmark.
TOO_SLOW_FOR_CPSAT = [FOLDER / "tracks" / "drafts.txt", SPARSE, MISSING_HINTS]


def name_of(path):
    return f"{path.parent.name}/{path.name}"


def is_for_counting(path):
    return path.stem in ("drafts", "missing-hints")


def questions(path):
    """Whether to count, for each run on the set. Sparse boards are solved, and also proved unique."""
    return (False, True) if path == SPARSE else (is_for_counting(path),)


def contest_name(path, counting):
    return f"{name_of(path)}, proofs" if counting and path == SPARSE else name_of(path)
