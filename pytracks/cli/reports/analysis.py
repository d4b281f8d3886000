"""An analysis as text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...kinds import kind_of
from ...puzzles import NO_TRACK, SOME_TRACK, Fact, Position, filled_cells
from ...render.highlights import Highlights
from ...results import Analysis
from .boards import beside, board, wrapped


def analysis(result: Analysis) -> str:
    advice = {"none": _no_solution, "one": _one_solution, "many": _many_solutions, "unknown": _undecided}
    return "\n".join(
        [*advice[result.verdict](result), *(f"Not proved within the limits: {text}." for text in result.unproved)]
    )


def _undecided(result: Analysis) -> Iterator[str]:
    yield "At least one solution." if result.solutions else "Undecided."
    yield from map(board, result.solutions)


def _no_solution(result: Analysis) -> Iterator[str]:
    yield wrapped(f"No solution. {result.cause}")
    fixed = kind_of(result.puzzle).fixed_clues
    if result.clash:
        minimal = "" if result.unproved else " Without any one of them, the others can."
        yield wrapped(f"With {fixed}, these clues cannot all hold, so look for the mistake among them.{minimal}")
        yield from _clues(result.clash)
        yield board(result.puzzle, Highlights(errors=_places(result.clash)), legend=False)
    elif not result.unproved:
        yield f"No track can join {fixed}, whatever the other clues."


def _one_solution(result: Analysis) -> Iterator[str]:
    yield "One solution, proved."
    if result.spare:
        yield "It stays unique without any one of these clues, marked [ ]. Analyze again after removing one."
        yield from _clues(result.spare)
    elif not result.unproved:
        yield "Every clue is needed."
    yield beside(board(result.puzzle, Highlights(conclusions=_places(result.spare)), False), board(result.solutions[0]))


def _many_solutions(result: Analysis) -> Iterator[str]:
    one, other = (solution.rows for solution in result.solutions)
    differences = frozenset(
        (row, column) for a, b in ((one, other), (other, one)) for row, column, symbol in filled_cells(a)
        if symbol != b[row - 1][column - 1]
    )  # fmt: skip
    yield "Many solutions. Here are two, which differ where marked [ ]:"
    yield beside(*(board(solution, Highlights(conclusions=differences), False) for solution in result.solutions))
    if result.shared:
        yield "All solutions share these cells:"
        yield board(result.shared)
    if result.additions:
        yield "Adding these clues makes it unique:"
        yield from _clues(result.additions)
    elif not result.unproved:
        yield "No numbers were found that would make it unique. Add or move a wall where the two differ."


def _places(clues: Iterable[Fact]) -> frozenset[Position]:
    return frozenset((clue.row, clue.column) for clue in clues)


def _clues(clues: Iterable[Fact]) -> Iterator[str]:
    for about, row, column, value in clues:
        if about in ("row", "column"):
            yield f"  the hint {value} of {about} {row or column}"
        else:
            symbol = (SOME_TRACK if value else NO_TRACK) if about == "track" else value
            yield f"  the {symbol} at row {row}, column {column}"
