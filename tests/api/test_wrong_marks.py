"""Every question, on boards with random right and wrong marks of every sort. The oracle says what is true."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from commands import put, run
from drafts import drafts, grid
from oracle import SIDES, STEP, beyond, oracle_for, symbols

import pytracks
from pytracks import Fact, LightUp, NoSolution

pytestmark = pytest.mark.parametrize("kind", ["tracks", "lightup"])


def side_facts(solution):
    cells = symbols(solution)
    for cell, symbol in cells.items():
        for about, side in (("east", "E"), ("south", "S")):
            if beyond(cell, side) in cells:
                yield Fact(about, *cell, side in SIDES.get(symbol, ""))


def scribbled(chance, puzzle, solution):
    """Some marks from the solution, and a few that are chosen blindly."""
    givens, answer = symbols(puzzle.givens), symbols(solution)
    share, slips = chance.choice([0, 0.2, 0.6, 0.95]), chance.choice([0, 1, 1, 1, 2, 5])
    if isinstance(puzzle, LightUp):
        choices = {cell: "*+" for cell, given in givens.items() if given == "_"}
        marks = {cell: answer[cell].replace("_", "+") for cell in choices if chance.random() < share}
        sides = None
    else:
        pieces = "".join(SIDES)
        choices = {cell: pieces + "xx++" * (given == "_") for cell, given in givens.items() if given in "_+"}
        marks = {cell: answer[cell] for cell in choices if chance.random() < share}
        marks |= {
            cell: "+" for cell, mark in marks.items() if mark != "x" and givens[cell] == "_" and chance.random() < 0.3
        }
        every_side = list(side_facts(solution))
        sides = {fact[:3]: fact for fact in every_side if chance.random() < share / 4}
    for _ in range(slips):
        if sides is not None and every_side and chance.random() < 0.4:
            fact = chance.choice(every_side)
            sides[fact[:3]] = fact._replace(value=not fact.value)
        elif choices:
            cell = chance.choice(sorted(choices))
            marks[cell] = chance.choice(choices[cell])
    played = replace(puzzle, marks=grid(puzzle.width, puzzle.height, marks))
    return played if sides is None else replace(played, sides=frozenset(sides.values()))


@cache
def boards(kind, seed=0):
    """Each board in play, with the solutions that have all its marks."""
    chance, found = random.Random(f"{kind} {seed}"), []
    made = [
        puzzle
        for tier in ("tricky", "hard")
        for puzzle in pytracks.generate(kind, 6, 6, difficulty=tier, count=4, seed=seed)
    ]
    for puzzle in [*made * 10, *drafts(kind, 200, 1, 5, seed=seed + 11)]:
        oracle = oracle_for(puzzle)
        if solutions := oracle.solutions(oracle.everything(), limit=20):
            played = scribbled(chance, puzzle, chance.choice(sorted(solutions)))
            oracle = oracle_for(played)
            found.append((played, oracle.solutions(oracle.everything(), limit=50)))
    return found


def assert_sound(oracle, steps):
    for step in steps:
        if step.rule != "suppose":
            assert all(oracle.implies(step.premises, fact) for fact in step.conclusions), (oracle.puzzle, step)
            assert step.conclusions or not oracle.possible(step.premises), (oracle.puzzle, step)
        assert_sound(oracle, step.steps)


def test_the_boards_have_marks_of_every_sort(kind):
    right = Counter(bool(solutions) for _, solutions in boards(kind))
    assert min(right[True], right[False]) >= 50
    wrong = [played for played, solutions in boards(kind) if not solutions]
    drawn = {symbol for played in wrong for symbol in "".join(played.marks)}
    if kind == "tracks":
        assert drawn == {*SIDES, *"x+_"}
        assert {fact.value for played in wrong for fact in played.sides} == {True, False}
        assert any(
            not played.contains(*beyond(cell, side))
            for played in wrong
            for cell, mark in symbols(played.marks).items()
            for side in STEP
            if side in SIDES.get(mark, "")
        )
    else:
        assert drawn == set("*+_")


def test_check_and_hint_blame_only_marks_that_cannot_stay(kind):
    for played, solutions in boards(kind):
        check, hint, oracle = pytracks.check(played), pytracks.hint(played), oracle_for(played)
        assert (check.right_so_far, not check.wrong, not hint.wrong) == (bool(solutions),) * 3, played
        assert set(check.wrong) == set(hint.wrong), played
        assert_sound(oracle, hint.steps)
        if not solutions:
            blamed = [mark for mark in oracle.marks() if mark[1:3] in hint.wrong]
            assert not oracle.possible(oracle.fixed() + oracle.clues() + blamed), played
            assert hint.text.startswith("Your mark"), played
        assert pytracks.picture(played, pytracks.Highlights.of(hint), format="text")


def test_solve_count_and_explain_keep_the_marks(kind):
    for played, solutions in boards(kind):
        assert pytracks.count(played, limit=50) == len(solutions), played
        if not solutions:
            for question in (pytracks.solve, pytracks.explain):
                with pytest.raises(NoSolution, match=r"^no solution[\w ]*\. [A-Z].*\.$"):
                    question(played)
            continue
        solved, walkthrough = pytracks.solve(played), pytracks.explain(played)
        assert len(solutions) == 50 or solved.rows in solutions, played
        assert walkthrough.solved == (len(solutions) == 1), played
        assert_sound(oracle_for(played), walkthrough.steps)


def test_why_answers_for_any_cell(kind):
    chance = random.Random(kind)
    for played, _ in boards(kind):
        if free := [cell for cell, given in symbols(played.givens).items() if given in "_+"]:
            cell = chance.choice(free)
            told, oracle = pytracks.why(played, *cell), oracle_for(played.unmarked(*cell))
            assert bool(told.wrong) != oracle.possible(oracle.everything()), (played, cell)
            assert told.text.endswith("."), (played, cell)
            assert told.text.startswith("A mistake elsewhere") == bool(told.wrong), (played, cell)
            assert_sound(oracle, told.steps)


def test_a_step_at_the_prompt_adds_only_what_is_right(kind, tmp_path):
    before = [played for played, _ in boards(kind)]
    source, saved = put(tmp_path / "before.json", pytracks.write(before, "json")), tmp_path / "after.json"
    script = "".join(f"goto {number}. nudge. nudge. step.\n" for number in range(1, len(before) + 1))
    assert run("repl", source, stdin=f"{script}save {saved}\n").status == 0
    for (played, solutions), after in zip(boards(kind), pytracks.read(saved), strict=True):
        oracle = oracle_for(after)
        if not solutions:
            assert after == played
        elif len(solutions) < 50:
            assert oracle.solutions(oracle.everything()) == solutions, played
        if len(solutions) == 1:
            assert after != played or pytracks.check(played), played
