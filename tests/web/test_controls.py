"""Controls stay where they are, act only on what can be seen, and fit on any screen."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from web_samples import IDS, TRACKS, TRACKS_ROUTE, wait_for

import pytracks
from pytracks.render.picture import figures

# Text and buttons that are clipped by what holds them or by the side of the window.
CUT_OFF = """() => {
    const screen = document.querySelector("dialog[open]") ?? document;
    const shown = [...screen.querySelectorAll("h1, h2, p, button, label")]
        .filter((part) => part.checkVisibility() && !part.matches(".unseen, #subtitle, #legend *"));
    return shown.filter((part) => {
        const [box, card] = [part.getBoundingClientRect(), part.closest(".card")?.getBoundingClientRect()];
        const spills = part.scrollWidth > part.clientWidth + 1 || (card && box.bottom > card.bottom + 1);
        // Beside the board, the longest sentences run on down a panel that scrolls.
        const scrolls = window.mayScroll || part.closest(innerWidth > innerHeight ? "dialog, .story" : "dialog");
        const below = !scrolls && box.bottom > innerHeight + 1;
        return spills || below || box.left < 0 || box.right > document.documentElement.clientWidth + 1;
    }).map((part) => part.outerHTML.slice(0, 150));
}"""


@pytest.fixture(scope="module")
def expert():
    return pytracks.write(pytracks.generate("lightup", 7, 7, difficulty="expert", seed=1), "json")


def walk_through(player):
    player.press("Walkthrough")
    expect(player.page.locator(".story")).to_be_visible()


def test_on_a_desktop_the_buttons_of_a_walkthrough_never_move(opening, expert):
    player = opening(expert)
    walk_through(player)
    places = "[...document.querySelectorAll('.stepping button')].map(e => e.getBoundingClientRect().y).join()"
    assert len(set(player.every_frame(places))) == 1


def test_a_double_tap_does_not_press_what_comes_up_under_it(opening):
    player = opening(IDS["tracks"], "phone")
    player.keys("h h h")
    take = player.page.locator("#take")
    x, y = player.middle(take)
    player.double_tap(take)
    assert player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('#helpers button')", [x, y])
    player.page.wait_for_timeout(500)
    assert player.board != pytracks.to_json(TRACKS)
    assert ("help" in player.page.url, player.page.get_attribute("#why", "aria-pressed")) == (False, "false")


def test_a_tap_outside_a_dialog_only_closes_it(opening):
    player = opening(IDS["tracks"], "phone")
    player.press("Share")
    player.page.touchscreen.tap(*player.middle(player.page.locator("#why")))
    expect(player.page.locator("#share")).to_be_hidden()
    assert player.page.get_attribute("#why", "aria-pressed") == "false"


def test_keys_do_not_reach_the_game_behind_a_walkthrough(opening):
    player = opening(f"{IDS['tracks']}\n{IDS['lightup']}")
    player.drag(*TRACKS_ROUTE[:3])
    board = player.board
    walk_through(player)
    player.keys("u Control+z PageDown →")
    expect(player.page.locator(".story h2")).to_contain_text("Step 1")
    assert (player.board, player.page.input_value("#number")) == (board, "1")


def test_back_returns_from_a_walkthrough_which_then_resumes(opening):
    player = opening(IDS["lightup"], "phone")
    player.paste(IDS["tracks"])
    cells, story = player.stamps(".floors, .contents"), player.page.locator(".story h2")
    walk_through(player)
    player.keys("→ →")
    for leave in (player.page.go_back, lambda: player.press("Back to my board")):
        leave()
        expect(story).to_be_hidden()
        assert player.stamps(".floors, .contents") == cells
        walk_through(player)
        expect(story).to_contain_text("Step 2")
    player.keys("Escape")
    player.page.wait_for_function("() => history.state === null && navigation.canGoForward")
    with player.changing_game():
        player.page.go_back()
    assert player.board["kind"] == "lightup"


@pytest.mark.server_only
@pytest.mark.parametrize(
    ("width", "height", "text"), [(320, 568, 16), (390, 664, 16), (844, 340, 16), (1366, 657, 16), (390, 664, 28)]
)
def test_nothing_is_cut_off(visitor, address, expert, width, height, text):
    player = visitor("phone", viewport={"width": width, "height": height})
    player.enlarge_text(text)
    player.visit(address)
    player.page.evaluate("large => { window.mayScroll = large; }", text > 16)

    def look(shown):
        expect(player.page.locator(shown).first).to_be_visible()
        assert player.page.evaluate(CUT_OFF) == [], shown

    player.paste(pytracks.write(pytracks.generate("tracks", 12, 12, difficulty="tricky", count=2, seed=1), "json"))
    look("h1 .tag")
    player.keys("h h")
    look("#message .tag")
    player.drag((6, 1), (6, 12), (7, 12), (7, 1))
    look("#message[data-tone=bad]")
    player.keys("c")
    look("#message .actions")
    with player.changing_game():
        player.press("Edit")
    player.keys("0 0")
    wait_for(player, "No solution")
    look(".repair")
    for name in ("New", "Open", "Share", "Export", "Settings", "Help"):
        player.press(name)
        look("dialog[open]")
        player.keys("Escape")
    player.paste(expert)
    walk_through(player)
    assert [part for frame in player.every_frame(f"({CUT_OFF})()") for part in frame] == []


def test_what_does_not_fit_the_card_is_behind_more_and_still_works(editing):
    broken = pytracks.Draft.of(TRACKS).edited([("column", 0, 3, 0), ("column", 0, 4, 2)]).puzzle()
    setter = editing(broken, "phone")
    wait_for(setter, "No solution")
    hidden = setter.page.locator("#message p[hidden]").last.text_content()
    setter.press("More…")
    expect(setter.page.locator("#notice p:visible").last).to_have_text(hidden)
    setter.page.locator("#notice").get_by_role("button", name="Apply").first.tap()
    wait_for(setter, "One solution")


def test_zooming_a_large_board_aims_at_the_step_and_lasts(opening):
    player = opening(pytracks.write(pytracks.generate("tracks", 25, 25, seed=1), "json"), "phone")
    walk_through(player)
    player.keys("→")
    for _ in range(4):
        player.page.get_by_role("button", name="Zoom in").click(force=True)
    for _ in range(8):
        window = player.page.locator("#board").bounding_box()
        assert player.pixel(1, 2)[0] - player.pixel(1, 1)[0] > 35
        points = [player.pixel(*place) for place in player.places_of(figures.EMPHASES["conclusion"])]
        assert any(0 < x - window["x"] < window["width"] and 0 < y - window["y"] < window["height"] for x, y in points)
        player.keys("→")


def test_the_key_beside_the_board_keeps_every_entry_within_reach(opening):
    player = opening(IDS["tracks"])
    for entries in (["A cross on a side", "A tick", "A stop sign"], ["A cross on a side", "A ring", "A diamond"]):
        for name in entries:
            entry = player.page.locator("#legend li:visible", has_text=name)
            entry.scroll_into_view_if_needed()
            expect(entry).to_be_in_viewport(ratio=0.9)
        if "A tick" in entries:
            walk_through(player)


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_cells_name_lights_up_its_cell_and_is_explained(opening, screen):
    player = opening(IDS["lightup"], screen)
    player.press("Why?")
    player.tap(3, 3)
    name = player.page.locator(".sentence .cell-name").first
    row, column = map(int, name.evaluate("e => e.textContent.match(/\\d+/g)"))
    name.tap() if player.touch else name.hover()
    assert player.middle(player.page.locator(".spotlight")) == pytest.approx(player.pixel(row, column), abs=2)
    player.keys("?")
    expect(player.page.locator("#help")).to_contain_text("“r3c5” is the cell in row 3")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_white_cells_stay_white_in_a_browser_without_light_dark(visitor, tmp_path, scheme):
    """Such a browser drops the function as it would one with any other unknown name."""
    pytracks.draw(pytracks.explain(*pytracks.parse(IDS["lightup"])), file := tmp_path / "steps.html")
    file.write_text(file.read_text(encoding="utf-8").replace("light-dark(", "unknown("), encoding="utf-8")
    reader = visitor(color_scheme=scheme)
    reader.page.goto(file.as_uri())
    reader.page.wait_for_selector(".sentence")
    screen = Image.open(BytesIO(reader.page.screenshot())).convert("L")
    cell, wall = (screen.getpixel(tuple(reader.pixel(*place))) for place in [(1, 1), (2, 4)])
    assert cell - wall > 60
    assert (cell > 240) == (scheme == "light")
