"""Changes to a draft."""

from __future__ import annotations

from ..api.generating import generate
from ..api.plain_data import to_json
from ..errors import CannotGenerate
from ..kinds import KINDS
from ..puzzles.drafts import Draft
from ..render.page import Json
from ..render.picture.figures import LOOSE
from ..results import TIERS
from .playing import played, scene_of
from .request import Request


def blank(request: Request) -> Json:
    return {"board": to_json(Draft.blank(request.choice("kind", KINDS), *request.size()))}


def edit(request: Request) -> Json:
    draft = request.draft()
    if "width" in request.fields:
        draft = draft.resized(*request.size())
    draft = played(draft.edited(request.facts("clues")), request.facts("moves"))
    return {"board": to_json(draft), "marks": [], "scene": scene_of(draft.board).data()}


def complete(request: Request) -> Json:
    """The design as a puzzle of the tier or, if there is none, why not and what comes nearest."""
    draft, tier = request.draft(), request.choice("tier", TIERS)
    try:
        [puzzle] = generate(draft.kind, draft=draft, difficulty=tier, **request.limits())
    except CannotGenerate as failure:
        scene = scene_of(draft.board)
        marks = scene.stamps(LOOSE, failure.ambiguous)
        return {"text": str(failure), "tiers": failure.tiers, "marks": marks, "figures": scene.figures()}
    return {"board": to_json(Draft.of(puzzle))}
