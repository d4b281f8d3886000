"""Errors give the source, the line, what was found and what was expected. No input raises anything else."""

import json
from contextlib import suppress

import pytest
from format_samples import (
    ALL_SAMPLES,
    ANSWER_TEXT,
    LIGHT_UP_ID,
    LINK,
    TRACKS,
    TRACKS_FACTS,
    TRACKS_ID,
    TRACKS_TEXT,
    error_in,
    save,
)
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import seeded

from pytracks.errors import ReadError
from pytracks.formats import FORMATS, parse_entries, write
from pytracks.formats.json import to_object
from pytracks.puzzles import Puzzle

pytestmark = pytest.mark.filterwarnings("ignore::pytracks.errors.PuzzleWarning")


def tracks_json(**changes):
    return json.dumps(to_object(TRACKS) | changes)


ERRORS = [
    (" \n", 0, "found no text, expected a puzzle"),
    ("\nDear diary", 2, "found 'Dear diary', expected the start of a puzzle"),
    ("% only this", 0, "found only comments"),
    ("s\0i\0z\0e\0", 0, "found binary data"),
    ("puzzles 0", 0, "found no puzzle, expected a course file"),
    (".1#\n-2x", 2, "found both '-' and '.', expected one symbol for white"),
    (f"{LINK}\n{LIGHT_UP_ID}\n\n{LINK}f", 4, "found 'f' among the cells"),
    ("size 4x\n____", 1, "found 'size 4x', expected a size such as"),
    ("size 2x2\n__\n_", 3, "found 1 cell in this row, expected 2"),
    ("size 2x2\n__\n_!", 3, "found '!' in column 2, expected _ X * or a digit"),
    ("size 2x2\n__", 2, "found 1 row, expected 2 as line 1 says"),
    ("size 2x1\n__\n\nX_", 4, "found 'X_' on its own"),
    ("size 2x1\n__\nX_", 3, "found 2 rows, expected 1"),
    (TRACKS_TEXT.replace("═ _ _", "═ _"), 4, "found 3 cells in this row, expected 4"),
    (TRACKS_TEXT.replace("═ _ _", "═ _ _ _"), 4, "found 5 cells in this row, expected 4"),
    (TRACKS_TEXT.replace("═ _", "═ !"), 4, "found '!', expected a cell"),
    (TRACKS_TEXT.replace("═", "\ufffd"), 4, "found a byte that is not UTF-8, expected a cell"),
    (TRACKS_TEXT.replace("_ 0", "_"), 3, "found '_', expected the row's hint"),
    (TRACKS_TEXT.replace("_ 0", "_ 0 1"), 3, "found the hints '0' and '1' in this row, expected one"),
    (TRACKS_TEXT.replace("1 3", "1 1 3"), 2, "found 5 column hints, expected 4"),
    (TRACKS_TEXT.replace("1 3", "1 -3"), 2, "found '-3', expected a column hint"),
    (TRACKS_TEXT.replace("1 3 2 0 \n", ""), 2, "found '_', expected a column hint"),
    (TRACKS_TEXT.replace("═", "_").replace("╔", "_"), 1, "point off the board), found 0"),
    (TRACKS_TEXT.replace("_ 0", "═ 0"), 1, "found 3: row 1, column 4; row 2, column 1; row 4, column 2"),
    (ANSWER_TEXT.replace("  ╚", "╚"), 5, "found 2 cells in this row, expected 4 (an empty cell is a space"),
    (ANSWER_TEXT.replace("  ╚", "    ╚"), 5, "found 2 cells in this row, expected 4"),
    ("wall(1,1).", 1, "found no size"),
    ("size(2,2).\nsize(3,3).", 2, "found size(3,3), expected only size(2,2) as on line 1"),
    ("size(2,2).\n\nwall(3,1).", 3, "found wall(3,1), expected a row from 1 to 2 and a column from 1 to 2"),
    ("size(2,2).\nlight(0,1).", 2, "found light(0,1), expected a row from 1"),
    ("size(2,2).\nlight(1,1).\nwall(1,1).", 2, "found light(1,1) on a wall"),
    ("size(2,2). wall_num(1,1,1).\nwall_num(1,1,2).", 2, "expected only wall_num(1,1,1) as on line 1"),
    ("size(2,2).\nwall_num(1,1,10).", 2, "expected a number from 0 to 4"),
    ("size(2,2).\nwall(1).", 2, "found 'wall(1)', expected wall(Row,Column)"),
    ("size(2,2).\nwall.", 2, "found 'wall', expected wall(Row,Column)"),
    ("size(2,2).\nwall(a,1).", 2, "found 'a', expected a whole number"),
    ("size(2,2).\nwall(1,1)\nwall(1,2).", 2, "and a full stop"),
    ("size(2,2).\nwall(1,1)\nlit(X) :- light(X).", 2, "expected a full stop between clauses"),
    ("size(2,2).\nwall(1,1)\n:- dynamic light/2.", 2, "expected a full stop between clauses"),
    ("size(2,2).\n:- dynamic light/2\nwall(1,1).", 2, "expected a full stop between clauses"),
    ("size(2,2).\nwalls\nwall(1,1).", 2, "expected a fact on its own"),
    ("size(2,2).\n/*\n*/ wall(1,1.\n", 3, "found the end of the clause, expected ')'"),
    ("size(2,2).\nwall(1,1].", 2, "found ']', expected ')'"),
    ("size(2,2).\n/* wall(1,1).", 2, "found a comment that never ends"),
    ("size(2,2).\nname('board).", 2, "found a quotation that never ends"),
    (TRACKS_FACTS + "mark(1,1,up).", 15, "found 'up' in a mark fact, expected one of horiz vert"),
    (TRACKS_FACTS + "given(2,1,vert).", 15, "expected only given(2,1,horiz) as on line 13"),
    (TRACKS_FACTS + "row_hint(5,1).", 15, "expected a row from 1 to 4"),
    (TRACKS_FACTS + "side(1,4,east,on).", 15, "expected a side between two cells"),
    (TRACKS_FACTS + "mark(2,1,empty).", 1, "row 2, column 1 is given"),
    ("..1\n.#\n...", 2, "found 2 cells in this row, expected 3"),
    ("- -\n- х", 2, "found 'х' in column 2, expected - x o or a digit"),
    ("3 2\n..\n..", 3, "found 2 rows, expected 3 as line 1 says"),
    ("pzprv3\nslither\n1\n1\n.", 2, "found a puzzle of the kind 'slither', expected 'lightup'"),
    ("pzprv3\nlightup\n1", 3, "expected the number of columns"),
    ("pzprv3\nlightup\n1\n2\n. *", 5, "found '*' in column 2, expected . - # + or a digit"),
    ("pzprv3\nlightup\n1\n2\n. .\n. .", 6, "found 2 rows, expected 1"),
    (f"{LINK}\n{LINK}.", 2, "found 13 cells in the link, expected 12 for 4x3"),
    (LINK + "f", 1, "found 'f' among the cells"),
    ("https://puzz.link/p?slither/2/2/g", 1, "expected a Light Up link"),
    ("\n7x7b20#12345", 2, "found the random seed '7x7b20#12345', which only Simon Tatham's program can expand"),
    ("https://example.org/loopy.html#2x2:d", 1, "found a link to the game 'loopy'"),
    ("2x2:c", 1, "found 3 cells, expected 4 for 2x2"),
    (TRACKS_ID + ",1", 1, "found 9 hints, expected 8"),
    (TRACKS_ID.replace("d5", "d7"), 1, "found '7' among the cells"),
    (TRACKS_ID.replace("1,S3", "S1,3"), 1, "found S on other hints than those of the ends"),
    (save(LIGHT_UP_ID).replace("Light Up", "Pegs Pro"), 3, "found a save of 'Pegs Pro'"),
    (save(LIGHT_UP_ID).replace("DESC", "NOTE"), 8, "expected a DESC line"),
    (save("4x3:a"), 6, "found 1 cell, expected 12"),
    (save(LIGHT_UP_ID, position=2), 8, "found STATEPOS 2, expected 1 to 1"),
    (save(LIGHT_UP_ID, "L0,0")[:-2], 9, "found a value of 3 characters, expected 4"),
    (save(LIGHT_UP_ID, "Q0,0"), 9, "found 'Q0,0', expected a move such as"),
    (save(LIGHT_UP_ID, "L1,0"), 9, "found 'L1,0' on a wall"),
    (save(TRACKS_ID, "TS4,0"), 9, "expected a move on the board"),
    ('{\n"version": 1,\n"kind" 3}', 3, "found '3}', expected JSON"),
    (tracks_json(version=2), 1, 'found 2 as "version", expected 1'),
    (tracks_json(kind=[]), 1, 'found a list as "kind"'),
    (tracks_json(givens="____"), 1, 'found "____" as "givens", expected a list of strings'),
    (tracks_json(row_hints=[True]), 1, 'found true in "row_hints"'),
    (tracks_json(sides=[["east", 1]]), 1, 'in "sides", expected one such as'),
]
PAST_THE_LIMITS = [
    ("size 501x1\n_", "limit of 500"),
    (f"size 1x{'9' * 5000}\n_", "limit of 500"),
    ("size(1000000000,1000000000).", "limit of 500"),
    ("." * 501, "limit of 500"),
    ("-\n" * 501, "limit of 500"),
    ("1 501\n.", "limit of 500"),
    ("99999x99999:a", "limit of 500"),
    ("5x5:" + "z" * 1_000_000, "limit of 500"),
    ("https://puzz.link/p?akari/99999/99999/g", "limit of 500"),
    ("pzprv3\nlightup\n99999\n1\n.", "limit of 500"),
    (json.dumps({"version": 1, "kind": "lightup", "givens": ["_" * 501]}), "limit is 500"),
    (TRACKS_TEXT.replace("_ 0", "_ " + "9" * 5000), "at most 6 digits"),
    (f"size(2,2). wall({'9' * 5000},1).", "at most 6 digits"),
    (f'{{"version": {"9" * 5000}}}', "at most 100 digits"),
    ("size(2,2). " + "f(" * 100_000, "nested deeper than the limit"),
    ('{"a":' * 100_000, "nested deeper than the limit"),
    ('{"a":' + "[" * 100_000, "nested deeper than the limit"),
    ('{"a":' + "[0," * 100_000, "nested too deeply"),
    ("..#\n" * 50_002, "more than 50,000 lines in one puzzle"),
    ("..#\n\n" * 50_002, "more than 50,000 lines in one puzzle"),
    ("size 1x1\n" + "_\n" * 50_002, "more than 50,000 lines in one puzzle"),
    ("pzprv3\nlightup\n1\n1\n" + ". " * 1_000_001, "more than 2,000,000 characters in one puzzle"),
    (f"size(2,2). wall({'9' * 20_000},1).", "a number of a usual length"),
    (f"size(2,2). wall({'1,' * 50_001}1).", "limit of 100,000 tokens"),
    ('{"givens": [' + '"",' * 600_001, "more than 600,000 strings in one puzzle"),
]


@pytest.mark.parametrize(("text", "line", "problem"), ERRORS, ids=[problem[:40] for *_, problem in ERRORS])
def test_errors_say_where_and_what(text, line, problem):
    error = error_in(text)
    assert problem in error.problem
    assert (error.source, error.line) == ("sample", line)


@pytest.mark.parametrize(("text", "problem"), PAST_THE_LIMITS, ids=range(len(PAST_THE_LIMITS)))
def test_limits(text, problem):
    error = error_in(text)
    assert problem in error.problem
    assert len(error.problem) < 200


DEBRIS = st.text("0159 \t\n_.,:;#%*/\\'\"()[]{}-+?xXSaz═╔\0²٣", max_size=4) | st.text(max_size=2)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(DEBRIS) + text[start + draw(st.sampled_from([0, 1, 1, 3, 12, 999])) :]
    return text


def assert_only_puzzles_or_errors(text, format):
    with suppress(ReadError):
        entries = parse_entries(text, format, "fuzz")
        for entry in entries:
            assert isinstance(entry.result, Puzzle) or 1 <= entry.line <= entry.result.line
        assert len(parse_entries(write(entries, "json"))) == len(entries)


@pytest.mark.parametrize(("format", "text", "_"), ALL_SAMPLES.values(), ids=ALL_SAMPLES)
@settings(seeded, max_examples=80)
@given(data=st.data())
def test_damaged_files(format, text, _, data):
    assert_only_puzzles_or_errors(data.draw(damaged(text * 2)), data.draw(st.sampled_from([format, None])))


@pytest.mark.parametrize("format", FORMATS)
def test_every_reader_survives_every_other_format(format):
    for _, text, _ in ALL_SAMPLES.values():
        assert_only_puzzles_or_errors(text, format)
