"""Addresses that carry a puzzle."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from web_samples import IDS, LIGHT_UP, PUZZLES, TEMPTING, TRACKS, ask

import pytracks
from pytracks import Draft, Fact
from pytracks.web.codes import board_of, code_of

ANY_ENDS = pytracks.Tracks([1, None, 2], [2, 3], ["__║", "═+x"], ["_x_", "___"], [Fact("east", 1, 1, False)])


@st.composite
def drafts(draw):
    kind, width, height = draw(st.sampled_from(list(IDS))), draw(st.integers(2, 30)), draw(st.integers(2, 4))
    givens, marks = ("═║╔╗╚╝x+", "═╗x+") if kind == "tracks" else ("X01234", "*+")
    cells = draw(
        st.lists(
            st.sampled_from(["__"] * 30 + [f"{g}_" for g in givens] + [f"_{m}" for m in marks]),
            min_size=width * height,
            max_size=width * height,
        )
    )
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    board = pytracks.to_json(Draft.blank(kind, width, height))
    board |= {name: ["".join(cell[n] for cell in row) for row in rows] for n, name in enumerate(["givens", "marks"])}
    if kind == "tracks":
        board["row_hints"] = draw(st.lists(st.none() | st.integers(0, 30), min_size=height, max_size=height))
        places = st.tuples(st.sampled_from(["east", "south"]), st.integers(1, height - 1), st.integers(1, width - 1))
        board["sides"] = [[*place, laid] for place, laid in draw(st.dictionaries(places, st.booleans())).items()]
    return pytracks.from_json(board)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(drafts())
def test_a_code_holds_the_whole_board_and_is_refused_if_cut_short(draft):
    assert board_of(marked := code_of(draft, with_marks=True)) == draft
    assert re.fullmatch(r"[-.a-zA-Z0-9]*[a-zA-Z0-9]", marked)
    code = code_of(draft)
    assert board_of(code) == Draft.of(draft.board.fresh())
    for length in range(len(code)):
        assert "cut short" in ask("shared", code=code[:length])["error"]


def test_codes_that_were_given_out_stay_readable():
    assert board_of("lightup.4x3.a1eX2c") == LIGHT_UP
    assert board_of("tracks.3x2.1-x-2.2-3.bIHPN.aNd.Ne.f") == ANY_ENDS


@pytest.mark.parametrize("puzzle", [LIGHT_UP, ANY_ENDS.fresh()], ids=["lightup", "tracks"])
def test_a_copied_address_opens_the_same_puzzle_for_someone_else_and_gives_nothing_away(opening, puzzle):
    player = opening(pytracks.write([TRACKS, puzzle], "json"))
    with player.changing_game():
        player.keys("PageDown")
    player.tap(1, 1)
    player.keys("h h h")
    player.page.wait_for_selector(".story, #message[data-tone=bad]")
    friend = opening(screen="phone")
    with friend.changing_game():
        friend.page.goto(player.page.url)
    assert (friend.board, "help" in friend.page.url) == (pytracks.to_json(puzzle), False)


@pytest.mark.parametrize("kind", IDS)
def test_share_copies_the_address_with_or_without_marks(opening, address, kind):
    player = opening(IDS[kind], "phone")
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.tap(*TEMPTING[kind])
    marked, copied = player.board, []
    for step in (lambda: player.press("Share"), player.page.get_by_label("Include my marks").check):
        step()
        expect(player.page.locator("#share-status")).to_have_text("Copied.")
        copied.append(player.page.evaluate("navigator.clipboard.readText()"))
    assert all(text.startswith(f"{address}#board=") for text in copied)

    friend = opening()
    friend.start_afresh(copied[0])
    assert friend.board == pytracks.to_json(PUZZLES[kind])
    friend.tap(2, 2)
    own = friend.board
    friend.paste(copied[1].replace(address, "https://example.test/tracks/"))
    assert friend.board == marked
    friend.paste(copied[0])
    assert friend.board == own


def test_a_draft_is_shared_as_it_stands(blank, opening):
    setter = blank("tracks", 3, 3)
    setter.keys("2 1")
    board, friend = setter.board, opening(screen="phone")
    friend.start_afresh(setter.page.url)
    assert friend.board == board


@pytest.mark.parametrize(("part", "words"), [("game=0123", "another browser"), ("board=lightup.4x3.a1e", "cut short")])
def test_an_address_that_cannot_be_opened_says_so(opening, address, part, words):
    player = opening()
    player.start_afresh(f"{address}#{part}")
    expect(player.page.locator("#notice")).to_contain_text(words)


@pytest.mark.parametrize("kind", IDS)
def test_export_gives_a_link_to_simon_tathams_page(opening, kind):
    player = opening(IDS[kind])
    player.press("Export")
    player.page.select_option("#format", "tatham-link")
    link = f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{kind}.html#{IDS[kind]}"
    expect(player.page.get_by_role("link", name="Open the link")).to_have_attribute("href", link)
    assert "cannot hold" in ask("export", board=ANY_ENDS, format="tatham-link", marks=False)["error"]
