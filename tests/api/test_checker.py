import random
from collections import Counter
from dataclasses import replace

import pytest
from drafts import drafts
from oracle import SIDES, oracle_for

import pytracks
from pytracks import LightUp, Tracks


def drawn(puzzle, rows):
    pairs = (zip(givens, shown, strict=True) for givens, shown in zip(puzzle.givens, rows, strict=True))
    marks = [
        "".join(mark if given == "_" or given == "+" and mark in SIDES else "_" for given, mark in row) for row in pairs
    ]
    return replace(puzzle, marks=marks)


@pytest.mark.parametrize(("kind", "symbols"), [("tracks", "═║╔╗╚╝x"), ("lightup", "*_")])
def test_the_checker_accepts_exactly_the_oracles_solutions(kind, symbols):
    chance, verdicts = random.Random(1), Counter()
    for puzzle in drafts(kind, 150, 1, 5, seed=5):
        oracle = oracle_for(puzzle)
        solutions = oracle.solutions(oracle.everything())
        # With only the ends, a board can break a hint or a number and nothing else.
        for rows in sorted(solutions)[:2] + sorted(oracle.solutions(oracle.fixed(), limit=2)):
            spoilt = ["".join(chance.choice(symbols) if chance.random() < 0.08 else s for s in row) for row in rows]
            for board in (drawn(puzzle, rows), drawn(puzzle, spoilt)):
                solved = pytracks.check(board).solved
                assert solved == (board.rows in solutions), board
                verdicts[solved] += 1
    assert min(verdicts[True], verdicts[False]) >= 100


@pytest.mark.parametrize(
    ("board", "violations"),
    [
        (
            Tracks([3, 3], [2, 2, 2], ["══", "__", "__"], ["__", "╔╗", "╚╝"]),
            [("loop", ((2, 1), (2, 2), (3, 1), (3, 2)))],
        ),
        (
            Tracks([None] * 3, [3], ["═_═"]),
            [("loose_end", ((1, 1),)), ("loose_end", ((1, 3),)), ("line_short", ((1, 0),))],
        ),
        (Tracks([1, 0], [None], ["══"]), [("line_over", ((0, 2),))]),
        (LightUp(["___"], ["*_*"]), [("lights_see_each_other", ((1, 1), (1, 3)))]),
        (LightUp(["_X_"], ["*__"]), [("dark", ((1, 3),))]),
        (LightUp(["_1_"], ["*_*"]), [("number_over", ((1, 2),))]),
        (LightUp(["_2", "__"], ["*_", "__"]), [("dark", ((2, 2),)), ("number_short", ((1, 2),))]),
    ],
)
def test_each_broken_rule_is_named_with_its_places(board, violations):
    found = [(violation.rule, tuple(sorted(violation.places))) for violation in pytracks.check(board).violations]
    assert sorted(found) == sorted(violations)
