"""Listing the rules, and testing a user's own."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

from ...errors import LimitReached
from ...results import Rule, Rulebook, RuleTrial, Step
from .. import terms
from ..jobs import Reply
from ..runtime import quoted
from . import Task


@dataclass(frozen=True, kw_only=True)
class ListRules(Task[str, Rulebook]):
    """The subject is the name of a kind."""

    def request(self, subject: str) -> str:
        self.terms_of(subject)  # Only the name of a kind may go into a request.
        return self.addressed(subject, "rules")

    def result(self, subject: str, replies: list[Reply]) -> Rulebook:
        [[_, game, rules, what_if]] = replies
        listed = tuple(Rule(name, tier, role, text, float(weight)) for _, name, tier, role, text, weight in rules)
        return Rulebook(subject, tuple(game), listed, what_if)


@dataclass(frozen=True, kw_only=True)
class TryRules(Task[str, tuple[RuleTrial, ...]]):
    """The subject is the path of a file of techniques. The file itself says which kind they are for."""

    def request(self, subject: str) -> str:
        return f"try_rules({quoted(os.path.realpath(subject))})"

    def result(self, subject: str, replies: list[Reply]) -> tuple[RuleTrial, ...]:
        return tuple(self._trial(*reply[1:]) for reply in replies if reply[0] == "tried")

    def cut_short(self, subject: str, replies: list[Reply], error: LimitReached) -> tuple[RuleTrial, ...]:
        if not replies:
            raise error
        raise LimitReached(f"{error} while {replies[-1][1]} was being tried. Does it loop?")

    def _trial(self, rule: str, kind: str, tier: Any, text: str, report: Reply) -> RuleTrial:
        if report[0] == "silent":
            return RuleTrial(rule, None, text, positions=report[1])
        if report[0] == "sound":
            _, positions, fired, matched = report
            adds = None if matched in ("unknown", "in_turn") else matched == "none"
            return RuleTrial(rule, True, text, positions=positions, fired=fired, adds=adds)
        _, puzzle, marks, premises, conclusion, sentence, answer = report
        translator = self.terms_of(kind)
        fresh = translator.new_puzzle(_with_missing_hints(puzzle))
        step = Step(rule, tier, terms.facts(premises), terms.facts(conclusion), sentence)
        position, solution = fresh.marked(terms.facts(marks)), translator.solved_puzzle(fresh, answer)
        return RuleTrial(rule, False, text, position=position, step=step, solution=solution)


def _with_missing_hints(term: Any) -> Any:
    if isinstance(term, list):
        return [_with_missing_hints(part) for part in term]
    return None if term == "none" else term
