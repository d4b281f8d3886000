"""Slips and second thoughts: what they change, and what recovering from them gives away."""

import pytest
from playwright.sync_api import expect
from web_samples import IDS, LIGHT_UP, LIGHTS, PUZZLES, TEMPTING, TRACKS, TRACKS_ROUTE

import pytracks
from pytracks import Fact
from pytracks.render.picture import figures

# No numbers, so that only the track itself can break a rule.
FREE = pytracks.write(pytracks.Tracks([None] * 5, [None] * 5, ["═____", "_____", "_____", "_____", "____═"]), "json")


def stop_signs(player):
    player.settle()
    return player.places_of(figures.EMPHASES["error"])


@pytest.mark.parametrize("reloads", [False, True])
def test_going_back_never_stops_between_two_taps(opening, reloads):
    player = opening(IDS["lightup"], "phone")
    player.tap(*LIGHTS[0])
    if reloads:
        player.settle()
        player.reload()
    player.tap(*LIGHTS[0])
    player.tap(*LIGHTS[1])
    player.press("Right so far?")
    player.press("Go back until right")
    expect(player.page.locator("#message")).to_contain_text("Went back 2 moves")
    assert player.board == pytracks.to_json(LIGHT_UP)


@pytest.mark.parametrize(("kind", "right"), [("lightup", LIGHTS[0]), ("tracks", (3, 3))])
def test_asking_why_of_a_right_mark_rubs_out_only_the_wrong_one(opening, kind, right):
    player = opening(IDS[kind], "phone")
    player.tap(*right)
    kept = player.board
    player.tap(*TEMPTING[kind])
    player.press("Why?")
    player.tap(*right)
    player.press("Rub it out")
    assert player.board == kept


def test_a_wrong_side_is_blamed_and_rubbed_out_alone(opening):
    player = opening(IDS["tracks"])
    player.tap(3, 2)
    player.tap(3, 3)
    kept = player.board
    player.tap(3, 2.5, button="right")
    player.keys("h h h")
    expect(player.page.locator(".story h2")).to_have_text("A mistake")
    assert stop_signs(player) == [(3, 2.5)]
    player.press("Rub it out")
    assert player.board == kept


@pytest.mark.parametrize(("kind", "other"), [("lightup", (1, 1)), ("tracks", (4, 4))])
def test_why_says_that_a_wrong_mark_is_wrong_and_nothing_of_another(opening, kind, other):
    player = opening(IDS[kind])
    player.tap(*other)
    kept = player.board
    player.tap(*TEMPTING[kind])
    player.press("Why?")
    player.tap(*TEMPTING[kind])
    expect(player.page.locator(".sentence")).to_contain_text("is wrong")
    assert stop_signs(player) == [TEMPTING[kind]]
    player.press("Rub it out")
    assert player.board == kept


def test_tapping_a_side_twice_leaves_the_marks_beside_it(opening):
    marks = [Fact("track", 3, 3, False), Fact("east", 1, 2, True), Fact("track", 1, 3, True)]
    [start] = pytracks.parse(FREE)
    player = opening(pytracks.write(start.played(marks), "json"), "phone")
    before = player.board
    for side in [(3, 2.5), (3, 2.5), (1.5, 3), (1.5, 3)]:
        player.tap(*side)
    assert player.board == before | {"sides": [["south", 1, 3, False]]}


def test_track_that_clashes_erases_nothing_and_gets_a_stop_sign(opening):
    player = opening(FREE, "phone")
    player.drag((2, 1), (2, 5))
    player.drag((3, 1), (3, 5))
    laid = player.board["marks"]
    assert stop_signs(player) == []
    player.drag((2, 3), (3, 3))
    assert (player.board["marks"], stop_signs(player)) == (laid, [(2, 3), (3, 3)])
    player.press("Undo")

    player.drag((5, 3), (3, 3))
    assert (3, 3) in stop_signs(player)
    player.press("Undo")

    player.tap(4, 2)
    player.tap(4, 2)
    player.drag((4, 4), (4, 2))
    assert player.board["marks"][3][1] == "x"
    assert stop_signs(player)


@pytest.mark.server_only
@pytest.mark.parametrize("move_waits", [False, True])
def test_hints_that_fail_do_not_raise_the_level(opening, move_waits):
    player = opening(IDS["lightup"])
    with player.engine_away():
        player.tap(*LIGHTS[0]) if move_waits else player.keys("c")
        expect(player.page.locator("#connection")).not_to_be_empty()
        for _ in range(3):
            player.keys("h")
            expect(player.page.locator("#message")).to_contain_text("Thinking" if move_waits else "connection")
            player.page.wait_for_timeout(100)
    if not move_waits:
        player.keys("h")
    expect(player.page.locator("#message h2")).to_have_text("A nudge")


def test_undoing_a_restart_brings_back_the_time_and_the_hints(opening):
    player = opening(IDS["tracks"])
    player.keys("h")
    expect(player.page.locator("#message h2")).to_have_text("A nudge")
    player.drag(*TRACKS_ROUTE[:3])
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    player.drag(*TRACKS_ROUTE[2:])
    expect(player.page.locator("#message")).to_contain_text("with 1 hint")
    said = player.page.inner_text("#message")
    player.press("Restart")
    assert player.board == pytracks.to_json(TRACKS)
    player.press("Undo")
    expect(player.page.locator("#message")).to_have_text(said, use_inner_text=True)


def test_instant_error_marks_can_be_turned_off_for_good(opening):
    player = opening(IDS["lightup"], "phone")
    player.tap(1, 3)
    player.tap(1, 4)
    assert stop_signs(player)
    player.press("Settings")
    player.page.get_by_label("Mark broken rules at once").uncheck()
    for _ in range(2):
        assert (stop_signs(player), player.page.get_attribute("#message", "data-tone")) == ([], "quiet")
        player.reload()


def test_the_clock_can_be_hidden_and_only_unaided_first_solves_are_best_times(opening):
    player = opening()
    for kind, keys in [("lightup", ""), ("tracks", "h")]:
        player.paste(IDS[kind])
        player.page.wait_for_selector("h1 .tag")
        if keys:
            player.keys(keys)
            expect(player.page.locator("#message h2")).to_have_text("A nudge")
        [player.tap(*place) for place in LIGHTS] if kind == "lightup" else player.drag(*TRACKS_ROUTE)
        expect(player.page.locator("#message")).to_contain_text("Solved!")
    player.press("Settings")
    expect(player.page.locator("#times dt")).to_have_text([f"Light Up 4×3 {pytracks.grade(PUZZLES['lightup']).tier}"])
    expect(player.page.locator("#clock")).to_be_visible()
    player.page.get_by_label("Show the clock").uncheck()
    player.reload()
    expect(player.page.locator("#clock")).to_be_hidden()
    expect(player.page.locator("#message p")).to_have_text("With 1 hint.")
