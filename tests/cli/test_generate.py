"""The flags of `generate` for drafts, lessons and booklets."""

import pytest
from commands import TRACKS_ANSWER, put, run, text_of

import pytracks

WALLS = "__X___\n____X_\n_X____\n___X__\nX____X\n__X___\n"
DRAWN = "size 4x4\n? ? ? ? \n_ _ _ _ ?\n═ ╗ _ _ ?\n_ ╚ ╗ _ ?\n_ ╔ ╝ _ ?\n"


def test_a_drawn_track_becomes_a_puzzle_with_that_answer():
    assert run("generate", "tracks", "--draft", put("drawn.txt", DRAWN), "--seed", 1, "-o", "new.txt").status == 0
    assert text_of("new.txt").count("_") > 10
    assert run("solve", "new.txt").out.endswith(TRACKS_ANSWER)


def test_walls_become_different_puzzles():
    ran = run("generate", "lightup", "--draft", put("walls.txt", WALLS), "--count", 4, "--seed", 1)
    assert (ran.status, len(set(pytracks.parse(ran.out)))) == (0, 4)


def test_a_tier_that_cannot_be_had_does_not_cost_the_others():
    ran = run("generate", "tracks", "--draft", put("drawn.txt", DRAWN), "--difficulty", "hard,easy", "--seed", 1)
    assert (ran.status, len(pytracks.parse(ran.out))) == (1, 1)
    assert "It can be made easy." in ran.err


def test_lists_give_each_pair_and_json_has_the_grade():
    request = ["--size", "6, 7x5", "--difficulty", "Tricky", "--difficulty", "easy", "--count", 2, "--seed", 3]
    lines = run("generate", "tracks", *request, "--json").objects
    pairs = [(tier, width) for tier in ("tricky", "easy") for width in (6, 6, 7, 7)]
    assert [(line["tier"], line["width"]) for line in lines] == pairs
    assert {line["seed"] for line in lines} == {3}
    assert [line["score"] for line in lines] == [pytracks.grade(pytracks.from_json(line)).score for line in lines]
    ordered = run("generate", "tracks", *request, "--json", "--sort", "score", "--jobs", 2).objects
    assert ordered == sorted(lines, key=lambda line: line["score"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tracks"], "'--size' or '--draft'"),
        (["tracks", "--size", "5,"], "such as 10x8"),
        (["tracks", "--size", 5, "--difficulty", "easy,cruel"], "'cruel' is not one of"),
        (["tracks", "--size", 5, "--ends", "left"], "such as top-right"),
        (["tracks", "--size", 5, "--technique", "halt"], "must be one of given, "),
        (["lightup", "--size", 5, "--ends", "any"], "--ends does not apply"),
        (["lightup", "--draft", "walls.txt", "--size", 6], "--size does not apply"),
        (["lightup", "--draft", "walls.txt", "--density", 30], "--density does not apply"),
        (["lightup", "--draft", "walls.txt", "-o", "./walls.txt"], "a file of their own"),
        (["lightup", "--draft", "missing.txt"], "missing.txt"),
        (["tracks", "--draft", "walls.txt"], "the draft is of lightup"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(arguments, message):
    put("walls.txt", WALLS)
    ran = run("generate", *arguments, "--seed", 1)
    assert (ran.status, ran.out, text_of("walls.txt")) == (2, "", WALLS)
    assert message in ran.err
