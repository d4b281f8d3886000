"""Small puzzles for the page, and the answers that a test plays towards."""

import json

from commands import LIGHT_UP_ID, TRACKS_ID
from playwright.sync_api import expect

import pytracks
from pytracks.web.answers import answer

[TRACKS] = pytracks.parse(TRACKS_ID)
[LIGHT_UP] = pytracks.parse(LIGHT_UP_ID)
TRACKS_ROUTE = [(2, 1), (2, 2), (3, 2), (3, 3), (4, 3), (4, 2)]
LIGHTS = [(1, 3), (2, 1), (3, 2)]

IDS = {"tracks": TRACKS_ID, "lightup": LIGHT_UP_ID}
PUZZLES = {"tracks": TRACKS, "lightup": LIGHT_UP}
# A cell where the first tool's mark breaks no rule yet, but is wrong.
TEMPTING = {"tracks": (2, 3), "lightup": (3, 4)}


def is_solved(board):
    return pytracks.check(pytracks.from_json(board)).solved


def ask(question, **fields):
    """As over the wire, so that a reply that is not JSON fails."""
    return json.loads(json.dumps(answer({"ask": question, **json.loads(json.dumps(pytracks.to_json(fields)))})))


def wait_for(setter, words):
    """Waits until the analysis is over, and says this."""
    setter.settle()
    expect(setter.page.locator("#message:not([data-working])")).to_contain_text(words)


def drafted(setter):
    return pytracks.from_json(setter.board).puzzle()
