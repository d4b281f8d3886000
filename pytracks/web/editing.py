"""Changes to a draft.

A draft that the engine has completed carries its `design`: what the setter made. Every change goes to both, so that
completing it again starts from the setter's own work and not from the clues that were supplied.
"""

from __future__ import annotations

from dataclasses import replace

from ..api.generating import generate
from ..api.plain_data import to_json
from ..errors import CannotGenerate
from ..kinds import KINDS, kind_of
from ..puzzles import STEPS
from ..puzzles.drafts import Draft
from ..render.page import Json
from ..render.picture.drawing import END_ROOM
from ..render.picture.figures import LOOSE
from ..results import TIERS
from .codes import code_of
from .playing import pencilled, scene_of
from .request import Request


def blank(request: Request) -> Json:
    return {"board": to_json(Draft.blank(request.choice("kind", KINDS), *request.size()))}


def edit(request: Request) -> Json:
    draft = _changed(request.draft(), request)
    board, scene = to_json(draft), scene_of(draft.board).data()
    if design := _design(request):
        board["design"] = to_json(_changed(design, request))
    if scene["hints"]:
        # Otherwise the board would shrink under the finger that draws an end.
        scene["room"] = dict.fromkeys(STEPS, END_ROOM)
    return {"board": board, "code": code_of(draft), "marks": [], "errors": [], "scene": scene}


def complete(request: Request) -> Json:
    """The design as a puzzle of the tier or, if there is none, why not and what comes nearest."""
    design, tier = _design(request) or request.draft(), request.choice("tier", TIERS)
    try:
        [puzzle] = generate(design.kind, draft=design, difficulty=tier, **request.limits())
    except CannotGenerate as failure:
        scene = scene_of(design.board)
        marks = scene.stamps(LOOSE, failure.ambiguous)
        return {"text": str(failure), "tiers": failure.tiers, "marks": marks, "figures": scene.figures()}
    completed = Draft.of(puzzle.marked(kind_of(puzzle).pencil.marks_of(design.board)))
    return {"board": to_json(completed) | {"design": to_json(design)}}


def _design(request: Request) -> Draft | None:
    design = request.field("board", dict).get("design")
    return None if design is None else replace(request, fields={"board": design}).draft()


def _changed(draft: Draft, request: Request) -> Draft:
    if "width" in request.fields:
        draft = draft.resized(*request.size())
    return Draft.of(pencilled(draft.edited(request.facts("clues")).board, request))
