"""The rules of reasoning, and a user's own."""

from __future__ import annotations

import os
from collections.abc import Iterable
from threading import Event

from ..engine.tasks import DEFAULT_TIMEOUT, RuleFiles, several
from ..engine.tasks.classroom import ListRules, TryRules
from ..kinds import terms_of
from ..puzzles import Puzzle
from ..results import Rulebook, RuleTrial
from .texts import write


def rules(
    kind: str, *, rules: RuleFiles = (), without: Iterable[str] = (), timeout: float | None = DEFAULT_TIMEOUT
) -> Rulebook:
    """The rules of `tracks` or `lightup` and its techniques, with those in the files `rules` and `without` others."""
    return ListRules(terms_of=terms_of, rules=rules, without=without, timeout=timeout)(kind)


def try_rules(
    path: str | os.PathLike[str], *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> tuple[RuleTrial, ...]:
    """Tries each technique of a Prolog file on many small positions, against the solver. The file is run.

    Raises RuleError if the file cannot be loaded, or a technique raises an error.
    """
    return TryRules(terms_of=terms_of, timeout=timeout)(os.fspath(path), cancel)


def top_level(puzzle: Puzzle | None = None, *, rules: RuleFiles = (), without: Iterable[str] = ()) -> int:
    """Opens SWI-Prolog's own top level on the puzzle, and gives its exit status when the user has left."""
    from ..engine.top_level import run_top_level

    return run_top_level("" if puzzle is None else write(puzzle, "facts"), several(rules), several(without))
