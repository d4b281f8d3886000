import json
import os

import pytest
from browsing import AXE, SCREENS, Visitor, chromium, serving
from hosting import built_site, can_be_built, hosting, keep_engine_running
from playwright.sync_api import expect
from render.render_samples import find_program

import pytracks
from pytracks.web.opening import collection

FIRST_PUZZLE = "3x3:i"
HOSTS = ("server", "site")
PATIENCE = 90_000  # Milliseconds. Only a test that has already failed waits this long.
expect.set_options(timeout=PATIENCE)


def pytest_generate_tests(metafunc):
    """A test of the page runs against the server, and again against the static site."""
    if "address" in metafunc.fixturenames:
        marks = {mark.name for mark in metafunc.definition.iter_markers()}
        hosts = [host for host in HOSTS if f"{host}_only" in marks] or HOSTS
        metafunc.parametrize("address", hosts, indirect=True)


@pytest.fixture(scope="session")
def browser():
    with chromium(find_program("chromium")) as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    """One server for all the tests, which is safe because it keeps nothing."""
    with serving(FIRST_PUZZLE) as server:
        yield server
    assert server.complaints == []


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    if not can_be_built():
        (pytest.fail if "CI" in os.environ else pytest.skip)("the site's parts are missing; `make test` installs them")
    return built_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def site(site_folder, regulars):
    with hosting(site_folder) as host:
        # The tests then start on the same puzzle as they do on the server.
        host.publish("source", json.dumps(collection("", pytracks.parse(FIRST_PUZZLE))).encode())
        for one in regulars.values():
            keep_engine_running(one.page, host)
        yield host


@pytest.fixture
def address(request):
    return request.getfixturevalue(request.param).address


@pytest.fixture
def visitor(browser):
    """Makes visitors, and afterwards checks that none of them saw an error in the console."""
    made = []

    def make(screen="desktop", **options):
        made.append(Visitor(browser, screen, **options))
        made[-1].context.set_default_timeout(PATIENCE)
        return made[-1]

    yield make
    for one in made:
        one.context.close()
    assert [error for one in made for error in one.errors] == []


@pytest.fixture(scope="session")
def regulars(browser):
    """A visitor for each screen, whom tests share because a new one takes long to start."""
    visitors = {screen: Visitor(browser, screen) for screen in SCREENS}
    for one in visitors.values():
        one.context.set_default_timeout(PATIENCE)
    return visitors


@pytest.fixture
def opening(regulars, address):
    """Gives a visitor who has come to the page for the first time, and has pasted any text given."""

    def open_text(text=None, screen="desktop", color_scheme="light"):
        player = regulars[screen]
        player.page.emulate_media(color_scheme=color_scheme)
        player.start_afresh(address)
        if text:
            player.paste(text)
        return player

    yield open_text
    errors = [error for player in regulars.values() for error in player.errors]
    for player in regulars.values():
        player.errors.clear()
        player.page.unroute_all(behavior="ignoreErrors")
    assert errors == []


@pytest.fixture
def blank(opening):
    """Gives a setter who has asked for a blank board, by the keyboard alone."""

    def start(kind, width, height, screen="desktop", **options):
        setter = opening(None, screen, **options)
        setter.keys("n Tab" + " →" * (kind == "lightup"))
        for label, side in [("Columns", width), ("Rows", height)]:
            setter.page.get_by_label(label).first.focus()
            setter.page.keyboard.press("Control+a")
            setter.page.keyboard.type(str(side))
        setter.tab_to("Enter or set my own")
        with setter.changing_game():
            setter.keys("Enter")
        return setter

    return start


@pytest.fixture
def editing(opening):
    def start(puzzle, screen="desktop"):
        setter = opening(pytracks.write(puzzle, "json"), screen)
        with setter.changing_game():
            setter.press("Edit")
        return setter

    return start


@pytest.fixture
def axe():
    """A missing axe-core skips the test on a developer's computer, but must not go unnoticed in CI."""
    if not AXE.exists():
        (pytest.fail if "CI" in os.environ else pytest.skip)("axe-core is not installed; `make test` installs it")
