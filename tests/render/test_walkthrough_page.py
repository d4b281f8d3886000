from dataclasses import replace

import pytest
from playwright.sync_api import sync_playwright
from render_samples import LIGHT_UP, TRACKS_EXPLAINED, TRACKS_SOLVED, find_program, step, walkthrough

import pytracks
from pytracks import picture as svg
from pytracks.puzzles import LightUp
from pytracks.render.picture import figures
from pytracks.render.picture.svg_format import CELL, Definitions
from pytracks.results import Explanation

QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def browser():
    chromium = find_program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a walkthrough, and afterwards checks that it raised no error and asked for no other file."""
    page, file = browser.new_page(), tmp_path / "walkthrough.html"
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(explanation=TRACKS_EXPLAINED, **options):
        file.write_text(walkthrough(explanation, **options), encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert errors == []
    assert requests == [file.as_uri()]


def stamps(page, selector="#floors use, #contents use"):
    read = "uses => uses.map(use => ['href', 'x', 'y'].map(name => use.getAttribute(name)))"
    return sorted(map(tuple, page.eval_on_selector_all(selector, read)))


def stamp(figure, row, column):
    return "#" + Definitions().name(figure), str(column * CELL), str(row * CELL)


def press(page, key, times=1):
    for _ in range(times):
        page.keyboard.press(key)


def test_buttons_step_and_stop_at_both_ends(show):
    page = show()
    visited = []
    for name in ["Back", "Next", "Next", "Back", "End", "Next", "Back", "Start"]:
        page.get_by_role("button", name=name).click(force=True)
        visited.append(page.inner_text("#heading"))
    start, first = "The puzzle", "Step 1 of 4"
    assert visited == [start, first, "Step 2 of 4", first, "Solved", "Solved", "Step 4 of 4", start]


def test_a_step_shows_its_words_and_marks_its_places(show):
    page = show()
    press(page, "ArrowRight")
    assert " ".join(page.inner_text("[aria-live]").split()) == "Step 1 of 4 easy two sides The track goes on."
    assert stamps(page, "#marks use") == [stamp(figures.EMPHASES["conclusion"], 2, column) for column in (1, 2)]


def test_the_last_frame_is_the_picture_of_the_solution_and_going_back_undoes_it(show):
    page = show()
    start = stamps(page)
    press(page, "End")
    assert page.inner_text("#text") == TRACKS_EXPLAINED.text
    finished = stamps(page)
    assert len(finished) == 2 * 9
    assert all(f'<use href="{name}" x="{x}" y="{y}"/>' in svg(TRACKS_SOLVED) for name, x, y in finished)
    press(page, "Home")
    assert stamps(page) == start


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_a_real_solve_can_be_stepped_through_to_its_answer(show, kind):
    [puzzle] = pytracks.generate(kind, 6, 6, difficulty="expert", seed=1)
    explanation = pytracks.explain(puzzle)
    page, read = show(explanation), set()
    while not page.is_disabled("#next"):
        page.click("#next")
        read.add(page.inner_text("#text"))
    assert {step.text for step in explanation.steps} <= read
    assert page.inner_text("#heading") == "Solved"
    answer = svg(puzzle.marked(fact for step in explanation.steps for fact in step.conclusions))
    assert all(f'<use href="{name}" x="{x}" y="{y}"/>' in answer for name, x, y in stamps(page))


def test_a_frame_looks_the_same_however_it_is_reached(show):
    page = show()
    forwards = []
    for _ in range(10):
        forwards.append(stamps(page, "#board use"))
        press(page, "ArrowRight")
    for index in [3, 9, 8, 4, 0, 6, 5, 7, 2]:
        page.get_by_role("slider").fill(str(index))
        assert stamps(page, "#board use") == forwards[index]


def test_an_arrow_key_on_the_slider_moves_one_step(show):
    page = show()
    page.get_by_role("slider").focus()
    press(page, "ArrowRight")
    assert page.get_by_role("slider").get_attribute("aria-valuetext") == "Step 1 of 4"


def test_the_last_button_pressed_keeps_the_focus(show):
    page = show()
    page.focus("#last")
    press(page, "Enter")
    assert page.evaluate("document.activeElement.id") == "last"
    assert page.is_disabled("#last")


def test_what_ifs_are_tentative_and_then_vanish(show):
    page = show()
    press(page, "ArrowRight", 4)
    assert page.inner_text("#what-if") == "supposing, 2 deep"
    assert stamp(figures.SUPPOSED, 4, 2) in stamps(page, "#suppositions use")
    assert [name for name, _, _ in stamps(page, "#marks use")] == [stamp(figures.EMPHASES["error"], 0, 0)[0]]
    assert stamps(page, ".faint")
    press(page, "ArrowRight", 3)
    assert page.inner_text("#text") == "So it cannot turn down."
    assert stamps(page, ".faint, #suppositions use") == []


def test_an_open_choice_is_marked_at_the_end(show):
    page = show(Explanation(LIGHT_UP, (), False, "Either will do.", choice=((1, 2), (1, 4))))
    press(page, "End")
    assert page.inner_text("#text") == "Either will do."
    assert stamps(page, "#marks use") == sorted(stamp(figures.CHOICE, 1, column) for column in (2, 4))


def test_titles_and_steps_are_text_and_never_markup(show):
    words = "</script></title><!-- <b>$title</b> &amp;"
    page = show(replace(TRACKS_EXPLAINED, steps=(step(words),)), title=words)
    press(page, "ArrowRight")
    assert page.title() == page.inner_text("h1") == page.inner_text("#text") == words


def test_on_a_phone_a_large_board_scrolls_to_the_step_and_the_page_stays_still(show):
    far_corner = step("Here. " * 40, [("light", 50, 50, True)])
    page = show(Explanation(LightUp(("_" * 50,) * 50), (far_corner,), False, ""))
    page.set_viewport_size(PHONE)
    before = page.locator("#next").bounding_box()
    page.click("#next")
    mark, window = page.locator("#marks use").bounding_box(), page.locator("#window").bounding_box()
    assert page.locator("#next").bounding_box() == before
    assert mark["width"] > 16
    assert window["x"] < mark["x"] < window["x"] + window["width"] - mark["width"]
    assert window["y"] < mark["y"] < window["y"] + window["height"] - mark["height"]
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [360, 640]
