import threading
from functools import cache
from itertools import combinations, pairwise

import pytest
from drafts import drafts
from oracle import SIDES, oracle_for, symbols

import pytracks
from pytracks import Draft, Fact

pytestmark = pytest.mark.parametrize("kind", ["tracks", "lightup"])


@cache
def analyses(kind):
    puzzles = drafts(kind, 150, 2, 5, seed=2) + drafts(kind, 25, 6, 7, seed=3)
    return list(pytracks.batch(pytracks.analyze, puzzles))


def cases(kind, verdict):
    found = [(analysis, oracle_for(analysis.puzzle)) for analysis in analyses(kind) if analysis.verdict == verdict]
    assert len(found) >= 10
    return found


def test_the_verdict_is_the_oracles(kind):
    for analysis in analyses(kind):
        oracle = oracle_for(analysis.puzzle)
        count = len(oracle.solutions(oracle.everything(), limit=2))
        assert (analysis.verdict, analysis.unproved) == (["none", "one", "many"][count], ())
        assert len({solution.rows for solution in analysis.solutions}) == count


def test_a_clash_is_unsolvable_and_minimal(kind):
    for analysis, oracle in cases(kind, "none"):
        clash = set(analysis.clash)
        assert clash <= set(oracle.clues())
        assert not oracle.possible([*oracle.fixed(), *clash]), analysis
        for clue in clash:
            assert oracle.possible([*oracle.fixed(), *clash - {clue}]), analysis


def test_the_spare_clues_are_those_that_leave_it_unique(kind):
    for analysis, oracle in cases(kind, "one"):
        clues = set(oracle.clues())
        spare = {clue for clue in clues if len(oracle.solutions([*oracle.fixed(), *clues - {clue}], limit=2)) == 1}
        assert set(analysis.spare) == spare, analysis


def test_the_shared_cells_are_those_of_all_solutions(kind):
    for analysis, oracle in cases(kind, "many"):
        known = oracle.everything()
        [one] = oracle.solutions(known, limit=1)
        for cell, shown in symbols(analysis.shared.rows).items():
            if oracle.cells[cell] not in "_+":
                continue
            symbol = one[cell[0] - 1][cell[1] - 1]
            if kind == "lightup":
                options = [(symbol.replace("_", "+"), Fact("light", *cell, symbol == "*"))]
            elif symbol == "x":
                options = [("x", Fact("track", *cell, False))]
            else:
                options = [(symbol, Fact("piece", *cell, symbol)), ("+", Fact("track", *cell, True))]
            assert shown == next((mark for mark, fact in options if oracle.implies(known, fact)), "_"), (cell, analysis)


def test_the_additions_make_it_unique_wherever_clues_can(kind):
    for analysis, oracle in cases(kind, "many"):
        if analysis.additions:
            assert len(oracle.solutions([*oracle.everything(), *analysis.additions], limit=2)) == 1, analysis
            continue
        assert kind == "lightup"
        for rows in oracle.solutions(oracle.everything(), limit=30):
            cells = symbols(rows)
            numbers = [
                Fact("number", r, c, [*map(cells.get, [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])].count("*"))
                for (r, c), symbol in cells.items()
                if symbol == "X"
            ]
            assert len(oracle.solutions([*oracle.everything(), *numbers], limit=2)) == 2, analysis


def count(puzzle):
    oracle = oracle_for(puzzle)
    return len(oracle.solutions(oracle.everything(), limit=2))


def edited(puzzle, changes):
    return Draft.of(puzzle).edited(changes).puzzle()


def test_the_mended_draft_has_the_additions_or_the_first_repair(kind):
    for analysis in analyses(kind):
        changes = analysis.repairs[0].changes if analysis.repairs else analysis.additions
        assert analysis.mended == (edited(analysis.puzzle, changes) if changes else None)


def test_the_loose_cells_are_those_in_which_solutions_differ(kind):
    for analysis, oracle in cases(kind, "many"):
        if len(solutions := [symbols(rows) for rows in oracle.solutions(oracle.everything(), limit=60)]) < 60:
            differing = [cell for cell in oracle.cells if len({solution[cell] for solution in solutions}) > 1]
            assert list(analysis.loose) == differing, analysis


def test_each_repair_gives_the_solutions_that_it_claims(kind):
    for analysis, _ in cases(kind, "none"):
        for repair in analysis.repairs:
            assert repair.puzzle == edited(analysis.puzzle, repair.changes)
            assert count(repair.puzzle) == (1 if repair.unique else 2), repair
            assert pytracks.check(repair.solution).solved and repair.solution.fresh() == repair.puzzle
        uniqueness = [repair.unique for repair in analysis.repairs]
        assert uniqueness == sorted(uniqueness, reverse=True)


def alterations(puzzle, oracle):
    """Each way to give one clue another value, without moving an end."""
    for clue in oracle.clues() + oracle.fixed():
        lengths = {"number": 4, "row": puzzle.width, "column": puzzle.height}
        values = {"piece": SIDES, "track": [True, False]}.get(clue.about) or range(lengths[clue.about] + 1)
        for change in (clue._replace(value=value) for value in values if value != clue.value):
            if clue.about != "piece" or exits(puzzle, change) == exits(puzzle, clue):
                yield (change,)


def exits(puzzle, piece):
    edges = {"N": piece.row == 1, "S": piece.row == puzzle.height, "W": piece.column == 1}
    return [side for side in sorted(SIDES[piece.value]) if edges.get(side, piece.column == puzzle.width)]


def swaps(oracle, neighbours):
    for one, other in combinations([clue for clue in oracle.clues() if clue.about in ("row", "column")], 2):
        distance = other.row + other.column - one.row - one.column
        if one.about == other.about and one.value != other.value and (distance == 1) == neighbours:
            yield (one._replace(value=other.value), other._replace(value=one.value))


def test_no_small_repair_is_missed_and_larger_ones_are_a_last_resort(kind):
    for analysis, oracle in cases(kind, "none"):
        puzzle, offered = analysis.puzzle, {repair.changes for repair in analysis.repairs}
        near = [*alterations(puzzle, oracle), *swaps(oracle, neighbours=True)]
        counts = {changes: count(edited(puzzle, changes)) for changes in near}
        for clue in oracle.clues():
            removal = (clue._replace(value=None),)
            if not any(found for changes, found in counts.items() if [c[:3] for c in changes] == [clue[:3]]):
                counts[removal] = count(edited(puzzle, removal))
        if 1 not in counts.values() and not any(found for changes, found in counts.items() if len(changes) == 2):
            counts |= {changes: count(edited(puzzle, changes)) for changes in swaps(oracle, neighbours=False)}
        if expected := {changes for changes, found in counts.items() if found}:
            assert offered == expected, analysis
        else:
            assert len(offered) == oracle.possible(oracle.fixed()), analysis


def test_where_several_clues_must_change_none_can_stay(kind):
    twice_wrong = {
        "lightup": "size 5x3\n3___0\n_____\n1_X_3\n",
        "tracks": "size 4x4\n1 3 2 0\nx + _ _ 0\n═ _ _ + 2\n_ _ _ _ 2\n_ ╔ _ _ 2\n",
    }
    [puzzle] = pytracks.parse(twice_wrong[kind])
    [repair] = pytracks.analyze(puzzle).repairs
    assert len(repair.changes) == 2 and count(repair.puzzle) > 0
    assert all(count(edited(puzzle, [change._replace(value=None)])) == 0 for change in repair.changes)


def test_an_analysis_grows_from_the_verdict_to_the_whole(kind):
    for whole in analyses(kind)[-40:]:
        stages = list(pytracks.analyze_gradually(whole.puzzle))
        assert pytracks.to_json(stages[-1]) == pytracks.to_json(whole)
        assert {stage.verdict for stage in stages} == {whole.verdict}
        assert stages[0].advice[0] == whole.advice[0] and all(stage.unproved for stage in stages[:-1])
        for earlier, later in pairwise(stages):
            assert set(earlier.spare) <= set(later.spare) and set(earlier.repairs) <= set(later.repairs)
            final = tuple(advice for advice in earlier.advice if advice.final)
            assert later.advice[: len(final)] == final


def test_a_growing_analysis_can_be_cancelled(kind):
    slow = {
        "lightup": pytracks.LightUp(["_" * 150] * 150),
        "tracks": pytracks.Tracks([None] * 60, [None] * 60, ["═" + "_" * 59, *["_" * 60] * 58, "_" * 59 + "═"]),
    }
    cancel = threading.Event()
    stages = pytracks.analyze_gradually(slow[kind], cancel=cancel)
    assert next(stages).verdict == "many"
    cancel.set()
    with pytest.raises(pytracks.Cancelled):
        list(stages)


def test_the_number_of_cores_changes_no_finding(kind):
    for whole, _ in cases(kind, "none")[-25:]:
        for cores in (2, 5):
            with pytracks.threads(cores):
                assert pytracks.analyze(whole.puzzle) == whole
