"""How much the static site downloads, and how long it keeps a person waiting."""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from .browser import KINDS, hard_puzzle, play
from .figures import Time, median_and_worst

_VISITS, _NEW_PUZZLES = 5, 10

# Notes when each sign is first on the screen, in seconds since the visit began.
_WATCH = """
const signs = {board: "#board[aria-busy=false]", hint: "#message[data-tone=hint]"};
window.seen = Object.fromEntries(Object.entries(signs).map(([name, sign]) => [name, new Promise((stop) => {
    const observer = new MutationObserver(() => {
        if (!document.querySelector(sign)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => stop(performance.now() / 1000)));
    });
    observer.observe(document, {attributes: true, subtree: true});
})]));
"""


def rows(files, limit):
    from web.browsing import Visitor, chromium
    from web.hosting import built_site, hosting

    if not (program := shutil.which("chromium")):
        raise RuntimeError("the site's part of the benchmark needs chromium on the PATH")
    with (
        TemporaryDirectory() as folder,
        hosting(built_site(Path(folder)), compresses=True) as host,
        chromium(program) as browser,
    ):
        first, second = [], []
        for number in range(_VISITS):
            visitor = Visitor(browser)
            visitor.page.add_init_script(_WATCH)
            host.sent.clear()
            first.append(_visit(visitor, host.address))
            visitor.page.evaluate("navigator.serviceWorker.ready")
            download = sum(size for _, size in host.sent)
            second.append(_visit(visitor, host.address))
            if number < _VISITS - 1:
                visitor.context.close()
        yield {"Measure": "all that a first visit downloads, gzipped", "Times": 1} | dict.fromkeys(
            ("Median", "Worst"), f"{download / 1e6:.1f} MB"
        )
        for name, visits in (("first", first), ("second", second)):
            yield _row(f"{name} visit, the board", [board for board, _ in visits])
            yield _row(f"{name} visit, a hint", [hint for _, hint in visits])
        yield from _later_rows(visitor)
        if visitor.errors:
            raise RuntimeError(f"the site went wrong: {visitor.errors[0]}")


def _visit(visitor, address):
    """The seconds to the board, and to a hint that is asked for as soon as there is a board."""
    visitor.page.goto("about:blank")
    visitor.visit(address)
    visitor.keys("h")
    return visitor.page.evaluate("Promise.all([seen.board, seen.hint])")


def _later_rows(visitor):
    from web.hosting import ask

    for kind in KINDS:
        waits = []
        for seed in range(_NEW_PUZZLES):
            started = time.monotonic()
            [entry] = ask(visitor.page, "new", kind=kind, width=10, height=10, tier="hard", seed=seed)["entries"]
            ask(visitor.page, "move", board=entry["board"])
            waits.append(time.monotonic() - started)
        yield _row(f"{kind} 10x10, a new hard puzzle", waits)
    for kind in KINDS:
        yield _row(f"{kind} 10x10, a move", play(visitor, hard_puzzle(kind, 10), hints_each=0)[0])
        moves, hints = play(visitor, hard_puzzle(kind, 25))
        yield _row(f"{kind} 25x25, a move", moves)
        yield _row(f"{kind} 25x25, a hint", hints)


def _row(name, seconds):
    median, worst = median_and_worst(map(Time, seconds))
    return {"Measure": name, "Times": len(seconds), "Median": median, "Worst": worst}
