"""What a batch says about where each puzzle came from."""

import json

import pytest
from commands import LIGHT_UP, TRACKS, UNREADABLE, UNSOLVABLE, course, open_board, put, run


@pytest.mark.parametrize("command", [["check"], ["count", "--with-source"], ["solve", "-o", "out/"]])
def test_control_characters_in_a_name_do_not_reach_the_terminal(command):
    put("in/\x1b]0;title\x07\x9b2J.txt", UNSOLVABLE + UNREADABLE)
    _, out, err = run(*command, "in")
    assert not set(out + err) & set("\x1b\x07\x9b")
    assert r"in/\x1b]0;title\x07\x9b2J.txt:4" in err


def test_a_line_can_name_its_source():
    put("week.txt", course(LIGHT_UP, UNREADABLE, open_board(2)))
    assert run("count", "week.txt", "--with-source").out == "week.txt:2: 1\nweek.txt:6: error\nweek.txt:9: 2\n"
    assert run("count", put("one.txt", TRACKS), "--with-source").out == "one.txt:1: 1\n"


@pytest.mark.parametrize("flags", [["--json"], ["--json", "--all"], ["--to", "json"], []])
def test_solve_keeps_the_tier_score_and_seed_that_it_was_given(flags):
    labels = {"tier": "hard", "score": 12.5, "seed": 7}
    lines = [json.dumps({"version": 1, "kind": "lightup", "givens": [row], **labels}) for row in ("1_", "2_")]
    written = run("solve", "-", *flags, stdin="\n".join(lines)).objects
    assert [{key: line[key] for key in labels} for line in written] == [labels] * 2


def test_every_core_gives_the_same_output_as_one():
    puzzles = put("many.txt", course(*[open_board(5), TRACKS, UNSOLVABLE, UNREADABLE, LIGHT_UP] * 25))
    assert run("count", puzzles, "--with-source") == run("count", puzzles, "--with-source", "--jobs", 1)
