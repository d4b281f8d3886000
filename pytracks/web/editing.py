"""Changes to a draft, and what the engine makes of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..api.analysis import analyze
from ..api.plain_data import to_json
from ..api.solving import count
from ..api.teaching import grade
from ..errors import InvalidPuzzle, LimitReached
from ..kinds import KINDS
from ..puzzles import UNKNOWN, Fact, Position
from ..puzzles.drafts import Draft
from ..render.highlights import Highlights
from ..render.page import Json
from ..render.picture.figures import LOOSE, SPARE
from ..results import Analysis
from .playing import played, scene_of
from .request import Request

_ANALYSIS_SECONDS = 10


def blank(request: Request) -> Json:
    return {"board": to_json(Draft.blank(request.choice("kind", KINDS), *request.size()))}


def edit(request: Request) -> Json:
    draft = request.draft()
    if "width" in request.fields:
        draft = draft.resized(*request.size())
    draft = played(draft.edited(request.facts("clues")), request.facts("moves"))
    return {"board": to_json(draft), "marks": [], "scene": scene_of(draft.board).data()}


def verdict(request: Request) -> Json:
    draft = request.draft()
    try:
        solutions = count(draft.puzzle().fresh(), limit=2, **request.limits())
    except InvalidPuzzle as error:
        return {"verdict": "incomplete", "notes": [str(error)]}
    except LimitReached as error:
        return {"verdict": "unknown", "notes": [str(error)]}
    return {"verdict": ("none", "one", "many")[solutions], "notes": []}


def rating(request: Request) -> Json:
    graded = grade(request.puzzle(), **request.limits())
    return {"tier": graded.tier, "score": 0}


def findings(request: Request) -> Json:
    draft = request.draft()
    analysis = analyze(draft.puzzle(), **request.limits(_ANALYSIS_SECONDS))
    scene = scene_of(analysis.puzzle)
    marks = scene.stamps(LOOSE, _loose_cells(analysis)) + scene.stamps(SPARE, _places(analysis.spare))
    marks += scene.marks(Highlights(errors=_places(analysis.clash)))
    repairs = []
    if analysis.additions:
        shown = scene.marks(Highlights(conclusions=_places(analysis.additions)))
        text = f"Add {len(analysis.additions)} clues"
        repairs = [{"text": text, "board": to_json(draft.edited(analysis.additions)), "marks": shown}]
    notes = list(_notes(analysis))
    return {"verdict": analysis.verdict, "notes": notes, "marks": marks, "repairs": repairs, "figures": scene.figures()}


def complete(request: Request) -> Json:
    return {}


def _loose_cells(analysis: Analysis) -> Iterator[Position]:
    """The cells of which the solutions agree on nothing, or on less than a solution shows."""
    if analysis.shared is None:
        return
    for row, symbols in enumerate(zip(analysis.shared.rows, analysis.solutions[0].rows, strict=True), 1):
        for column, (shared, solved) in enumerate(zip(*symbols, strict=True), 1):
            if shared == UNKNOWN or solved not in (UNKNOWN, shared):
                yield row, column


def _notes(analysis: Analysis) -> Iterator[str]:
    if analysis.cause:
        yield analysis.cause
    if analysis.shared:
        yield "The hatched cells are still loose."
    if len(analysis.clash) > 1:
        yield f"The {len(analysis.clash)} marked clues clash."
    if analysis.spare:
        spare = len(analysis.spare)
        yield "The marked clue could go." if spare == 1 else f"Any one of the {spare} marked clues could go."
    elif analysis.verdict == "one" and not analysis.unproved:
        yield "Every clue is needed."
    if analysis.unproved:
        yield f"Time did not allow proving {', or '.join(analysis.unproved)}."


def _places(clues: Iterable[Fact]) -> frozenset[Position]:
    return frozenset((clue.row, clue.column) for clue in clues)
