"""Answers the page's requests, JSON in and JSON out. It keeps nothing, and knows nothing of HTTP."""

from __future__ import annotations

from collections.abc import Callable
from threading import Event

from ..api.analysis import analyze
from ..api.checking import progress
from ..api.generating import generate
from ..api.teaching import hint
from ..errors import PytracksError
from ..kinds import KINDS
from ..render.page import Json
from . import analysis, editing, exporting, opening, pictures, playing, teaching
from .request import BadRequest, Request

Question = Callable[[Request], Json]

# These need no search. The board waits for them, so a server keeps them apart from the rest.
QUICK: dict[str, Question] = {
    "move": playing.move,
    "edit": editing.edit,
    "blank": editing.blank,
    "share": exporting.share,
    "shared": opening.shared,
}
QUESTIONS: dict[str, Question] = QUICK | {
    "setup": opening.setup,
    "new": opening.new,
    "open": opening.open_file,
    "picture": pictures.read_picture,
    "reading": pictures.draw_reading,
    "readings": pictures.keep_readings,
    "publish": opening.publish,
    "check": playing.right_so_far,
    "first_right": playing.first_right,
    "hint": teaching.next_hint,
    "why": teaching.reason,
    "explain": teaching.walkthrough,
    "verdict": analysis.verdict,
    "grade": analysis.rating,
    "analyze": analysis.details,
    "complete": editing.complete,
    "export": exporting.export,
}


def answer(request: object, cancel: Event | None = None) -> Json:
    """The reply to `{"ask": NAME, ...}`, or `{"error": TEXT}`. Setting `cancel` stops the work."""
    try:
        if not isinstance(request, dict):
            raise BadRequest("a request must be a JSON object")
        checked = Request(request, cancel or Event())
        return QUESTIONS[checked.choice("ask", QUESTIONS)](checked)
    except PytracksError as error:
        return {"error": str(error)}


def is_quick(request: object) -> bool:
    return isinstance(request, dict) and any(request.get("ask") == name for name in QUICK)


def warm_up() -> None:
    """Has the engine load what the first move, hint and edit will need. Raises EngineError if there is no engine."""
    for kind in KINDS:
        [puzzle] = generate(kind, 4, 4, seed=1)
        for question in (progress, hint, analyze):
            question(puzzle)
