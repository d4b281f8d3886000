"""What the engine makes of a draft: its verdict, what is loose, clashing or spare, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing

from ..api.analysis import analyze, analyze_gradually
from ..api.teaching import grade
from ..errors import InvalidPuzzle
from ..puzzles import Fact, Position
from ..render.highlights import Highlights
from ..render.page import Json
from ..render.picture.figures import LOOSE, SPARE
from ..results import Analysis
from .playing import scene_of
from .request import Request

_ANALYSIS_SECONDS = (1, 20)
_MOST_REPAIRS, _MOST_CLUES_NAMED = 6, 3


def verdict(request: Request) -> Json:
    draft = request.draft()
    try:
        puzzle = draft.puzzle()
    except InvalidPuzzle as error:
        return {"verdict": "incomplete", "notes": [str(error)], "final": True}
    with closing(analyze_gradually(puzzle, **request.limits())) as stages:
        analysis = next(stages)
    return _report(analysis, final=analysis.verdict == "unknown")


def details(request: Request) -> Json:
    """What is proved within a second or, if the request is `patient`, within much longer."""
    patient = request.field("patient", bool)
    analysis = analyze(request.puzzle(), **request.limits(_ANALYSIS_SECONDS[patient]))
    return _report(analysis, final=patient or not analysis.unproved)


def rating(request: Request) -> Json:
    graded = grade(request.puzzle(), **request.limits())
    return {"tier": graded.tier, "score": graded.score}


def _report(analysis: Analysis, *, final: bool) -> Json:
    scene = scene_of(analysis.puzzle)
    # The totals give any one hint from the rest, so to mark them all would tell a setter nothing.
    hints, spare = set(scene.artist.hints(analysis.puzzle)), _places(analysis.spare)
    marked_spare = spare - hints if hints <= spare else spare
    marks = scene.stamps(LOOSE, analysis.loose) + scene.stamps(SPARE, marked_spare)
    marks += scene.marks(Highlights(errors=_places(analysis.clash)))
    repairs = [
        {"text": text, "clues": clues, "marks": scene.marks(Highlights(conclusions=_places(clues)))}
        for text, clues in _repairs(analysis)
    ]
    notes = list(_notes(analysis, len(marked_spare)))
    if final and analysis.unproved:
        notes.append(f"Time did not allow proving {', or '.join(analysis.unproved)}.")
    shown = {"notes": notes, "marks": marks, "repairs": repairs, "figures": scene.figures()}
    return {"verdict": analysis.verdict, "final": final, **shown}


def _repairs(analysis: Analysis) -> Iterator[tuple[str, tuple[Fact, ...]]]:
    yield from ((repair.text, repair.changes) for repair in analysis.repairs[:_MOST_REPAIRS])
    if analysis.additions:
        [names] = [advice.items for advice in analysis.advice if advice.topic == "additions"]
        named = " and ".join(names) if len(names) <= _MOST_CLUES_NAMED else f"{len(names)} clues"
        yield f"Add {named}, which makes it unique.", analysis.additions


def _notes(analysis: Analysis, marked_spare: int) -> Iterator[str]:
    if analysis.cause:
        yield analysis.cause
    if analysis.loose:
        yield "Solutions differ in the hatched cells."
    if len(analysis.clash) > 1:
        yield f"The {len(analysis.clash)} marked clues cannot all hold."
    if marked_spare:
        which = "The marked clue" if marked_spare == 1 else f"Any one of the {marked_spare} marked clues"
        yield f"{which} could go."
    elif analysis.spare and not analysis.unproved:
        yield "Every given cell is needed."
    # With nothing to list, the advice on these topics says why.
    topics = ("spare", "additions", "repairs")
    yield from (said.text for said in analysis.advice if said.topic in topics and said.final and not said.items)


def _places(clues: Iterable[Fact]) -> frozenset[Position]:
    return frozenset((clue.row, clue.column) for clue in clues)
