"""What -o writes, and what it must never lose."""

import os
import resource
from pathlib import Path

import pytest
from commands import (
    ENDLESS,
    LIGHT_UP,
    LIGHT_UP_ANSWER,
    LIGHT_UP_ID,
    TRACKS,
    TRACKS_ANSWER,
    TRACKS_ID,
    UNREADABLE,
    UNSOLVABLE,
    course,
    put,
    run,
    run_apart,
    text_of,
)

import pytracks


def files(folder="."):
    return {str(path.relative_to(folder)): text_of(path) for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(("name", "start"), [("a.txt", "puzzles 1"), ("a.json", '{"version"'), ("new/a.pl", "size(3")])
def test_the_name_can_choose_the_format(name, start):
    assert run("solve", LIGHT_UP_ID, "-o", name) == (0, "", "")
    assert text_of(name).startswith(start)
    assert pytracks.read(name) == pytracks.parse(LIGHT_UP_ANSWER)


def test_solving_in_place_keeps_the_failed_puzzles_and_the_permissions():
    Path(put("week.txt", course(LIGHT_UP, UNREADABLE, UNSOLVABLE))).chmod(0o640)
    assert run("solve", "week.txt", "-o", "week.txt").status == 2
    assert files() == {"week.txt": course(LIGHT_UP_ANSWER, UNREADABLE, UNSOLVABLE)}
    assert Path("week.txt").stat().st_mode & 0o777 == 0o640


def test_an_input_that_holds_more_than_its_puzzle_is_copied_first():
    original = "% Mine\nsize(1,1).\nlit(X) :- light(X, _).\n"
    put("mine.pl", original)
    put("mine.pl.bak", "older")
    Path("link.pl").symlink_to("mine.pl")
    assert run("solve", "link.pl", "-o", "mine.pl") == (0, "", "kept the original as mine.pl.1.bak\n")
    answer = "size(1,1).\n\nlight(1,1).\n"
    assert files() == {"mine.pl": answer, "link.pl": answer, "mine.pl.bak": "older", "mine.pl.1.bak": original}


def test_a_refused_conversion_in_place_loses_nothing():
    put("week.txt", original := course(TRACKS, LIGHT_UP))
    assert run("convert", "week.txt", "--to", "grid", "-o", "week.txt").status == 2
    assert text_of("week.txt.bak") == original


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_errors_alone_replace_nothing(flags):
    assert run("solve", "absent.txt", "-o", put("answers.txt", "precious"), *flags).status == 2
    assert files() == {"answers.txt": "precious"}


def test_a_write_that_fails_half_way_leaves_the_input_whole():
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    put("week.txt", original := course(*[LIGHT_UP] * 50))
    options = {"preexec_fn": limit_file_size, "env": {"PYTHONDONTWRITEBYTECODE": "1"}}
    status, _, err = run_apart("solve", "week.txt", "-o", "week.txt", **options)
    assert (status, files()) == (2, {"week.txt": original})
    assert "week.txt: cannot be written: File too large" in err


@pytest.mark.parametrize(
    ("output", "message"), [("file/answers.txt", "file is a file"), ("file/", "is a file"), ("a.png", "print -o")]
)
def test_a_hopeless_output_is_refused_before_the_work(output, message):
    put("file", "")
    status, _, err = run("solve", "-", "--all", "--timeout", 2, "-o", output, stdin=ENDLESS)
    assert (status, message in err, "time limit" in err) == (2, True, False)


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anything")
def test_a_read_only_file_is_not_replaced():
    Path(put("week.txt", TRACKS)).chmod(0o444)
    status, _, err = run("solve", "week.txt", "-o", "week.txt")
    assert (status, "read-only" in err, files()) == (2, True, {"week.txt": TRACKS})


def test_a_folder_is_answered_file_by_file():
    put("in/1.txt", course(TRACKS))
    put("in/more/2.sav", LIGHT_UP_ID)
    put("in/3.txt", course(UNREADABLE))
    put("in/notes.txt", "Dear diary")
    assert run("solve", "in", "-o", "out").status == 2
    expected = {"1.txt": course(TRACKS_ANSWER), "more/2.txt": course(LIGHT_UP_ANSWER), "3.txt": course(UNREADABLE)}
    assert files("out") == expected


def test_sources_of_the_same_name_get_files_of_their_own():
    assert run("solve", put("a/p.txt", TRACKS), put("b/p.txt", LIGHT_UP), TRACKS_ID, "-o", "out/").status == 0
    answers = {"p.txt": TRACKS_ANSWER, "p-2.txt": LIGHT_UP_ANSWER, "puzzles.txt": TRACKS_ANSWER}
    assert files("out") == {name: course(answer) for name, answer in answers.items()}


def test_a_folder_takes_json_and_refused_puzzles():
    put("in/both.txt", course(TRACKS, LIGHT_UP))
    assert run("solve", "in", "--json", "-o", "out").status == 0
    assert run("convert", "in", "--to", "grid", "-o", "out").status == 2
    assert all(map(pytracks.check, pytracks.read("out/both.json")))
    assert run("count", "out/both.txt")[:2] == (2, "error\n1\n")


@pytest.mark.parametrize("output", ["loop", "loop/answers.txt", "loop/"])
def test_a_loop_of_links_is_refused(output):
    Path("loop").symlink_to("loop")
    status, _, err = run("solve", TRACKS_ID, "-o", output)
    assert (status, "cannot be written: Too many levels of symbolic links" in err) == (2, True)
