"""Playing in the browser: by mouse on a desktop, by finger on a phone, and by the keyboard alone on both."""

import base64
import json

import pytest
from browsing import SCREENS, serving
from playwright.sync_api import expect
from web_samples import IDS, LIGHT_UP, LIGHTS, PUZZLES, TRACKS, TRACKS_ROUTE, is_solved

import pytracks
from pytracks.render.picture import figures

on_each_screen = pytest.mark.parametrize("screen", SCREENS)


def message(player):
    return expect(player.page.locator("#message"))


@on_each_screen
def test_tracks_is_solved_by_one_drag_which_is_undone_as_one(opening, screen):
    player = opening(IDS["tracks"], screen)
    player.drag((2, 0), *TRACKS_ROUTE, (5, 2))
    message(player).to_contain_text("Solved!")
    assert is_solved(player.board)
    player.press("Undo")
    assert player.board == pytracks.to_json(TRACKS)
    player.press("Redo")
    assert is_solved(player.board)
    player.press("Restart")
    assert player.board == pytracks.to_json(TRACKS)
    player.press("Undo")
    assert is_solved(player.board)


def test_a_tap_straight_after_a_quick_drag_is_not_lost(opening):
    player = opening(IDS["tracks"], "phone")
    for _ in range(6):
        player.drag((2, 0), *TRACKS_ROUTE, (5, 2))
        player.settle()
        player.press("Restart")
        assert player.board == pytracks.to_json(TRACKS)


@on_each_screen
def test_light_up_is_solved_by_taps(opening, screen):
    player = opening(IDS["lightup"], screen)
    for place in [(1, 2), *LIGHTS]:  # The first is a wall.
        player.tap(*place)
    message(player).to_contain_text("Solved!")
    with player.changing_game():
        player.press("Another like it")
    another = pytracks.from_json(player.board)
    assert (another.kind, another.width, another.height) == ("lightup", 4, 3)


@on_each_screen
@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("tracks", "↓ ↓ Shift+→ Shift+↓ Shift+→ Shift+↓ Shift+←"),
        ("lightup", "→ → → Enter ← ← ↓ Space ↓ → Enter"),
    ],
)
def test_the_keyboard_alone_opens_and_solves(opening, screen, kind, keys):
    player = opening(screen=screen)
    player.keys("o")
    player.page.keyboard.type(IDS[kind])
    player.tab_to("Open this text")
    with player.changing_game():
        player.keys("Enter")
    player.keys(keys)
    message(player).to_contain_text("Solved!")
    assert player.page.inner_text("#announcement").startswith(("Row 4, column 2: bottom", "Row 3, column 2: light"))
    player.keys("u")
    assert not is_solved(player.board)
    player.keys("Control+y")
    assert is_solved(player.board)


def test_each_mark_of_tracks_by_mouse_and_by_keys(opening):
    player = opening(IDS["tracks"])
    player.tap(3, 3)
    player.tap(3, 4, button="right")
    player.tap(2, 3.5, button="right")
    player.tap(1.45, 2)  # On the side, and nearer to row 1, where the cursor goes.
    by_mouse = player.board
    assert by_mouse["marks"] == ["____", "_╝__", "__+x", "____"]
    assert by_mouse["sides"] == [["east", 2, 3, False]]
    player.press("Restart")
    player.settle()
    player.keys("Shift+↓ → Control+→ ↓ Enter → x")
    assert player.board == by_mouse
    player.keys("Delete")
    assert player.board["marks"][2] == "__+_"


def test_dragging_along_track_takes_it_up_and_so_does_turning_back(opening):
    player = opening(IDS["tracks"])
    player.drag((2, 2), (2, 4), (3, 4), (2, 4))
    assert (player.board["marks"][1], player.board["sides"]) == ("_══_", [])
    player.drag((2, 4), (2, 1))
    assert player.board == pytracks.to_json(TRACKS)


def test_a_finger_goes_round_the_marks_and_the_second_tool_paints(opening):
    player = opening(IDS["lightup"], "phone")
    seen = []
    for _ in range(3):
        player.tap(1, 1)
        seen.append(player.board["marks"][0][0])
    assert seen == ["*", "+", "_"]
    player.press("Dot")
    player.tap(1, 4)
    player.drag((2, 1), (2, 4))
    assert player.board["marks"] == ["___+", "+++_", "____"]


def test_finished_lines_and_broken_rules_show_at_once(opening):
    player = opening(IDS["tracks"])
    assert player.places_of(figures.FINISHED) == [(0, 1), (0, 4), (1, 0)]
    player.tap(-0.1, 4)
    assert [row[3] for row in player.board["marks"]] == ["x"] * 4
    player.tap(1, 2)
    message(player).to_contain_text("Row 1")
    assert player.places_of(figures.EMPHASES["error"]) == [(1, 0)]
    assert (1, 0) not in player.places_of(figures.FINISHED)


@on_each_screen
def test_a_new_puzzle_has_the_kind_size_and_tier_asked_for(opening, screen):
    player = opening(screen=screen)
    player.press("New")
    for choice in ("Light Up", "6", "Tricky"):
        player.page.get_by_role("radio", name=choice, exact=True).check()
    player.page.get_by_label("Rows").first.fill("7")
    with player.changing_game():
        player.page.locator("#new").get_by_role("button", name="Play").click()
    puzzle = pytracks.from_json(player.board)
    assert (puzzle.kind, puzzle.width, puzzle.height, pytracks.grade(puzzle).tier) == ("lightup", 6, 7, "tricky")


def test_a_file_is_gone_through_and_each_puzzle_keeps_its_marks(opening):
    text = pytracks.write(LIGHT_UP, "json") + '{"version": 1, "kind": "<b>"}\n' + pytracks.write(TRACKS, "json")
    name = "<img src=x onerror=alert(1)>.json"
    player = opening()
    with player.changing_game():
        player.page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": text.encode("utf-16")})
    assert player.page.inner_text("#subtitle") == name
    player.tap(1, 1)
    marked = player.board
    player.press("Next puzzle")
    message(player).to_contain_text('Line 2: found "<b>"')
    player.keys("PageDown")
    expect(player.page.locator("h1")).to_contain_text("Tracks 4×4")
    player.page.go_back()
    player.page.go_back()
    expect(player.page.locator("h1")).to_contain_text("Light Up")
    player.reload()
    assert player.board == marked


def test_text_that_is_no_puzzle_gets_a_message_and_is_left_to_mend(opening):
    player = opening()
    player.press("Open")
    player.page.fill("#pasted", "size 2x2\n_!\n__")
    player.press("Open this text")
    expect(player.page.locator("#open .status")).to_contain_text("'!'")
    assert player.page.input_value("#pasted") == "size 2x2\n_!\n__"


def test_a_link_can_be_pasted_straight_onto_the_page(visitor, address):
    player = visitor(permissions=["clipboard-read", "clipboard-write"])
    player.visit(address)
    player.page.evaluate("link => navigator.clipboard.writeText(link)", pytracks.write(LIGHT_UP, "puzzlink"))
    with player.changing_game():
        player.keys("Control+v")
    assert player.board == pytracks.to_json(LIGHT_UP)


def test_nothing_is_lost_on_reload_or_when_the_server_restarts(visitor, tmp_path):
    source = tmp_path / "two.json"
    source.write_text(pytracks.write(PUZZLES.values(), "json"), encoding="utf-8")
    player = visitor()
    with serving(source) as server:
        player.visit(server.address)
        player.drag(*TRACKS_ROUTE[:3])
        begun = player.board
        player.reload()
        assert player.board == begun
    player.drag(*TRACKS_ROUTE[2:])
    expect(player.page.locator("#connection")).to_contain_text("connection to pytracks is lost")
    assert player.stamps(".pending")
    with serving(port=server.address.rstrip("/").rpartition(":")[2]):
        message(player).to_contain_text("Solved!")
        expect(player.page.locator("#connection")).to_be_empty()
        player.reload()
        player.press("Undo")
        assert player.board == begun
    assert all("ERR_CONNECTION" in error for error in player.errors)
    player.errors.clear()


def test_a_browser_with_no_room_says_so_and_plays_on(opening):
    player = opening(IDS["lightup"])
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full'); }; }")
    for place in LIGHTS:
        player.tap(*place)
    message(player).to_contain_text("Solved!")
    expect(player.page.locator("#storage")).to_be_visible()


def test_exports_are_downloaded(opening, address, server):
    player = opening(IDS["lightup"])
    player.tap(1, 1)
    player.press("Export")

    def download(format):
        player.page.select_option("#format", format)
        with player.page.expect_download() as started:
            player.press("Download")
        return started.value.path().read_bytes()

    assert pytracks.parse(download("puzzlink").decode()) == [LIGHT_UP]
    if address == server.address:
        assert download("pdf").startswith(b"%PDF")
    player.page.check("#with-marks")
    assert json.loads(download("json"))["marks"][0] == "*___"
    assert download("png").startswith(base64.b64decode("iVBORw0K"))
    assert player.page.eval_on_selector("#preview", "picture => picture.decode().then(() => picture.naturalWidth)")


def test_the_chosen_theme_is_kept_and_nothing_is_fetched_from_elsewhere(visitor, address):
    player = visitor()
    requests = player.watch_requests()
    player.visit(address)
    player.press("Settings")
    player.press("Dark theme")
    player.reload()
    assert player.page.evaluate("getComputedStyle(document.documentElement).colorScheme").startswith("dark")
    # On the site, a slow question has a blob: address, which is in the page's own memory.
    assert [url for url in requests if not url.startswith((address, "blob:"))] == []
