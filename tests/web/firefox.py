"""Uses the page in Firefox, through Mozilla's Marionette: Playwright can drive only its own build of that browser."""

import json
import socket
from contextlib import contextmanager

from browsing import PIXEL, STORED_GAMES
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

PATIENCE = 60
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
}


@contextmanager
def firefox(program, folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = {"workspace": str(folder), "gecko_log": str(folder / "gecko.log"), "prefs": QUIET_FIREFOX}
    driver = Marionette(bin=program, port=port, headless=True, **options)
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=800)
        yield FirefoxVisitor(driver)
    finally:
        driver.cleanup()


class FirefoxVisitor:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, *arguments):
        script = f"return JSON.stringify(({function})(...arguments) ?? null)"
        return json.loads(self.driver.execute_script(script, arguments, sandbox=None))

    def wait_for(self, selector, words=""):
        test = """(selector, words) => [...document.querySelectorAll(selector)]
            .some((part) => part.checkVisibility() && part.textContent.includes(words))"""
        Wait(self.driver, PATIENCE).until(
            lambda _: self.evaluate(test, selector, words), message=f"{selector}: {words}"
        )

    def visit(self, address):
        self.driver.navigate("about:blank")
        self.driver.navigate(address)
        self.wait_for("#board[aria-busy=false]")

    def click(self, selector):
        self.wait_for(selector)
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def keys(self, text):
        self.driver.actions.sequence("key", "keyboard").send_keys(text).perform()

    def drag(self, *places, pointer="mouse", button=0):
        """With one place, it is a tap."""
        first, *rest = [[round(line) for line in self.evaluate(PIXEL, place)] for place in places]
        actions = self.driver.actions.sequence("pointer", pointer, {"pointerType": pointer})
        actions.pointer_move(*first).pointer_down(button)
        for point in rest:
            actions.pointer_move(*point)
        actions.pointer_up(button).perform()

    @property
    def board(self):
        self.wait_for("#board[aria-busy=false]")
        return self.evaluate(STORED_GAMES)[0]["board"]
