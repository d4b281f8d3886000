"""Boards that propagation and probing leave open, so that the answer rests on what the search learns."""

import random
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from drafts import grid, random_track
from oracle import oracle_for

import pytracks
from pytracks import LightUp, NoSolution, Tracks

SPARSE = Path(__file__).parents[1] / "puzzles/benchmarks/tracks/search.txt"


def bare_tracks(chance, smallest, largest):
    """Hints and ends alone. Some have two hints swapped, and some have a hint missing."""
    width, height = chance.randint(smallest, largest), chance.randint(smallest, largest)
    pieces, ends = random_track(chance, list(product(range(1, height + 1), range(1, width + 1))))
    rows = [sum(cell[0] == r for cell in pieces) for r in range(1, height + 1)]
    columns = [sum(cell[1] == c for cell in pieces) for c in range(1, width + 1)]
    if chance.random() < 0.4:
        one, other = chance.sample(range(height), 2)
        rows[one], rows[other] = rows[other], rows[one]
    for hints in (rows, columns):
        if chance.random() < 0.2:
            hints[chance.randrange(len(hints))] = None
    return Tracks(columns, rows, grid(width, height, {cell: pieces[cell] for cell in ends}))


def test_bare_tracks_have_exactly_the_oracles_solutions():
    chance, verdicts = random.Random(0), Counter()
    for _ in range(120):
        puzzle = bare_tracks(chance, 7, 9)
        oracle = oracle_for(puzzle)
        expected = oracle.solutions(oracle.everything(), limit=20)
        found = [solution.rows for solution in pytracks.solutions(puzzle, limit=20)]
        assert len(found) == len(set(found)) == len(expected), puzzle
        assert len(expected) == 20 or set(found) == expected, puzzle
        verdicts[min(len(expected), 2)] += 1
    assert min(verdicts[0], verdicts[1], verdicts[2]) >= 5


def test_tracks_with_many_hints_missing_have_exactly_the_oracles_solutions():
    """Here areas get cut off, and the rails' parities have to be found by scans."""
    chance, complete = random.Random(1), 0
    for _ in range(60):
        full = bare_tracks(chance, 5, 7)
        columns, rows = (
            [hint if chance.random() < 0.65 else None for hint in hints]
            for hints in (full.column_hints, full.row_hints)
        )
        puzzle = Tracks(columns, rows, full.givens)
        oracle = oracle_for(puzzle)
        expected = oracle.solutions(oracle.everything(), limit=60)
        found = [solution.rows for solution in pytracks.solutions(puzzle, limit=60)]
        assert len(found) == len(set(found)) == len(expected), puzzle
        if len(expected) < 60:
            assert set(found) == expected, puzzle
            complete += len(expected) > 1
    assert complete >= 10


@pytest.mark.parametrize("number", [1, 3, 4, 5, 6])
def test_a_sparse_board_is_proved_unique(number):
    """Each proof rests on hundreds of lemmas, and one that claimed too much could lose the solution."""
    puzzle = pytracks.read(SPARSE)[number - 1]
    assert pytracks.count(puzzle, limit=2) == 1


def test_the_same_puzzle_gets_the_same_answer():
    puzzle = next(p for seed in range(99) if pytracks.count(p := bare_tracks(random.Random(seed), 9, 9), limit=9) == 9)
    assert pytracks.solve(puzzle) == pytracks.solve(puzzle)


def test_a_large_board_without_walls_has_many_solutions():
    assert pytracks.count(LightUp(["_" * 100] * 100), limit=2) == 2


def test_a_large_loose_board_is_solved():
    chance = random.Random(0)
    puzzle = LightUp(["".join(chance.choices("_X", [4, 1], k=120)) for _ in range(120)])
    assert pytracks.count(puzzle, limit=2) == 2


# Only a search shows that this has no solution, which tests/prolog/core/search.plt confirms.
HOPELESS = ["_____", "_____", "__1__", "1___1", "__1__"]


def after_a_large_room(rows):
    """A room with 20! solutions, and then `rows` as a region of their own."""
    return LightUp(["_" * 20] * 20 + ["X" * 20] + [row.ljust(20, "X") for row in rows])


def test_a_contradiction_in_the_last_region_is_found():
    assert pytracks.count(after_a_large_room(["_____"] * 5), limit=100) == 100
    assert pytracks.count(after_a_large_room(HOPELESS), limit=100) == 0
    with pytest.raises(NoSolution):
        pytracks.solve(after_a_large_room(HOPELESS))


def test_no_region_is_enumerated_until_all_are_known_to_be_solvable():
    assert pytracks.count(after_a_large_room(HOPELESS)) == 0
    assert list(pytracks.solutions(after_a_large_room(HOPELESS))) == []
