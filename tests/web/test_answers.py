"""The one function that answers the page, without HTTP."""

import base64
import json
from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from web_samples import IDS, LIGHT_UP, PUZZLES, TEMPTING, TRACKS, ask

import pytracks
from pytracks import Fact
from pytracks.web.answers import QUESTIONS, answer
from pytracks.web.opening import MAX_PUZZLES
from pytracks.web.request import MAX_SIDE


def open_text(text, name=""):
    return ask("open", name=name, content=base64.b64encode(text.encode()).decode())


SCALARS = st.sampled_from([None, True, False, -1, 0, 1, 2, 3, 10**30, 1.5, "", "═", "x", "\ud800", "a),halt,b("])
ABOUTS = st.sampled_from(["light", "track", "piece", "east", "south", "row", "column", "wall", "number", "halt"])
FACTS = st.lists(st.tuples(ABOUTS, st.integers(-1, 5), st.integers(-1, 5), SCALARS).map(list), max_size=4)
JUNK = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=4), max_leaves=5)
BOARDS = st.sampled_from(pytracks.to_json([TRACKS, LIGHT_UP, pytracks.Draft.blank("tracks", 2, 2)]))
SMALL = st.integers(-1, 4)
FIELDS = {
    "board": BOARDS,
    "boards": st.lists(BOARDS, max_size=2),
    "moves": FACTS,
    "clues": FACTS,
    "kind": st.sampled_from(list(IDS)),
    "tier": st.just("easy"),
    "format": st.sampled_from(["text", "tatham", "janko", "svg", "html"]),
    "marks": st.booleans(),
    "patient": st.booleans(),
    "code": st.sampled_from(["lightup.2x2.1c", "draft.tracks.2x1.x-1.2.Ha.aP.Pa.b", "tracks.0x0..", "x.1x1.a"]),
    "name": st.just("../file"),
    "content": st.just("M3gzOmk="),
    **dict.fromkeys(["level", "row", "column", "width", "height"], SMALL),
}


@pytest.mark.parametrize("question", QUESTIONS)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.fixed_dictionaries(FIELDS), st.dictionaries(st.sampled_from(list(FIELDS)), JUNK, max_size=2))
def test_any_request_gets_an_answer_or_a_refusal_and_never_a_fault(question, fields, spoilt):
    reply = answer({"ask": question, **fields, **spoilt})
    assert "went wrong" not in json.dumps(reply)


@pytest.mark.parametrize("request_", [None, [], {}, {"ask": ["move"]}, {"ask": "consult"}])
def test_what_is_not_a_question_is_refused(request_):
    assert list(answer(request_)) == ["error"]


def test_text_is_never_taken_for_the_name_of_a_file(tmp_path):
    file = tmp_path / "puzzle.txt"
    file.write_text(IDS["tracks"])
    assert "error" in open_text(str(file), name=str(file))


def test_pasted_prolog_is_never_run(tmp_path):
    open_text(f"size(1,1).\n:- open('{tmp_path / 'ran'}', write, Stream), close(Stream).\n")
    assert list(tmp_path.iterdir()) == []


def test_boards_and_files_past_the_limits_are_refused_or_cut_with_a_note():
    wide = pytracks.LightUp(["_" * (MAX_SIDE + 1)])
    limit = f"limit is {MAX_SIDE} cells"
    assert limit in ask("move", board=wide)["error"]
    assert limit in ask("new", kind="tracks", tier="easy", width=5, height=MAX_SIDE + 1)["error"]
    assert limit in open_text(pytracks.write([LIGHT_UP, wide], "json"))["entries"][1]["error"]
    many = open_text(f"{IDS['lightup']}\n" * (MAX_PUZZLES + 1))
    assert (len(many["entries"]), many["notes"]) == (MAX_PUZZLES, ["these are the first 2,000 of its 2,001 puzzles"])


def test_a_cancelled_request_stops():
    cancel = Event()
    cancel.set()
    assert "cancelled" in answer({"ask": "explain", "board": pytracks.to_json(TRACKS)}, cancel)["error"]


def test_a_move_on_a_given_costs_only_itself():
    moves = [["light", 1, 1, False], ["light", 1, 2, False], ["light", 1, 3, False]]
    assert answer({"ask": "move", "board": pytracks.to_json(LIGHT_UP), "moves": moves})["board"]["marks"][0] == "+_+_"


@pytest.mark.parametrize("kind", IDS)
def test_whether_a_board_is_right_says_nothing_of_where(kind):
    wrong = PUZZLES[kind].played([Fact("track" if kind == "tracks" else "light", *TEMPTING[kind], True)])
    text = "The puzzle cannot be finished from here."
    assert ask("check", board=wrong) == {"right": False, "text": text, "mendable": True}
    assert ask("check", board=PUZZLES[kind])["right"] is True


def test_the_last_right_position_is_found_past_a_mistake_that_was_mended():
    game = pytracks.Game(LIGHT_UP)
    for move in [(3, 4, True), (3, 4, None), (1, 3, True), (2, 1, False), (1, 1, False), (2, 2, False)]:
        game.play(Fact("light", *move))
    assert ask("first_right", boards=game.history[::-1]) == {"index": 3}
    assert ask("first_right", boards=game.history[-2:]) == {"index": None}


@pytest.mark.parametrize("kind", IDS)
def test_every_format_on_offer_can_be_exported(kind):
    for format in (choice["name"] for choice in ask("setup")["formats"] if kind in choice["kinds"]):
        exported = ask("export", board=PUZZLES[kind], format=format, marks=False)
        if "text" in exported:
            assert pytracks.parse(exported["text"]) == [PUZZLES[kind]]
        else:
            assert base64.b64decode(exported["content"]).startswith((b"\x89PNG", b"<svg", b"%PDF", b"<!DOCTYPE"))


def test_an_export_says_what_it_leaves_out():
    marked = LIGHT_UP.played([Fact("light", 1, 1, True)])
    assert "marks" in ask("export", board=marked, format="puzzlink", marks=True)["notes"][0]
