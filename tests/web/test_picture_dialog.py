"""From a screenshot or a photo, through the dialog that compares it with its reading, to a game."""

import random
from base64 import b64encode
from dataclasses import replace

import pytest
from hosting import hosting
from picture_maker import wear
from picture_samples import LIGHT_UP, TRACKS, drawn, side_by_side
from PIL import Image
from playwright.sync_api import expect

import pytracks
from pytracks.web.answers import answer


@pytest.fixture
def saved(tmp_path):
    def save(image, name="shot.png"):
        image.save(tmp_path / name)
        return tmp_path / name

    return save


def play(player):
    with player.changing_game():
        player.press("Play this")
    return pytracks.from_json(player.board)


def paste_picture(player, path):
    script = """content => {
        const clipboardData = new DataTransfer();
        const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
        clipboardData.items.add(new File([bytes], "image.png", {type: "image/png"}));
        document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }"""
    player.page.evaluate(script, b64encode(path.read_bytes()).decode())


@pytest.mark.parametrize("game", [LIGHT_UP, TRACKS], ids=["lightup", "tracks"])
def test_a_screenshot_of_a_half_played_game_leads_to_a_hint(opening, saved, tmp_path, game):
    opening(pytracks.write(game, "json")).page.screenshot(path=tmp_path / "shot.png")
    player = opening()
    paste_picture(player, tmp_path / "shot.png")
    expect(player.page.locator("#reading-verdict")).to_have_text("This board has one solution.")
    assert play(player) == game
    player.press("Hint")
    expect(player.page.locator("#message")).to_contain_text(pytracks.hint(game, level=1).text)


def test_a_photo_from_the_camera_is_read_on_a_phone(opening, saved, axe):
    player = opening(screen="phone")
    player.press("Open")
    with player.page.expect_file_chooser() as camera:
        player.press("Take a photo")
    camera.value.set_files(saved(wear.as_photo(random.Random(1), drawn(TRACKS.fresh(), 130)), "photo.jpg"))
    expect(player.page.locator("#reading img")).to_be_visible()
    assert player.serious_findings() == []
    assert play(player) == TRACKS.fresh()


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_tap_corrects_a_cell_and_can_be_taken_back(opening, saved, screen):
    misprint = replace(LIGHT_UP, givens=("__31___", *LIGHT_UP.givens[1:]))
    player = opening(screen=screen)
    player.drop(saved(drawn(misprint)))
    verdict, cell = player.page.locator("#reading-verdict"), player.page.get_by_label("Row 1, column 3:")
    expect(verdict).to_contain_text("has no solution as it was read")
    expect(player.page.locator("#reading .drawing .doubtful").first).to_be_visible()
    cell.tap() if player.touch else cell.click()
    expect(cell).not_to_have_accessible_name("Row 1, column 3: 3")
    player.page.get_by_role("radio", name="4", exact=True).check()
    expect(verdict).to_have_text("This board has no solution.")
    player.page.get_by_role("radio", name="0", exact=True).check()
    expect(verdict).to_have_text("This board has one solution.")
    assert play(player) == LIGHT_UP


def test_a_number_is_corrected_by_keyboard_and_a_fault_is_still_told(opening, saved):
    player = opening()
    player.drop(saved(drawn(TRACKS)))
    player.page.get_by_label("Row 1, column 1:").focus()
    player.keys("↑ → Enter")
    expect(player.page.locator("#reading-verdict")).to_have_text("This board has no solution.")
    board = play(player)
    assert [column for column in range(11) if board.column_hints[column] != TRACKS.column_hints[column]] == [1]
    expect(player.page.locator("#notice")).to_contain_text("may be misread")


def test_the_board_that_is_chosen_among_several_is_played(opening, saved):
    player = opening()
    player.drop(saved(side_by_side([drawn(TRACKS), drawn(LIGHT_UP)], across=2)))
    player.page.get_by_role("radio", name="Board 2").check()
    assert play(player) == LIGHT_UP


def test_a_picture_of_nothing_is_refused_and_closing_the_dialog_opens_nothing(opening, saved):
    player = opening()
    before = player.page.url
    player.drop(saved(Image.new("RGB", (300, 200), "white")))
    expect(player.page.locator("#open .status")).to_contain_text("Found no Tracks or Light Up board")
    (damaged := saved(drawn(TRACKS))).write_bytes(b"\x89PNG")
    player.drop(damaged)
    expect(player.page.locator("#open .status")).to_contain_text("damaged")
    player.drop(saved(drawn(TRACKS), "whole.png"))
    expect(player.page.locator("#open")).to_be_hidden()
    player.keys("Escape")
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    assert player.page.url == before


@pytest.mark.server_only
def test_a_pdf_is_opened(opening, tmp_path):
    pytracks.draw([TRACKS.fresh()], tmp_path / "book.pdf")
    player = opening()
    with player.changing_game():
        player.drop(tmp_path / "book.pdf")
    assert pytracks.from_json(player.board) == TRACKS.fresh()


@pytest.mark.parametrize(("width", "height", "pixels"), [(2, 2, "AAAA"), (-1, -1, "AAAA"), (1, 1, "?"), (0, 0, "")])
def test_pixels_that_do_not_fit_their_size_are_refused(width, height, pixels):
    assert '"pixels" must' in answer({"ask": "picture", "width": width, "height": height, "pixels": pixels})["error"]


def test_the_site_fetches_numpy_for_the_first_picture_and_then_reads_them_offline(visitor, site_folder, saved):
    player, picture = visitor(), saved(drawn(LIGHT_UP))
    with hosting(site_folder) as host:
        player.visit(host.address)
        player.page.evaluate("navigator.serviceWorker.ready")
        assert [name for name, _ in host.sent if "numpy" in name] == []
        for _ in ("online", "offline"):
            player.drop(picture)
            expect(player.page.locator("#reading-verdict")).to_have_text("This board has one solution.")
            host.is_reachable = False
            player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
            player.reload()
