"""Reads booklets back with Poppler, which shares no code with the library that writes them."""

import re
import subprocess

import pytest
from PIL import Image
from render_samples import AWKWARD_TITLES, LIGHT_UP, LIGHT_UP_SOLVED, TRACKS, TRACKS_SOLVED, booklet, find_program

from pytracks.errors import InvalidPuzzle
from pytracks.puzzles import LightUp


def pages(pdf):
    text = subprocess.check_output([find_program("pdftotext"), "-layout", "-", "-"], input=pdf).decode()
    return text.split("\f")[:-1]


def numbers(pdf):
    """The numbers in the captions, page by page."""
    return [sorted(map(int, re.findall(r"(\d+) +(?:Tracks|Light Up),", page))) for page in pages(pdf)]


def square(side):
    return LightUp(("_" * side,) * side)


def test_answers_come_last_under_the_numbers_of_their_puzzles():
    pdf = booklet([TRACKS, LIGHT_UP, LIGHT_UP], [TRACKS_SOLVED, None, LIGHT_UP_SOLVED])
    front, back = pages(pdf)
    assert numbers(pdf) == [[1, 2, 3], [1, 3]]
    assert "Page 1" in front
    assert "Answers" in back
    assert "Page 2" in back


@pytest.mark.parametrize("answers", [[], [None]])
def test_without_answers_there_is_no_page_for_them(answers):
    assert len(pages(booklet([TRACKS], answers))) == 1


def test_only_the_rules_that_are_needed_are_printed():
    (page,) = pages(booklet([LIGHT_UP], []))
    assert "Put lights" in page
    assert "railway" not in page


def test_larger_puzzles_get_more_of_the_page():
    puzzles = [square(6)] * 6 + [square(10)] * 4 + [square(15)] * 2 + [square(60)] * 2
    assert list(map(len, numbers(booklet(puzzles, [])))) == [6, 4, 2, 1, 1]


def test_the_number_to_a_page_can_be_chosen():
    assert numbers(booklet([TRACKS] * 4, [], per_page=3)) == [[1, 2, 3], [4]]


@pytest.mark.parametrize(("paper", "size"), [("a4", (596, 842)), ("letter", (612, 792))])
def test_nothing_is_printed_near_the_edge_of_the_paper(paper, size, tmp_path):
    pdf = booklet([TRACKS, square(40), TRACKS], [], paper=paper, per_page=3, title=AWKWARD_TITLES["long"])
    subprocess.run(
        [find_program("pdftoppm"), "-r", "72", "-gray", "-singlefile", "-", tmp_path / "page"], input=pdf, check=True
    )
    with Image.open(tmp_path / "page.pgm") as page:
        assert page.size == size
        left, top, right, bottom = page.point(lambda grey: grey < 250).getbbox()
    assert min(left, top, size[0] - right, size[1] - bottom) > 36


@pytest.mark.filterwarnings("ignore:the font has no")
@pytest.mark.parametrize("title", AWKWARD_TITLES.values(), ids=AWKWARD_TITLES)
def test_any_title_gives_a_readable_file(title):
    assert numbers(booklet([TRACKS], [], title=title)) == [[1]]


def test_the_file_is_vector_graphics_and_the_same_every_time():
    pdf = booklet([TRACKS], [TRACKS_SOLVED])
    assert b"/Subtype /Image" not in pdf
    assert pdf == booklet([TRACKS], [TRACKS_SOLVED])


@pytest.mark.parametrize(
    ("puzzles", "answers", "options", "message"),
    [
        ([], [], {}, "at least one puzzle"),
        ([TRACKS], [None, None], {}, "2 answers for 1"),
        ([TRACKS], [], {"paper": "a3"}, "a4 or letter"),
        ([TRACKS], [], {"per_page": 0}, "from 1 to 48"),
    ],
)
def test_impossible_requests_are_refused(puzzles, answers, options, message):
    with pytest.raises(InvalidPuzzle, match=message):
        booklet(puzzles, answers, **options)
