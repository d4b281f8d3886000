"""Booklets from the command line."""

import re
import shutil
import subprocess
from pathlib import Path

import pymupdf_fonts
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


def test_without_prolog_a_booklet_only_lacks_its_tiers_and_rules():
    command = [*PYTRACKS, "print", put("set.txt", TRACKS), "-o", "set.pdf", "--no-answers"]
    ran = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True)
    assert (ran.returncode, "tiers are not shown" in ran.stderr) == (0, True)
    assert "the rules are not shown" in ran.stderr
    assert "Tracks, 4×4" in text_in("set.pdf")


@pytest.mark.parametrize("aim", ["book.toml", "own.ttf"])
def test_a_book_does_not_replace_its_matter_or_its_font(aim):
    put("book.toml", 'font = "own.ttf"')
    Path("own.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    before = Path(aim).read_bytes()
    Path("book.pdf").symlink_to(aim)
    status, _, err = run("print", put("set.txt", TRACKS), "--matter", "book.toml", "-o", "book.pdf")
    assert (status, "a file of their own" in err, Path(aim).read_bytes()) == (2, True, before)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--sort", "score"], "it is for a booklet"),
        (["-o", "a.pdf", "--paper", "6x9"], "such as 6x9in"),
        (["-o", "a.pdf", "--matter", "set.txt"], "set.txt: expected TOML"),
        (["-o", "a.pdf", "--width", "3in"], "--width does not apply"),
        (["-o", "a.svg", "--dpi", "300"], "--dpi does not apply"),
        (["--ink", "black"], "it is for pictures"),
        (["-o", "a.pdf", "--sections", "colour"], "expected one or more of kind, size, tier"),
        (["-o", "a.pdf", "--sort", "score", "--no-tiers"], "cannot go by tier or score"),
    ],
)
def test_a_design_that_cannot_be_had_is_refused(flags, message):
    status, _, err = run("print", put("set.txt", TRACKS), *flags)
    assert (status, message in err) == (2, True)
