"""Files and pickles that 0.1.0 wrote open whole."""

import copy
import json
import pickle
import subprocess
import sys
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import pytest

import pytracks

WRITTEN = Path(__file__).parent / "written"
CONTENTS = json.loads((WRITTEN / "contents.json").read_text(encoding="utf-8"))
WHOLE = [name for name, puzzles in CONTENTS["files"].items() if None not in puzzles]
WITH_PLACEHOLDER = [name for name in CONTENTS["files"] if name not in WHOLE]

pytestmark = pytest.mark.filterwarnings("error::pytracks.PuzzleWarning")


def assert_holds(value, recorded):
    """The value has every field that was recorded. It may have more."""
    if isinstance(recorded, dict):
        assert isinstance(value, getattr(pytracks, recorded["class"]))
        for name in recorded.keys() - {"class"}:
            assert_holds(getattr(value, name), recorded[name])
    elif isinstance(recorded, list):
        items = sorted(value) if isinstance(value, frozenset) else value
        for item, recorded_item in zip(items, recorded, strict=True):
            assert_holds(item, recorded_item)
    else:
        assert (type(value), value) == (type(recorded), recorded)


def unpickled(name, protocol=5):
    return pickle.loads((WRITTEN / "pickles" / f"{name}.{protocol}.pickle").read_bytes())


@pytest.mark.parametrize("name", WHOLE)
def test_a_file_is_read_whole_whether_or_not_its_format_is_named(name):
    for format in (None, name.split("-")[0]):
        assert_holds(pytracks.read(WRITTEN / "files" / name, format), CONTENTS["files"][name])


def test_a_placeholder_is_still_one_unreadable_puzzle_between_its_neighbours():
    command = [sys.executable, "-m", "pytracks", "convert", "--json", *WITH_PLACEHOLDER]
    ran = subprocess.run(command, cwd=WRITTEN / "files", capture_output=True, encoding="utf-8")
    lines = [json.loads(line) for line in ran.stdout.splitlines()]
    assert ran.returncode == 2 and len(WITH_PLACEHOLDER) == 8
    for name in WITH_PLACEHOLDER:
        own = [line for line in lines if line["source"] == name]
        read = [pytracks.parse(json.dumps(line))[0] if line["status"] == "ok" else None for line in own]
        assert_holds(read, CONTENTS["files"][name])


@pytest.mark.parametrize("protocol", [0, 5])
@pytest.mark.parametrize("name", CONTENTS["pickles"])
def test_a_pickle_has_all_that_it_held(name, protocol):
    assert_holds(unpickled(name, protocol), CONTENTS["pickles"][name])


@pytest.mark.parametrize("name", sorted(CONTENTS["pickles"].keys() - {"errors"}))
def test_an_old_value_works_like_a_new_one(name):
    """This fails for a new field that has no default which an old pickle can get."""
    for value in unpickled(name):
        rebuilt = replace(value) if is_dataclass(value) else type(value)(*value)
        for twin in (rebuilt, copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
            assert (twin, hash(twin)) == (value, hash(value))
        assert repr(value).startswith(name)
        if is_dataclass(value):
            assert all(hasattr(value, field.name) for field in fields(value))


def test_an_old_violation_knows_whether_it_is_a_broken_rule():
    broken = {violation.rule: violation.broken for violation in unpickled("Violation")}
    assert broken == {"loose_end": False, "no_piece": False, "line_short": False, "lights_see_each_other": True}


def test_an_old_check_is_true_only_if_solved():
    assert [(bool(check), check.solved) for check in unpickled("Check")] == [(False, False)] * 2 + [(True, True)]


def test_old_puzzles_can_be_solved_and_written():
    for puzzle in unpickled("Tracks") + unpickled("LightUp"):
        assert pytracks.check(pytracks.solve(puzzle))
        assert pytracks.parse(pytracks.write(puzzle, "json")) == [puzzle]


def test_an_old_explanation_can_be_drawn(tmp_path):
    for explanation in unpickled("Explanation"):
        pytracks.draw(explanation, tmp_path / "steps.html", title="Old steps")
        assert "Old steps" in (tmp_path / "steps.html").read_text(encoding="utf-8")


def test_an_old_error_keeps_its_message():
    for error in unpickled("errors"):
        assert error.args[0] in str(error)
        assert str(pickle.loads(pickle.dumps(error))) == str(error)
