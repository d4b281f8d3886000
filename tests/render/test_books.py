"""What a printer and a publisher ask of a book. Poppler reads the files back."""

import base64
import os
import re
import subprocess
import sys
import zlib
from io import BytesIO

import pymupdf_fonts
import pytest
from PIL import Image, ImageChops
from render_samples import LIGHT_UP, LIGHT_UP_SOLVED, TRACKS, TRACKS_SOLVED, booklet, drawn, find_program

import pytracks
from pytracks import InvalidPuzzle, LightUp, PuzzleWarning, ReadError

pytestmark = pytest.mark.filterwarnings("ignore:the booklet repeats", "ignore:the cells of")

MILLIMETRE = 72 / 25.4
MATTER = {
    "title": "Off the Rails",
    "subtitle": "Volume one",
    "author": "The Puzzle Desk",
    "imprint": "First edition\nAll rights reserved",
    "introduction": "Use a pencil.\n\nTake your time.",
    "captions": ["Monday", "Tuesday", "Wednesday"],
}


def poppler(program, pdf, *options):
    output = ["-"] * (program == "pdftotext")
    return subprocess.check_output([find_program(program), *map(str, options), "-", *output], input=pdf)


def texts(pdf):
    return poppler("pdftotext", pdf, "-layout").decode().split("\f")[:-1]


def images(pdf):
    """At one pixel to the point."""
    return [
        Image.open(BytesIO(b"P6\n" + page))
        for page in re.split(rb"P6\n(?=\d+ \d+\n)", poppler("pdftoppm", pdf, "-r", 72))[1:]
    ]


def words(pdf):
    """For each page, each word with its left and its top."""
    pages = poppler("pdftotext", pdf, "-bbox").decode().split("<page")[1:]
    found = (re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)".*>(.*)</word>', page) for page in pages)
    return [[(word, float(x), float(y)) for x, y, word in page] for page in found]


def drawing_commands(pdf):
    streams = re.findall(rb"stream\r?\n([!-uz\s]+~>)\s*endstream", pdf)
    return b"\n".join(zlib.decompress(base64.a85decode(stream, adobe=True)) for stream in streams).decode("latin-1")


def has_colour(image):
    return ImageChops.difference(image.convert("RGB"), image.convert("L").convert("RGB")).getbbox() is not None


def book(matter=MATTER, **options):
    puzzles, answers = [TRACKS, LIGHT_UP] * 4, [TRACKS_SOLVED, LIGHT_UP_SOLVED] * 4
    return booklet(puzzles, answers, matter=matter, **{"paper": "6x9in", "sections": "kind", **options})


@pytest.fixture(scope="module")
def black():
    with pytest.warns(PuzzleWarning, match="repeats"):
        return book(ink="black")


def test_every_font_is_embedded(black):
    for pdf in (black, booklet([TRACKS], [], title="Свет ═╗")):
        fonts = poppler("pdffonts", pdf).decode().splitlines()[2:]
        assert fonts and all(font.split()[-5] == "yes" for font in fonts)


def test_the_file_is_the_same_on_a_computer_with_no_fonts(tmp_path):
    title, nowhere = "Puzzles Свет חידות ألغاز", dict.fromkeys(("XDG_DATA_DIRS", "XDG_DATA_HOME"), str(tmp_path))
    for format in ("pdf", "png"):
        command = [sys.executable, "-m", "pytracks", "print", "2x2:d", "--title", title, "-o", f"{tmp_path}/a.{format}"]
        flags = ["--no-answers", "--no-tiers"] * (format == "pdf")
        assert subprocess.run([*command, *flags], env=os.environ | nowhere, capture_output=True).stderr == b""
        assert (tmp_path / f"a.{format}").read_bytes() == drawn(LightUp(("__", "__")), format, title=title)


def test_black_ink_is_only_black_and_greys(black):
    assert not any(map(has_colour, images(black)))
    assert not re.search(r"\d (rg|RG|k|K)\b", drawing_commands(black))
    assert any(map(has_colour, images(book())))


def test_black_is_one_ink_in_a_colour_file_too():
    commands = drawing_commands(booklet([TRACKS, LIGHT_UP], []))
    assert re.search(r"\b0 g\b", commands) and not re.search(r"\d (rg|RG)\b", commands)


def test_no_line_is_too_thin_and_no_type_too_small_to_print(black):
    commands = drawing_commands(black)
    assert min(map(float, re.findall(r"([\d.]+) w\b", commands))) >= 0.75
    assert min(map(float, re.findall(r"([\d.]+) Tf\b", commands))) >= 7
    assert not re.search(rb"/(ca|CA) ", black)


@pytest.mark.parametrize(
    ("matter", "paper", "gutter", "margin", "first_on_left"),
    [
        (MATTER, "6x9in", 20, 13, True),
        (None, "a5", 20, 13, True),
        (dict.fromkeys(MATTER, "Wide " * 300) | {"captions": []}, "5x8in", 20, 13, True),
        (MATTER | {"gutter": "1in", "margin": "10 mm", "binding": "right"}, "a4", 25.4, 10, False),
    ],
    ids=["book", "handout", "long", "bound on the right"],
)
def test_nothing_lies_in_the_gutter_which_changes_sides(matter, paper, gutter, margin, first_on_left):
    for number, page in enumerate(images(book(matter, paper=paper)), 1):
        if box := page.convert("L").point(lambda grey: grey < 250).getbbox():
            left, top, right, bottom = box[0], box[1], page.width - box[2], page.height - box[3]
            inner, outer = (left, right) if (number % 2 == 1) == first_on_left else (right, left)
            assert inner > gutter * MILLIMETRE - 2, number
            assert min(outer, top, bottom) > margin * MILLIMETRE - 2, number


def with_corners(side):
    return LightUp(("0" + "_" * (side - 2) + "0", *["_" * side] * (side - 1)))


@pytest.mark.parametrize("options", [{}, {"matter": {}}, {"paper": "6x9in"}, {"per_page": 4}, {"sections": "size"}])
def test_a_size_has_one_scale_and_a_row_has_one_top(options):
    sides = [7, 7, 7, 12, 7, 9, 9, 7, 7, 7, 7, 7, 12, 12, 9, 7, 20, 7]
    pages = words(booklet(map(with_corners, sides), [], **options))
    start = max((index + 1 for index, page in enumerate(pages) if "How" in str(page)), default=0)
    corners = [sorted((round(y / 12), x) for word, x, y in page if word == "0") for page in pages[start:]]
    spans = [
        round(right - left, 1) for page in corners for (_, left), (_, right) in zip(page[::2], page[1::2], strict=True)
    ]
    in_order = sorted(sides) if "sections" in options else sides
    assert len(set(zip(in_order, spans, strict=True))) == len(set(sides))


def test_frames_line_up_wherever_a_track_ends():
    puzzles = list(pytracks.generate("tracks", 6, 6, ends="any", count=12, seed=1))
    pages = images(booklet(puzzles, [], matter={}, per_page=4, ink="black"))[-4:-1]

    def frames(page):
        """The rows of pixels that hold long black lines."""
        black = page.convert("L").point(lambda grey: 255 * (grey < 130)).resize((1, page.height), Image.Resampling.BOX)
        return [y for y in range(page.height) if black.getpixel((0, y)) > 110]

    assert len(frames(pages[0])) >= 5
    assert frames(pages[0]) == frames(pages[1]) == frames(pages[2])


def test_a_book_has_its_front_matter_and_true_contents(black):
    pages = texts(black)
    assert pages[0].split()[:5] == ["Off", "the", "Rails", "Volume", "one"] and "The Puzzle Desk" in pages[0]
    assert pages[1].split("\n")[:2] == ["First edition", "All rights reserved"]
    entries = re.findall(r"^ *([A-Z][A-Za-z: ]+?) +(?:\d+–\d+ +)?[. ]+ (\d+)$", pages[2], re.MULTILINE)
    parts = ["Introduction", "How to play: Light Up", "How to play: Tracks", "Light Up", "Tracks", "Answers"]
    assert [heading for heading, _ in entries] == parts
    for heading, number in entries:
        page = pages[int(number) - 1]
        assert page.strip().startswith(heading) and number in page.strip().splitlines()[-1].split()
    assert len(pages) % 2 == 0 and int(dict(entries)["Answers"]) % 2 == int(dict(entries)["Light Up"]) % 2 == 1


def test_captions_come_in_turn_or_by_number(black):
    captions = re.findall(r"(\d) +(\w+day)", "".join(texts(black)))
    assert captions == [(str(number), MATTER["captions"][(number - 1) % 3]) for number in range(1, 9)]
    assert re.findall(r"(\d) +Birthday", "".join(texts(book({"captions": {"6": "Birthday"}})))) == ["6"]
    with pytest.warns(PuzzleWarning, match="too long for its board"):
        book({"captions": "Wide " * 30})


EXAMPLE = "4x3:a1eB2c"


def flowing(pdf):
    return " ".join(poppler("pdftotext", pdf, "-raw").decode().split())


def test_the_rules_and_the_example_are_the_engines():
    text = flowing(booklet([LIGHT_UP], [], matter={"lightup": {"example": EXAMPLE}}))
    steps = pytracks.explain(*pytracks.parse(EXAMPLE)).steps
    assert all(sentence in text for sentence in (*pytracks.rules("lightup").game, *(step.text for step in steps)))


def test_a_whole_book_can_be_translated():
    steps = [f"Шаг {number}." for number, _ in enumerate(pytracks.explain(*pytracks.parse(EXAMPLE)).steps)]
    names = ["contents", "how_to_play", "step_by_step", "puzzle", "answer", "answers", "easy"]
    about = {"name": "Фонари", "rules": "Раз.\nДва.", "example": EXAMPLE, "steps": steps, "key": ["Знак."] * 4}
    matter = {"words": dict.fromkeys(names, "Слово"), "lightup": about}
    text = flowing(
        booklet([LIGHT_UP], [LIGHT_UP_SOLVED], matter=matter, sections="tier", grades=[pytracks.Grade("easy", ())])
    )
    assert steps[-1] in text and "Два." in text
    assert not re.search("[a-zA-Z]{2}", text)


def test_hebrew_and_arabic_are_set_from_the_right():
    [first, *_] = words(booklet([TRACKS], [], title="אב גדה (2)"))
    title = [word for word, _, _ in sorted(first[:3], key=lambda word: word[1])]
    assert title == ["(2)", "הדג", "בא"]
    [(joined, _, _), *_], *_ = words(booklet([TRACKS], [], title="ببب"))
    assert (
        joined == "\N{ARABIC LETTER BEH FINAL FORM}\N{ARABIC LETTER BEH MEDIAL FORM}\N{ARABIC LETTER BEH INITIAL FORM}"
    )


def test_a_picture_sets_hebrew_from_the_right():
    def halves(title):
        picture = Image.open(BytesIO(drawn(LIGHT_UP, "png", title=title))).convert("L")
        heading = ImageChops.invert(picture.crop((0, 0, picture.width, 55)))
        left, _, right, _ = heading.getbbox()
        return [heading.crop((x, 0, x + 8, 55)).getbbox()[3] for x in (left, right - 8)]

    left, right = halves("ןיייי")  # Only the first letter goes below the line.
    assert right > left + 5


def test_a_setters_own_font_is_used_and_letters_that_no_font_has_are_named(tmp_path):
    (tmp_path / "own.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    (tmp_path / "book.toml").write_text('font = "own.ttf"\ntitle = "線路"', encoding="utf-8")
    with pytest.warns(PuzzleWarning, match="the font has no '線路'"):
        assert b"Ubuntu" in poppler("pdffonts", booklet([TRACKS], [], matter=tmp_path / "book.toml"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_matter_file_is_read_as_editors_save_it(encoding, tmp_path):
    (tmp_path / "book.toml").write_bytes('title = "Rätsel"\r\nimprint = """\r\nOne\r\nTwo"""\r\n'.encode(encoding))
    assert booklet([TRACKS], [], matter=tmp_path / "book.toml") == booklet(
        [TRACKS], [], matter={"title": "Rätsel", "imprint": "One\nTwo"}
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\n\ntitle = Rails", r"book.toml: expected TOML.*line 3"),
        (b'\ntitle = "R\xe4tsel"', "book.toml:2: expected UTF-8"),
        (b'titel = "Rails"', "book.toml: found the key 'titel', expected one of title, "),
        (b'[words]\ntitle = "Rails"', r"the key 'title' under \[words\]"),
        (b"title = [1]", "for title, expected text"),
        (b"tracks = 1", r"expected a table under the heading \[tracks\]"),
        (b"gutter = 20", "found 20 for the gutter, expected a number and one of mm"),
        (b'binding = "top"', 'expected "left" or "right"'),
        (b'[captions]\nfirst = "Monday"', "expected the number of a puzzle"),
        (b'font = "book.toml"', "expected a TrueType font"),
        (b'font = "missing.ttf"', "missing.ttf: cannot be read"),
        (b'[lightup]\nsteps = ["One."]', "needs lightup.example"),
        (b'[lightup]\nexample = "2x2:d"', "more than one solution"),
        (b'[lightup]\nexample = "a board"', "lightup.example cannot be used"),
        (b'[lightup]\nexample = "4x3:a1eB2c"\nsteps = ["One."]', r"found 1 texts for lightup.steps.*:\n  The 2 "),
    ],
)
def test_a_faulty_matter_file_is_refused(content, message, tmp_path):
    (tmp_path / "book.toml").write_bytes(content)
    with pytest.raises((ReadError, InvalidPuzzle), match=message):
        booklet([LIGHT_UP], [], matter=tmp_path / "book.toml")


@pytest.mark.parametrize(
    ("options", "pixels", "dpi"),
    [
        ({"width": 1001}, 1001, 300),
        ({"width": "333 px", "dpi": 72}, 333, 72),
        ({"width": "3in"}, 900, 300),
        ({"width": "127mm", "dpi": 600}, 3000, 600),
        ({"dpi": 200}, 540, 200),
    ],
)
def test_a_png_has_the_size_and_resolution_asked_for(options, pixels, dpi):
    picture = Image.open(BytesIO(drawn(LIGHT_UP, "png", **options)))
    assert (picture.width, round(picture.info["dpi"][0])) == (pixels, dpi)


@pytest.mark.parametrize("options", [{"width": "wide"}, {"width": 0}, {"width": "99in"}, {"dpi": 0}])
def test_an_impossible_size_is_refused(options):
    with pytest.raises(InvalidPuzzle):
        drawn(LIGHT_UP, "png", **options)


@pytest.mark.parametrize("board", [TRACKS_SOLVED, LIGHT_UP_SOLVED], ids=["tracks", "lightup"])
def test_pictures_in_black_ink_have_no_colour_and_no_thin_line(board):
    marks = pytracks.Highlights(errors={(1, 1)}, premises={(1, 2)}, conclusions={(2, 2)}, area={(3, 3)})
    assert Image.open(BytesIO(drawn(board, "png", ink="black", highlights=marks))).mode == "L"
    svg = drawn(board, "svg", ink="black", width="1.5in", highlights=marks).decode()
    assert all(len({red, green, blue}) == 1 for red, green, blue in re.findall('"#(..)(..)(..)"', svg))
    points_to_a_unit = 108 / float(re.search(r'width="108.00pt".*viewBox="\S+ \S+ (\S+)', svg)[1])
    assert min(map(float, re.findall(r'stroke-width="([\d.]+)"', svg))) * points_to_a_unit > 0.745
