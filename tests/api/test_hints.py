import random
import re
from collections import Counter
from pathlib import Path

import pytest
from drafts import drafts, with_some_marks
from oracle import oracle_for

import pytracks
from pytracks import InvalidPuzzle, LightUp, Tracks
from pytracks.results import TIERS

KINDS = ["tracks", "lightup"]


def positions(kind, wrong):
    """Boards in play, each with the solutions of its givens."""
    chance = random.Random(wrong)
    made = pytracks.generate(kind, 6, 6, difficulty="hard", count=15, seed=2)
    for puzzle in [*made, *drafts(kind, 150, 2, 5, seed=4)]:
        oracle = oracle_for(puzzle)
        if solutions := oracle.solutions(oracle.everything()):
            yield with_some_marks(chance, puzzle, min(solutions), wrong), solutions


def assert_sound(played, steps):
    oracle = oracle_for(played)
    for step in steps:
        assert all(oracle.implies(step.premises, fact) for fact in step.conclusions), (played, step)
        assert step.conclusions or not oracle.possible(step.premises), (played, step)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tier", ["easy", "hard", "expert"])
def test_following_the_hints_solves_the_puzzle(kind, tier):
    for puzzle in pytracks.generate(kind, 6, 6, difficulty=tier, count=3, seed=1):
        while steps := pytracks.hint(puzzle).steps:
            assert_sound(puzzle, steps)
            assert all(TIERS.index(step.tier) <= TIERS.index(tier) for step in steps), puzzle
            further = puzzle.marked(fact for step in steps for fact in step.conclusions)
            assert further != puzzle
            puzzle = further
        assert pytracks.check(puzzle).solved


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("wrong", [0, 1, 2])
def test_a_board_is_right_so_far_exactly_when_a_solution_has_its_marks(kind, wrong):
    verdicts = Counter()
    for played, _ in positions(kind, wrong):
        oracle = oracle_for(played)
        right = oracle.possible(oracle.everything())
        check, hint = pytracks.check(played), pytracks.hint(played)
        assert (check.right_so_far, not check.wrong, not hint.wrong) == (right, right, right), played
        assert_sound(played, hint.steps)
        verdicts[right] += 1
    assert verdicts[not wrong] >= 40


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_names_exactly_the_wrong_marks_and_says_why(kind):
    unique = [
        (played, min(found)) for played, found in positions(kind, 2) if len(found) == 1 and played != played.fresh()
    ]
    assert len(unique) >= 30
    for played, solution in unique:
        wrong = {
            (row, column)
            for row, (marks, answer) in enumerate(zip(played.marks, solution, strict=True), 1)
            for column, (mark, symbol) in enumerate(zip(marks, answer, strict=True), 1)
            if mark not in ("_", symbol.replace("_", "+"))
        }
        hint = pytracks.hint(played)
        assert set(hint.wrong) == wrong, played
        if hint.steps:
            told = [fact for step in hint.steps for fact in step.conclusions]
            row, column = hint.wrong[0]
            [mark] = [fact for fact in oracle_for(played).marks() if fact[1:3] == (row, column)]
            assert not oracle_for(played).possible([mark, *told]), played
        else:
            assert "leave the board" in hint.text or "does not fit" in hint.text, played


def test_a_wrong_mark_is_found_before_it_breaks_a_rule():
    played = LightUp(["_2__", "____", "____", "1_2_"], ["____", "___*", "____", "____"])
    check = pytracks.check(played)
    assert not any(violation.broken for violation in check.violations)
    assert (check.right_so_far, check.wrong) == (False, ((2, 4),))


@pytest.mark.parametrize(
    ("played", "text"),
    [
        (
            Tracks([1, 2], [2, 1], ["═_", "_║"], ["_╝", "__"]),
            "Your mark at row 1, column 2 is wrong. The track must leave the board at its two ends, and nowhere else.",
        ),
        (
            LightUp(["__", "__"], ["**", "__"]),
            "Your marks at cells r1c1 and r1c2 cannot all be right. The lights at r1c1 and r1c2 shine on each other.",
        ),
        (
            LightUp(["__", "__"]),
            "From here there is more than one solution, so you have a choice. In one, (row 1, column .) holds a light; "
            r"in another, \1 holds no light.",
        ),
        (LightUp(["__"], ["*_"]), "The puzzle is solved."),
    ],
)
def test_what_a_hint_says_when_there_is_no_next_step(played, text):
    assert re.fullmatch(text, pytracks.hint(played).text)


@pytest.mark.parametrize("kind", KINDS)
def test_why_settles_the_cell_asked_about(kind):
    [puzzle] = pytracks.generate(kind, 6, 6, difficulty="hard", seed=1)
    answer = pytracks.solve(puzzle).rows
    for row, givens in enumerate(puzzle.givens, 1):
        for column, given in enumerate(givens, 1):
            if given != "_":
                with pytest.raises(InvalidPuzzle, match="is given"):
                    pytracks.why(puzzle, row, column)
                continue
            steps = pytracks.why(puzzle, row, column).steps
            assert_sound(puzzle, steps)
            told = puzzle.marked(fact for step in steps for fact in step.conclusions)
            assert told.rows[row - 1][column - 1] == answer[row - 1][column - 1].replace("_", "+")


def test_a_player_who_marks_only_lights_seldom_gets_a_long_hint():
    lengths = []
    for path in ("hard-10x10.txt", "expert-10x10.txt"):
        for puzzle in pytracks.read(Path(__file__).parents[2] / "puzzles" / "lightup" / "graded" / path)[:4]:
            while steps := pytracks.hint(puzzle).steps:
                lengths.append(len(steps))
                puzzle = puzzle.marked(fact for step in steps for fact in step.conclusions if fact.value)
            assert pytracks.check(puzzle).solved
    assert sum(length >= 4 for length in lengths) < len(lengths) / 5


def test_one_short_what_if_is_preferred_to_many_techniques_where_the_puzzle_needs_one_anyway():
    givens = ["X__1___", "______X", "____1__", "__2_2__", "__X____", "2______", "___1__1"]
    played = LightUp(givens).marked([pytracks.Fact("light", 4, 4, True)])
    rows = pytracks.solve(played).rows
    lights = [(row, column) for row in range(1, 8) for column in range(1, 8) if rows[row - 1][column - 1] == "*"]
    ways = [pytracks.why(played, *light).steps for light in lights if light != (4, 4)]
    assert any(len(steps) >= 4 and all(step.tier != "expert" for step in steps) for steps in ways)
    assert [step.rule for step in pytracks.hint(played).steps] == ["what_if"]


def test_a_hint_counts_the_light_that_is_there_already():
    hint = pytracks.hint(LightUp(["_2_", "_X_"], ["*__", "___"]))
    assert hint.text == (
        "The 2 at r1c2 already has a light at r1c1 and has only 1 other side that can hold one, so r1c3 holds a light."
    )
    assert hint.focus == ((1, 1), (1, 2), (1, 3))


def test_a_cell_that_holds_a_light_either_way_is_told_in_one_step():
    puzzle = LightUp(["1_2__", "____X", "_____", "1____", "__X_0"])
    [step] = pytracks.hint(puzzle).steps
    assert step.rule == "linked_needs" and step.text.endswith("either way, so r1c2 holds a light.")
    assert_sound(puzzle, [step])


def test_a_hint_does_not_derive_a_track_cell_that_is_given():
    puzzle = Tracks([3, 3, 3, 3, 2], [3, 4, 4, 3], ["╗____", "+____", "_____", "__╔+_"])
    assert [step.rule for step in pytracks.hint(puzzle).steps] == ["shared_fate"]


@pytest.mark.parametrize("tier", ["hard", "expert"])
def test_a_hint_on_a_large_board_keeps_to_the_lowest_tier_wherever_that_is(tier):
    def stuck(name):
        """A room in which only a step of this tier leads to another light."""
        for room in pytracks.read(Path(__file__).parents[2] / "puzzles" / "lightup" / "graded" / f"{name}-7x7.txt"):
            if max((step.tier for step in pytracks.hint(room).steps), key=TIERS.index) == name:
                return room
        pytest.fail(f"no {name} room")

    def bands(room, count):
        return ["X".join([row] * 7) for row in (*room.givens, "X" * 7)] * count

    harder, easier = stuck(tier), stuck("tricky")
    alone = pytracks.hint(LightUp(bands(harder, 6)))
    assert max((step.tier for step in alone.steps), key=TIERS.index) in {tier, "hard"}
    assert_sound(LightUp(bands(harder, 6)), alone.steps)
    mixed = LightUp(bands(harder, 5) + bands(easier, 1))
    steps = pytracks.hint(mixed).steps
    assert {step.tier for step in steps} <= {"easy", "tricky"} and steps[-1].conclusions[0].row > 40
    assert_sound(mixed, steps)
