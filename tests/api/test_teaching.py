"""Walkthroughs and grades. The oracle confirms each step from its stated premises and the rules of the game alone."""

import random
import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from drafts import drafts, with_some_marks
from oracle import STEP, beyond, oracle_for
from sentences import cells_named

import pytracks
from pytracks import LightUp, NoSolution, NotUnique, Tracks
from pytracks.puzzles import cells_beside
from pytracks.puzzles.symmetry import images
from pytracks.results import TIERS

PUZZLES = Path(__file__).parents[2] / "puzzles"
KINDS = ["tracks", "lightup"]


@cache
def graded(kind):
    return [
        puzzle
        for tier in TIERS
        for size, count in ((6, 4), (8, 6))
        for puzzle in pytracks.generate(kind, size, size + 1, difficulty=tier, count=count, seed=7)
    ]


@cache
def walkthroughs(kind):
    puzzles = graded(kind) + drafts(kind, 120, 2, 6, seed=3)
    return [told for told in pytracks.batch(pytracks.explain, puzzles) if not isinstance(told, NoSolution)]


def every_step(steps):
    for step in steps:
        yield step
        yield from every_step(step.steps)


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_follows_from_its_premises(kind):
    for walkthrough in walkthroughs(kind):
        oracle = oracle_for(walkthrough.puzzle)
        for step in every_step(walkthrough.steps):
            if not step.conclusions:
                assert not oracle.possible(step.premises), step
            elif step.rule != "suppose":
                assert all(oracle.implies(step.premises, fact) for fact in step.conclusions), step


def assert_in_order(steps, known):
    for step in steps:
        assert set(step.premises) <= known, step
        assert_in_order(step.steps, set(known))
        known |= set(step.conclusions)


@pytest.mark.parametrize("kind", KINDS)
def test_each_premise_is_a_clue_or_an_earlier_conclusion(kind):
    for walkthrough in walkthroughs(kind):
        assert_in_order(walkthrough.steps, set(oracle_for(walkthrough.puzzle).everything()))


@pytest.mark.parametrize("kind", KINDS)
def test_a_walkthrough_ends_at_the_solution_or_at_a_real_choice(kind):
    endings = Counter()
    for walkthrough in walkthroughs(kind):
        puzzle, oracle = walkthrough.puzzle, oracle_for(walkthrough.puzzle)
        solutions = oracle.solutions(oracle.everything())
        assert walkthrough.solved == (len(solutions) == 1), puzzle
        if walkthrough.solved:
            assert pytracks.check(puzzle.marked(fact for step in walkthrough.steps for fact in step.conclusions)), (
                puzzle
            )
        else:
            row, column = walkthrough.choice[0]
            assert len({rows[row - 1][column - 1] for rows in solutions}) > 1, puzzle
        endings[walkthrough.solved] += 1
    assert min(endings[True], endings[False]) >= 10


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_is_told_in_whole_sentences(kind):
    for walkthrough in walkthroughs(kind):
        for step in every_step(walkthrough.steps):
            assert re.fullmatch(r"[A-Z][\w ,.:()]+\.", step.text) and "_" not in step.text and "  " not in step.text, (
                step
            )


@pytest.mark.parametrize("kind", KINDS)
def test_the_focus_has_each_cell_that_a_step_names_or_uses(kind):
    named = 0
    for walkthrough in walkthroughs(kind):
        for step in every_step(walkthrough.steps):
            used = {cell for fact in (*step.premises, *step.conclusions) for cell in cells_beside(fact)}
            assert cells_named(step.text) | used | set(step.area) <= set(step.focus), step
            assert bool(step.area) == ("outlined" in step.text), step
            named += len(cells_named(step.text) - used)
    assert named or kind == "tracks"


@pytest.mark.parametrize("kind", KINDS)
def test_a_what_if_does_not_restate_its_supposition_and_ends_on_the_contradiction(kind):
    chains = [step.steps for told in walkthroughs(kind) for step in every_step(told.steps) if step.steps]
    assert chains
    for first, *between, last in chains:
        assert first.rule == "suppose" and last.text.endswith("That is a contradiction.")
        assert "adjacency" not in {step.rule for step in between}


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_changes_the_board_that_a_player_sees(kind):
    for walkthrough in walkthroughs(kind):
        board = walkthrough.puzzle
        for step in walkthrough.steps:
            after = board.marked(step.conclusions)
            assert pytracks.picture(after, format="text") != pytracks.picture(board, format="text"), (board, step)
            board = after


def test_a_step_that_fills_a_line_leaves_none_of_it_undecided():
    for walkthrough in walkthroughs("tracks"):
        board = walkthrough.puzzle
        for step in walkthrough.steps:
            board = board.marked(step.conclusions)
            if step.rule == "line_needs_all":
                row, column = step.focus[0]
                line = board.rows[row - 1] if row else [cells[column - 1] for cells in board.rows]
                assert "_" not in line, (walkthrough.puzzle, step)


@cache
def steps_with_boards(kind):
    """The steps of walkthroughs, of their what-ifs and of hints, each with the board that it is drawn on."""

    def along(board, steps):
        for step in steps:
            yield from along(board, step.steps)
            yield board, step
            board = board.marked(step.conclusions)

    found = [pair for told in walkthroughs(kind) for pair in along(told.puzzle, told.steps)]
    for puzzle in graded(kind)[::5]:
        while steps := pytracks.hint(puzzle).steps:
            found += along(puzzle, steps)
            puzzle = puzzle.marked(fact for step in steps for fact in step.conclusions)
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_a_step_names_all_its_cells_in_one_way(kind):
    for _, step in steps_with_boards(kind):
        assert not (re.search(r"(?i)row \d+, column \d", step.text) and re.search(r"r\d+c\d", step.text)), step
        assert "hint" not in step.text and not re.search(r"R\d", step.text), step


def test_a_step_about_a_line_marks_exactly_the_cells_that_it_speaks_of():
    told = Counter()
    for board, step in steps_with_boards("tracks"):
        if step.rule in ("line_full", "line_needs_all") and step.conclusions:
            [clue] = [fact for fact in step.premises if fact.about in ("row", "column")]
            marked = {fact[1:3] for fact in step.conclusions}
            length = board.width if clue.about == "row" else board.height
            if named := cells_named(step.text):
                assert named == marked, step
            else:
                assert len(marked) == (clue.value if step.rule == "line_needs_all" else length - clue.value), step
            told[bool(named)] += 1
    assert min(told[True], told[False]) >= 10


def test_a_hint_that_fills_a_line_leaves_none_of_it_undecided():
    board = Tracks([None] * 5, [None, 5, None], ["_║___", "_____", "___║_"])
    [step] = pytracks.hint(board).steps
    assert (step.rule, len(step.conclusions)) == ("line_needs_all", 5)


WAYS = {"up": ("south", -1, 0), "down": ("south", 0, 0), "left": ("east", 0, -1), "right": ("east", 0, 0)}


def inner_sides(board, step, value):
    """The sides that a step's sentence names, as facts, except those on the border."""
    [(row, column)] = cells_named(step.text)
    ways = [WAYS[way] for way in re.findall(r"\b(up|down|left|right)\b", step.text)]
    sides = [pytracks.Fact(about, row + down, column + across, value) for about, down, across in ways]
    return len(ways), [side for side in sides if all(board.contains(*cell) for cell in cells_beside(side))]


def test_track_that_takes_both_ways_is_drawn_on_both():
    alone = [
        pair for pair in steps_with_boards("tracks") if "its only ways out" in pair[1].text and pair[1].conclusions
    ]
    assert len(alone) > 100
    for board, step in alone:
        count, sides = inner_sides(board, step, True)
        after = board.marked(step.conclusions)
        assert count == 2 and after.marked(sides) == after, step


def test_a_dead_end_names_the_sides_that_it_rests_on():
    dead_ends = [
        pair for pair in steps_with_boards("tracks") if pair[1].rule == "dead_end" and "turn" not in pair[1].text
    ]
    assert len(dead_ends) > 30
    for board, step in dead_ends:
        count, sides = inner_sides(board, step, False)
        assert count >= 3 and all(oracle_for(board).implies(step.premises, side) for side in sides), step


def test_a_closed_side_stays_drawn_in_the_step_that_rests_on_it():
    board = Tracks([None] * 3, [None] * 3, ["═__", "___", "_║_"]).marked([pytracks.Fact("south", 1, 3, False)])
    emptied = pytracks.Highlights(deduced=[pytracks.Fact("track", 1, 3, False)])
    assert "╌╌╌" in pytracks.picture(board, emptied, format="text")
    assert "╌╌╌" not in pytracks.picture(board.marked(emptied.deduced), format="text")


def test_a_hard_step_is_left_out_if_the_later_steps_get_there_without_it():
    [puzzle] = pytracks.parse("7x7:g6zjAd,2,3,S6,5,5,2,3,5,S6,6,2,3,3,1")
    steps = pytracks.explain(puzzle).steps
    [drawing] = [step for step in steps if pytracks.Fact("east", 3, 2, True) in step.conclusions]
    assert drawing.tier == "easy" and sum(step.rule == "what_if" for step in steps) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_what_ifs_with_the_same_argument_are_told_as_one(kind):
    joint = 0
    for puzzle in pytracks.read(PUZZLES / kind / "graded" / "expert-10x10.txt"):
        what_ifs = [step for step in pytracks.explain(puzzle).steps if step.rule == "what_if"]
        arguments = [tuple(link.text for link in step.steps[1:]) for step in what_ifs]
        assert len(set(arguments)) == len(arguments), puzzle
        for step in what_ifs:
            assert ("The same step" in step.text) == (len(step.conclusions) > 1), step
            assert all(oracle_for(puzzle).implies(step.premises, fact) for fact in step.conclusions), step
            joint += len(step.conclusions) > 1
    assert joint


def test_rooms_that_are_far_apart_are_each_explained_as_they_would_be_alone():
    room = pytracks.read(PUZZLES / "lightup" / "graded" / "hard-7x7.txt")[0]
    band = ["X".join([row] * 5) for row in (*room.givens, "X" * 7)]
    alone, together = (pytracks.explain(puzzle) for puzzle in (room, LightUp(band * 5)))
    assert together.solved
    assert_in_order(together.steps, set(oracle_for(together.puzzle).everything()))
    assert Counter(step.rule for step in together.steps) == Counter(step.rule for step in alone.steps * 25)


def test_a_what_if_says_where_its_lights_shine():
    [puzzle] = pytracks.parse("7x7:BbB1d1l2a3a2lBd01b0")
    [what_if] = [step for step in pytracks.explain(puzzle).steps if step.rule == "what_if"]
    assert all(re.match("With r.* now lit, ", step.text) for step in what_if.steps[1:])


def test_no_step_rules_out_a_cell_that_is_lit_already():
    for walkthrough in walkthroughs("lightup"):
        whites, lit = oracle_for(walkthrough.puzzle).light, set()
        for step in walkthrough.steps:
            assert not lit & {fact[1:3] for fact in step.conclusions}, (walkthrough.puzzle, step)
            for light, side in product([fact[1:3] for fact in step.conclusions if fact.value], STEP):
                while (light := beyond(light, side)) in whites:
                    lit.add(light)


def test_a_number_that_takes_its_last_sides_counts_the_lights_placed_before():
    counted = 0
    for walkthrough in walkthroughs("lightup"):
        lights = set()
        for step in walkthrough.steps:
            if step.rule == "number_needs_all":
                [wall] = [fact[1:3] for fact in step.premises if fact.about == "number"]
                beside = lights & {beyond(wall, side) for side in STEP}
                assert ("already has" in step.text) == bool(beside) and beside <= cells_named(step.text), step
                counted += bool(beside)
            lights |= {fact[1:3] for fact in step.conclusions if fact.value}
    assert counted


@pytest.mark.parametrize("kind", KINDS)
def test_turning_or_flipping_a_puzzle_keeps_its_grade(kind):
    for puzzle in graded(kind):
        grades = list(pytracks.batch(pytracks.grade, images(puzzle)))
        assert len({(grade, grade.score) for grade in grades}) == 1, puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_no_orientation_and_no_right_mark_calls_for_a_harder_rule(kind):
    chance = random.Random(kind)
    for puzzle in graded(kind):
        if (tier := pytracks.grade(puzzle).tier) != "expert":
            boards = [
                *chance.sample(list(images(puzzle)), 2),
                with_some_marks(chance, puzzle, pytracks.solve(puzzle).rows),
            ]
            for walkthrough in pytracks.batch(pytracks.explain, boards):
                assert all(TIERS.index(step.tier) <= TIERS.index(tier) for step in walkthrough.steps), puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_the_score_puts_the_tier_first_and_parts_the_puzzles_of_one_tier(kind):
    grades = list(pytracks.batch(pytracks.grade, graded(kind)))
    for rank, tier in enumerate(TIERS, 1):
        scores = [grade.score for grade in grades if grade.tier == tier]
        assert {score // 1000 for score in scores} == {rank} and len(set(scores)) > len(scores) / 2


def test_a_puzzle_twice_over_scores_more_than_once():
    for puzzle in graded("lightup")[::4]:
        twice = LightUp([f"{row}XX{row}" for row in puzzle.givens])
        once, double = pytracks.grade(puzzle), pytracks.grade(twice)
        assert once.tier == double.tier and once.score < double.score < once.score + 50, puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_the_grade_is_the_hardest_step_of_the_walkthrough(kind):
    for puzzle, walkthrough in zip(graded(kind), walkthroughs(kind), strict=False):
        grade = pytracks.grade(puzzle)
        assert grade.tier == max((step.tier for step in walkthrough.steps), key=TIERS.index)


def test_only_a_unique_puzzle_has_a_grade():
    with pytest.raises(NotUnique):
        pytracks.grade(LightUp(["__", "__"]))
    with pytest.raises(NoSolution):
        pytracks.grade(Tracks([1, 2], [2, 2], ["═_", "_║"]))


def test_a_puzzle_beyond_short_what_ifs_is_explained_to_the_end():
    puzzle = pytracks.read(PUZZLES / "benchmarks" / "tracks" / "search.txt")[3]
    walkthrough, oracle = pytracks.explain(puzzle), oracle_for(puzzle)
    assert_in_order(walkthrough.steps, set(oracle.everything()))
    nested = [step for step in walkthrough.steps if any(inner.rule == "what_if" for inner in step.steps)]
    searched = [step for step in walkthrough.steps if step.rule == "search"]
    assert nested and searched
    for step in (nested[0], searched[0]):
        assert all(oracle.implies(step.premises, fact) for fact in step.conclusions), step
    assert pytracks.check(puzzle.marked(fact for step in walkthrough.steps for fact in step.conclusions))
