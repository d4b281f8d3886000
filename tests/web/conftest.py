import os

import pytest
from browsing import AXE, Visitor, chromium, serving
from playwright.sync_api import expect
from render.render_samples import find_program

PATIENCE = 60_000  # Milliseconds. Only a test that has already failed waits this long.
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with chromium(find_program("chromium")) as launched:
        yield launched


@pytest.fixture(scope="session")
def address():
    """One server for all the tests, which is safe because it keeps nothing."""
    with serving() as server:
        yield server.address
    assert server.complaints == []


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


@pytest.fixture
def opening(visitor, address):
    """Gives a visitor who has pasted some text into the page."""

    def open_text(text, screen="desktop", **options):
        player = visitor(screen, **options)
        player.visit(address)
        player.paste(text)
        return player

    return open_text


@pytest.fixture
def axe():
    """A missing axe-core skips the test on a developer's computer, but must not go unnoticed in CI."""
    if not AXE.exists():
        (pytest.fail if "CI" in os.environ else pytest.skip)("axe-core is not installed; `make test` installs it")
