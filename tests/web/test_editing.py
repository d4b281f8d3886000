"""Entering a puzzle from paper, and setting one."""

import pytest
from browsing import SCREENS
from playwright.sync_api import expect
from web_samples import IDS, LIGHT_UP, TRACKS, TRACKS_ROUTE, drafted, wait_for

import pytracks
from pytracks import Draft, Fact
from pytracks.render.picture import figures

on_each_screen = pytest.mark.parametrize("screen", SCREENS)


@on_each_screen
def test_tracks_is_copied_by_pointer_and_played(blank, screen):
    setter = blank("tracks", 4, 4, screen)
    wait_for(setter, "Not a puzzle yet")
    for digit in "13200222":
        setter.press(digit)
    setter.drag((2, 0), (2, 1), (2, 2))
    setter.tap(4, 2)
    setter.press("Bottom to right")
    grade = pytracks.grade(TRACKS)
    wait_for(setter, f"One solution{grade.tier}score {grade.score}")
    assert drafted(setter) == TRACKS
    with setter.changing_game():
        setter.press("Play it")
    setter.drag(*TRACKS_ROUTE)
    expect(setter.page.locator("#message")).to_contain_text("Solved!")


@on_each_screen
def test_light_up_is_copied_by_pointer(blank, screen):
    setter = blank("lightup", 4, 3, screen)
    setter.drag((2, 2), (2, 4))
    setter.drag((2, 2), (2, 3))
    for place, number in [((1, 2), 1), ((3, 1), 2)]:
        setter.tap(*place)
        setter.press(f"Wall with {number}")
    wait_for(setter, "One solution")
    assert drafted(setter) == LIGHT_UP


@on_each_screen
@pytest.mark.parametrize(
    ("puzzle", "keys"),
    [(TRACKS, "1 3 2 0 0 2 2 2 ↓ - ↓ ↓ → F"), (LIGHT_UP, "→ 1 ↓ → → # ↓ ← ← ← 2")],
    ids=IDS,
)
def test_a_puzzle_is_copied_by_the_keyboard_alone(blank, screen, puzzle, keys):
    setter = blank(puzzle.kind, puzzle.width, puzzle.height, screen)
    setter.keys(keys)
    wait_for(setter, "One solution")
    setter.tab_to("Play it")
    with setter.changing_game():
        setter.keys("Enter")
    assert setter.board == pytracks.to_json(puzzle)


def test_hints_of_two_digits_separators_gaps_and_corrections_are_typed_straight_along(blank):
    setter = blank("tracks", 6, 12)
    setter.page.keyboard.type("1215, 1 ?9")
    setter.keys("Backspace")
    setter.page.keyboard.type("10 3 4")
    assert setter.board["column_hints"] == [12, 1, 5, 1, None, 10]
    assert setter.board["row_hints"][:3] == [3, 4, None]


@on_each_screen
def test_a_draft_with_many_solutions_is_shaded_and_mended_in_one_click(editing, screen):
    loose = Draft.of(LIGHT_UP).edited([Fact("number", 3, 1, None)]).puzzle()
    setter = editing(loose, screen)
    wait_for(setter, "Many solutions")
    assert setter.places_of(figures.LOOSE) == sorted(pytracks.analyze(loose).loose)
    setter.page.get_by_role("button", name="Apply").first.click()
    wait_for(setter, "One solution")
    assert pytracks.count(drafted(setter)) == 1
    setter.press("Undo")
    assert drafted(setter) == loose


@on_each_screen
def test_a_draft_with_no_solution_is_marked_and_mended_in_one_click(editing, screen):
    broken = Draft.of(TRACKS).edited([Fact("column", 0, 3, 0), Fact("column", 0, 4, 2)]).puzzle()
    setter = editing(broken, screen)
    wait_for(setter, "No solution")
    clash = sorted((clue.row, clue.column) for clue in pytracks.analyze(broken).clash)
    assert setter.places_of(figures.EMPHASES["error"]) == clash
    repair = setter.page.get_by_role("button", name="Apply: Swap the numbers of columns 3 and 4")
    expect(repair).to_be_in_viewport(ratio=1)
    repair.click()
    assert drafted(setter) == TRACKS


def test_a_spare_clue_is_marked(editing):
    setter = editing(Draft.of(TRACKS).edited([Fact("piece", 3, 2, "╚")]).puzzle())
    wait_for(setter, "The marked clue could go.")
    assert setter.places_of(figures.SPARE) == [(3, 2)]


def test_symmetric_walls_are_completed_at_a_tier(blank):
    setter = blank("lightup", 7, 7)
    setter.press("Symmetry")
    for place in [(1, 3), (2, 6), (3, 2), (3, 5), (2, 2)]:
        setter.tap(*place)
    walls = setter.board["givens"]
    assert walls == [row[::-1] for row in reversed(walls)]
    setter.page.select_option("#complete-tier", "tricky")
    setter.press("Complete as")
    wait_for(setter, "One solutiontricky")
    assert [[cell != "_" for cell in row] for row in setter.board["givens"]] == [[c != "_" for c in r] for r in walls]


def test_a_drawn_track_is_completed_and_a_tier_that_cannot_be_is_refused(blank):
    setter = blank("tracks", 4, 4, "phone")
    setter.drag((2, 0), (2, 1), (2, 2))
    setter.drag((4, 3), (4, 2), (5, 2))
    setter.press("Answer")
    setter.drag(*TRACKS_ROUTE)
    setter.page.select_option("#complete-tier", "expert")
    setter.press("Complete as")
    setter.press("Make it easy")
    wait_for(setter, "One solution")
    assert pytracks.solve(drafted(setter)).rows == pytracks.solve(TRACKS).rows


@pytest.mark.server_only
def test_a_change_cancels_the_analysis_and_never_waits_for_it(editing):
    setter, held = editing(LIGHT_UP), []
    wait_for(setter, "One solution")
    setter.page.route(
        "**/ask", lambda route: held.append(route) if "analyze" in route.request.post_data else route.fallback()
    )
    with setter.page.expect_request(lambda request: "analyze" in (request.post_data or "")):
        setter.tap(2, 2)
    with setter.page.expect_event("requestfailed") as dropped:
        setter.tap(2, 3)
    assert dropped.value.post_data_json["board"]["givens"][1] == "_X_X"
    assert setter.board["givens"][1] == "_XXX"


def test_a_draft_is_resized_and_kept_on_reload(editing):
    setter = editing(LIGHT_UP)
    setter.press("Size")
    setter.page.fill("#columns", "5")
    setter.press("Resize")
    setter.reload()
    assert setter.board["givens"] == ["_1___", "___X_", "2____"]
    setter.press("Undo")
    assert drafted(setter) == LIGHT_UP


@pytest.mark.parametrize(("screen", "kind", "scheme"), [("desktop", "lightup", "dark"), ("phone", "tracks", "light")])
def test_axe_finds_nothing_serious_in_editing(blank, axe, screen, kind, scheme):
    setter = blank(kind, 3, 3, screen, color_scheme=scheme)
    assert setter.serious_findings() == []
    setter.keys("3 3 3 3 3 1 - → → -" if kind == "tracks" else "3")
    wait_for(setter, "No solution")
    assert setter.serious_findings() == []


@pytest.mark.parametrize("width", [360, 700, 960, 1024, 1100])
def test_no_control_overlaps_another_or_is_cut_off(visitor, address, width):
    setter = visitor(viewport={"width": width, "height": 640})
    setter.visit(address)
    overflowing = """() => [...document.querySelectorAll("#panel, #controls > *")]
        .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.id)"""
    for text in IDS.values():
        setter.paste(text)
        assert setter.page.evaluate(overflowing) == []
        with setter.changing_game():
            setter.press("Edit")
        assert setter.page.evaluate(overflowing) == []
