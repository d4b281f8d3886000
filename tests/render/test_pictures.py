from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor
from render_samples import AWKWARD_TITLES, LIGHT_UP, LIGHT_UP_BEGUN, TRACKS, TRACKS_BEGUN, TRACKS_SOLVED, png

from pytracks import Highlights
from pytracks import picture as svg
from pytracks.kinds import kind_of
from pytracks.kinds.tracks.figures import HALF_GAUGE
from pytracks.puzzles import MAX_SIDE, PIECE_SIDES, STEPS, LightUp, Tracks
from pytracks.render.picture import figures, palette
from pytracks.render.picture.drawing import draw

SVG = "{http://www.w3.org/2000/svg}"


def texts(document):
    return [element.text for element in ElementTree.fromstring(document).iter(SVG + "text")]


def colour_finder(puzzle):
    """The colour of the PNG at a point, given as a row and column that may be fractions."""
    picture, bounds = Image.open(BytesIO(png(puzzle))), draw(puzzle, kind_of(puzzle).artist).bounds
    cell = picture.width / bounds.width
    return lambda row, column: picture.getpixel(((column - bounds.left) * cell, (row - bounds.top) * cell))


def test_svg_shows_hints_and_ends_and_defines_each_figure_once():
    root = ElementTree.fromstring(svg(TRACKS_BEGUN))
    defined = ["#" + group.get("id") for group in root.iter(SVG + "g")]
    assert sorted(defined) == sorted({use.get("href") for use in root.iter(SVG + "use")})
    assert set(texts(svg(TRACKS_BEGUN))) == {"A", "B", "1", "2", "3", "4", "?"}


def test_two_pictures_on_one_page_never_give_one_name_to_different_figures():
    def definitions(puzzle):
        groups = ElementTree.fromstring(svg(puzzle)).iter(SVG + "g")
        return {(group.get("id"), ElementTree.tostring(group).strip()) for group in groups}

    both = definitions(TRACKS_SOLVED) | definitions(LIGHT_UP_BEGUN)
    assert len(dict(both)) == len(both)


def test_coordinates_come_with_highlights():
    assert "r3" not in texts(svg(LIGHT_UP))
    assert {"r3", "c5", "!"} <= set(texts(svg(LIGHT_UP, Highlights(errors=frozenset({(1, 1)})))))


def test_a_title_is_text_and_never_markup():
    assert "<b>&amp;" in texts(svg(LIGHT_UP, title="<b>&amp;"))


@pytest.mark.filterwarnings("ignore:the font has no")
@pytest.mark.parametrize("title", AWKWARD_TITLES.values(), ids=AWKWARD_TITLES)
def test_any_title_adds_height_but_no_width(title):
    plain, titled = (Image.open(BytesIO(png(TRACKS, title=text))) for text in ("", title))
    assert titled.width == plain.width
    assert titled.height > plain.height
    assert len(texts(svg(TRACKS, title=title).encode())) == len(texts(svg(TRACKS))) + 1


@pytest.mark.parametrize("piece", PIECE_SIDES)
def test_rails_reach_exactly_the_sides_that_a_piece_joins(piece):
    colour_at = colour_finder(Tracks((None,) * 3, (None,) * 3, ("╝__", "___", "___"), ("___", f"_{piece}_", "___")))
    for side, (down, across) in STEPS.items():
        for aside in (-HALF_GAUGE, HALF_GAUGE):
            colour = colour_at(2 + 0.47 * down + aside * across, 2 + 0.47 * across + aside * down)
            assert (colour == ImageColor.getrgb(palette.PENCIL)) == (side in PIECE_SIDES[piece])


def test_light_stops_at_a_wall():
    colour_at = colour_finder(LightUp(("__X_",), ("*___",)))
    expected = [palette.BULB, palette.BEAM, palette.INK, palette.PAPER]
    assert [colour_at(1, column) for column in range(1, 5)] == list(map(ImageColor.getrgb, expected))


def test_givens_differ_from_marks_in_black_and_white():
    colour_at = colour_finder(TRACKS_SOLVED)
    given, laid = colour_at(2.4, 4.4), colour_at(3.4, 4.4)
    assert sum(laid) - sum(given) > 60


def test_each_kind_of_highlight_has_its_own_outline():
    outlines = {(type(figure[0]), getattr(figure[0], "rounding", None)) for figure in figures.EMPHASES.values()}
    assert len(outlines) == 3


def test_edges_are_smooth():
    assert len(Image.open(BytesIO(png(TRACKS_SOLVED))).getcolors(10**6)) > 100


def test_the_largest_board_makes_a_picture_of_bounded_size():
    picture = Image.open(BytesIO(png(LightUp(("_" * (MAX_SIDE - 1) + "1",) * MAX_SIDE), title="Large")))
    assert 2000 < max(picture.size) <= 4096
