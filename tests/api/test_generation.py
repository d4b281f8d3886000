from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from pathlib import Path

import pytest
from oracle import oracle_for

import pytracks
from pytracks import CannotGenerate, InvalidPuzzle, RuleError
from pytracks.engine.tasks.generating import Generate, Order
from pytracks.kinds import terms_of
from pytracks.puzzles.symmetry import images
from pytracks.results import TIERS

KINDS = ["tracks", "lightup"]
TECHNIQUES = {kind: [rule for rule in pytracks.rules(kind).rules if rule.role == "technique"] for kind in KINDS}
OWN_RULES = Path(__file__).parents[1] / "release" / "written" / "0.2.0" / "rules" / "tracks.pl"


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


@pytest.mark.parametrize("other", [{"difficulty": "tricky"}, {"technique": "shared_fate"}, {"without": "pocket"}])
def test_one_seed_gives_other_answers_to_another_request(other):
    def answers(**options):
        return {pytracks.solve(puzzle).rows for puzzle in generated("tracks", 8, 8, count=8, seed=7, **options)}

    assert not answers() & answers(**other)


def test_every_parameter_is_mixed_into_the_seed():
    def seed(order, batch=1, number=0, **options):
        return Generate(terms_of=terms_of, order=order, **options).seed(batch, number)

    usual = {"design": None, "difficulty": "hard", "technique": None, "symmetry": "rotate2", "density": 20}
    lights = Order(kind="lightup", width=3, height=3, ends="left-bottom", **usual)
    changes = [
        *({"kind": "tracks"}, {"kind": "tracks", "ends": "any"}, {"width": 4}, {"height": 4}),
        *({"design": pytracks.LightUp(rows)} for rows in [("___", "_X_", "___"), ("___", "_4_", "___")]),
        *({"difficulty": "tricky"}, {"technique": "domino"}, {"symmetry": "none"}, {"density": 21}),
        {"band": range(3000, 3500)},
    ]
    assert {name for change in changes for name in change} == {field.name for field in fields(Order)}
    others = [{}, {"batch": 2}, {"number": 1}, {"without": "domino"}, {"rules": "a.pl"}, {"rules": "b.pl"}]
    seeds = [seed(replace(lights, **change)) for change in changes] + [seed(lights, **other) for other in others]
    assert len(set(seeds)) == len(seeds)
    assert seed(lights, rules="elsewhere/a.pl", timeout=1) == seed(lights, rules="a.pl")


def test_lists_give_what_each_pair_gives_alone():
    tiers, sizes = ["tricky", "easy"], [(6, 6), (7, 5)]
    alone = [puzzle for tier in tiers for size in sizes for puzzle in generated("lightup", *size, difficulty=tier)]
    assert generated("lightup", None, None, sizes=sizes, difficulty=tiers) == alone
    ordered = generated("lightup", None, None, sizes=sizes, difficulty=tiers, sort="score")
    assert ordered == sorted(alone, key=lambda puzzle: pytracks.grade(puzzle).score) != alone


@pytest.mark.parametrize(
    ("kind", "technique"),
    [(kind, rule.name) for kind in KINDS for rule in TECHNIQUES[kind]],
)
def test_a_puzzle_can_be_made_to_need_any_technique(kind, technique):
    [puzzle] = generated(kind, 10, 10, technique=technique, timeout=None)
    oracle, [tier] = oracle_for(puzzle), [rule.tier for rule in TECHNIQUES[kind] if rule.name == technique]
    assert len(oracle.solutions(oracle.everything(), limit=2)) == 1
    assert pytracks.grade(puzzle).tier == tier != pytracks.grade(puzzle, without=technique).tier


def test_a_puzzle_can_be_made_to_need_a_users_own_technique(tmp_path):
    (own := tmp_path / "own.pl").write_text(OWN_RULES.read_text().replace("shared_fate", "my_rule"))
    for puzzle in generated("tracks", 7, 7, technique="my_rule", rules=own, without="shared_fate", count=2):
        assert pytracks.grade(puzzle, rules=own, without="shared_fate").tier == "tricky"
        assert pytracks.grade(puzzle, without="shared_fate").tier != "tricky"


def test_an_easy_rule_is_used():
    for puzzle in generated("tracks", 5, 5, technique="no_loop", count=8):
        grade = pytracks.grade(puzzle)
        assert grade.tier == "easy" and "no_loop" in [technique.rule for technique in grade.techniques]


@pytest.mark.parametrize("kind", KINDS)
def test_every_easy_rule_that_is_offered_is_delivered(kind):
    with pytest.raises(RuleError) as refusal:
        generated(kind, 6, 6, technique="unknown")
    offered = str(refusal.value).partition("one of ")[2].split(", ")
    easy = [rule.name for rule in pytracks.rules(kind).rules if rule.role == "game" and rule.name in offered]
    assert len(easy) >= 3
    for name in easy:
        [puzzle] = generated(kind, 6, 6, technique=name)
        assert name in [use.rule for use in pytracks.grade(puzzle).techniques]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"technique": "given"}, "must be one of"),
        ({"technique": "a'), halt, ('"}, "must be one of"),
        ({"technique": "line_over"}, "need 'line_over'; the technique must be one of"),
        ({"technique": "pocket", "without": "pocket"}, "is taken away"),
        ({"technique": "pocket", "difficulty": "tricky"}, "no tricky puzzle needs it"),
        ({"technique": "pocket", "difficulty": "expert"}, "what-if can stand in"),
    ],
)
def test_a_technique_that_no_puzzle_can_need_is_refused(options, message):
    with pytest.raises(RuleError, match=message):
        generated("tracks", 8, 8, **options)


@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ({}, {"SW"}),
        ({"ends": "top-right"}, {"EN"}),
        ({"ends": "left-left"}, {"WW"}),
        ({"ends": "any"}, {"EE", "EN", "ES", "EW", "NN", "NS", "NW", "SS", "SW", "WW"}),
    ],
)
def test_ends_lie_on_the_sides_asked_for(options, sides):
    puzzles = generated("tracks", 7, 6, count=120, **options)
    assert {"".join(sorted(side for _, _, side in puzzle.ends())) for puzzle in puzzles} == sides


def test_numbers_come_near_the_published_mix():
    """Published puzzles have 22% of 0s and 6% of 3s."""
    puzzles = generated("lightup", 12, 12, difficulty=["easy", "tricky", "hard"], count=12)
    numbers = Counter(symbol for puzzle in puzzles for row in puzzle.givens for symbol in row if symbol.isdigit())
    assert 0.17 < numbers["0"] / numbers.total() < 0.29
    assert 0.03 < numbers["3"] / numbers.total() < 0.1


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
        ({"ends": "left-halt"}, "ends must be"),
        ({"sort": "size"}, "sort must be"),
        ({"score": 3000}, "two whole numbers"),
        ({"score": (3400, 3200)}, "the lower first"),
        ({"rise": 0}, "rise must be"),
        ({"height": None}, "2 to 500 cells"),
        ({"sizes": [(5, 5)]}, "give one of these"),
    ],
)
def test_a_bad_request_says_what_is_wrong(options, message):
    with pytest.raises(InvalidPuzzle, match=message):
        pytracks.generate(**{"kind": "lightup", "width": 5, "height": 5, **options})
