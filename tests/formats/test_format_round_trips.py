"""What is written reads back, and what cannot be written is refused or warned of."""

import json
import pickle
import subprocess
import sys
import warnings
from dataclasses import replace

import pytest
from format_samples import ANSWER, LIGHT_UP, LIT, SAMPLES, TRACKS, only, results
from hypothesis import given
from hypothesis import strategies as st
from strategies import (
    light_up_puzzles,
    marked_tracks_puzzles,
    puzzles,
    seeded,
    tatham_tracks_puzzles,
    tracks_answers,
    tracks_puzzles,
)

from pytracks.errors import PuzzleWarning, ReadError, WriteError
from pytracks.formats import FORMATS, Entry, holds_answer, parse_entries, refusal, write
from pytracks.formats.json import to_object
from pytracks.puzzles import Fact, LightUp, Tracks

pytestmark = pytest.mark.filterwarnings("error")

WITH_LIGHTS = light_up_puzzles(cells="______X012349", marks="*")
MOSTLY_WHITE = light_up_puzzles(cells="_" * 60 + "X04", min_side=2)
HELD_WHOLE = {
    "text": WITH_LIGHTS | tracks_puzzles() | tracks_answers(),
    "facts": WITH_LIGHTS | marked_tracks_puzzles(),
    "grid": WITH_LIGHTS,
    "janko": WITH_LIGHTS,
    "tatham": light_up_puzzles(min_side=2) | MOSTLY_WHITE | tatham_tracks_puzzles(),
    "puzzlink": light_up_puzzles() | MOSTLY_WHITE,
    "pzprv3": light_up_puzzles(marks="*+"),
    "json": puzzles(),
}
DOTTED = LIT.marked([Fact("light", 1, 1, False)])


@pytest.mark.parametrize("format", FORMATS)
@seeded
@given(data=st.data())
def test_puzzles_read_back(format, data):
    originals = data.draw(st.lists(HELD_WHOLE[format], min_size=1, max_size=3))
    text = write(originals, format)
    assert results(text, format) == originals
    # A board with no white cell, or with a number above 4, is read in silence only if its format is named.
    if all("_" in (cells := "".join(puzzle.rows)) and "9" not in cells for puzzle in originals):
        assert {entry.format for entry in parse_entries(text)} == {format}


@pytest.mark.parametrize("format", FORMATS)
@seeded
@given(puzzle=puzzles())
def test_any_puzzle_is_refused_or_written_readably(format, puzzle):
    warnings.simplefilter("ignore", PuzzleWarning)
    if refusal(format, puzzle):
        with pytest.raises(WriteError):
            write([puzzle], format)
    else:
        assert only(write([puzzle], format), format).givens in (puzzle.givens, puzzle.rows)


@pytest.mark.parametrize(("format", "text", "puzzle"), SAMPLES.values(), ids=SAMPLES)
def test_written_text(format, text, puzzle):
    assert write([puzzle], format) == text


@pytest.mark.parametrize("format", FORMATS)
def test_the_largest_board_reads_back(format):
    puzzle = LightUp(("_" * 499 + "1",) * 500)
    assert only(write([puzzle], format)) == puzzle


@pytest.mark.parametrize(
    ("format", "puzzle", "reason"),
    [
        *((name, TRACKS, "only Light Up") for name in ("grid", "janko", "puzzlink", "pzprv3")),
        ("tatham", replace(TRACKS, row_hints=(None, 2, 2, 2)), "a missing hint"),
        ("tatham", ANSWER, "given as empty"),
        ("tatham", replace(TRACKS, givens=("_║__", "═___", "____", "____")), "one on the left side"),
        ("tatham", Tracks((1, 1), (2, 1), ("═_", "_║")), "at least 4 cells a side"),
        ("tatham", LightUp(("__",)), "at least 2 cells a side"),
        ("tatham", LightUp(("__", "5_")), "the number 5 at row 2, column 1"),
        ("puzzlink", LightUp(("_7",)), "the number 7 at row 1, column 2"),
    ],
)
def test_dropping_part_of_a_puzzle_is_refused(format, puzzle, reason):
    assert reason in refusal(format, puzzle)
    assert not holds_answer(format, puzzle)
    with pytest.raises(WriteError, match=reason):
        write([puzzle], format)


@pytest.mark.parametrize(
    ("format", "puzzle", "kept"),
    [
        *((name, DOTTED, LIT) for name in ("text", "facts", "grid", "janko")),
        ("tatham", LIT, LIGHT_UP),
        ("puzzlink", LIT, LIGHT_UP),
        ("tatham", TRACKS.marked([Fact("east", 1, 1, False)]), TRACKS),
        ("text", TRACKS.marked([Fact("east", 1, 1, False)]), TRACKS),
        ("text", TRACKS.marked([Fact("piece", 1, 2, "║")]), TRACKS),
        ("text", TRACKS.marked([Fact("track", 1, 1, False)]), replace(TRACKS, givens=("x___", *TRACKS.givens[1:]))),
    ],
)
def test_dropping_marks_warns(format, puzzle, kept):
    with pytest.warns(PuzzleWarning, match="marks"):
        assert only(write([puzzle], format)) == kept


def test_a_solved_board_is_written_as_an_answer_without_warning():
    solved = replace(TRACKS, marks=("xxxx", "_╗xx", "x╚╗x", "x_╝x"))
    assert write([solved]) == SAMPLES["answer"][1]


def test_codes_hold_no_answer():
    assert [name for name in FORMATS if not holds_answer(name, LIGHT_UP)] == ["tatham", "puzzlink"]
    assert [name for name in FORMATS if holds_answer(name, TRACKS)] == ["text", "facts", "json"]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("place", range(3))
def test_a_placeholder_keeps_the_place(format, place):
    items = [LIGHT_UP, LIGHT_UP]
    items.insert(place, Entry(ReadError("found\n'3x3:i size(1,1). {'", 7, "old\udcff.txt")))
    text = write(items, format).encode().decode()
    assert "old?.txt:7" in text
    assert [result == LIGHT_UP for result in results(text)] == [index != place for index in range(3)]


@pytest.mark.parametrize(
    ("format", "whole", "damaged"),
    [
        ("text", "___X\n", "__X\n"),
        ("text", "size 4x3", "size 4x"),
        ("facts", "wall(2,4).", "wall(2,4). /* "),
        ("grid", "...#\n", ""),
        ("janko", "- - - x", "- - ? x"),
        ("tatham", "a1e", "a1!"),
        ("tatham", ":", ";"),
        ("puzzlink", "akari", "nurikabe"),
        ("pzprv3", "lightup", "slither"),
        ("json", "]}", "]"),
        ("json", '"lightup"', '"lightup'),
        ("json", "{", ""),
    ],
)
def test_a_bad_puzzle_costs_only_itself_and_is_copied(format, whole, damaged):
    before, middle, after = write([LIGHT_UP] * 3, format).split(whole, 2)
    entries = parse_entries(before + whole + middle + damaged + after)
    assert [entry.result == LIGHT_UP for entry in entries] == [True, False, True]
    assert write(entries, format).split() == (before + whole + middle + damaged + after).split()


def test_entries_pickle():
    good, bad = pickle.loads(pickle.dumps(parse_entries("size 1x1\n_\nsize 1x1\n!\n", source="a.txt")))
    assert good == Entry(LightUp(("_",)), "text", "a.txt", 1)
    assert (bad.line, bad.result.line, bad.result.source, bad.text) == (3, 4, "a.txt", "size 1x1\n!\n")


def test_an_unknown_is_trusted():
    with pytest.raises(WriteError, match="found the format 'sav', expected one of text, facts"):
        write([LIT], "sav")
    with pytest.raises(ReadError, match="found the format 'sav'"):
        parse_entries("size 1x1\n_", "sav")


def test_reading_text_imports_no_other_format():
    script = "import sys, pytracks.formats as f; f.parse_entries('size 1x1\\n_'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in FORMATS if f"pytracks.formats.{name}" in modules] == ["text"]


def test_json_keeps_the_tier_score_and_seed_that_it_was_given():
    metadata = {"tier": "hard", "score": 12.0, "seed": 2**63 + 1}
    [entry] = parse_entries(json.dumps(metadata | {"name": "a"} | to_object(TRACKS)))
    assert entry.metadata == metadata
    assert write([entry], "json") == json.dumps(metadata | to_object(TRACKS), ensure_ascii=False) + "\n"
