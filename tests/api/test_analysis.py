from functools import cache

import pytest
from drafts import drafts
from oracle import oracle_for, symbols

import pytracks
from pytracks import Fact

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
