"""The editor keeps a setter's design, and says what is amiss with it."""

import random
from itertools import pairwise, permutations

import pytest
from playwright.sync_api import expect
from web_samples import LIGHT_UP, TRACKS, ask, drafted, wait_for

import pytracks
from pytracks import Draft, Fact
from pytracks.puzzles import PIECE_SIDES, SIDES_PIECE, STEPS, filled_cells
from pytracks.render.picture import figures

SIDE = 4
ENDS = [
    end
    for line in range(1, SIDE + 1)
    for end in [
        ((0, line), (1, line)),
        ((SIDE + 1, line), (SIDE, line)),
        ((line, 0), (line, 1)),
        ((line, SIDE + 1), (line, SIDE)),
    ]
]
LOOSE = Draft.of(LIGHT_UP).edited([Fact("number", 3, 1, None)]).puzzle()


def route(first, last, chance):
    """A random way from outside the board at one end to outside it at the other."""
    while True:
        cells = [first[1]]
        while cells[-1] != last[1]:
            beside = [(cells[-1][0] + down, cells[-1][1] + across) for down, across in STEPS.values()]
            if not (free := [cell for cell in beside if min(cell) >= 1 and max(cell) <= SIDE and cell not in cells]):
                break
            cells.append(chance.choice(free))
        else:
            return [first[0], *cells, last[0]]


def pieces_along(path):
    def side(cell, other):
        return next(name for name, step in STEPS.items() if step == (other[0] - cell[0], other[1] - cell[1]))

    cells = zip(path, path[1:], path[2:], strict=False)
    return {cell: SIDES_PIECE[frozenset((side(cell, before), side(cell, after)))] for before, cell, after in cells}


def only_answer(board):
    [solved] = pytracks.solutions(pytracks.from_json(board).puzzle().fresh(), limit=2)
    return {(row, column): piece for row, column, piece in filled_cells(solved.rows) if piece in PIECE_SIDES}


def test_a_track_from_any_side_to_any_side_is_the_answer_of_what_complete_and_apply_make():
    chance, blank = random.Random(1), Draft.blank("tracks", SIDE, SIDE)
    for index, ends in enumerate(pair for pair in permutations(ENDS, 2) if pair[0][1] != pair[1][1]):
        path = route(*ends, chance)
        moves = [["east" if one[0] == other[0] else "south", *min(one, other), True] for one, other in pairwise(path)]
        if index % 2:  # The ends are drawn last.
            moves = moves[1:] + moves[:1]
        drawn = ask("edit", board=blank, moves=moves)["board"]
        assert {(r, c): piece for r, c, piece in filled_cells(pytracks.from_json(drawn).board.rows)} == pieces_along(
            path
        )
        if index % 3 == 0:
            assert only_answer(ask("complete", board=drawn, tier="easy")["board"]) == pieces_along(path)
        if index % 7 == 0:
            clues = [clue for offer in ask("analyze", board=drawn, patient=True)["repairs"] for clue in offer["clues"]]
            assert only_answer(ask("edit", board=drawn, clues=clues)["board"]) == pieces_along(path)


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_tracks_drawn_from_each_side_through_the_corners_keep_their_ends(blank, screen):
    setter, chance = blank("tracks", SIDE, SIDE, screen), random.Random(screen)
    setter.press("Answer")
    corners = [end for end in ENDS if set(end[1]) <= {1, SIDE}]
    for index, first in enumerate(corners[:4] if screen == "phone" else corners[4:]):
        path = route(first, chance.choice([end for end in corners if end[1] != first[1]]), chance)
        # A drag that starts on a number of the margin, as well as one that starts beside the board.
        beyond = tuple(
            outer + (outer - inner) * 0.7 * (outer in (0, SIDE + 1)) for outer, inner in zip(*first, strict=True)
        )
        on_number = first[0][0] == 0 or first[0][1] > SIDE
        setter.drag(beyond if on_number else path[0], *path[1:])
        wait_for(setter, "Many solutions")
        setter.page.get_by_role("button", name="Apply").click() if index % 2 else setter.press("Complete as")
        wait_for(setter, "One solution")
        assert only_answer(setter.board) == pieces_along(path)
        setter.keys("u u")
        wait_for(setter, "needs two ends")


def test_a_drawn_loop_is_blamed_on_itself(blank):
    setter = blank("tracks", 6, 6, "phone")
    setter.press("Answer")
    setter.drag((3, 3), (3, 4), (4, 4), (4, 3), (3, 3))
    wait_for(setter, "loop through")
    assert setter.places_of(figures.EMPHASES["error"]) == [(3, 3), (3, 4), (4, 3), (4, 4)]
    setter.press("Complete as")
    expect(setter.page.locator("#message")).to_contain_text("no solution. There is a stray loop through cells r3c3")


def test_apply_keeps_the_lights_of_the_answer(editing):
    setter = editing(pytracks.LightUp(["___", "_X_", "___"]))
    setter.press("Answer")
    for lights in ([(1, 2), (2, 1), (2, 3), (3, 2)], [(1, 2), (2, 1), (3, 3)]):
        for place in lights:
            setter.tap(*place)
        wait_for(setter, "Many solutions")
        drawn = setter.board["marks"]
        if len(lights) == 4:
            setter.page.get_by_role("button", name="Apply").click()
            wait_for(setter, "One solution")
            assert pytracks.check(drafted(setter)).solved
            setter.keys("u " * 5)
    # Other lights put the same number on the wall, so nothing can be offered for these.
    assert (setter.page.get_by_role("button", name="Apply").count(), setter.board["marks"]) == (0, drawn)


def test_clues_that_rule_out_the_answer_are_never_called_one_solution(editing):
    setter = editing(LIGHT_UP)
    setter.press("Answer")
    setter.tap(3, 4)
    wait_for(setter, "No solution with this answer")
    setter.page.get_by_role("button", name="Apply").first.click()
    wait_for(setter, "olution")
    assert setter.board["marks"][2][3] == "*"
    assert pytracks.check(drafted(setter)).right_so_far


def test_with_symmetry_twins_keep_their_own_numbers(blank):
    setter = blank("lightup", 4, 4, "phone")
    setter.press("Symmetry")
    for place, number in [((1, 2), 1), ((4, 3), 2)]:
        setter.tap(*place)
        setter.press(f"Wall with {number}")
    assert setter.board["givens"] == ["_1__", "____", "____", "__2_"]
    setter.press("Wall")
    assert setter.board["givens"] == ["_1__", "____", "____", "__X_"]
    setter.press("Erase")
    assert setter.board["givens"] == ["____"] * 4


def test_a_blank_board_is_completed_well_and_again_at_another_tier(blank):
    setter = blank("tracks", 7, 7)
    setter.keys("4")
    for tier in ("easy", "tricky", "easy"):
        setter.page.select_option("#complete-tier", tier)
        setter.press("Complete as")
        wait_for(setter, f"One solution{tier}")
        assert setter.board["column_hints"][0] == 4
        assert sum(setter.board["row_hints"]) >= 17
        setter.reload()


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_backspace_after_the_last_number_takes_back_that_number(editing, screen):
    puzzle = pytracks.Tracks([None] * 2, [None] * 2, ["═_", "_═"])
    setter = editing(puzzle, screen)
    setter.keys("1 2 2 1")
    setter.press("Erase") if setter.touch else setter.keys("Backspace")
    assert (setter.board["row_hints"], setter.board["givens"]) == ([2, None], ["═_", "_═"])


def test_pasted_rows_of_numbers_go_into_the_margins(blank):
    setter = blank("tracks", 4, 12)
    setter.paste_only("1\t12\t?\t2\n")
    setter.paste_only("0123")
    assert (setter.board["column_hints"], setter.board["row_hints"][:5]) == ([1, 12, None, 2], [0, 1, 2, 3, None])
    expect(setter.page.locator("#open")).to_be_hidden()
    setter.paste_only("1, " * 10)
    expect(setter.page.locator("#notice")).to_contain_text("last 2 numbers")
    setter.press("OK")
    setter.keys("u u")
    assert setter.board["row_hints"] == [None] * 12


@pytest.mark.server_only
def test_a_verdict_is_withdrawn_when_an_edit_cannot_be_checked(editing):
    setter = editing(TRACKS)
    wait_for(setter, "One solution")
    with setter.engine_away():
        setter.keys("4")
        expect(setter.page.locator("#message")).to_have_text("Your latest changes have not been checked yet…")
    wait_for(setter, "No solution")


@pytest.mark.parametrize(("puzzle", "flaw"), [(LOOSE, "many solutions"), (pytracks.LightUp(["4_"]), "no solution")])
def test_export_and_play_say_that_a_draft_has_not_one_solution(editing, puzzle, flaw):
    setter = editing(puzzle)
    setter.press("Export")
    expect(setter.page.locator("#export-status")).to_contain_text(flaw)
    setter.keys("Escape")
    with setter.changing_game():
        setter.press("Play")
    expect(setter.page.locator("#notice")).to_contain_text(flaw)


@pytest.mark.server_only
def test_one_answer_of_many_is_not_printed(editing):
    setter = editing(LOOSE)
    setter.press("Export")
    setter.page.select_option("#format", "pdf+answer")
    expect(setter.page.locator("#export-status")).to_contain_text("no one answer to print")
    expect(setter.page.locator("#download")).to_be_disabled()
