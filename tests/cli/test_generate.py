"""The flags of `generate` for drafts, lessons and booklets."""

from pathlib import Path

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


def test_a_difficulty_or_size_that_is_named_twice_counts_twice():
    lines = run("generate", "tracks", "--size", 6, "--difficulty", "easy,easy,tricky,easy", "--json").objects
    assert [line["tier"] for line in lines] == ["easy", "easy", "tricky", "easy"]
    assert len(set(pytracks.parse(run("generate", "tracks", "--size", "6,6", "--count", 2).out))) == 4


def test_a_band_and_a_rise_show_in_the_scores():
    request = ["--size", 7, "--score", "2000-3999", "--rise", 5, "--seed", 1, "--json"]
    scores = [line["score"] for line in run("generate", "tracks", *request).objects]
    assert scores == sorted(scores) and [score // 1000 for score in scores] == [2, 2, 2, 3, 3]


def test_a_file_of_answers_excludes_its_puzzles():
    request = ["generate", "tracks", "--size", 5, "--count", 5, "--seed", 1]
    run(*request, "-o", "one.txt", "--answers", "answers.txt")
    second = run(*request, "--exclude", "answers.txt").out
    assert second == run(*request, "--exclude", "one.txt").out
    assert not set(pytracks.parse(second)) & set(pytracks.read("one.txt"))


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_a_folder_gets_one_file_for_each_puzzle():
    request = ["generate", "lightup", "--size", 5, "--seed", 1, "--to", "facts"]
    assert run(*request, "--count", 10, "-o", "set/", "--answers", "key/") == (0, "", "")
    assert names_in("set") == [f"puzzle-{number:02}.pl" for number in range(1, 11)]
    puzzles = list(pytracks.generate("lightup", 5, 5, count=10, seed=1))
    assert pytracks.read("set") == puzzles
    assert [pytracks.read(f"key/{name}") for name in names_in("key")] == [[pytracks.solve(one)] for one in puzzles]
    assert "still holds 10 of an earlier set" in run(*request, "--count", 2, "-o", "set").err


def test_a_folder_that_was_excluded_is_not_written_over():
    run("generate", "lightup", "--size", 5, "--count", 3, "-o", "set/")
    Path("set/puzzle-1.txt").unlink()
    before = pytracks.read("set")
    assert run("generate", "lightup", "--size", 5, "--count", 3, "--exclude", "set", "-o", "set/").status == 2
    assert pytracks.read("set") == before


def test_convert_splits_a_file_and_leaves_a_gap_for_what_it_cannot_read():
    put("week.txt", "2x2:d\n3x3:zz\n3x3:i\n")
    assert run("convert", "week.txt", "--to", "text", "--split", "-o", "days").status == 2
    assert names_in("days") == ["week-1.txt", "week-3.txt"]
    assert pytracks.read("days") == pytracks.parse("2x2:d\n3x3:i")
    assert "--split needs a folder" in run("convert", "week.txt", "--to", "text", "--split").err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tracks"], "'--size' or '--draft'"),
        (["tracks", "--size", "5,"], "such as 10x8"),
        (["tracks", "--size", 5, "--difficulty", "easy,cruel"], "'cruel' is not one of"),
        (["tracks", "--size", 5, "--ends", "left"], "such as top-right"),
        (["tracks", "--size", 5, "--technique", "halt"], "must be one of "),
        (["tracks", "--size", 5, "--score", "3400-3200"], "such as 3200-3400"),
        (["tracks", "--size", 5, "--score", "10-20"], "no puzzle scores 10-20"),
        (["tracks", "--size", 5, "--score", "3200-3400", "--difficulty", "easy"], "no easy puzzle scores"),
        (["tracks", "--size", 5, "--rise", 1, "--difficulty", "easy,hard"], "cannot pass through 2"),
        (["tracks", "--size", 5, "--exclude", "missing.txt"], "missing.txt"),
        (["lightup", "--size", 5, "--exclude", "walls.txt", "-o", "walls.txt"], "a file of their own"),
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
