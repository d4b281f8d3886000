"""Files as people save and type them."""

import json
import re
import textwrap

import pytest
from format_samples import (
    ALL_SAMPLES,
    ANSWER,
    ANSWER_TEXT,
    LIGHT_UP,
    LIGHT_UP_ID,
    LINK,
    LIT,
    TRACKS,
    TRACKS_ID,
    TRACKS_TEXT,
    only,
    results,
)
from hypothesis import given
from strategies import seeded, tracks_answers

from pytracks.errors import PuzzleWarning
from pytracks.formats import write
from pytracks.formats.json import to_object
from pytracks.formats.sources import read_entries
from pytracks.puzzles import LightUp

pytestmark = pytest.mark.filterwarnings("error")

SAVINGS = {
    "plain": str.encode,
    "utf-8-bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no-break-spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "indented": lambda text: textwrap.indent(text, "   ").encode(),
    "indented-by-tab": lambda text: textwrap.indent(text, "\t").encode(),
    "double-spaced": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").encode(),
    "stripped": lambda text: re.sub(" +\n", "\n", text).rstrip().encode(),
    "title": lambda text: ("Sunday's puzzle, no. 12\n=======\n\n" + text).encode(),
    "legacy-comment": lambda text: "% головоломка\n".encode("cp1251") + text.encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize(("format", "text", "puzzle"), ALL_SAMPLES.values(), ids=ALL_SAMPLES)
def test_saved_files(tmp_path, saving, format, text, puzzle):
    path = tmp_path / "puzzle"
    path.write_bytes(SAVINGS[saving](text))
    assert [(entry.format, entry.result) for entry in read_entries(path)] == [(format, puzzle)]


@pytest.mark.parametrize(("format", "text", "puzzle"), ALL_SAMPLES.values(), ids=ALL_SAMPLES)
def test_files_joined_end_to_end(format, text, puzzle):
    if format == "facts":
        assert results(text + text) == [puzzle]
    elif text[0] in ".-":
        with pytest.warns(PuzzleWarning, match="sample:5: taking this line to start another board"):
            assert results(text + "\n" + text) == [puzzle] * 2
    else:
        assert results(text + text) == [puzzle] * 2


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("SIZE 4 × 4\n1 3 2 0\n. . . . 0\n= . . . 2\n. . . . 2\n. ┌ . . 2", TRACKS),
        ("Size: 4X4\n1 3 2 0\n____ 0\n─___ 2\n____ 2\n_╔__ 2", TRACKS),
        ("size 4x4\n1 3 2 0\nX x x x 0\n─ ┐ x x 2\nx └ ┐ x 2\nx ┌ ┘ x 2", ANSWER),
        (TRACKS_TEXT.replace(" ", "\t"), TRACKS),
        (TRACKS_TEXT.replace(" ", "  "), TRACKS),
        ("size 4x4\n1\t3\t2\t0\n\t\t\t\t0\n═\t╗\t\t\t2\n\t╚\t╗\t\t2\n\t╔\t╝\t\t2", ANSWER),
        (re.sub(r" (\d)\n", r"  \1\n", ANSWER_TEXT), ANSWER),
        (f"{LINK}\nsize 4x3 % easy\n# the top row\n_ 1 * _\n* _ _ x\n2 * _ _\n-- 2 --", LIT),
        ("size 2x2\n1 0\n_ 1", LightUp(("10", "_1"))),
        ("3 × 4\n. 1 * .\n* . . #\n2 * . .", LIT),
        ("– 1 O –\nO – – X\n2 O – –", LIT),
        ("# a comment\n#..\n\n.1.\n...", LightUp(("X__", "_1_", "___"))),
        ("pzprv3.1\nLightUp\n3\n4\n. 1 # .\n# . . -\n2 # . .\ninfo:{\n}", LIT),
        ("pzprv3/lightup/3/4/. 1 # . /# . . - /2 # . . /", LIT),
        ("http://pzv.jp/p.html?lightup/4/3/gbi.cg/", LIGHT_UP),
        ("Try <pzv.jp/p?lightup/4/3/g1k.2i> today", LIGHT_UP),
        (LINK.removesuffix("cg") + "2i", LIGHT_UP),
        ("http://www.kanpen.net/bijutsukan.html?pzpr=/4/3/gbi.cg", LIGHT_UP),
        ("<answer>\n" + ANSWER_TEXT + "</answer>", ANSWER),
        (LINK.upper(), LIGHT_UP),
        ("https://puzz.link/p?akari/2/1/gb", LightUp(("_1",))),
        (TRACKS_ID.replace(":", "dh:"), TRACKS),
        (TRACKS_ID.replace(",", ", "), TRACKS),
        ("https://example.org/js/tracks.html#" + TRACKS_ID.replace(":", "%3A").replace(",", "%2c"), TRACKS),
        ("Game ID: " + LIGHT_UP_ID.replace(":", "b20s4d1:"), LIGHT_UP),
        (json.dumps(to_object(TRACKS) | {"status": {"notes": [{"a": "}"}]}}, indent=2), TRACKS),
        ('{"version": 1.0, "kind": "lightup", "givens": ["_1__", "___X", "2___"]}', LIGHT_UP),
    ],
)
def test_typed_files(text, puzzle):
    assert only(text) == puzzle


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace(" ", "\t"),
        lambda text: re.sub(r"(?m)^ {8}", "\t", text),
        lambda text: textwrap.indent(text, "  "),
        lambda text: textwrap.indent(text, "\t"),
    ],
)
@seeded
@given(answer=tracks_answers())
def test_answers_keep_their_columns(retype, answer):
    assert only(retype(write([answer]))) == answer


def test_tracks_symbols():
    puzzle = only("size 3x2\n? 1 2\n═ C x ?\n+ . ═ 2")
    assert (puzzle.column_hints, puzzle.row_hints, puzzle.givens) == ((None, 1, 2), (None, 2), ("═+x", "+_═"))


def test_titles_between_puzzles():
    assert results(f"1.\n{TRACKS_TEXT}\n2.\nThe answer\n------\n{ANSWER_TEXT}The end") == [TRACKS, ANSWER]


@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_wrong_count_is_reported_and_drops_nothing(count):
    with pytest.warns(PuzzleWarning, match=f"^sample:2: found 2 puzzles, but this line says {count}$"):
        assert results(f"\npuzzles {count}\n" + TRACKS_TEXT * 2) == [TRACKS] * 2


def test_several_codes_on_a_line():
    assert results(f"{TRACKS_ID} {LIGHT_UP_ID}") == [TRACKS, LIGHT_UP]
    assert results(f"{LINK}, {LINK}") == [LIGHT_UP] * 2


def test_a_link_that_stops_short_warns_even_by_one_cell():
    with pytest.warns(PuzzleWarning, match="sample:1: found 11 cells in the link, expected 12"):
        assert only(LINK.removesuffix("g")) == LIGHT_UP


def test_a_link_never_ends_in_a_dot():
    puzzle = LightUp(("_1", "_X"))
    assert write([puzzle], "puzzlink") == "https://puzz.link/p?akari/2/2/g6./\n"
    assert only(write([puzzle], "puzzlink")) == puzzle


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_json_arrays(indent):
    assert results(json.dumps([to_object(LIT), to_object(TRACKS)], indent=indent)) == [LIT, TRACKS]
