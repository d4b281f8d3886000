"""Booklets from the command line."""

import re
import shutil
import subprocess

import pytest
from commands import LIGHT_UP, PYTRACKS, TRACKS, UNSOLVABLE, course, open_board, put, run

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")


def text_in(pdf):
    return subprocess.check_output(["pdftotext", "-layout", pdf, "-"]).decode()


def test_tiers_are_shown_unless_refused():
    put("set.txt", course(TRACKS, LIGHT_UP))
    assert run("print", "set.txt", "-o", "with.pdf") == (0, "", "2 puzzles: 2 solved\n")
    assert run("print", "set.txt", "-o", "without.pdf", "--no-tiers").status == 0
    assert [text_in(name).count("Easy") for name in ("with.pdf", "without.pdf")] == [2, 0]


def test_a_faulty_puzzle_is_reported_once_and_keeps_a_place():
    put("set.txt", course(open_board(3), UNSOLVABLE, TRACKS, TRACKS))
    status, _, err = run("print", "set.txt", "-o", "set.pdf", "--sections", "tier", "--sort", "score")
    assert (status, err.count("no solution")) == (1, 1)
    assert "warning: set.txt:2: more than one solution" in err
    assert "warning: the booklet repeats itself: puzzle 2 is puzzle 1\n" in err
    assert re.findall(r"· (.*?) +Page", text_in("set.pdf")) == ["Easy", "Not graded", "Answers"]


def test_without_prolog_a_booklet_only_lacks_its_tiers():
    command = [*PYTRACKS, "print", put("set.txt", TRACKS), "-o", "set.pdf", "--no-answers"]
    ran = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True)
    assert (ran.returncode, "tiers are not shown" in ran.stderr) == (0, True)
    assert "Tracks, 4×4" in text_in("set.pdf")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--sort", "score"], "it is for a booklet"),
        (["-o", "a.pdf", "--sections", "colour"], "expected one or more of kind, size, tier"),
        (["-o", "a.pdf", "--sort", "score", "--no-tiers"], "cannot go by tier or score"),
    ],
)
def test_an_order_that_cannot_be_had_is_refused(flags, message):
    status, _, err = run("print", put("set.txt", TRACKS), *flags)
    assert (status, message in err) == (2, True)
