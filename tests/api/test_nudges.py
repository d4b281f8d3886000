"""Levels 1 and 2 of a hint point the way, and give away no conclusion."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest
from commands import LIGHT_UP_ID, run
from drafts import with_some_marks
from sentences import cells_named

import pytracks
from pytracks import InvalidPuzzle, LightUp
from pytracks.puzzles import cells_beside

PUZZLES = Path(__file__).parents[2] / "puzzles"
KINDS = ["tracks", "lightup"]


@cache
def hints(kind):
    """Positions along the way through puzzles of every tier, and some with a wrong mark, each with its three hints."""
    chance = random.Random(kind)
    positions = [pytracks.read(path)[0] for path in sorted(PUZZLES.glob(f"{kind}/techniques/*.txt"))]
    for path in sorted(PUZZLES.glob(f"{kind}/graded/*-7x7.txt")):
        puzzle = pytracks.read(path)[0]
        positions += [with_some_marks(chance, puzzle, pytracks.solve(puzzle).rows, wrong=1) for _ in range(4)]
        while steps := pytracks.hint(puzzle).steps:
            positions.append(puzzle)
            puzzle = puzzle.marked(fact for step in steps for fact in step.conclusions)
    return list(zip(positions, *(pytracks.batch(pytracks.hint, positions, level=n) for n in (1, 2, 3)), strict=True))


def secrets(whole):
    return {*whole.wrong, *(cell for step in whole.steps for fact in step.conclusions for cell in cells_beside(fact))}


@pytest.mark.parametrize("kind", KINDS)
def test_a_nudge_singles_out_no_cell_that_the_hint_settles(kind):
    for puzzle, first, second, whole in hints(kind):
        for nudge in (first, second):
            assert not cells_named(nudge.text) & secrets(whole), (puzzle, nudge)
            if set(nudge.focus) & secrets(whole):
                assert "Look in rows" in nudge.text and len(nudge.focus) >= 9, (puzzle, nudge)


@pytest.mark.parametrize("kind", KINDS)
def test_a_nudge_has_no_conclusion_in_its_data_or_its_picture(kind):
    for puzzle, first, second, whole in hints(kind):
        for nudge in (first, second):
            data = pytracks.to_json(nudge)
            assert {key for key, value in data.items() if value} <= {"text", "focus", "level", "rule"}
            assert not any(step.text in nudge.text for step in whole.steps)
            drawn, plain = (
                pytracks.picture(puzzle, marks, format="text")
                for marks in (pytracks.Highlights.of(nudge), pytracks.Highlights())
            )
            assert "{" in drawn and re.findall(r"[^{}\s█░═━]", drawn) == re.findall(r"[^\s█░═━]", plain), (
                puzzle,
                nudge,
            )


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_tells_more_of_the_same_hint(kind):
    described = {rule.name: rule.text for rule in pytracks.rules(kind).rules}
    for puzzle, first, second, whole in hints(kind):
        assert (first.level, second.level, whole.level, first.rule) == (1, 2, 3, None)
        assert second.text.startswith(first.text) and set(first.focus) <= set(second.focus)
        assert set(first.focus) & set(whole.focus), puzzle
        assert ("Not all of your marks are right" in first.text) == bool(whole.wrong)
        if whole.steps:
            assert second.rule in {step.rule for step in whole.steps} and "_" not in second.text
            assert second.rule not in described or second.text.endswith(described[second.rule])


def test_level_two_names_the_technique_and_its_clues():
    puzzle = LightUp(["_2__", "____", "____", "1_2_"])
    assert pytracks.hint(puzzle, level=1).text == "Look around row 1, column 2."
    second = pytracks.hint(puzzle, level=2)
    assert "Use the 2 at row 1, column 2 and the 1 at row 4, column 1." in second.text
    assert second.focus == ((1, 2), (4, 1))


def test_a_nudge_names_the_rule_that_starts_an_easy_hint_if_that_is_the_harder_to_see():
    [puzzle] = pytracks.read(PUZZLES / "tracks" / "techniques" / "no_loop.txt")
    assert pytracks.hint(puzzle).steps[-1].rule == "two_ways"
    assert pytracks.hint(puzzle, level=2).rule == "no_loop"


def test_a_solved_board_needs_no_nudge():
    assert pytracks.hint(LightUp(["__"], ["*_"]), level=1).text == "The puzzle is solved."


@pytest.mark.parametrize("level", [0, 4, "1", None])
def test_there_are_three_levels(level):
    with pytest.raises(InvalidPuzzle, match="expected 1, 2 or 3"):
        pytracks.hint(LightUp(["_"]), level=level)


def test_the_command_gives_the_level_asked_for():
    told = json.loads(run("hint", LIGHT_UP_ID, "--level", 2, "--json").out)
    assert (told["level"], told["rule"], told["steps"]) == (2, "number_needs_all", [])
    assert run("hint", LIGHT_UP_ID, "--level", 4).status == 2


def test_the_prompt_tells_one_level_more_until_the_position_changes():
    first, second, whole = (run("hint", LIGHT_UP_ID, "--level", level).out for level in (1, 2, 3))
    assert run("repl", LIGHT_UP_ID, stdin="nudge. nudge. nudge. nudge.").out == first + second + whole + whole
    moved = run("repl", LIGHT_UP_ID, stdin="nudge. nudge. place 2 1. nudge.").out.removeprefix(first + second)
    assert moved.startswith("Look") and "Use" not in moved
