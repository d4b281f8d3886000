"""Checking a board."""

from __future__ import annotations

from threading import Event

from ..engine.tasks import DEFAULT_TIMEOUT
from ..engine.tasks.checking import CheckBoard, Glance
from ..kinds import terms_of
from ..puzzles import Puzzle
from ..results import Check, Progress
from .batches import in_batches


@in_batches(CheckBoard)
def check(
    puzzle: Puzzle, *, rules_only: bool = False, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
) -> Check:
    """Whether the board is solved; if not, what is amiss, and whether it is right so far.

    With `rules_only` there is no search: it is quick and spoils nothing, and does not say whether it is right so far.
    """
    return CheckBoard(terms_of=terms_of, rules_only=rules_only, timeout=timeout)(puzzle, cancel)


def progress(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None) -> Progress:
    """The broken rules and the clues that are met. There is no search, so it can be asked after every move."""
    return Glance(terms_of=terms_of, timeout=timeout)(puzzle, cancel)
