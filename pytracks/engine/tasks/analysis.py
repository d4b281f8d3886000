"""Gathers the findings of prolog/core/analysis into one result, and says what is missing from it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...errors import LimitReached
from ...puzzles import Puzzle
from ...results import Analysis
from .. import terms
from ..jobs import Reply
from . import PuzzleTask

_UNPROVED = {
    "none": {"clash": "that the clashing clues, if any are listed, are as few as can be"},
    "one": {"spare": "that no other clue is spare"},
    "many": {
        "additions": "which clues would make it unique, or that fewer than those listed would not",
        "shared": "that the solutions share no more cells than those shown",
    },
}


@dataclass(frozen=True, kw_only=True)
class Analyze(PuzzleTask[Analysis]):
    name = "analyze"

    def board(self, puzzle: Puzzle) -> Puzzle:
        return puzzle.fresh()

    def cut_short(self, subject: Puzzle, replies: list[Reply], error: LimitReached) -> Analysis:
        return self.result(subject, replies)

    def result(self, subject: Puzzle, replies: list[Reply]) -> Analysis:
        analysis = Analysis(subject.fresh(), "unknown")
        for reply in replies:
            analysis = _with_finding(analysis, reply, self.terms_of(subject.kind))
        if analysis.verdict == "unknown":
            question = "whether there is a second solution" if analysis.solutions else "whether there is a solution"
            return replace(analysis, unproved=(question,))
        if analysis.verdict == "many":
            shared = terms.facts(fact for reply in replies if reply[0] == "shared" for fact in reply[1])
            analysis = replace(analysis, shared=analysis.puzzle.marked(shared))
        unproved = [text for part, text in _UNPROVED[analysis.verdict].items() if ["finished", part] not in replies]
        return replace(analysis, spare=tuple(sorted(analysis.spare)), unproved=tuple(unproved))


def _with_finding(analysis: Analysis, reply: Reply, kind: terms.Terms[Puzzle]) -> Analysis:
    match reply:
        case ["solution", answer]:
            solutions = (*analysis.solutions, kind.solved_puzzle(analysis.puzzle, answer))
            return replace(analysis, solutions=solutions, verdict="many" if len(solutions) > 1 else "unknown")
        case ["none", cause]:
            return replace(analysis, verdict="none", cause=cause)
        case ["unique"]:
            return replace(analysis, verdict="one")
        case ["clash", clues]:
            return replace(analysis, clash=terms.facts(clues))
        case ["spare", clue]:
            return replace(analysis, spare=analysis.spare + terms.facts([clue]))
        case ["additions", clues]:
            return replace(analysis, additions=terms.facts(clues))
    return analysis
