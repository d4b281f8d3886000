import subprocess
import sys
from dataclasses import replace

import pytest
from render_samples import LIGHT_UP, LIGHT_UP_BEGUN, TRACKS, TRACKS_BEGUN, TRACKS_SOLVED, step, terminal

from pytracks import Highlights
from pytracks.puzzles import Fact, LightUp, Tracks
from pytracks.render.terminal.board import legend
from pytracks.render.terminal.screen import ANSI_STYLE, side_by_side

EACH_KIND = Highlights(frozenset({(3, 1), (0, 4)}), frozenset({(2, 4), (2, 0)}), frozenset({(1, 3)}))


def test_solved_track_is_continuous_and_leaves_the_frame():
    assert terminal(TRACKS_SOLVED).splitlines() == [
        "       1   2   1   4   1",
        "     ┌───────────────────┐",
        "r1   │     ┏━━━━━━━┓     │  3",
        "     │   · ┃ ·   · ║ ·   │",
        "r2  A╪════━┛       ║     │  3",
        "     │   ·   ·   · ║ ·   │",
        "r3   │             ┃     │  1",
        "     │   ·   ·   · ┃ ·   │",
        "r4   │             ┗━══╗ │  2",
        "     └─────────────────╫─┘",
        "                       B",
        "      c1  c2  c3  c4  c5",
    ]


def test_givens_marks_sides_and_highlights_all_differ_without_colour():
    assert terminal(TRACKS_BEGUN, EACH_KIND).splitlines() == [
        "       1   2   ?  !4!  1",
        "     ┌───────────────────┐",
        "r1   │ ■     ╎[+]        │  3",
        "     │   · ┃ ·   · ║ ·   │",
        "r2  A╪════━┛      (║)    │ (3)",
        "     │   ·   ·   · ║ ·   │",
        "r3   │!x!          ╬     │  ?",
        "     │   ·   ·╌╌╌·   ·   │",
        "r4   │      ━━━      ══╗ │  2",
        "     └─────────────────╫─┘",
        "                       B",
        "      c1  c2  c3  c4  c5",
    ]


def test_light_up_shows_lit_and_dark_cells():
    assert terminal(LIGHT_UP_BEGUN).splitlines() == [
        "   ┌───┬───┬───┬───┬───┐",
        "r1 │░░░│ ☼ │█1█│ • │   │",
        "   ├───┼───┼───┼───┼───┤",
        "r2 │   │░░░│   │   │ • │",
        "   ├───┼───┼───┼───┼───┤",
        "r3 │███│░░░│█2█│   │█0█│",
        "   ├───┼───┼───┼───┼───┤",
        "r4 │   │░•░│   │   │   │",
        "   └───┴───┴───┴───┴───┘",
        "    c1  c2  c3  c4  c5",
    ]


def test_ends_at_the_top_and_right_keep_clear_of_the_hints():
    assert terminal(Tracks((0, 1234, None), (1, 2), ("_║_", "_╚═"))).splitlines() == [
        "         1",
        "         2",
        "         3",
        "     0   4   ?",
        "         A",
        "   ┌─────╫─────┐",
        "r1 │     ║     │    1",
        "   │   · ║ ·   │",
        "r2 │     ╚═════╪B   2",
        "   └───────────┘",
        "    c1  c2  c3",
    ]


def test_a_large_board_takes_one_line_a_row_unless_sides_are_marked():
    wide = Tracks((1,) * 30, (30, 0), ("═" * 30, "_" * 30))
    assert len(terminal(wide).splitlines()) == 6
    assert "c25" in terminal(wide)
    assert "╎" in terminal(replace(wide, sides={Fact("east", 2, 7, False)}))


def test_colour_is_only_added_on_request_and_moves_nothing():
    plain, coloured = terminal(TRACKS_BEGUN, EACH_KIND), terminal(TRACKS_BEGUN, EACH_KIND, colour=True)
    assert "\x1b" not in plain + terminal(LIGHT_UP_BEGUN, EACH_KIND)
    assert coloured != plain
    assert ANSI_STYLE.sub("", coloured) == plain


@pytest.mark.parametrize("colour", [False, True])
def test_brackets_do_not_hide_whether_a_cell_is_lit(colour):
    board = LightUp(("__X_",), ("*___",))
    text = terminal(board, Highlights(premises=frozenset({(1, 2), (1, 4)})), colour=colour)
    assert text.count("(") == 2
    assert text.count("( )") == 1


@pytest.mark.parametrize(("puzzle", "places"), [(TRACKS, {(0, 0), (9, 1), (0, 9), (-1, 0)}), (LIGHT_UP, {(0, 1)})])
def test_places_that_the_board_lacks_are_ignored(puzzle, places):
    assert terminal(puzzle, Highlights(errors=frozenset(places))) == terminal(puzzle)


def test_a_side_highlights_both_its_cells_but_never_a_hint():
    deduction = step("", [("south", 1, 2, True)], [("east", 2, 0, True), ("column", 0, 3, 1)])
    assert Highlights.of(deduction) == Highlights(
        premises={(2, 1), (0, 3)}, conclusions={(1, 2), (2, 2)}, deduced=deduction.conclusions
    )


def test_the_legend_names_only_brackets_that_can_be_seen():
    cell = frozenset({(1, 1)})
    assert legend(EACH_KIND) == "! ! wrong   ( ) reason   [ ] conclusion"
    assert legend(Highlights(premises=cell, conclusions=cell)) == "[ ] conclusion"
    assert legend(Highlights()) == ""


def test_boards_stand_side_by_side_only_if_they_fit():
    boards = ["\x1b[1mab\x1b[0m\n光\nc", "de\nf"]
    assert side_by_side(boards, 8) == "\x1b[1mab\x1b[0m    de\n光    f\nc"
    assert side_by_side(boards, 7) == "\n\n".join(boards)


def test_terminal_boards_do_not_load_the_graphics_libraries():
    program = (
        "import sys; from pytracks.puzzles import LightUp; str(LightUp(['_']));"
        "print({'PIL', 'reportlab', 'pytracks.render.picture.drawing'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
