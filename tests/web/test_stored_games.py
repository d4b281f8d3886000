"""What a browser has stored: by an earlier release, and in a file of games."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web_samples import IDS, LIGHTS, TRACKS_ROUTE

RELEASED = json.loads((Path(__file__).parents[1] / "release/written/0.2.0/browser.json").read_text(encoding="utf-8"))


def test_every_game_and_draft_of_the_last_release_opens_with_its_history(opening, address):
    player = opening()
    player.page.evaluate("stored => { Object.assign(localStorage, stored); }", RELEASED["stored"])
    player.reload()
    assert player.page.get_attribute("html", "data-theme") == "dark"
    for name, game in RELEASED["games"].items():
        with player.changing_game():
            player.page.goto(address + game["address"])
        assert player.board == game["positions"][game["present"]], name
        player.keys("u " * game["present"])
        for position in game["positions"]:
            assert player.board == position, name
            player.keys("r")
        if "solved" in name:
            expect(player.page.locator("#message")).to_contain_text("with 1 hint")
    with player.changing_game():
        player.page.goto(address + RELEASED["with a move waiting"]["address"])
    assert player.board["marks"] == RELEASED["with a move waiting"]["marks"]

    player.press("Open")
    with player.changing_game():
        player.page.get_by_role("link", name="week.txt · Puzzle 2").click()
    assert player.page.inner_text("#total") == "of 3"


def saved_to_a_file(player, file):
    player.press("Settings")
    with player.page.expect_download() as started:
        player.press("Save to a file")
    started.value.save_as(file)
    return file


def restore(player, file):
    player.press("Settings")
    with player.page.expect_file_chooser() as chooser:
        player.press("Restore from a file")
    chooser.value.set_files(file)


def boards(player):
    return sorted(json.dumps(game["board"]) for game in player.games if game["past"])


def test_games_and_drafts_are_saved_to_a_file_and_restored_without_losing_any(opening, tmp_path):
    player = opening(IDS["tracks"])
    player.drag(*TRACKS_ROUTE[:3])
    with player.changing_game():
        player.press("Edit")
    player.keys("?")
    player.paste(IDS["lightup"])
    player.tap(*LIGHTS[0])
    before, file = boards(player), saved_to_a_file(player, tmp_path / "games.json")
    assert len(before) == 3

    player = opening(IDS["lightup"])
    player.tap(*LIGHTS[1])
    expected = sorted(before + boards(player))
    for words in ("Restored 3 games", "Restored 0 games"):
        restore(player, file)
        expect(player.page.locator("#notice")).to_contain_text(words)
        player.press("OK")
        assert boards(player) == expected


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda text: text.replace('"past"', '"pest"')])
def test_a_damaged_file_of_games_is_refused(opening, tmp_path, damage):
    file = saved_to_a_file(opening(IDS["tracks"]), tmp_path / "games.json")
    file.write_text(damage(file.read_text(encoding="utf-8")), encoding="utf-8")
    player = opening()
    restore(player, file)
    expect(player.page.locator("#open .status")).to_contain_text("damaged")
    assert len(player.games) == 1
