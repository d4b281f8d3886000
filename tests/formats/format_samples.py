"""Small puzzles, written for these tests in each format, and short ways to read them."""

from pytracks.errors import ReadError
from pytracks.formats import parse_entries
from pytracks.puzzles import LightUp, Tracks

LIGHT_UP = LightUp(("_1__", "___X", "2___"))
LIT = LightUp(LIGHT_UP.givens, ("__*_", "*___", "_*__"))
TRACKS = Tracks((1, 3, 2, 0), (0, 2, 2, 2), ("____", "═___", "____", "_╔__"))
ANSWER = Tracks(TRACKS.column_hints, TRACKS.row_hints, ("xxxx", "═╗xx", "x╚╗x", "x╔╝x"))

TRACKS_TEXT = "size 4x4\n1 3 2 0 \n_ _ _ _ 0\n═ _ _ _ 2\n_ _ _ _ 2\n_ ╔ _ _ 2\n"
ANSWER_TEXT = "size 4x4\n1 3 2 0 \n        0\n═ ╗     2\n  ╚ ╗   2\n  ╔ ╝   2\n"
TRACKS_FACTS = (
    "size(4,4).\n\nrow_hint(1,0).\nrow_hint(2,2).\nrow_hint(3,2).\nrow_hint(4,2).\n\n"
    "column_hint(1,1).\ncolumn_hint(2,3).\ncolumn_hint(3,2).\ncolumn_hint(4,0).\n\ngiven(2,1,horiz).\ngiven(4,2,se).\n"
)
TRACKS_ID = "4x4:d5h9b,1,S3,2,0,0,S2,2,2"
LIGHT_UP_ID = "4x3:a1eB2c"
LINK = "https://puzz.link/p?akari/4/3/gbi.cg"


def save(game_id, *moves, position=None):
    """A saved game. A move is its text, or a pair of key and text."""
    size, description = game_id.split(":")
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Train Tracks" if "," in description else "Light Up"),
        ("PARAMS", "9x9"),
        ("CPARAMS", size),
        ("DESC", description),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(position or len(moves) + 1)),
        *(("MOVE", move) if isinstance(move, str) else move for move in moves),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


# Each is a format, a text and the puzzle in it.
SAMPLES = {
    "tracks": ("text", "puzzles 1\n" + TRACKS_TEXT, TRACKS),
    "answer": ("text", "puzzles 1\n" + ANSWER_TEXT, ANSWER),
    "light-up": ("text", "puzzles 1\nsize 4x3\n_1*_\n*__X\n2*__\n", LIT),
    "facts": (
        "facts",
        "size(3,4).\n\nwall(1,2).\nwall(2,4).\nwall(3,1).\n\nwall_num(1,2,1).\nwall_num(3,1,2).\n\n"
        "light(1,3).\nlight(2,1).\nlight(3,2).\n",
        LIT,
    ),
    "tracks-facts": ("facts", TRACKS_FACTS, TRACKS),
    "grid": ("grid", "3 4\n.1*.\n*..#\n2*..\n", LIT),
    "janko": ("janko", "3 4\n- 1 o -\no - - x\n2 o - -\n", LIT),
    "tracks-id": ("tatham", TRACKS_ID + "\n", TRACKS),
    "light-up-id": ("tatham", LIGHT_UP_ID + "\n", LIGHT_UP),
    "link": ("puzzlink", LINK + "\n", LIGHT_UP),
    "pzprv3": ("pzprv3", "pzprv3\nlightup\n3\n4\n. 1 # . \n# . . - \n2 # . . \n", LIT),
    "json": (
        "json",
        '{"version": 1, "kind": "lightup", "width": 4, "height": 3, '
        '"givens": ["_1__", "___X", "2___"], "marks": ["__*_", "*___", "_*__"]}\n',
        LIT,
    ),
}
READ_ONLY_SAMPLES = {
    "bare-grid": ("grid", ".1*.\n*..#\n2*..\n", LIT),
    "bare-janko": ("janko", "- 1 o -\no - - x\n2 o - -\n", LIT),
    "light-up-save": ("tatham", save(LIGHT_UP_ID, "L2,0", "L0,1", "L1,2"), LIT),
    "tracks-save": ("tatham", save(TRACKS_ID, "TS1,1;NR2,2", "tS1,1;nR2,2"), TRACKS),
}
ALL_SAMPLES = SAMPLES | READ_ONLY_SAMPLES


def results(text, format=None):
    return [entry.result for entry in parse_entries(text, format, "sample")]


def only(text, format=None):
    [result] = results(text, format)
    return result


def error_in(text, format=None):
    """The one error in the text, whether it is raised for the whole or held by an entry."""
    try:
        [error] = [result for result in results(text, format) if isinstance(result, ReadError)]
    except ReadError as raised:
        return raised
    return error
