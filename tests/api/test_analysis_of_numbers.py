"""What the analysis does with the numbers of Light Up."""

import random
from itertools import product

import pytest
from oracle import oracle_for

import pytracks
from pytracks import Fact, LightUp


def few_walls(seed):
    chance = random.Random(seed)
    width, height = chance.randint(4, 6), chance.randint(4, 6)
    walls = chance.sample(list(product(range(height), range(width))), chance.randint(2, 3))
    return LightUp(["".join("X" if (r, c) in walls else "_" for c in range(width)) for r in range(height)])


def some_numbers_make_it_unique(puzzle):
    oracle = oracle_for(puzzle)
    walls = [cell for cell, symbol in oracle.cells.items() if symbol == "X"]
    numberings = product(*([Fact("number", *wall, number) for number in range(5)] for wall in walls))
    return any(len(oracle.solutions([*oracle.everything(), *numbers], limit=2)) == 1 for numbers in numberings)


def test_numbers_are_found_whenever_some_would_make_a_draft_unique():
    drafts = [LightUp(["_____", "_____", "____X", "_____", "X____", "_____"]), *map(few_walls, range(60))]
    analyses = list(pytracks.batch(pytracks.analyze, drafts))
    for analysis in analyses:
        assert bool(analysis.additions) == some_numbers_make_it_unique(analysis.puzzle), analysis.puzzle
        assert not analysis.additions or pytracks.count(analysis.mended) == 1
    assert 5 <= sum(bool(analysis.additions) for analysis in analyses) <= 55


@pytest.mark.filterwarnings("ignore::pytracks.PuzzleWarning")
def test_a_number_that_is_too_large_may_have_been_any_other():
    [draft] = pytracks.parse("size 4x4\n____\n__5_\n____\n____\n")
    assert [repair.changes[0].value for repair in pytracks.analyze(draft).repairs] == [4, 3, 2, 1, 0]


def tiled(room, copies):
    return LightUp(["X".join([row] * copies) for row in (*room, "X" * len(room[0]))] * copies)


def test_each_room_of_a_tiled_board_has_the_spare_numbers_that_it_has_alone():
    room = ["_____", "__2_1", "2_1__", "_____"]
    alone, together = pytracks.analyze(LightUp(room)), pytracks.analyze(tiled(room, 3))
    assert alone.spare and together.verdict == "one"
    moved = [
        clue._replace(row=clue.row + 5 * down, column=clue.column + 6 * across)
        for clue in alone.spare
        for down, across in product(range(3), repeat=2)
    ]
    assert list(together.spare) == sorted(moved)
