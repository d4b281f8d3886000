import random
from collections import Counter

import pytest
from drafts import drafts, with_some_marks
from oracle import oracle_for

import pytracks
from pytracks import LightUp, Tracks

KINDS = ["tracks", "lightup"]


def all_rows(puzzle):
    return [solution.rows for solution in pytracks.solutions(puzzle)]


@pytest.mark.parametrize("kind", KINDS)
def test_the_solutions_are_exactly_the_oracles(kind):
    verdicts = Counter()
    for puzzle in drafts(kind, 200, 1, 5) + drafts(kind, 300, 4, 6):
        oracle = oracle_for(puzzle)
        expected = oracle.solutions(oracle.everything())
        assert sorted(all_rows(puzzle)) == sorted(expected), puzzle
        assert pytracks.count(puzzle) == len(expected), puzzle
        verdicts[min(len(expected), 2)] += 1
    assert min(verdicts[0], verdicts[1], verdicts[2]) >= 20


@pytest.mark.parametrize(("kind", "smallest", "largest"), [("tracks", 7, 10), ("lightup", 7, 14)])
def test_counts_agree_with_the_oracle_where_a_search_is_needed(kind, smallest, largest):
    puzzles = drafts(kind, 60, smallest, largest)
    for puzzle, count in zip(puzzles, pytracks.batch(pytracks.count, puzzles, limit=40), strict=True):
        oracle = oracle_for(puzzle)
        assert count == len(oracle.solutions(oracle.everything(), limit=40)), puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_marks_are_kept(kind):
    chance = random.Random(1)
    for puzzle in drafts(kind, 150, 2, 5, seed=1):
        oracle = oracle_for(puzzle)
        for solution in oracle.solutions(oracle.everything(), limit=1):
            played = with_some_marks(chance, puzzle, solution, wrong=chance.randint(0, 1))
            oracle = oracle_for(played)
            assert set(all_rows(played)) == oracle.solutions(oracle.everything()), played


def test_thousands_of_solutions_have_no_repeats():
    unhinted = Tracks([None] * 5, [None] * 5, ["═____", "_____", "_____", "_____", "____═"])
    oracle = oracle_for(unhinted)
    assert sorted(all_rows(unhinted)) == sorted(oracle.solutions(oracle.everything()))
    assert pytracks.count(LightUp(["_" * 6] * 6)) == 720


def test_the_counts_of_independent_regions_multiply():
    rooms = LightUp(["__X" * 80] * 2)
    assert pytracks.count(rooms) == 2**80
    assert pytracks.count(rooms, limit=1000) == 1000


def test_a_board_without_walls_is_solved():
    answer = pytracks.solve(LightUp(["_" * 100] * 100))
    assert sorted(row.index("*") for row in answer.rows) == list(range(100))
