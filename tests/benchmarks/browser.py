"""How long the page keeps a person waiting, and whether its server bears twenty players.

Waits are timed inside headless Chromium, from the key or the click to the end of the frame that shows the answer. Moves
and hints are on a hard 25x25 puzzle, and an edit sets or removes a clue of a hard 10x10. Each player then acts twice a
second for a minute: eight actions in ten are moves, and the others are a hint and a check.
"""

import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytracks

from .figures import Time, median_and_worst, megabytes

KINDS = ("tracks", "lightup")
_PLAYERS, _ACTIONS, _PACE = 20, 120, 0.5
_MOVES, _HINTS, _EDITS = 20, 4, 20

# Starts a stopwatch at the next key or click, and stops it after the first frame in which `done` matches afresh.
_STOPWATCH = """([watched, done]) => {
    window.waited = new Promise((stop) => {
        let start;
        const begin = (event) => (start ??= event.timeStamp);
        for (const type of ["keydown", "pointerup"]) addEventListener(type, begin, {once: true, capture: true});
        const observer = new MutationObserver(() => {
            if (start === undefined || !document.querySelector(done)) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => stop((performance.now() - start) / 1000)));
        });
        observer.observe(document.querySelector(watched), {attributes: true});
    });
}"""
_MOVE = ("#board", "#board[aria-busy=false]")
_NUDGE = ("#message", "#message[data-tone=hint]")
_STEP = ("body", "body.teaching")
_VERDICT = ("#message", "#message h2")


def rows(files, limit):
    from web.browsing import Visitor, chromium, serving

    if not (program := shutil.which("chromium")):
        raise RuntimeError("the browser's part of the benchmark needs chromium on the PATH")
    puzzles = {(kind, side): hard_puzzle(kind, side) for kind in KINDS for side in (10, 25)}
    with serving("3x3:i") as server:
        with chromium(program) as browser:
            visitor = Visitor(browser)
            visitor.visit(server.address)
            for kind in KINDS:
                moves, hints = play(visitor, puzzles[kind, 25])
                yield _row(f"{kind} 25x25, a move", moves)
                yield _row(f"{kind} 25x25, a hint", hints)
                yield _row(f"{kind} 10x10, an edit's verdict", _edit(visitor, puzzles[kind, 10]))
            if visitor.errors:
                raise RuntimeError(f"the page went wrong: {visitor.errors[0]}")
        yield _crowd(server, list(puzzles.values()))


def hard_puzzle(kind, side):
    return next(pytracks.generate(kind, side, side, difficulty="hard", seed=1))


def _facts(puzzle):
    return [fact for step in pytracks.explain(puzzle).steps for fact in step.conclusions]


def _row(name, seconds, memory=""):
    median, worst = median_and_worst(map(Time, seconds))
    return {"Wait": name, "Times": len(seconds), "Median": median, "Worst": worst, "Server's memory": memory}


def _timed(visitor, signs, action, *arguments):
    visitor.page.evaluate(_STOPWATCH, signs)
    action(*arguments)
    return visitor.page.evaluate("waited")


def play(visitor, puzzle, hints_each=_HINTS):
    facts, moves, hints = _facts(puzzle), [], []
    for done in (len(facts) // 3, 2 * len(facts) // 3):
        board = puzzle.marked(facts[:done])
        visitor.paste(pytracks.write(board, "json"))
        visitor.page.wait_for_selector("h1 .tag")
        for _ in range(hints_each):
            hints += [_timed(visitor, signs, visitor.keys, "h") for signs in (_NUDGE, _NUDGE, _STEP)]
            visitor.keys("h")
            visitor.settle()
        blank = [(row, column) for _, row, column, _ in facts[done:] if board.rows[row - 1][column - 1] == "_"]
        moves += [_timed(visitor, _MOVE, visitor.tap, *place) for place in list(dict.fromkeys(blank))[-_MOVES:]]
    return moves, hints


def _edit(visitor, puzzle):
    """Goes down the diagonal, putting a cross or a wall in each cell and taking it back."""
    visitor.paste(pytracks.write(puzzle, "json"))
    with visitor.changing_game():
        visitor.press("Edit")
    visitor.keys("↓")
    waits = []
    for _ in range(_EDITS // 2):
        for key in "xu":
            visitor.page.wait_for_selector("#message:not([data-working])")
            waits.append(_timed(visitor, _VERDICT, visitor.keys, key))
        visitor.keys("↓ →")
    return waits


def _crowd(server, puzzles):
    import psutil

    games, process = [(puzzle, _facts(puzzle)) for puzzle in puzzles], psutil.Process(server.pid)
    with ThreadPoolExecutor(_PLAYERS) as threads:
        players = [threads.submit(_player, server.address, seat, *games[seat % len(games)]) for seat in range(_PLAYERS)]
        time.sleep(_ACTIONS * _PACE / 4)
        early = process.memory_info().rss
        waits = [wait for player in players for wait in player.result()]
    memory = " to ".join(megabytes(size / 1e6) for size in (early, process.memory_info().rss))
    return _row(f"{_PLAYERS} players at once, with no errors", waits, memory)


def _player(address, seat, puzzle, facts):
    board, waits, start = pytracks.to_json(puzzle), [], time.monotonic() + seat * _PACE / _PLAYERS
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=120)) as connection:
        for turn in range(_ACTIONS):
            time.sleep(max(0, start + turn * _PACE - time.monotonic()))
            move = {"ask": "move", "moves": [facts[turn % len(facts)]]}
            request = {3: {"ask": "hint", "level": 3}, 8: {"ask": "check"}}.get((turn + seat) % 10, move)
            asked = time.monotonic()
            body = json.dumps(request | {"board": board}).encode()
            connection.request("POST", "/ask", body, {"Content-Type": "application/json"})
            reply = json.load(connection.getresponse())
            waits.append(time.monotonic() - asked)
            if "error" in reply or reply.get("right") is False:
                raise RuntimeError(f"a player who asked for {request['ask']} was told {reply}")
            board = reply.get("board", board)
    return waits
