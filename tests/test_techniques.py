"""Every listed rule fires, and has its place in the manual. A built-in technique is a file like a student's."""

import re
import shutil
from pathlib import Path

import pytest
from oracle import oracle_for
from swi import swipl

import pytracks
from pytracks import LightUp, NoSolution, Tracks

ROOT = Path(__file__).parent.parent
BOARDS = sorted(ROOT.glob("puzzles/*/techniques/*.txt"))
FILES = sorted(ROOT.glob("prolog/*/techniques/*.pl"))


def unhinted(*rows):
    return Tracks([None] * len(rows[0]), [None] * len(rows), rows)


# These rules make no step of a walkthrough, so they have no board of their own. A contradiction brings them out.
CONTRADICTIONS = {
    "given": (unhinted("═_", "_║").marked([pytracks.Fact("south", 1, 1, True)]), "puzzle says that r1c1"),
    "empty_cell": (Tracks([1, 2], [2, 1], ["═_", "_║"], ["_x", "__"]), "but r1c2 is empty"),
    "two_sides": (unhinted("═_═_", "_║__", "___║"), "The track branches at row 1, column 2"),
    "line_over": (Tracks([None] * 3, [None, 1, None], ["═__", "++_", "__║"]), "Row 2 has track at r2c1, r2c2 and r2c3"),
    "line_short": (Tracks([None] * 2, [3, None], ["═_", "_║"]), "Row 1 has too few places left"),
    "totals_differ": (Tracks([1, 2], [2, 2], ["═_", "_║"]), "The row numbers add up to 4"),
    "sight_line": (LightUp(["___"], ["*_*"]), "shine on each other"),
    "number_over": (LightUp(["_1_"], ["*_*"]), "has too many lights beside it"),
    "number_short": (LightUp(["_3_"]), "has too few sides"),
}


def listed_rules(kind):
    return {rule.name: rule.tier for rule in pytracks.rules(kind).rules} | {"what_if": "expert"}


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_every_rule_has_an_example_and_is_in_the_manual(kind):
    with_boards = {path.stem for path in BOARDS if path.parts[-3] == kind}
    without = {rule for rule, (puzzle, _) in CONTRADICTIONS.items() if puzzle.kind == kind}
    assert with_boards | without == set(listed_rules(kind))
    manual = (ROOT / "docs" / "techniques.md").read_text(encoding="utf-8")
    rules = pytracks.rules(kind).rules
    entries = [
        f"`{rule.name}` ({rule.tier})\n\n{rule.text}\nWeight {rule.weight:g}."
        for rule in rules
        if rule.name in with_boards
    ]
    entries += [f"| `{rule.name}` | {rule.text} |" for rule in rules if rule.name in without]
    assert [entry for entry in entries if entry not in manual] == [], "run `make docs`"


@pytest.mark.parametrize("path", BOARDS, ids=lambda path: path.stem)
def test_a_rule_fires_on_its_board(path):
    [puzzle] = pytracks.read(path)
    step = next(step for step in pytracks.hint(puzzle).steps if step.rule == path.stem)
    assert step.tier == listed_rules(puzzle.kind)[step.rule]
    oracle = oracle_for(puzzle)
    assert step.conclusions and all(oracle.implies(step.premises, fact) for fact in step.conclusions)


@pytest.mark.parametrize("rule", CONTRADICTIONS)
def test_a_rule_fires_on_a_contradiction_and_names_it(rule):
    puzzle, cause = CONTRADICTIONS[rule]
    with pytest.raises(NoSolution, match=cause):
        pytracks.solve(puzzle)


@pytest.mark.parametrize("source", FILES, ids=lambda path: path.stem)
def test_a_copy_of_a_built_in_file_takes_the_same_steps(source, tmp_path):
    [puzzle] = pytracks.read(ROOT / "puzzles" / source.parts[-3] / "techniques" / f"{source.stem}.txt")
    copy = shutil.copy(source, tmp_path / "mine.pl")
    assert pytracks.hint(puzzle, without=source.stem, rules=copy) == pytracks.hint(puzzle)


@pytest.mark.parametrize("name", ["lit_by_number", "loose_ends"])
def test_the_techniques_that_fire_least_pass_a_trial(name):
    [trial] = pytracks.try_rules(next(path for path in FILES if path.stem == name), timeout=None)
    assert trial.sound


def test_a_students_file_is_built_in_by_moving_it(tmp_path):
    shutil.copytree(ROOT / "prolog", tmp_path / "prolog")
    (tmp_path / "prolog" / "lightup" / "techniques" / "mine.pl").write_text(
        'technique(lightup, corner, easy, "The 3 at {Wall} rules out {Cell}.").\n:- table three/1.\n'
        "corner(no_light(Cell)) :- three(Wall), diagonal(Wall, Cell), undecided(Cell).\n"
        "three(Wall) :- number(Wall, 3).\n"
    )
    (tmp_path / "board.pl").write_text("size(5, 5). wall_num(2, 2, 3).\n")
    asked = "once(deduction(corner, Premises, _, Text)), print(Premises-Text).\n"
    result = swipl(tmp_path / "prolog" / "solver.pl", tmp_path / "board.pl", typed=asked)
    assert result.stderr.strip() == ""
    assert '[number(2-2,3)]-"The 3 at row 2, column 2 rules out row 1, column 1."' in result.stdout


def test_listing_and_spy_work_on_a_technique_in_a_fresh_top_level(tmp_path):
    (tmp_path / "board.pl").write_text("size(5, 5). wall_num(2, 2, 3).\n")
    typed = "listing(starves_number).\nspy(starves_number), leash(-all).\nadvance(tricky).\n"
    result = swipl(ROOT / "prolog" / "solver.pl", tmp_path / "board.pl", typed=typed)
    assert result.stdout.count("starves_number(no_light(Corner)) :-\n    spare(Wall, 1),") == 1
    assert re.search(r"Exit: .*starves_number\(no_light\(1-1\)\)", result.stderr)


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_every_word_is_in_the_manual(kind):
    exports = re.findall(r"reexport\(.*?\)\.", (ROOT / "prolog" / kind / "vocabulary.pl").read_text(), re.DOTALL)
    words = re.findall(r"(\w+)/\d", "".join(exports))
    manual = (ROOT / "docs" / "own-rules.md").read_text(encoding="utf-8")
    assert "places" in words and [word for word in words if f"`{word}(" not in manual] == []
