"""Values as JSON data."""

import json

import pytest
from commands import LIGHT_UP_ID, TRACKS_ID, run
from hypothesis import given
from strategies import puzzles, seeded

import pytracks


@seeded
@given(puzzles())
def test_puzzles_and_drafts_come_back_whole(puzzle):
    for value in (puzzle, pytracks.Draft.of(puzzle)):
        assert pytracks.from_json(json.loads(json.dumps(pytracks.to_json(value)))) == value


@pytest.mark.parametrize("source", [TRACKS_ID, LIGHT_UP_ID])
@pytest.mark.parametrize("question", ["check", "hint", "explain", "grade", "analyze"])
def test_a_result_has_the_shape_that_the_command_writes(question, source):
    data = pytracks.to_json(getattr(pytracks, question)(*pytracks.read(source)))
    [line] = run(question, source, "--json").objects
    assert data and data.items() <= line.items()


def test_a_batch_keeps_its_errors_in_their_places():
    solved, failed = pytracks.to_json(pytracks.batch(pytracks.solve, map(pytracks.LightUp, (["_"], ["2_"]))))
    assert (solved["marks"], failed["error"][:11]) == (["*"], "no solution")
    with pytest.raises(TypeError):
        pytracks.to_json(object())


def test_highlights_are_plain_data():
    data = pytracks.to_json(pytracks.Highlights(errors={(2, 1), (1, 3)}))
    assert (data["errors"], data["area"]) == ([[1, 3], [2, 1]], [])


@pytest.mark.parametrize(
    "data",
    [
        None,
        {"version": 1, "kind": "lightup", "givens": ["_", "__"]},
        {"version": 1, "kind": "tracks", "givens": ["_"], "row_hints": [0], "column_hints": [0]},
        {"version": 1, "kind": "tracks", "givens": ["_"], "draft": True},
    ],
)
def test_what_is_no_puzzle_is_a_read_error(data):
    with pytest.raises(pytracks.ReadError):
        pytracks.from_json(data)
