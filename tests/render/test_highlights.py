"""A step's focus and area in every drawing, on the board as the step saw it."""

from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops
from render_samples import LIGHT_UP, TRACKS, png, step, terminal

import pytracks
from pytracks import Fact, Highlights, Hint, LightUp
from pytracks.render.terminal.board import legend

BLOCK = {(1, 2), (1, 3), (2, 2), (2, 3)}


def stamped_at(document):
    uses = ElementTree.fromstring(document).iter("{http://www.w3.org/2000/svg}use")
    return {(use.get("href"), float(use.get("y")) / 48, float(use.get("x")) / 48) for use in uses}


@pytest.mark.parametrize("puzzle", [TRACKS, LIGHT_UP], ids=lambda puzzle: puzzle.kind)
@pytest.mark.parametrize("part", ["focus", "area"])
def test_pictures_mark_exactly_those_cells(puzzle, part):
    highlights = Highlights.of(replace(step("Look."), **{part: tuple(BLOCK)}))
    added = stamped_at(pytracks.picture(puzzle, highlights)) - stamped_at(pytracks.picture(puzzle, coordinates=True))
    assert {(row, column) for _, row, column in added} == BLOCK
    plain, marked = (Image.open(BytesIO(png(puzzle, shown))) for shown in (Highlights(focus={(99, 99)}), highlights))
    left, top, right, bottom = ImageChops.difference(plain, marked).getbbox()
    assert round((right - left) / 64) == round((bottom - top) / 64) == 2


def test_the_terminal_brackets_the_focus_and_outlines_the_area():
    highlights = Highlights(premises={(1, 2)}, focus={(3, 1), (0, 1), *BLOCK}, area=BLOCK)
    assert terminal(TRACKS, highlights).splitlines()[:7] == [
        "      {1}  2   1   4   1",
        "     ┌────┅┅┅─┅┅┅────────┐",
        "r1   │   ┇( )    ┇       │  3",
        "     │   ·   ·   · ║ ·   │",
        "r2  A╪════       ┇ ║     │  3",
        "     │   ·┅┅┅·┅┅┅· ║ ·   │",
        "r3   │{ }                │  1",
    ]
    assert legend(highlights) == "( ) reason   { } look here   ┅┅┅ around the area"


def test_a_large_board_makes_room_for_an_outline():
    assert terminal(LightUp(["_" * 20] * 3), Highlights(area=BLOCK)).count("┇") == 4


def test_a_cell_called_dark_is_not_drawn_lit():
    lighting = step("Only this cell can light the dark one.", [("light", 4, 1, True)], [("light", 4, 5, False)])
    highlights = Highlights.of(lighting)
    assert "[☼]" in terminal(LIGHT_UP, highlights)
    assert "░" not in terminal(LIGHT_UP, highlights)
    added = stamped_at(pytracks.picture(LIGHT_UP, highlights)) - stamped_at(
        pytracks.picture(LIGHT_UP, coordinates=True)
    )
    assert {(row, column) for _, row, column in added} == {(4, 1), (4, 5)}


def test_a_hint_never_writes_over_the_wrong_mark_that_it_explains():
    because = step("No light here.", [("light", 1, 1, False), ("light", 2, 2, False)])
    highlights = Highlights.of(Hint("Wrong.", (because,), wrong=((1, 1),), focus=((3, 3),)))
    assert (highlights.deduced, highlights.focus) == ((Fact("light", 2, 2, False),), {(3, 3)})
    assert "!☼!" in terminal(LIGHT_UP.played([Fact("light", 1, 1, True)]), highlights)
