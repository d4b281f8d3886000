"""How soon drafts are analysed, and how often undoing a slip is among the repairs."""

import random
import time
from itertools import pairwise

from oracle import oracle_for

import pytracks

from . import sets
from .figures import Time

_PATIENCE = 3
_PACE = 1
_DRAFTS = [sets.FOLDER / kind / "drafts.txt" for kind in sets.KINDS]
_SPARSE = sets.FOLDER / "tracks" / "search.txt"


def rows(files, limit):
    for path in (*_DRAFTS, *sets.GRADED, _SPARSE):
        yield pace_row(sets.name_of(path), _up_to(20, path), min(limit, _PATIENCE))


def repair_rows(files, limit):
    """Makes one slip in each puzzle up to 15x15: two neighbouring numbers are swapped, or one is changed by one."""
    for path in sets.GRADED:
        yield repair_row(sets.name_of(path), _up_to(15, path), limit)


def pace_row(name, puzzles, limit):
    pytracks.analyze(min(puzzles, key=lambda puzzle: puzzle.width * puzzle.height), timeout=limit)
    verdicts, wholes = zip(*(_times(puzzle, limit) for puzzle in puzzles), strict=True)
    return {
        "Set": name,
        "Puzzles": len(puzzles),
        f"Whole within {_PACE} s": sum(not whole.cut_short and whole.seconds <= _PACE for whole in wholes),
        "Whole, median": _quantile(wholes, 5),
        "Whole, 9 in 10": _quantile(wholes, 9),
        "Verdict, 9 in 10": _quantile(verdicts, 9),
    }


def repair_row(name, puzzles, limit):
    chance, places = random.Random(1), []
    for puzzle in puzzles:
        draft = pytracks.Draft.of(puzzle).edited(chance.choice(_slips(puzzle))).puzzle()
        if (analysis := _confirmed(pytracks.analyze(draft, timeout=limit))).verdict == "none":
            mended = [repair.puzzle for repair in analysis.repairs]
            places.append(mended.index(puzzle) if puzzle in mended else None)
    offered = sum(place is not None for place in places)
    return {
        "Set": name,
        "With no solution": len(places),
        "Undoing the slip is offered": offered,
        "First": places.count(0),
    }


def _up_to(side, path):
    return [puzzle.fresh() for puzzle in pytracks.read(path) if max(puzzle.width, puzzle.height) <= side]


def _times(puzzle, limit):
    start, verdict = time.perf_counter(), None
    for analysis in pytracks.analyze_gradually(puzzle, timeout=limit):
        verdict = verdict or Time(time.perf_counter() - start, analysis.verdict == "unknown")
    whole = Time(time.perf_counter() - start, bool(analysis.unproved))
    _confirmed(analysis)
    return verdict, whole


def _quantile(times, tenths):
    """The least time within which so many tenths were done."""
    return sorted(times)[-(-len(times) * tenths // 10) - 1]


def _slips(puzzle):
    clues = oracle_for(puzzle).clues()
    swaps = [
        (one._replace(value=other.value), other._replace(value=one.value))
        for one, other in pairwise(clues)
        if one.about == other.about and one.about in ("row", "column") and one.value != other.value
    ]
    numbers = [clue._replace(value=clue.value + step) for clue in clues if clue.about == "number" for step in (-1, 1)]
    return swaps + [(number,) for number in numbers if 0 <= number.value <= 4]


def _confirmed(analysis):
    claims = [(repair.puzzle, 1 if repair.unique else 2) for repair in analysis.repairs]
    for puzzle, count in claims + [(analysis.mended, 1)] * bool(analysis.additions):
        oracle = oracle_for(puzzle)
        if len(oracle.solutions(oracle.everything(), limit=2)) != count:
            raise RuntimeError(f"the oracle does not confirm this mended draft:\n{pytracks.write(puzzle)}")
    return analysis
