"""An analysis as text: each piece of its advice, with the board that goes with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...puzzles import Fact, Position, filled_cells
from ...render.highlights import Highlights
from ...results import Advice, Analysis
from .boards import beside, board, wrapped

_REPAIRS_SHOWN = 8


def analysis(result: Analysis) -> str:
    return "\n".join(as_proved([result]))


def as_proved(stages: Iterable[Analysis]) -> Iterator[str]:
    """The report on the last of the stages, with each part given as soon as it can no longer change."""
    told = 0
    for result in stages:
        final = [advice for advice in result.advice if advice.final]
        for advice in final[told:]:
            yield from _part(result, advice)
        told = len(final)
    for advice in result.advice[told:]:
        yield from _part(result, advice)
    for text in result.unproved:
        yield f"Not proved within the limits: {text}."
    if result.verdict == "one":
        marked = board(result.puzzle, Highlights(conclusions=_places(result.spare)), legend=False)
        yield beside(marked, board(result.solutions[0]))


def _part(result: Analysis, advice: Advice) -> Iterator[str]:
    may_be_long = result.verdict == "none"
    yield wrapped(advice.text) if may_be_long else advice.text
    shown = advice.items[:_REPAIRS_SHOWN] if advice.topic == "repairs" else advice.items
    yield from (f"  {item}" for item in shown)
    if more := len(advice.items) - len(shown):
        yield f"  ... and {more} more, which --json lists."
    match advice.topic, result.verdict:
        case "verdict", "unknown":
            yield from map(board, result.solutions)
        case "verdict", "many":
            marked = Highlights(conclusions=_differences(result))
            yield beside(*(board(solution, marked, legend=False) for solution in result.solutions))
        case "clash", _ if result.clash:
            yield board(result.puzzle, Highlights(errors=_places(result.clash)), legend=False)
        case "shared", _ if result.shared and result.shared != result.puzzle:
            yield board(result.shared)


def _differences(result: Analysis) -> frozenset[Position]:
    one, other = (set(filled_cells(solution.rows)) for solution in result.solutions)
    return frozenset((row, column) for row, column, _ in one ^ other)


def _places(clues: Iterable[Fact]) -> frozenset[Position]:
    return frozenset((clue.row, clue.column) for clue in clues)
