"""Hints, "why?", "am I right so far?" and the walkthrough, on the served page."""

import pytest
from browsing import SCREENS
from playwright.sync_api import expect
from web_samples import IDS, PUZZLES, TEMPTING, is_solved

import pytracks
from pytracks.render.picture import figures

on_each_screen = pytest.mark.parametrize("screen", SCREENS)
for_each_kind = pytest.mark.parametrize("kind", IDS)


def after_hint(puzzle):
    return puzzle.marked(fact for step in pytracks.hint(puzzle).steps for fact in step.conclusions)


@on_each_screen
@for_each_kind
def test_a_hint_nudges_names_shows_and_is_taken(opening, kind, screen):
    player, puzzle = opening(IDS[kind], screen), PUZZLES[kind]
    nudge, named, shown = (pytracks.hint(puzzle, level=level) for level in (1, 2, 3))
    cells = player.stamps(".floors, .contents")
    player.press("Hint")
    expect(player.page.locator("#message")).to_contain_text(nudge.text)
    assert sorted(player.places_of(figures.EMPHASES["focus"]) + player.places_of(figures.AREA_FLOOR)) == sorted(
        nudge.focus
    )
    player.press("More")
    expect(player.page.locator("#message h2")).to_contain_text(named.rule.replace("_", " "), ignore_case=True)
    assert player.stamps(".floors, .contents") == cells
    player.press("Show me")
    expect(player.page.locator(".sentence")).to_have_text(shown.steps[0].text)
    assert player.places_of(figures.EMPHASES["conclusion"])
    assert player.board == pytracks.to_json(puzzle)
    player.page.click("#take")
    assert player.board == pytracks.to_json(after_hint(puzzle))
    expect(player.page.locator("#hint")).to_have_text("Hint")


@on_each_screen
@for_each_kind
def test_the_keyboard_alone_takes_hints_to_the_end(opening, kind, screen):
    player, hints = opening(IDS[kind], screen), 0
    while not is_solved(player.board):
        player.keys("h h h")
        expect(player.page.locator("#take")).to_be_visible()
        player.keys("h")
        assert (hints := hints + 1) < 20
    expect(player.page.locator("#message")).to_contain_text(f"with {hints} hint")


@on_each_screen
@for_each_kind
def test_a_mistake_is_told_without_spoiling_and_can_be_gone_back_from(opening, kind, screen):
    right = after_hint(PUZZLES[kind]) if kind == "lightup" else PUZZLES[kind]
    player, message = opening(pytracks.write(right, "json"), screen), "#message"
    player.page.click("#check")
    expect(player.page.locator(message)).to_contain_text("Right so far")
    player.tap(*TEMPTING[kind])
    player.tap(*{"tracks": (3, 3), "lightup": (1, 4)}[kind])
    marks = player.board and player.stamps(".marks")
    player.keys("c")
    expect(player.page.locator(message)).to_contain_text("Something is wrong")
    assert player.stamps(".marks") == marks
    player.press("Go back until right")
    expect(player.page.locator(message)).to_contain_text("Went back 2 moves")
    assert player.board == pytracks.to_json(right)


@for_each_kind
def test_a_hint_shows_a_wrong_mark_and_rubs_it_out(opening, kind):
    player = opening(IDS[kind])
    player.tap(*TEMPTING[kind])
    player.keys("h h h")
    expect(player.page.locator(".story h2")).to_have_text("A mistake")
    assert player.places_of(figures.EMPHASES["error"]) == [TEMPTING[kind]]
    player.keys("End")
    player.press("Rub it out")
    assert player.board == pytracks.to_json(PUZZLES[kind])


@on_each_screen
@for_each_kind
def test_any_cell_can_be_asked_why(opening, kind, screen):
    player, sentence = opening(IDS[kind], screen), ".sentence"
    player.press("Why?")
    player.tap(3, 3)
    expect(player.page.locator(sentence)).to_be_visible()
    player.keys("End")
    assert player.page.inner_text(sentence) == pytracks.why(PUZZLES[kind], 3, 3).steps[-1].text
    player.press("Back to my board")
    assert player.board == pytracks.to_json(PUZZLES[kind])
    player.keys("← ← w")
    expect(player.page.locator(sentence)).to_be_visible()
    assert "row=3&column=2" in player.page.url


def test_a_reload_returns_to_the_step_of_a_walkthrough(opening):
    player, steps = opening(IDS["tracks"]), pytracks.explain(PUZZLES["tracks"]).steps
    cells = player.stamps(".floors, .contents")
    player.press("Walkthrough")
    expect(player.page.locator(".story")).to_be_visible()
    player.keys("→ → →")
    player.reload()
    expect(player.page.locator(".sentence")).to_have_text(steps[2].text)
    player.keys("Escape")
    assert player.stamps(".floors, .contents") == cells
    assert "step" not in player.page.url


@pytest.mark.parametrize(("screen", "kind", "scheme"), [("desktop", "tracks", "light"), ("phone", "lightup", "dark")])
def test_axe_finds_nothing_serious_in_play(opening, axe, screen, kind, scheme):
    player = opening(IDS[kind], screen, color_scheme=scheme)
    assert player.serious_findings() == []
    player.tap(*TEMPTING[kind])
    for keys, shown in [("c", "#message button"), ("h h", "#message .tag"), ("h", ".story"), ("Escape ?", "#help")]:
        player.keys(keys)
        expect(player.page.locator(shown).first).to_be_visible()
        assert player.serious_findings() == [], keys
    for name in ("New", "Open", "Share", "Export", "Settings"):
        player.keys("Escape")
        player.press(name)
        assert player.serious_findings() == [], name
