"""What the engine makes of a draft: its verdict, what is loose, clashing or spare, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing

from ..api.analysis import analyze, analyze_gradually
from ..api.checking import progress
from ..api.teaching import grade
from ..errors import InvalidPuzzle
from ..kinds import kind_of
from ..puzzles import Fact, Position, Puzzle
from ..puzzles.drafts import Draft
from ..render.highlights import Highlights
from ..render.page import Json
from ..render.picture.figures import LOOSE, SPARE
from ..results import Analysis
from .playing import scene_of, stop_signs
from .request import Limits, Request

_ANALYSIS_SECONDS = (1, 20)
_FLAW_SECONDS = 5
_MOST_REPAIRS, _MOST_CLUES_NAMED, _MOST_RULES = 6, 3, 2
_FLAWS = {
    "none": "this puzzle has no solution",
    "unlike": "this puzzle has no solution with the answer that is drawn",
    "many": "this puzzle has many solutions",
    "unknown": "it is not known yet whether this puzzle has one solution",
}


def verdict(request: Request) -> Json:
    draft = request.draft()
    try:
        puzzle = as_puzzle(draft)
    except InvalidPuzzle as error:
        # What is wrong with the answer so far can be seen without its ends.
        seen, scene = progress(draft.board, **request.limits()), scene_of(draft.board)
        broken = [violation for violation in seen.broken if violation.rule != "ends"]
        notes = [*(violation.text for violation in broken[:_MOST_RULES]), str(error)]
        shown = {"marks": stop_signs(scene, broken), "figures": scene.figures()}
        return {"verdict": "incomplete", "notes": notes, "final": True, **shown}
    analysis = _first_findings(puzzle, request.limits())
    return _report(puzzle, analysis, final=analysis.verdict == "unknown")


def details(request: Request) -> Json:
    """What is proved within a second or, if the request is `patient`, within much longer."""
    puzzle, patient = request.puzzle(), request.field("patient", bool)
    analysis = analyze(puzzle, keep_marks=True, **request.limits(_ANALYSIS_SECONDS[patient]))
    return _report(puzzle, analysis, final=patient or not analysis.unproved)


def as_puzzle(draft: Draft) -> Puzzle:
    """Raises InvalidPuzzle, which says what to do about it on the page."""
    try:
        return draft.puzzle()
    except InvalidPuzzle:
        ends = len(kind_of(draft.board).artist.ends(draft.board))
        advice = "Drag in from outside the board to make one" if ends < 2 else "Erase the others under Clues"
        raise InvalidPuzzle(f"the track needs two ends, and has {ends or 'none'}. {advice}") from None


def flaws(draft: Draft, request: Request) -> list[str]:
    """What a setter should know before the draft goes to a player."""
    try:
        puzzle = as_puzzle(draft)
    except InvalidPuzzle as error:
        return [str(error)]
    found = _verdict(puzzle, _first_findings(puzzle, request.limits(_FLAW_SECONDS)))
    return [_FLAWS[found]] if found in _FLAWS else []


def _first_findings(puzzle: Puzzle, limits: Limits) -> Analysis:
    with closing(analyze_gradually(puzzle, keep_marks=True, **limits)) as stages:
        return next(stages)


def _verdict(puzzle: Puzzle, analysis: Analysis) -> str:
    return "unlike" if analysis.verdict == "none" and puzzle != puzzle.fresh() else analysis.verdict


def rating(request: Request) -> Json:
    graded = grade(request.puzzle(), **request.limits())
    return {"tier": graded.tier, "score": graded.score}


def _report(puzzle: Puzzle, analysis: Analysis, *, final: bool) -> Json:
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
    return {"verdict": _verdict(puzzle, analysis), "final": final, **shown}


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
