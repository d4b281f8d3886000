"""Reads booklets back with Poppler, which shares no code with the library that writes them."""

import re
import subprocess
import warnings
from dataclasses import replace

import pytest
from PIL import Image
from render_samples import AWKWARD_TITLES, LIGHT_UP, LIGHT_UP_SOLVED, TRACKS, TRACKS_SOLVED, booklet, find_program

import pytracks
from pytracks import Grade, InvalidPuzzle, LightUp, NotUnique, PuzzleWarning
from pytracks.puzzles.symmetry import images

pytestmark = pytest.mark.filterwarnings("ignore:the booklet repeats", "ignore:the cells of")


def pages(pdf):
    text = subprocess.check_output([find_program("pdftotext"), "-layout", "-", "-"], input=pdf).decode()
    return text.split("\f")[:-1]


def numbers(pdf):
    """The numbers in the captions, page by page."""
    return [sorted(map(int, re.findall(r"(\d+) +(?:[A-Z][a-z]+ +)?(?:Tracks|Light Up),", page))) for page in pages(pdf)]


def captions(pdf):
    """The tier and the size in each caption, in the order of their numbers, page by page."""
    found = (re.findall(r"(\d+) +([A-Z][a-z]+)? *(?:Tracks|Light Up), (\d+)", page) for page in pages(pdf))
    return [[f"{tier} {side}".strip() for _, tier, side in sorted(page, key=lambda c: int(c[0]))] for page in found]


def warnings_from(puzzles, answers=(), **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PuzzleWarning)
        booklet(puzzles, answers, **options)
    return [str(warning.message) for warning in caught]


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
    assert "A to B" not in page


def test_larger_puzzles_get_more_of_the_page():
    puzzles = [square(6)] * 6 + [square(12)] * 4 + [square(15)] * 2 + [square(60)] * 2
    assert list(map(len, numbers(booklet(puzzles, [])))) == [6, 4, 2, 1, 1]


def test_the_number_to_a_page_can_be_chosen():
    assert numbers(booklet([TRACKS] * 4, [], per_page=3)) == [[1, 2, 3], [4]]


SQUARES = [square(side) for side in (6, 3, 4, 5, 2)]
GRADES = [
    Grade("hard", (), score=50),
    Grade("easy", (), score=9),
    NotUnique(),
    Grade("hard", (), score=40),
    Grade("easy", (), score=12),
]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ({}, [["Hard 6", "Easy 3", "4", "Hard 5", "Easy 2"]]),
        ({"sort": "score"}, [["Easy 3", "Easy 2", "Hard 5", "Hard 6", "4"]]),
        ({"sort": "tier, size"}, [["Easy 2", "Easy 3", "Hard 5", "Hard 6", "4"]]),
        ({"sections": "tier"}, [["Easy 3", "Easy 2"], ["Hard 6", "Hard 5"], ["4"]]),
        ({"sections": ["tier"], "sort": ["score"]}, [["Easy 3", "Easy 2"], ["Hard 5", "Hard 6"], ["4"]]),
    ],
)
def test_puzzles_show_their_tiers_in_the_order_asked_for(order, expected):
    assert captions(booklet(SQUARES, [], grades=GRADES, per_page=6, **order)) == expected


def test_sections_have_headings_and_answers_follow_their_puzzles():
    pdf = booklet([TRACKS, square(3), LIGHT_UP], [TRACKS_SOLVED, None, LIGHT_UP_SOLVED], sections="kind,size")
    footers = [re.search(r"· (.*?) +Page", page)[1] for page in pages(pdf)]
    assert footers == ["Light Up, 3×3", "Light Up, 5×4", "Tracks, 5×4", "Answers"]
    assert numbers(pdf) == [[1], [2], [3], [2, 3]]
    assert re.search(r"2 +Light Up, 5×4 +3 +Tracks", pages(pdf)[-1])


def test_puzzles_are_graded_if_the_order_needs_it():
    puzzles = [next(pytracks.generate("lightup", 7, 7, difficulty=tier, seed=1)) for tier in ("tricky", "easy")]
    assert captions(booklet(puzzles, [], sort="score")) == [["Easy 7", "Tricky 7"]]


def test_a_repeat_is_named_even_if_it_is_turned():
    turned = next(images(TRACKS))
    assert warnings_from([TRACKS, LIGHT_UP]) == []
    assert warnings_from([TRACKS, LIGHT_UP, turned, LIGHT_UP_SOLVED]) == [
        "the booklet repeats itself: puzzle 3 is puzzle 1 turned or flipped, puzzle 4 is puzzle 2"
    ]


@pytest.mark.parametrize(
    "pair",
    [
        (
            TRACKS_SOLVED,
            replace(TRACKS, givens=("_╔___", *TRACKS.givens[1:]), marks=("__═╗x", *TRACKS_SOLVED.marks[1:])),
        ),
        (LIGHT_UP_SOLVED, replace(LIGHT_UP_SOLVED, givens=("__X__", *LIGHT_UP.givens[1:]))),
    ],
    ids=["tracks", "lightup"],
)
def test_an_old_answer_under_new_clues_is_a_repeat(pair):
    assert warnings_from([solved.fresh() for solved in pair], pair) == [
        "the booklet repeats itself: puzzle 2 has the answer of puzzle 1"
    ]


def test_cells_too_small_to_write_in_are_named():
    assert warnings_from([square(25), square(24)]) == []
    [crowded] = warnings_from([square(25), square(5), square(24)], per_page=6)
    assert re.fullmatch(r"the cells of puzzles 1, 3 are too small to write in \([23]\.\d mm.*fewer on a page", crowded)
    assert warnings_from([pytracks.solve(square(50))]) == []
    [huge] = warnings_from([square(50)])
    assert re.fullmatch(r"the cells of puzzle 1 are too small.*enlarge it in printing", huge)


PAPERS = {
    "a4": (596, 842),
    "letter": (612, 792),
    "A5": (420, 596),
    "148x210mm": (420, 596),
    "6x9in": (432, 648),
    '6" × 9"': (432, 648),
    "9in x 22,86 cm": (648, 648),
}


@pytest.mark.parametrize(("paper", "size"), PAPERS.items())
def test_nothing_is_printed_near_the_edge_of_the_paper(paper, size, tmp_path):
    pdf = booklet([TRACKS, square(40), TRACKS], [], paper=paper, per_page=3, title=AWKWARD_TITLES["long"])
    subprocess.run(
        [find_program("pdftoppm"), "-r", "72", "-gray", "-singlefile", "-", tmp_path / "page"], input=pdf, check=True
    )
    with Image.open(tmp_path / "page.pgm") as page:
        assert page.size == size
        left, top, right, bottom = page.point(lambda grey: grey < 250).getbbox()
    assert min(left, top, size[0] - right, size[1] - bottom) >= 36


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
        ([TRACKS, LIGHT_UP], [LIGHT_UP_SOLVED, TRACKS_SOLVED], {}, "answer 1 is not for puzzle 1"),
        ([TRACKS], [], {"grades": [None, None]}, "2 grades for 1"),
        ([TRACKS], [], {"sections": "score"}, "found 'score' for sections, expected one or more of kind, size, tier"),
        ([TRACKS], [], {"sort": ["size", "colour"]}, "found 'colour' for sort"),
        ([TRACKS], [], {"paper": "6x9"}, "with their unit, such as 6x9in"),
        ([TRACKS], [], {"paper": "6x9mm"}, "too small"),
        ([TRACKS], [], {"paper": "148x210in"}, "too large"),
        ([TRACKS], [], {"paper": "4x3.5in", "per_page": 48}, "do not fit"),
        ([TRACKS], [], {"ink": "grey"}, "colour or black"),
        ([TRACKS], [], {"title": "पहेली"}, "cannot set .* rightly.*DEVANAGARI VOWEL SIGN"),
        ([TRACKS], [], {"per_page": 0}, "from 1 to 48"),
    ],
)
def test_impossible_requests_are_refused(puzzles, answers, options, message):
    with pytest.raises(InvalidPuzzle, match=message):
        booklet(puzzles, answers, **options)
