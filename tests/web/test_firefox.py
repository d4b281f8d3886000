"""The main paths in Firefox, at whichever address the page has."""

import json

import pytest
from firefox import PATIENCE, firefox
from render.render_samples import find_program
from web_samples import IDS, LIGHT_UP, LIGHTS, TRACKS, TRACKS_ROUTE

import pytracks
from pytracks import Draft
from pytracks.web.codes import code_of


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    with firefox(find_program("firefox-esr"), tmp_path_factory.mktemp("firefox")) as visitor:
        yield visitor


def test_tracks_is_opened_hinted_walked_through_solved_and_kept(player, address):
    player.visit(address)
    player.keys("o")
    player.keys(IDS["tracks"])
    player.click("#open-form .primary")
    player.wait_for("h1", "Tracks 4×4")
    player.wait_for("#board[aria-busy=false]")
    player.keys("h")
    player.wait_for("#message", "A nudge")
    player.click("#explain")
    player.click(".steps .primary")
    player.wait_for(".story", "Step 1")
    player.driver.go_back()
    player.wait_for("#controls")
    assert player.board == pytracks.to_json(TRACKS)
    player.drag((2, 0), *TRACKS_ROUTE, (5, 2))
    player.wait_for("#message", "Solved!")
    player.driver.refresh()
    player.wait_for("#message", "Solved!")
    player.keys("u")
    assert player.board == pytracks.to_json(TRACKS)


def test_a_shared_light_up_is_played_by_finger_mended_and_shared_on(player, address):
    player.visit(f"{address}#board={code_of(LIGHT_UP)}")
    for place in [LIGHTS[0], LIGHTS[0], LIGHTS[1]]:
        player.drag(place, pointer="touch")
    assert player.board["marks"] == ["__+_", "*___", "____"]
    player.keys("c")
    player.wait_for("#message", "Something is wrong")
    player.click("#message .primary")
    player.wait_for("#message", "Went back 2 moves")
    player.click("#show-share")
    player.wait_for("#share-status", "Copied.")
    assert player.evaluate("() => document.querySelector('#address').value") == f"{address}#board={code_of(LIGHT_UP)}"


def test_a_track_is_drawn_completed_and_played_and_a_new_puzzle_is_set(player, address):
    player.visit(f"{address}#board={code_of(Draft.blank('tracks', 4, 4))}")
    player.click("#pen-answer")
    player.drag((2, 0), *TRACKS_ROUTE, (5, 2))
    player.wait_for("#message", "Many solutions")
    player.click("#complete")
    player.wait_for("#message:not([data-working])", "One solution")
    assert pytracks.solve(pytracks.from_json(player.board).puzzle().fresh()).rows == pytracks.solve(TRACKS).rows
    player.click("#to-play")
    player.wait_for("#hint")
    player.click("#show-new")
    player.click("#new-form .primary")
    player.wait_for("h1", "Tracks 8×8")
    assert pytracks.count(pytracks.from_json(player.board)) == 1


def test_a_walkthrough_file_is_stepped_through(player, tmp_path):
    pytracks.draw(pytracks.explain(LIGHT_UP), file := tmp_path / "steps.html")
    player.driver.navigate(file.as_uri())
    player.click(".steps .primary")
    player.wait_for(".story", "Step 1")
    assert player.evaluate("() => getComputedStyle(document.querySelector('.paper')).fill") == "rgb(255, 255, 255)"


@pytest.mark.site_only
def test_a_worker_of_the_site_is_interrupted(player, address):
    script = """const [slow, later, done] = arguments;
        import(new URL("site/lane.js", location.href).href).then(async ({Lane}) => {
            const [lane, stop] = [new Lane(), new AbortController()];
            await lane.ask(later, false);
            const first = [slow, later].map((request) => lane.ask(request, false, stop.signal));
            done(await Promise.race(first).finally(() => stop.abort()));
        });"""
    slow = {"ask": "new", "kind": "tracks", "width": 100, "height": 100, "tier": "expert"}
    later = {"ask": "check", "board": pytracks.to_json(LIGHT_UP)}
    player.visit(address)
    player.driver.timeout.script = PATIENCE
    assert player.driver.execute_async_script(script, [json.dumps(slow), json.dumps(later)], sandbox=None)["right"]
