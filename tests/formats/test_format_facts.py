"""Files of facts are read as Prolog would read them, and never run."""

import pytest
from format_samples import only

from pytracks.errors import PuzzleWarning
from pytracks.puzzles import LightUp

pytestmark = pytest.mark.filterwarnings("error")

BOARD = LightUp(("X_", "_1"), ("_*", "__"))
FACTS = "wall(1,1). size(2,2).\nwall_num(2,2,1). light(1,2).\n"


@pytest.mark.parametrize(
    "program",
    [
        ":- module(board, [size/2,\n  wall/2]).",
        ":-dynamic light/2.",
        "?- wall(2,1).",
        "% wall(2,1). It's a جدار",
        "/* size(9,9).\nwall(2,1). % */",
        "/*\nsize 9x9\nhttps://puzz.link/p?akari/1/1/g\n*/",
        "# wall(2,1).",
        "wall(R, C) :- wall_num(R, C, _).",
        "lit(R, C) :-\n  light(R, C), !.",
        "show :- write('. wall(2,1). '), format(\"%)~n\"), X = `.`, X =.. [_|_].",
        r"quote :- write('it''s \'. wall(2,1). \\'), write('\x41\').",
        "code(X) :- X = 0'%, X \\= 0'., X \\= 0''', X \\= 0'(, X < 16'FF, X > 1.5e3.",
        "cells --> [wall], { true }.",
        "length_of([], 0).",
        "example([wall(2,1)]).",
        "place(R, C) :- assertz(light(R, C)).",
    ],
)
def test_programs_beside_the_facts_are_skipped(program):
    assert only(f"{program}\n{FACTS}") == only(f"{FACTS}{program}\nwall(1,1).") == BOARD


@pytest.mark.parametrize(
    "text",
    [
        "size(2,2). wall(point(1,1)). wall_num(point(2,2),1). light(cell(1,2)).",
        "size( 2 ,\n 2 ) .\nwall(1, /* first */ 1).% corner\n'wall_num'(2,2,1).light(1,2)",
        FACTS.upper(),
        f"Here's mine:\n```prolog\n{FACTS}```\nIt won't solve (why?)",
    ],
)
def test_spellings(text):
    assert only(text) == BOARD


@pytest.mark.parametrize(
    ("clause", "warning"),
    [
        ("size(Rows,Columns).", r"'size\(Rows,Columns\)', which has variables"),
        (":- assert(wall(2,1)).", "directive .* state each wall as a fact"),
        ("wall(R,1) :- between(1,2,R).", "rule .* state each wall as a fact"),
        ("init :- forall(member(R, [1,2]), assertz(wall(R,1))).", "rule .* state each wall as a fact"),
        ("walls([2-1]).", "which is not one of size"),
        ("light(0,0).", r"the placeholder light\(0,0\)"),
        ("lght(2,1).", r"'lght\(2,1\)', which is not one of size, wall, wall_num, light$"),
        ("cell(1,1).\ncell(1,2).", "and 1 more like it"),
    ],
)
def test_skipped_facts_are_reported_with_their_line(clause, warning):
    with pytest.warns(PuzzleWarning, match=f"^sample:3: skipped .*{warning}"):
        assert only(FACTS + clause) == BOARD


def test_an_impossible_number_loads():
    assert only("size(1,2). wall_num(1,2,5).") == LightUp(("_5",))


def test_a_directive_does_not_run(tmp_path):
    witness = tmp_path / "witness"
    assert only(f":- open('{witness}', write, S), close(S).\n:- initialization(halt).\n{FACTS}") == BOARD
    assert not witness.exists()


def test_two_boards_of_one_size_are_not_merged_in_silence():
    with pytest.warns(PuzzleWarning, match=r"sample:3: found size\(2,2\) a second time"):
        only(FACTS + "size(2,2). wall(2,1).")
