"""The page that `explain -o FILE.html` writes. The served page shares its board and its stepper."""

from dataclasses import replace
from io import BytesIO

import pytest
from browsing import HIDDEN_MARKS
from PIL import Image
from playwright.sync_api import expect
from render.render_samples import LIGHT_UP, TRACKS_EXPLAINED, TRACKS_SOLVED, step, walkthrough

import pytracks
from pytracks.kinds import kind_of
from pytracks.render.page.scene import Scene
from pytracks.render.picture import figures
from pytracks.results import Explanation

CELLS = ".floors, .contents"


@pytest.fixture
def show(visitor, tmp_path):
    """Opens a walkthrough, and afterwards checks that it asked for no other file."""
    file, watched = tmp_path / "walkthrough.html", []

    def open_page(explanation=TRACKS_EXPLAINED, screen="desktop", title="", **options):
        file.write_text(walkthrough(explanation, title=title), encoding="utf-8")
        reader = visitor(screen, offline=True, **options)
        watched.append(reader.watch_requests())
        reader.page.goto(file.as_uri())
        reader.page.wait_for_selector(".sentence", state="attached")
        return reader

    yield open_page
    assert {url.partition("#")[0] for requests in watched for url in requests} <= {file.as_uri()}


@pytest.fixture(scope="module")
def large():
    [puzzle] = pytracks.generate("tracks", 25, 25, seed=1)
    return pytracks.explain(puzzle)


def drawn(puzzle):
    scene = Scene(puzzle, kind_of(puzzle).artist).data()
    faces = [(scene["faces"][face], row, column) for row, column, face in scene["cells"]]
    return sorted((face[layer], *place) for face, *place in faces for layer in ("floor", "content") if face[layer])


def test_buttons_step_and_stop_at_both_ends(show):
    page = show().page
    visited = []
    for name in ["Back", "Next", "Next", "Back", "End", "Next", "Back", "Start"]:
        page.get_by_role("button", name=name).click(force=True)
        visited.append(page.inner_text(".story h2"))
    start, first = "The puzzle", "Step 1 of 4"
    assert visited == [start, first, "Step 2 of 4", first, "Solved", "Solved", "Step 4 of 4", start]


def test_a_step_shows_its_words_and_marks_its_places(show):
    reader = show()
    reader.keys("→")
    assert " ".join(reader.page.inner_text(".story").split()).startswith("Step 1 of 4 easy The track goes on.")
    assert reader.places_of(figures.EMPHASES["conclusion"]) == [(2, 1), (2, 2)]


def test_the_last_frame_is_the_solution_and_going_back_undoes_it(show):
    reader = show()
    reader.keys("End")
    assert reader.stamps(CELLS) == drawn(TRACKS_SOLVED)
    reader.keys("Home")
    assert reader.stamps(CELLS) == drawn(TRACKS_EXPLAINED.puzzle)


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_a_real_solve_can_be_stepped_through_to_its_answer(show, kind):
    [puzzle] = pytracks.generate(kind, 6, 6, difficulty="expert", seed=1)
    explanation = pytracks.explain(puzzle)
    reader = show(explanation)
    read = set(reader.every_frame("document.querySelector('.sentence').textContent"))
    assert {step.text for step in explanation.steps} <= read
    assert reader.stamps(CELLS) == drawn(puzzle.marked(fact for step in explanation.steps for fact in step.conclusions))


def test_a_frame_looks_the_same_however_it_is_reached(show):
    reader, forwards = show(), []
    for _ in range(10):
        forwards.append(reader.stamps("g"))
        reader.keys("→")
    for index in [3, 9, 8, 4, 0, 6, 5, 7, 2]:
        reader.page.get_by_role("slider").fill(str(index))
        assert reader.stamps("g") == forwards[index]


def test_an_arrow_key_on_the_slider_moves_one_step(show):
    reader = show()
    reader.page.get_by_role("slider").focus()
    reader.keys("→")
    assert reader.page.get_by_role("slider").get_attribute("aria-valuetext") == "Step 1 of 4"


def test_the_last_button_pressed_keeps_the_focus(show):
    reader = show()
    reader.tab_to("End")
    reader.keys("Enter")
    expect(reader.page.get_by_role("button", name="End")).to_be_focused()
    expect(reader.page.get_by_role("button", name="End")).to_be_disabled()


def test_a_reload_and_back_return_to_the_step(show):
    reader = show()
    reader.keys("→ → →")
    assert reader.page.url.endswith("#step=2.2")
    reader.page.reload()
    expect(reader.page.locator(".sentence")).to_have_text("Suppose also.")
    reader.page.goto("about:blank")
    reader.page.go_back()
    expect(reader.page.locator(".sentence")).to_have_text("Suppose also.")


def test_a_what_if_is_counted_keeps_its_supposition_in_sight_and_can_be_skipped(show):
    reader = show()
    reader.keys("→ → → → → →")
    assert reader.page.inner_text(".what-if") == "What if: 5 of 5"
    assert reader.page.inner_text(".supposition") == "Suppose it turns down."
    assert reader.places_of(figures.SUPPOSITION) == [(2, 2), (3, 2)]
    assert reader.places_of(figures.SUPPOSED) == [(4, 2)]
    assert (3, 0) in reader.places_of(figures.EMPHASES["error"])
    assert reader.page.locator(".faint").count()
    reader.keys("← ← ←")
    reader.press("Skip this what-if")
    assert reader.page.inner_text(".sentence") == "So it cannot turn down."
    assert not reader.page.locator(".faint").count()
    assert reader.places_of(figures.SUPPOSITION) == []


def test_an_open_choice_is_marked_at_the_end(show):
    reader = show(Explanation(LIGHT_UP, (), False, "Either will do.", choice=((1, 2), (1, 4))))
    reader.keys("End")
    assert reader.page.inner_text(".sentence") == "Either will do."
    assert reader.places_of(figures.CHOICE) == [(1, 2), (1, 4)]


def test_titles_and_steps_are_text_and_never_markup(show):
    words = "</script></title><!-- <b>$title</b> &amp;"
    reader = show(replace(TRACKS_EXPLAINED, steps=(step(words),)), title=words)
    reader.keys("→")
    assert reader.page.title() == reader.page.inner_text("h1") == reader.page.inner_text(".sentence") == words


def test_on_a_phone_every_step_of_a_large_board_is_in_view_with_its_hints_and_labels(show, large):
    reader = show(large, "phone")
    buttons = reader.page.locator(".steps").bounding_box()
    frames = reader.every_frame(f"[({HIDDEN_MARKS})(), document.querySelector('.paper').getScreenCTM().a * 48]")
    assert len(frames) > len(large.steps)
    assert [mark for hidden, _ in frames for mark in hidden] == []
    assert sum(cell > 20 for _, cell in frames) > len(frames) / 4
    assert reader.page.locator(".steps").bounding_box() == buttons


def test_on_a_phone_a_long_sentence_is_shown_whole(show):
    reader = show(replace(TRACKS_EXPLAINED, steps=(step("Row 3 has too many. " * 20),)), "phone")
    reader.press("Next")
    assert reader.page.eval_on_selector(".story", "story => story.scrollHeight <= story.clientHeight")
    assert reader.page.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]") == [390, 720]


def test_fingers_and_buttons_zoom_and_pan(show, large):
    reader = show(large, "phone")

    def cell():
        return reader.pixel(1, 2)[0] - reader.pixel(1, 1)[0]

    whole = cell()
    reader.fingers([(170, 250), (210, 250)], [(150, 250), (230, 250)], [(130, 250), (250, 250)])
    assert cell() == pytest.approx(3 * whole, rel=0.05)
    x, y = reader.pixel(12, 12)
    reader.fingers([(200, 250)], [(170, 230)], [(140, 210)])
    assert reader.pixel(12, 12) == pytest.approx([x - 60, y - 40], abs=1)
    reader.page.get_by_role("button", name="Show the whole board").click()
    assert cell() == pytest.approx(whole)
    reader.keys("]")
    assert cell() > 1.3 * whole


@pytest.mark.parametrize("forced_colors", ["none", "active"])
@pytest.mark.parametrize("color_scheme", ["light", "dark"])
def test_cells_never_look_like_walls(show, color_scheme, forced_colors):
    explanation = Explanation(LIGHT_UP, (), False, "")
    reader = show(explanation, color_scheme=color_scheme, forced_colors=forced_colors)
    screen = Image.open(BytesIO(reader.page.screenshot())).convert("L")
    cell, wall = (screen.getpixel(tuple(reader.pixel(*place))) for place in [(1, 1), (3, 1)])
    assert cell - wall > 60
    assert (cell < 128) == (color_scheme == "dark")


def test_the_key_has_every_mark_and_techniques_are_explained(show):
    reader = show()
    reader.keys("→")
    [rule] = [rule for rule in pytracks.rules("tracks").rules if rule.name == "two_sides"]
    assert reader.page.inner_text(".technique") == f"Two sides. {rule.text}"
    reader.press("Rules and key")
    for name in ("A plus", "A cross in a cell", "A cross on a side", "An “if”"):
        assert name in reader.page.inner_text("#guide")
    assert "A dot" in show(Explanation(LIGHT_UP, (), False, "")).page.text_content("#guide")


@pytest.mark.parametrize(("screen", "color_scheme"), [("desktop", "light"), ("phone", "dark")])
def test_axe_finds_nothing_serious(show, axe, screen, color_scheme):
    reader = show(screen=screen, color_scheme=color_scheme)
    reader.keys("→ → →")
    assert reader.serious_findings() == []
