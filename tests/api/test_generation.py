from concurrent.futures import ThreadPoolExecutor

import pytest
from oracle import oracle_for

import pytracks
from pytracks import CannotGenerate, InvalidPuzzle
from pytracks.puzzles.symmetry import images
from pytracks.results import TIERS

KINDS = ["tracks", "lightup"]


def generated(kind, width, height, **options):
    return list(pytracks.generate(kind, width, height, **{"seed": 1, **options}))


def walls(puzzle):
    return [[symbol != "_" for symbol in row] for row in puzzle.givens]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize(("width", "height", "seed"), [(6, 6, 1), (9, 5, 2), (7, 10, 3), (12, 12, 4)])
def test_each_puzzle_is_unique_and_needs_the_tier_asked_for(kind, tier, width, height, seed):
    puzzles = generated(kind, width, height, difficulty=tier, count=2, seed=seed)
    assert [(puzzle.width, puzzle.height) for puzzle in puzzles] == [(width, height)] * 2
    for puzzle in puzzles:
        oracle = oracle_for(puzzle)
        assert len(oracle.solutions(oracle.everything(), limit=2)) == 1, puzzle
        assert pytracks.grade(puzzle).tier == tier, puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_the_same_puzzles_however_the_work_is_shared(kind):
    alone = generated(kind, 6, 6, count=12)
    with ThreadPoolExecutor(3) as executor:
        assert generated(kind, 6, 6, count=12, executor=executor) == alone
    assert generated(kind, 6, 6, count=5) == alone[:5]
    assert generated(kind, 6, 6, count=12, seed=2) != alone


@pytest.mark.parametrize("kind", KINDS)
def test_a_batch_has_no_repeats_even_turned_or_flipped(kind):
    puzzles = generated(kind, 4, 4, count=30)
    assert len(puzzles) == 30
    for number, puzzle in enumerate(puzzles):
        assert not set(images(puzzle)) & set(puzzles[:number])


def test_a_track_reaches_every_line_and_needs_few_givens():
    for puzzle in generated("tracks", 10, 10, count=20, difficulty="tricky"):
        assert min(puzzle.row_hints + puzzle.column_hints) > 0
        assert 40 <= sum(puzzle.row_hints) <= 60
        assert sum(symbol != "_" for row in puzzle.givens for symbol in row) <= 14


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("mirror", lambda grid: [row[::-1] for row in grid]),
        ("rotate2", lambda grid: [row[::-1] for row in grid[::-1]]),
        ("mirror4", lambda grid: [row[::-1] for row in grid]),
        ("mirror4", lambda grid: grid[::-1]),
        ("rotate4", lambda grid: [list(row) for row in zip(*grid[::-1], strict=True)]),
    ],
)
def test_walls_have_the_symmetry_asked_for(symmetry, image):
    assert all(
        walls(puzzle) == image(walls(puzzle)) for puzzle in generated("lightup", 9, 9, symmetry=symmetry, count=3)
    )
    assert any(walls(puzzle) != image(walls(puzzle)) for puzzle in generated("lightup", 9, 9, symmetry="none", count=3))


@pytest.mark.parametrize("density", [12, 20, 35, 50])
def test_walls_have_the_density_asked_for(density):
    for puzzle in generated("lightup", 10, 10, density=density, count=3):
        assert abs(sum(map(sum, walls(puzzle))) - density) <= 2


@pytest.mark.parametrize("kind", KINDS)
def test_an_impossible_request_is_refused(kind):
    with pytest.raises(CannotGenerate, match=f"no hard 2x2 {kind} puzzle"):
        generated(kind, 2, 2, difficulty="hard")


def test_the_puzzles_that_exist_come_before_the_refusal():
    made = []
    with pytest.raises(CannotGenerate, match="only [1-9] different easy 2x2"):
        for puzzle in pytracks.generate("tracks", 2, 2, count=50, seed=1):
            made.append(puzzle)
    assert made


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "sudoku"}, "kind must be"),
        ({"width": 501}, "2 to 500 cells"),
        ({"difficulty": "hard), halt("}, "difficulty must be"),
        ({"symmetry": "rotate4", "width": 6}, "square"),
        ({"density": 99}, "percentage"),
    ],
)
def test_a_bad_request_says_what_is_wrong(options, message):
    with pytest.raises(InvalidPuzzle, match=message):
        pytracks.generate(**{"kind": "lightup", "width": 5, "height": 5, **options})
