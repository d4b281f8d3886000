"""Opening text, files and folders, and the list of earlier games."""

import pytest
from playwright.sync_api import expect
from web_samples import IDS, LIGHT_UP, TRACKS

import pytracks

MISCOUNTED = "puzzles 2\nsize 2x2\n_1\n__\n"


def test_a_readers_warning_is_shown_whole_each_time_and_can_be_read_again(opening):
    player = opening(screen="phone")
    with pytest.warns(pytracks.PuzzleWarning) as warned:
        pytracks.parse(MISCOUNTED)
    words = "Line 1: " + str(warned[0].message).partition("1: ")[2] + "."
    for step in (player.paste, player.paste_only, lambda _: player.press("Notes")):
        step(MISCOUNTED)
        expect(player.page.locator("#notice-lines")).to_be_visible()
        assert player.page.inner_text("#notice-lines") == words
        player.press("OK")


@pytest.mark.parametrize("text", ["0 1\n1 0\n", "4x3:a1e!", "1 0 2\n0 0 1\n2 1 0\n", "dear diary"])
def test_a_refusal_has_no_words_of_the_command_line(opening, text):
    player = opening()
    player.paste_only(text)
    status = player.page.locator("#open .status:not([data-working])")
    expect(status).not_to_be_empty()
    said = status.inner_text()
    assert said[0].isalpha()
    assert "--" not in said and "text:" not in said.lower()


def test_earlier_games_are_listed_with_numbers_and_pictures_and_keep_their_pager(opening, tmp_path):
    (file := tmp_path / "week.txt").write_text("3x3:d0d\n3x3:0h\n3x3:h0\n")
    player = opening(IDS["tracks"])
    with player.changing_game():
        player.drop(file)
    with player.changing_game():
        player.keys("PageDown")
    player.paste(IDS["lightup"])
    player.press("Open")
    links = player.page.locator("#recent a")
    expect(links).to_contain_text(["Light Up 4×3", "week.txt · Puzzle 2", "week.txt · Puzzle 1", "Tracks 4×4", "3×3"])
    assert len(set(links.locator("svg").evaluate_all("pictures => pictures.map(e => e.innerHTML)"))) == 5
    with player.changing_game():
        links.nth(2).click()
    assert (player.page.input_value("#number"), player.page.inner_text("#total")) == ("1", "of 3")


@pytest.mark.parametrize("whole_folder", [True, False])
def test_a_folder_or_several_files_are_gone_through_as_one(opening, tmp_path, whole_folder):
    (inner := tmp_path / "inner").mkdir()
    files = {tmp_path / "p10.txt": IDS["tracks"], inner / "p2.txt": IDS["lightup"], tmp_path / "readme.txt": "Enjoy."}
    for file, text in files.items():
        file.write_text(text)
    player = opening()
    with player.changing_game():
        player.drop(*([tmp_path] if whole_folder else files))
    expect(player.page.locator("#notice")).to_contain_text("Skipped readme.txt")
    player.press("OK")
    assert (player.board, player.page.inner_text("#subtitle")) == (pytracks.to_json(LIGHT_UP), "p2.txt")
    with player.changing_game():
        player.press("Next puzzle")
    assert player.board == pytracks.to_json(TRACKS)


def test_an_empty_folder_is_refused_and_dropped_text_is_opened(opening, tmp_path):
    player = opening()
    player.drop(tmp_path)
    expect(player.page.locator("#open .status")).to_have_text("That folder is empty.")
    with player.changing_game():
        player.drop(text=IDS["tracks"])
    assert player.board == pytracks.to_json(TRACKS)
