"""Starts the real server and a real browser, and uses the page as a person would. The benchmark shares this."""

import math
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from pytracks.render.picture.svg_format import Definitions

AXE = Path(__file__).parents[2] / ".ci/js/node_modules/axe-core/axe.min.js"
QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
ARROWS = str.maketrans({"←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown"})
SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True},
}
PIXEL = """([row, column]) => {
    const toScreen = document.querySelector(".paper").getScreenCTM();
    const {x, y} = new DOMPoint(48 * column, 48 * row).matrixTransform(toScreen);
    return [x, y];
}"""
STORED_GAMES = """() => Object.entries(localStorage)
    .filter(([key]) => key.includes(":game:"))
    .map(([, text]) => JSON.parse(text))
    .sort((one, other) => other.used - one.used)"""
# The marks, and the hints and labels of their lines, that are out of view.
HIDDEN_MARKS = """() => {
    const frame = document.querySelector("#board").getBoundingClientRect();
    const isHidden = (element) => {
        const pane = element.ownerSVGElement;
        const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => pane[name].baseVal.value);
        const box = element.getBoundingClientRect();
        const [left, top] = [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
        const inPane = left > x + 3 && left < x + width - 3 && top > y + 3 && top < y + height - 3;
        const givesWayToAnEnd = element.matches('[data-pinned="false"] .at-end');
        return !givesWayToAnEnd && (!inPane || left < 0 || top < 0 || left > frame.width || top > frame.height);
    };
    return [...document.querySelectorAll("#board .marks > g")].flatMap((mark) => {
        const {row, column} = mark.dataset;
        const labels = `.left text[y="${48 * row}"], .bottom text[x="${48 * column}"]`;
        const beside = `${labels}, .right .hints [data-row="${row}"], .top .hints [data-column="${column}"]`;
        return [mark, ...document.querySelectorAll(beside)].filter(isHidden).map((element) => element.outerHTML);
    });
}"""


@contextmanager
def serving(*arguments, port=0):
    """Runs `pytracks play`, and gives its process, with the `address` that it printed."""
    command = [sys.executable, "-m", "pytracks", "play", "--no-browser", "--port", str(port), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            process.address = process.stdout.readline().strip()
            assert process.address, process.stderr.read()
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.complaints = process.communicate(timeout=30)[1].splitlines()[1:]
            finally:
                process.kill()


@contextmanager
def chromium(program, **options):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET_BROWSER, **options)


def _game_in(address):
    return re.findall(r"[#&]((?:game|file|puzzle)=[^&]*)", address)


class Visitor:
    """One person's tab. On a phone they use a finger, and on a desktop a mouse."""

    def __init__(self, browser, screen="desktop", **options):
        self.touch = screen == "phone"
        self.context = browser.new_context(**SCREENS[screen] | options)
        self.page = self.context.new_page()
        self.errors = []
        self._pressed = ((0, 0), 0)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self._devtools = self.context.new_cdp_session(self.page)

    def watch_requests(self):
        """Gives a list that gains the address of each request from now on."""
        addresses = []
        self.page.on("request", lambda request: addresses.append(request.url))
        return addresses

    def start_afresh(self, address):
        """Forgets all that the page has kept, which is much quicker than to be a new visitor."""
        self.page.evaluate("() => { if (location.port) localStorage.clear(); Storage.prototype.setItem = () => {}; }")
        self.page.goto("about:blank")
        self.visit(address)

    def visit(self, address):
        self.page.goto(address)
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def settle(self):
        """Waits until the server has answered every move."""
        self.page.wait_for_selector("#board[aria-busy=false]")

    @contextmanager
    def changing_game(self):
        before = _game_in(self.page.url)
        yield
        self.page.wait_for_url(lambda address: _game_in(address) not in (before, []) and "board=" in address)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.settle()

    @contextmanager
    def engine_away(self):
        """Every question fails, as when `pytracks play` has been stopped."""
        self.page.route("**/ask", lambda route: route.abort())
        yield
        self.page.unroute("**/ask")
        self.errors[:] = [error for error in self.errors if "ERR_FAILED" not in error]

    def paste(self, text):
        with self.changing_game():
            self.paste_only(text)

    def paste_only(self, text):
        script = """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            const options = {clipboardData, bubbles: true, cancelable: true};
            document.body.dispatchEvent(new ClipboardEvent("paste", options));
        }"""
        self.page.evaluate(script, text)

    def press(self, name):
        """Presses the button with this name."""
        button = self.page.get_by_role("button", name=name, exact=True)
        point = self.middle(button)
        self._pause_before(point)
        button.tap() if self.touch else button.click()
        self._pressed = point, time.monotonic()

    def middle(self, element):
        element.wait_for()
        return element.evaluate(
            "e => (box => [box.x + box.width / 2, box.y + box.height / 2])(e.getBoundingClientRect())"
        )

    def _pause_before(self, point):
        """The page takes two presses in one place within half a second for a double tap, which no test means here."""
        place, when = self._pressed
        if math.dist(point, place) < 30:
            time.sleep(max(0, when + 0.55 - time.monotonic()))

    def double_tap(self, element):
        """The second tap lands after the page has answered the first, but is stamped a moment after it."""
        (x, y), start = self.middle(element), time.time()
        for moment in (start, start + 0.2):
            for kind, points in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]:
                event = {"type": kind, "touchPoints": points, "timestamp": moment}
                self._devtools.send("Input.dispatchTouchEvent", event)
            self.page.wait_for_timeout(100)
            self.settle()

    def drop(self, *paths, text=None):
        """Drops files, folders or text from outside the browser."""
        items = [] if text is None else [{"mimeType": "text/plain", "data": text}]
        data = {"items": items, "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self._devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 100, "y": 300, "data": data})

    def enlarge_text(self, pixels):
        self._devtools.send("Page.enable")
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key.translate(ARROWS))

    def tab_to(self, name):
        """Reaches a control by the keyboard alone."""
        label = "(e => e.ariaLabel ?? e.innerText)(document.activeElement)"
        for _ in range(60):
            if self.page.evaluate(label).strip() == name:
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def pixel(self, row, column):
        """The point of the screen at a place, which need not be whole or on the board."""
        return self.page.evaluate(PIXEL, [row, column])

    def tap(self, row, column, button="left"):
        x, y = self.pixel(row, column)
        self._pause_before((x, y))
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y, button=button)

    def drag(self, *places, button="left"):
        first, *rest = [self.pixel(*place) for place in places]
        self._pause_before(first)
        if self.touch:
            return self.fingers([first], *([point] for point in rest))
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for point in rest:
            self.page.mouse.move(*point)
        return self.page.mouse.up(button=button)

    def fingers(self, *moments):
        """Each moment lists the point of the screen that each finger is at."""
        for index, points in enumerate([*moments, []]):
            kind = "touchStart" if index == 0 else "touchMove" if points else "touchEnd"
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    @property
    def board(self):
        """The position that the page has saved last, in the json format."""
        return self.games[0]["board"]

    @property
    def games(self):
        """All that are stored, the latest first."""
        self.settle()
        return self.page.evaluate(STORED_GAMES)

    def stamps(self, selector):
        """The name of the figure, the row and the column of each stamp in some layers of the board."""
        read = "stamps => stamps.map(({dataset}) => [dataset.figure, Number(dataset.row), Number(dataset.column)])"
        return sorted(map(tuple, self.page.eval_on_selector_all(f"#board :is({selector}) [data-figure]", read)))

    def places_of(self, figure):
        """Where the board is marked with a figure of the drawing code."""
        name = Definitions(themed=True).name(figure)
        return [(row, column) for stamped, row, column in self.stamps(".marks") if stamped == name]

    def every_frame(self, expression):
        """Steps to the end of a lesson inside the page, which is quicker, and evaluates something at each frame."""
        return self.page.evaluate(f"""() => {{
            const [next, values] = [document.querySelector(".steps .primary"), []];
            while (next.ariaDisabled === "false") {{
                next.click();
                values.push({expression});
            }}
            return values;
        }}""")

    def serious_findings(self):
        """What axe-core finds wrong with the page as it is now."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        serious = [finding for finding in found if finding["impact"] in ("serious", "critical")]
        return [(finding["id"], node["html"]) for finding in serious for node in finding["nodes"]]
