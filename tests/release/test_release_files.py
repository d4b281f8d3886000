"""Files and pickles that a release wrote open whole."""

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
RELEASES = ["0.1.0", "0.2.0"]
CONTENTS = {name: json.loads((WRITTEN / name / "contents.json").read_text(encoding="utf-8")) for name in RELEASES}
FILES = {(release, name): held for release in RELEASES for name, held in CONTENTS[release]["files"].items()}
PICKLES = [(release, name) for release in RELEASES for name in CONTENTS[release]["pickles"]]

EACH_RELEASE = pytest.mark.parametrize("release", RELEASES)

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


def unpickled(release, name, protocol=5):
    return pickle.loads((WRITTEN / release / "pickles" / f"{name}.{protocol}.pickle").read_bytes())


@pytest.mark.parametrize(("release", "name"), [file for file, puzzles in FILES.items() if None not in puzzles])
def test_a_file_is_read_whole_whether_or_not_its_is_trusted(release, name):
    for format in (None, name.split("-")[0]):
        assert_holds(pytracks.read(WRITTEN / release / "files" / name, format), FILES[release, name])


@EACH_RELEASE
def test_a_placeholder_is_still_one_unreadable_puzzle_between_its_neighbours(release):
    names = [name for name, puzzles in CONTENTS[release]["files"].items() if None in puzzles]
    command = [sys.executable, "-m", "pytracks", "convert", "--json", *names]
    ran = subprocess.run(command, cwd=WRITTEN / release / "files", capture_output=True, encoding="utf-8")
    lines = [json.loads(line) for line in ran.stdout.splitlines()]
    assert ran.returncode == 2 and len(names) == 8
    for name in names:
        own = [line for line in lines if line["source"] == name]
        read = [pytracks.parse(json.dumps(line))[0] if line["status"] == "ok" else None for line in own]
        assert_holds(read, FILES[release, name])


@pytest.mark.parametrize("protocol", [0, 5])
@pytest.mark.parametrize(("release", "name"), PICKLES)
def test_a_pickle_has_all_that_it_held(release, name, protocol):
    assert_holds(unpickled(release, name, protocol), CONTENTS[release]["pickles"][name])


@pytest.mark.parametrize(("release", "name"), PICKLES)
def test_an_old_value_works_like_a_new_one(release, name):
    """This fails for a new field that has no default which an old pickle can get."""
    for value in unpickled(release, name):
        rebuilt = replace(value) if is_dataclass(value) else type(value)(*value)
        for twin in (rebuilt, copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
            assert (twin, hash(twin)) == (value, hash(value))
        assert repr(value).startswith(name)
        if is_dataclass(value):
            assert all(hasattr(value, field.name) for field in fields(value))


@EACH_RELEASE
def test_an_old_violation_knows_whether_it_is_a_broken_rule(release):
    broken = {violation.rule: violation.broken for violation in unpickled(release, "Violation")}
    assert broken == {"loose_end": False, "no_piece": False, "line_short": False, "lights_see_each_other": True}


@EACH_RELEASE
def test_an_old_check_is_true_only_if_solved(release):
    assert [(bool(check), check.solved) for check in unpickled(release, "Check")] == [(False, False)] * 2 + [
        (True, True)
    ]


@EACH_RELEASE
def test_old_puzzles_can_be_solved_and_written(release):
    for puzzle in unpickled(release, "Tracks") + unpickled(release, "LightUp"):
        assert pytracks.check(pytracks.solve(puzzle))
        assert pytracks.parse(pytracks.write(puzzle, "json")) == [puzzle]


@EACH_RELEASE
def test_an_old_explanation_can_be_drawn(release, tmp_path):
    for explanation in unpickled(release, "Explanation"):
        pytracks.draw(explanation, tmp_path / "steps.html", title="Old steps")
        assert "Old steps" in (tmp_path / "steps.html").read_text(encoding="utf-8")
