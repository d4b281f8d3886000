"""Boards drawn as text, in whatever symbols and with whatever around them."""

import random
from pathlib import Path

import drawn_forms
import pytest
from drawn_forms import outcome, random_drawing
from format_samples import ANSWER, LIGHT_UP, LINK, LIT, TRACKS
from hypothesis import given
from strategies import light_up_puzzles, marked_tracks_puzzles, seeded, tracks_answers, tracks_puzzles

from pytracks.errors import PuzzleWarning, ReadError
from pytracks.formats import grids, parse_entries, text_shortcut, write
from pytracks.formats.excerpts import Excerpt
from pytracks.formats.sources import read_entries
from pytracks.puzzles import LightUp, Tracks

REPORTED, MISREAD = Path(__file__).parent / "reported", Path(__file__).parent / "misread"
CLEAN = dict(zip("abcdef", (entry.result for entry in read_entries(REPORTED / "clean.txt")), strict=True))
DEBRIS = [*"0157 \t\n\n_.,:;#%*/\\'\"()[]{}|-+?xAB═╔\0²٣", "size 2", "rows: 1 2\n", "note", "---", "\n\n"]
CAUSES = {
    "a-year-as-title": "skipped '2024'",
    "b-five-as-plain-wall": "took 5 for a wall with no number",
    "b-grid-in-one-field": "in one cell",
    "b-legup": "LEGUP",
    "both-x-and-X": "both 'X' and 'x'",
    "ends-without-shape": "'+' has no shape",
    "other-json": "JSON of another program",
    "penpa-link": "Penpa",
    "picture": "a picture",
    "row-of-unknown-letters": "found 'B'",
    "spaces-for-white": "spaces where the white cells may be",
    "two-facts-files-joined": "a second time",
    "variant-rules-link": "variant rules",
    "walls-from-a-directive": "directive",
    "walls-from-a-rule": "rule",
}


@pytest.mark.parametrize("path", sorted(REPORTED.glob("*/*")), ids=lambda path: path.name)
def test_reported_files(path):
    puzzles, messages = outcome(path.read_bytes().decode(errors="replace"))
    if path.stem in CAUSES:
        [message] = messages
        assert CAUSES[path.stem] in message
        assert "--from" not in message
    else:
        assert ([puzzle.fresh() for puzzle in puzzles], messages) == ([CLEAN[path.name[0]]], [])


MISREAD_CAUSES = {
    "b-and-w-under-three-numbers": "found 'b'",
    "bad-cell-in-the-first-row": "1: found 'NaN' in one cell",
    "column-of-decimals": "only numbers",
    "digits-as-codes": "only numbers",
    "list-of-numbers": "only numbers",
    "list-of-walls": "only numbers",
    "matrix-of-0-and-1": "only numbers",
    "minus-one-for-white": "only numbers",
    "prose-with-braces": "expected the start of a puzzle",
    "tracks-as-keys-and-values": "hints but no board",
    "w-and-b-with-numbers": "found 'B1' in one cell",
    "word-in-the-last-column": "2: found 'wall' in one cell",
}
MISREAD_WARNINGS = {"empty-last-row": "4: took this empty row for a row", "link-cut-short": "cut short"}


@pytest.mark.parametrize("path", sorted(MISREAD.glob("*/*")), ids=lambda path: path.name)
def test_files_that_are_easily_misread(path):
    notes = []
    [result] = [entry.result for entry in read_entries(path, notes=notes)]
    assert "--from" not in f"{result} {notes}"
    if path.stem in MISREAD_CAUSES:
        assert MISREAD_CAUSES[path.stem] in str(result)
    elif path.stem in MISREAD_WARNINGS:
        [note] = notes
        assert MISREAD_WARNINGS[path.stem] in note
    else:
        assert result == LIGHT_UP


def draft(*givens):
    return Tracks((None,) * len(givens[0]), (None,) * len(givens), givens)


DRAWN_TRACK = draft("____", "═╗__", "_╚╗_", "_╔╝_")
TYPED = [
    ("[['.', 1, '.', '.'], ['.', '.', '.', '#'], [2, '.', '.', '.']]", LIGHT_UP),
    ('board = [".1..", "...#", "2..."]', LIGHT_UP),
    ('grid = [\n    ".1..",\n    "...#",  # the wall\n    "2...",\n]', LIGHT_UP),
    ('[[" ","1"," "," "],\n [" "," "," ","#"],\n ["2"," "," "," "]]', LIGHT_UP),
    ("puzzle([[_,1,_,_],\n [_,_,_,x],\n [2,_,_,_]]).", LIGHT_UP),
    ("<pre>\n(4x3)\n.1..\n...#\n2...\n</pre>", LIGHT_UP),
    ("c1,c2,c3,c4\n,1,,\n,,,#\n2,,,", LIGHT_UP),
    ("[Problem]\n- 1 - -\n- - - x\n2 - - -\n[Solution]\n- 1 o -\no - - x\n2 o - -", LIGHT_UP),
    ("pzprv3\nlightup\n3\n4\n. 1 . .  top\n. . . -  <- wall\n2 . . .\n-------", LIGHT_UP),
    ("1 3 2 0\n_ _ _ _ (0)\nwe _ _ _ (2)\n_ _ _ _ (2)\n_ es _ _ (2)", TRACKS),
    (".1../...#/2...", LIGHT_UP),
    (",,2\n#,,1\n#,1,", LightUp(("__2", "X_1", "X1_"))),
    ("X\tX\t\n\t3\t2\nX\t\t2", LightUp(("XX_", "_32", "X_2"))),
    ("2 1 3\n. . . 3\n7 . . 2\n. . | 1", Tracks([2, 1, 3], [3, 2, 1], ["___", "╗__", "__║"])),
    ("0,,1\n,,#\n,*,", LightUp(("0_1", "__X", "___"), ("___", "___", "_*_"))),
    ("    4\n    1 3 2 0\n            0\n    ═ ╗     2\n      ╚ ╗   2\n      ╔ ╝   2", ANSWER),
    (".1..\n...#\n2...\n/*\n.1*.\n*..#\n2*..\n*/", LIGHT_UP),
    ("1..\n2.#", LightUp(("1__", "2_X"))),
    ("  A B C D\n1 . 1 . .\n2 . . . #\n3 2 . . .", LIGHT_UP),
    ("  0 1 2 3\n0 . 1 . .\n1 . . . #\n2 2 . . .", LIGHT_UP),
    ("3 | . 1 . .\n2 | . . . #\n1 | 2 . . .\n  +--------\n    a b c d", LIGHT_UP),
    ("1. .1..\n2. ...#\n3. 2...", LIGHT_UP),
    (",A,B,C,D\n1,,1,,\n2,,,,#\n3,2,,,", LIGHT_UP),
    (",1,2,3,4\n1,,1,,\n2,,,,#\n3,2,,,", LIGHT_UP),
    ("sep=;\n;1;;\n;;;#\n2;;;", LIGHT_UP),
    ("An easy one,,,\n,1.0,,\n,,,#\n2.0,,,", LIGHT_UP),
    ("3,4,,\n,1,,\n,,,#\n2,,,", LIGHT_UP),
    ("size 4x3,,,,,\n,1,,,,\n,,,#,,\n2,,,,,\n,,,,,", LIGHT_UP),
    ("size 4x3\n\t1\n\t\t\t#\n2", LIGHT_UP),
    (",,,,,\n,.,1,.,.,\n,.,.,.,#,\n,2,.,.,.,\n,,,,,", LIGHT_UP),
    ("|   | 1 |   |   |\n|---|---|---|---|\n|   |   |   | # |\n| 2 |   |   |   |", LIGHT_UP),
    (". | 1 | . | .\n--|---|---|--\n. | . | . | #\n2 | . | . | .", LIGHT_UP),
    ("┌────┐\n│.1..│\n│...#│\n│2...│\n└────┘", LIGHT_UP),
    ("+----+\n|.1..|\n|...#|\n|2...|\n+----+", LIGHT_UP),
    ("⬜1⬜⬜\n⬜⬜⬜⬛\n2⬜⬜⬜", LIGHT_UP),
    ("·1··\n···■\n2···", LIGHT_UP),
    ("> Try this:\n>\n> .1..\n> ...#\n> 2...", LIGHT_UP),
    ("`.1..`\n`...#`\n`2...`", LIGHT_UP),
    (".1..  top\n...#  middle\n2...  bottom", LIGHT_UP),
    (". 1 . . top\n. . . # the wall\n2 . . .", LIGHT_UP),
    (".1..\n% the wall\n...#\n2...", LIGHT_UP),
    ("########\n# Easy #\n########\n.1..\n...#\n2...\n========\nby A. Setter, 2024", LIGHT_UP),
    ("Easy\n====\n- 1 - -\n- - - x\n2 - - -\n-------", LIGHT_UP),
    ("4x3 easy\n.1..\n...#\n2...", LIGHT_UP),
    ("begin\npuzzle akari\nsize 2\nproblem\n- 1\n- x\nsolution\no 1\n- x\nmoves\naa,1;\nend", LightUp(("_1", "_X"))),
    ("width: 4\nheight: 3\n.1o.\no..#\n2o..", LIT),
    ("Size 4 by 3\n_1L_\nL__#\n2L__", LIT),
    ("size 4x3\n_1*_\n*__X\n2*__\ntrue.\n% 1,234 inferences", LIT),
    ("1 3 2 0\n. . . . 0\n- . . . 2\n. . . . 2\n. F . . 2", TRACKS),
    ("1.0,3.0,2.0,0.0,,\n,,,,0,\n-,,,,2,\n,,,,2,\n,F,,,2,", TRACKS),
    ("1320\n....0\n-...2\n....2\n.F..2", TRACKS),
    ("1 3 2 0\n-------\n. . . . | 0\n- . . . | 2\n. . . . | 2\n. F . . | 2", TRACKS),
    ("    1 3 2 0\n  +---------+\n0 | . . . . |\n2 | - . . . |\n2 | . . . . |\n2 | . F . . |\n  +---------+", TRACKS),
    (". . . . 0\n- . . . 2\n. . . . 2\n. F . . 2\n-------\n1 3 2 0", TRACKS),
    ("columns: 1 3 2 0\nrows: 0, 2, 2, 2\n....\n═...\n....\n.╔..", TRACKS),
    ("| 1 | 3 | 2 | 0 | |\n|-|-|-|-|-|\n| | | | | 0 |\n| ═ | | | | 2 |\n| | | | | 2 |\n| | ╔ | | | 2 |", TRACKS),
    ("Tuesday\n\n1 3 2 0  (columns)\n_ _ _ _ 0\nEW _ _ _ 2 start\n_ _ _ _ 2\n_ SE _ _ 2", TRACKS),
    ("1 3 2 0\n        0\n- 7     2\n  L 7   2\n  F J   2", ANSWER),
    ("        0\n═ ╗     2\n  ╚ ╗   2\n  ╔ ╝   2\n1 3 2 0", ANSWER),
    ("  1 3 2 0\n0\n2 ═ ╗\n2   ╚ ╗\n2   ╔ ╝", ANSWER),
    ("1,3,2,0,\n,,,,0\n═,╗,,,2\n,╚,╗,,2\n,╔,╝,,2", ANSWER),
    ("? ? ? ?\n. . . . ?\n- 7 . . ?\n. L 7 . ?\n. F J . ?", DRAWN_TRACK),
    ("....\n-7..\n.L7.\n.FJ.", DRAWN_TRACK),
    ("size 4x4\n_ _ _ _\n═ ╗ _ _\n_ ╚ ╗ _\n_ ╔ ╝ _", DRAWN_TRACK),
    (",,,\n═,╗,,\n,╚,╗,\n,╔,╝,", DRAWN_TRACK),
    ("═╗\n ╚╗\n ╔╝", draft("═╗_", "_╚╗", "_╔╝")),
    ("size 4x3\n═ ╗\n  ╚ ╗\n  ╔ ╝", draft("═╗__", "_╚╗_", "_╔╝_")),
    ("1 1 3\n3 | - . .\n1 | . . .\n1 | . . |", Tracks([1, 1, 3], [3, 1, 1], ["═__", "___", "__║"])),
    ("1 1 3 column totals\n- . . 3\n. . . 1\n. . | 1", Tracks([1, 1, 3], [3, 1, 1], ["═__", "___", "__║"])),
    ("....\n-...\n....\n.|..", draft("____", "═___", "____", "_║__")),
    ("┌──┐\n│..│\n│..│", draft("╔══╗", "║__║", "║__║")),
    ("4:cB2bBg2", LightUp(("___X", "2__X", "____", "___2"))),
    ("https://example.org/js/tracks.html#4dh:d5h9b,1,S3,2,0,0,S2,2,2", TRACKS),
    (f"See {LINK[:-4]}\n{LINK[-4:]} for more", LIGHT_UP),
    (f"[mine]({LINK})", LIGHT_UP),
    ("https://puzz.link/p?pzprv3/lightup/3/4/._1_._._/._._._-_/2_._._._/", LIGHT_UP),
    (
        "http://pzv.jp/p.html?type=editor&pzprv3%2Flightup%2F3%2F4%2F.%201%20%23%20.%2F%23%20.%20.%20-%2F2%20%23%20.%20.%2F",
        LIT,
    ),
]


@pytest.mark.parametrize(("text", "puzzle"), TYPED, ids=range(len(TYPED)))
def test_typed_boards(text, puzzle):
    assert outcome(text) == ([puzzle], [])


DOUBTFUL = [
    ("Puzzle: .1..\n...#\n2...", "skipped 'Puzzle: .1..', which touches the board"),
    ("%1..\n...#\n2...", "skipped '%1..'"),
    (".1..\n...#\n2...\n.BIG", "skipped '.BIG'"),
    ("1011\n...#\n2...", "took '1011' for a row"),
    ("Easy\n----\n-1--\n---x", "took '----' for a row"),
    (".1..\n...#\n2...\n####", "took '####' for a row"),
    ("5\n.1...\n...#.\n2....\n.....", "if this line gives the size"),
    ("size 3x4\n_1__\n___X\n2___", "the width comes first"),
    ("size 4x3\n_1__\n___5\n2___", "a wall numbered 5"),
    ("size 4x3\n_1__\n___X\n2___\n[1,2,4,4,5,6,7]", "skipped '[1,2,4,4,5,6,7]'"),
    ("size 4x3\n_1__\nthinking\n___X\n2___", "skipped 'thinking', which stands among the rows"),
    (".1..  .1*.\n...#  *..#\n2...  2*..", "in one cell"),
    (". . 1 .     . * 1 .\n# . . .     # . . *\n. . . 2     . . * 2", "if they are two boards"),
    (". . 1 | . * 1\n# . . | # . *", "if they are two boards"),
    ("Glider\n.O.\n..O\nOOO", "found no wall"),
    (".1..\n...#\n2...\nsize 4x3", "a size goes above its board"),
    ("Top: 1 3 2 0\nSide: 0 2 2 2\n\n. . . .\n- . . .\n. . . .\n. F . .", "a line such as 'rows: 0 2 2 2'"),
    ("* .1..\n* ...#\n* 2...", "in one cell"),
    (",1\n,,,#\n2", "the rest are taken as white"),
    ("Easy,,,\n,,,\n,1,,\n,,,#", "took this empty row"),
    (",1,,,\n,,,#,\n2,,,,", "every row ends in a delimiter"),
    (",,1,,\n,,,,#\n,2,,,", "every row starts with a delimiter"),
    (".0..\n...O\n2...", "the letter O"),
    ("across: 1 1 3\ndown: 3 1 1\n- . .\n. . .\n. . |", "found no hints, and skipped 'across: 1 1 3'"),
    ("1 1 S\n- . . 3\n. . . 1\n. . | 1", "found 'S', expected a column hint"),
    (",NaN,#,#\n,,,3\n,,,2", "found 'NaN' in one cell"),
    (",NaN,,\n,,,3\n,,,2", "found 'NaN' in one cell"),
    (". 1 . .\n. NaN . #\n2 . . .", "2: found 'NaN' in one cell"),
    ("NaN . . #\n. 1 . .\n2 . . .", "1: found 'NaN' in one cell"),
    ("NaN,,,\n,1,,\n,,,#", "1: found 'NaN' in one cell"),
    ("wall,,,\n,1,,\n,,,#", "skipped 'wall,,,'"),
    (",1,,\n,,,#\nabout 2,,,", "skipped 'about 2,,,'"),
    ("1,3,2,0,\n_,_,_,_,\n═,_,_,_,2\n_,_,_,_,2\n_,╔,_,_,2", "2: found '_', expected the row's hint"),
    (",,,\n,1,,\n,,,#", "1: took this empty row"),
    ("\t1\t\t\n\t\t\t#\n2", "skipped '2'"),
    (".NaN..\n...#\n2...", "1: found 'NaN' in one cell"),
    (",1,,\n,,,#\nNaN,NaN,NaN,2", "3: found 'NaN' in one cell"),
    (",1,,note\n,,,#\n2,,,", "1: found 'note' in one cell"),
    (",1.5,,\n,,,#\n2,,,", "1: found '1.5' in one cell"),
    ("3 4\no1oo\nooo#\n2ooo", "found no white cell"),
    (".75\n.25\n.10", "only numbers"),
    ("...\n...", "found no wall"),
    ("0 0 X\n0 1 0\n0 0 0", "found no white cell"),
    ("size 2x2\n01\n00", "only numbers"),
    (".1.\n..7\n#..", "a wall numbered 7"),
    ("import this\n" * 20 + "#..\n.#.\n..#", "skipped 20 lines of other text"),
    (".1.....#2...", "a single row"),
    (".1..\n...O\n2...", "the letter O"),
    ("_1__\n_.._\n2__X", "both '.' and '_'"),
    (". 1 . .\n. . . -\n2 . . .", "both '-' and '.'"),
    ("-1 1 -1\n-2 -1 -1\n2 -1 -1", "only numbers"),
    ("W1WW\nWWWB\n2WWW", "found 'W' in column 1"),
    (f"{LINK[:-4]}\ni.", "skipped 'i.', which may be the rest of a link"),
    (f"{LINK[:-3]}...", "may have been cut short"),
    ("0 1 0\n0 0 5\n2 0 0", "only numbers"),
    ("_ _ _ _ 0\n═ _ _ _ 2\n_ _ _ _ 2\n_ ╔ _ _ 2", "expected a column hint"),
    ("1 3 2 0\n_ _ _ _\n═ _ _ _\n_ _ _ _\n_ ╔ _ _", "expected the row's hint"),
    ("1 3 2 0\n. . . . 0\nA . . . 2\n. . . . 2\n. B . . 2", "'A' has no shape"),
    ("Across the top 1 3 2 0\n....\n═...\n....\n.╔..", "skipped 'Across the top"),
    ("%PDF-1.4\n1 0 obj", "a PDF file"),
    ("PK\x03\x04\x14\0", "Excel"),
    ("https://example.org/akari/today", "a link that holds no puzzle"),
]


@pytest.mark.parametrize(("text", "cause"), DOUBTFUL, ids=range(len(DOUBTFUL)))
def test_what_is_in_doubt_is_reported(text, cause):
    assert cause in "\n".join(outcome(text)[1])


def test_from_is_suggested_only_where_it_leaves_nothing_over():
    both = "size(1,1).\nsize 1x1\n_\n"
    assert "--from" not in outcome("Dear diary")[1][0]
    assert outcome(f"/*\n{both}*/ size(2,2).\n")[0] == [LightUp(("__", "__"))]
    with pytest.raises(ReadError, match="found both") as raised:
        parse_entries("size 1x1\n!\nsize(1,1).\nwall(2,2).")
    assert raised.value.advice == ""


@pytest.mark.parametrize("answer", ["#.1*.\n#*..#\n#2*..", "\n# The answer\n# .1*.\n# *..#\n# 2*..", "2\n2 1\n1 0"])
def test_what_follows_a_board_is_left_out_with_one_warning(answer):
    puzzles, [message] = outcome(f"3 4\n.1..\n...#\n2...\n{answer}")
    assert (puzzles, "skipped" in message) == ([LIGHT_UP], True)


def test_digits_alone_are_a_board_only_if_the_is_trusted():
    assert outcome("0 1\n0 0\n2 0")[0] == outcome("010\n000")[0] == []
    assert outcome("010\n000", "grid") == ([LightUp(("010", "000"))], [])


def test_a_warning_has_its_parts_for_a_caller_that_words_it_otherwise():
    with pytest.warns(PuzzleWarning) as caught:
        parse_entries("2024\n.1..\n...#\n2...", source="a.txt")
    warning = caught[0].message
    assert (warning.source, warning.line, str(warning)) == ("a.txt", 1, f"a.txt:1: {warning.problem}")


@seeded
@given(puzzle=light_up_puzzles(marks="*+") | tracks_puzzles() | marked_tracks_puzzles())
def test_what_print_draws_reads_back(puzzle):
    [read_back], messages = outcome(f"a.txt:2:\n{puzzle}\n")
    assert (read_back.fresh(), str(read_back), messages) == (puzzle.fresh(), str(puzzle), [])


def test_large_printed_boards_read_back_one_after_another():
    tracks = Tracks((120, None, *[3] * 18), (2,) * 17, ("_║" + "_" * 18, *["x+" + "_" * 18] * 15, "_" * 19 + "═"))
    light_up = LightUp(("_1X" * 6,) * 3, ("*__" + "_" * 15, "+" + "_" * 17, "_" * 18))
    assert outcome(f"{tracks}\n\n{light_up}\n\n{tracks}") == ([tracks, light_up, tracks], [])


def test_boards_of_both_kinds_follow_each_other_without_sizes():
    tracks = "1 3 2 0\n. . . . 0\n- . . . 2\n. . . . 2\n. F . . 2\n"
    assert outcome(f"{tracks}\n{tracks}\n.1..\n...#\n2...") == ([TRACKS, TRACKS, LIGHT_UP], [])


def test_numbered_walls_along_an_edge_are_not_taken_for_hints():
    boards = [LightUp(("1_1", "X_0", "2_1")), LightUp(("_2_1", "____", "___X"))]
    assert outcome("1 - 1\nx - 0\n2 - 1\n\n- 2 - 1\n- - - -\n- - - x") == (boards, [])


def test_a_wider_gap_parts_double_spaced_boards():
    board = ".1.\n\n..#\n\n2..\n\n"
    assert outcome(f"{board}\n\n{board}") == ([LightUp(("_1_", "__X", "2__"))] * 2, [])


@pytest.mark.parametrize("format", ["text", "grid", "janko"])
def test_tiny_boards_read_back_though_their_rows_look_like_sizes_rules_and_titles(format):
    chance = random.Random(1)
    for _ in range(300):
        shapes = [
            (chance.choice(["_", "X", "_1", "X1", "0123", "_X129"]), *chance.choices(range(1, 5), k=2)) for _ in "ab"
        ]
        boards = [LightUp(["".join(chance.choices(cells, k=w)) for _ in range(h)]) for cells, w, h in shapes]
        text = write(boards, format).replace("\n", " \n")  # The space keeps it from the shortcut.
        assert outcome(text, format) == (boards, []), text


def test_every_drawing_reads_as_its_board():
    for seed in range(600):
        puzzle, lines = random_drawing(random.Random(seed))
        puzzles, messages = outcome("\n".join(lines) + "\n")
        assert puzzles == [puzzle], "\n".join(lines)
        assert all("took this empty row" in message for message in messages), "\n".join(lines)


@pytest.mark.parametrize("change", ["with_note", "with_line_of_words", "with_fence", "with_separator"])
def test_no_note_fence_or_separator_gives_another_board_in_silence(change):
    unharmed = 0
    for seed in range(400):
        chance = random.Random(f"{change} {seed}")
        puzzle, lines = random_drawing(chance)
        text = "\n".join(getattr(drawn_forms, change)(lines, chance)) + "\n"
        puzzles, messages = outcome(text)
        assert puzzles == [puzzle] or messages, text
        unharmed += puzzles == [puzzle]
    assert unharmed > 360  # A reader that refused everything would pass the line above.


def test_a_damaged_drawing_gives_puzzles_or_errors_and_nothing_else():
    for seed in range(600):
        chance = random.Random(seed)
        text = "\n".join(random_drawing(chance)[1])
        for _ in range(chance.randint(1, 4)):
            start, debris = chance.randrange(len(text) + 1), chance.choices(DEBRIS, k=chance.randint(0, 3))
            text = text[:start] + "".join(debris) + text[start + chance.choice([0, 1, 1, 5, 40, 999]) :]
        assert any(outcome(text, chance.choice([None, "grid", "text"]))), text


@seeded
@given(puzzle=light_up_puzzles(marks="*") | tracks_puzzles() | tracks_answers())
def test_the_shortcut_for_course_files_agrees_with_the_grid_reader(puzzle):
    text = write([puzzle]).removeprefix("puzzles 1\n")
    [block] = grids.split(Excerpt(text, 1, "", is_trusted=True))
    assert grids.read(block) == puzzle
    assert text_shortcut.read(text) == (puzzle if "_" in text or puzzle.kind == "tracks" else None)
