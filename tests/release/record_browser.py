"""Plays and edits on a release's page, and writes down what the browser stored.

Run it in a checkout of that release, with its Python: `PYTHONPATH=tests:tests/web python record_browser.py FILE`.
"""

import json
import shutil
import sys
from pathlib import Path

from browsing import Visitor, chromium, serving
from web_samples import IDS, LIGHTS, TRACKS_ROUTE


def positions(player):
    """Every position of the open game, from the first, by the page's own Undo and Redo."""
    player.settle()
    back = 0
    while player.page.get_attribute("#undo", "aria-disabled") == "false":
        player.keys("u")
        player.settle()
        back += 1
    boards = [player.board]
    while player.page.get_attribute("#redo", "aria-disabled") == "false":
        player.keys("r")
        boards.append(player.board)
    player.keys("u " * (len(boards) - 1 - back))
    player.settle()
    return {"address": "#" + player.page.url.partition("#")[2], "positions": boards, "present": back}


def session(player):
    player.paste(IDS["tracks"])
    player.drag(*TRACKS_ROUTE[:3])
    for place in [(1, 3), (3.5, 4)]:
        player.tap(*place, button="right")
    player.tap(3, 3)
    player.keys("u")
    yield "tracks game", positions(player)

    with player.changing_game():
        player.press("Edit")
    player.keys("? 4")
    player.drag((1, 3), (1, 4), (1, 5))
    player.press("Answer")
    player.drag(*TRACKS_ROUTE[:4])
    yield "tracks draft", positions(player)

    player.paste(IDS["lightup"])
    player.keys("h")
    player.page.wait_for_selector("#message[data-tone=hint]")
    for place in LIGHTS:
        player.tap(*place)
    yield "solved lightup game", positions(player)

    with player.changing_game():
        player.press("Edit")
    player.tap(2, 2)
    player.keys("2")
    player.press("Size")
    player.page.fill("#columns", "5")
    player.press("Resize")
    player.press("Answer")
    player.tap(1, 1)
    yield "lightup draft", positions(player)

    with player.changing_game():
        player.press("Play")
    player.tap(3, 3, button="right")
    yield "lightup game from a draft", positions(player)

    file = {"name": "week.txt", "mimeType": "text/plain", "buffer": b"3x3:i\n3x3:d0d\n3x3:d4d\n"}
    with player.changing_game():
        player.page.set_input_files("#file", file)
    with player.changing_game():
        player.keys("PageDown")
    player.tap(1, 1)
    yield "game in a file", positions(player)


with serving("3x3:i") as server, chromium(shutil.which("chromium")) as browser:
    visitor = Visitor(browser)
    visitor.visit(server.address)
    visitor.press("Dark theme")
    games = dict(session(visitor))
    visitor.paste("2x2:d")
    visitor.page.route("**/ask", lambda route: route.abort())
    visitor.tap(2, 2)
    visitor.page.wait_for_selector("#connection:not(:empty)")
    waiting = {"address": "#" + visitor.page.url.partition("#")[2], "marks": ["__", "_*"]}
    stored = visitor.page.evaluate("({...localStorage})")
    record = {"stored": dict(sorted(stored.items())), "games": games, "with a move waiting": waiting}
    Path(sys.argv[1]).write_text(json.dumps(record, ensure_ascii=False) + "\n", encoding="utf-8")
