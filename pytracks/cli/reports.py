"""Results as text for people, for the commands and the prompt alike."""

from __future__ import annotations

import shutil
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from .. import render
from ..puzzles import NO_TRACK, SOME_TRACK, Fact, Position, Puzzle, Tracks, cells_beside, filled_cells
from ..render import Highlights
from ..results import Analysis, Check, Explanation, Grade, Hint, Step
from .console import wants_colour

_MOST_OF_A_KIND = 12


def board(puzzle: Puzzle, highlights: Highlights = render.NO_HIGHLIGHTS, legend: bool = True) -> str:
    lines = [render.text(puzzle, highlights, colour=wants_colour()), render.legend(highlights) * legend]
    return "\n".join(filter(None, lines))


def errors(result: Check) -> Highlights:
    """The places that are wrong, as opposed to unfinished."""
    broken = (place for violation in result.violations if violation.broken for place in violation.places)
    return Highlights(errors=frozenset((*result.wrong, *broken)))


def check(puzzle: Puzzle, result: Check) -> str:
    if result.solved:
        return result.text
    if result.right_so_far and len(result.violations) > _MOST_OF_A_KIND:
        return f"{result.text} It is unfinished in {len(result.violations)} places; --json lists them.\n{board(puzzle)}"
    # Once something is wrong, marking all that is merely unfinished would hide it.
    wrong = errors(result).errors
    marked = wrong or {place for fault in result.violations for place in fault.places}
    lines, seen = [result.text], Counter[str]()
    for violation in sorted(result.violations, key=lambda fault: not fault.broken):
        seen[violation.rule] += 1
        if seen[violation.rule] <= _MOST_OF_A_KIND:
            lines.append(f"  {violation.text}")
    for rule, total in seen.items():
        if total > _MOST_OF_A_KIND:
            lines.append(f"  ... and {total - _MOST_OF_A_KIND} more like this ({rule}); --json lists them all.")
    key = "! ! wrong" if wrong else "! ! not finished"
    return "\n".join([*lines, board(puzzle, Highlights(errors=frozenset(marked)), legend=False), key])


def hint(puzzle: Puzzle, result: Hint) -> str:
    if result.choice:
        differences = Highlights(conclusions=frozenset(result.choice))
        return "\n".join([_wrapped(result.text), board(puzzle, differences, legend=False), "[ ] where two differ"])
    if not (result.steps or result.wrong):
        return result.text
    told = " ".join(step.text for step in result.steps)
    lines = [_wrapped(heading)] if (heading := result.text.removesuffix(told).strip()) else []
    lines += steps(result.steps, numbered=len(result.steps) > 1)
    parts = [Highlights.of_step(step) for step in result.steps]
    concluded = parts[-1].conclusions if parts else frozenset()
    grounds = frozenset(place for part in parts for place in part.premises | part.conclusions)
    deduced = (fact for step in result.steps for fact in step.conclusions)
    shown = puzzle.marked(fact for fact in deduced if not set(cells_beside(fact)) & set(result.wrong))
    return "\n".join([*lines, board(shown, Highlights(frozenset(result.wrong), grounds, concluded))])


def explanation(result: Explanation, boards: bool = False) -> str:
    lines, position = [board(result.puzzle), ""], result.puzzle
    for number, step in enumerate(result.steps, 1):
        lines += _step(step, f"{number}. ", "")
        if boards:
            position = position.marked(step.conclusions)
            lines += [board(position, Highlights.of_step(step)), ""]
    end = result.puzzle.marked(fact for step in result.steps for fact in step.conclusions)
    return "\n".join(
        [*lines, "", _wrapped(result.text), board(end, Highlights(conclusions=frozenset(result.choice)), False)]
    )


def steps(told: Sequence[Step], numbered: bool) -> Iterator[str]:
    for number, step in enumerate(told, 1):
        yield from _step(step, f"{number}. " * numbered, "")


def _step(step: Step, label: str, indent: str) -> Iterator[str]:
    tag = step.rule if step.tier == "easy" else f"{step.rule}, {step.tier}"
    yield _wrapped(step.text if step.rule == "suppose" else f"{step.text} [{tag}]", indent + label)
    for inner in step.steps:
        yield from _step(inner, "- ", indent + " " * len(label))


def _wrapped(text: str, start: str = "") -> str:
    width = max(40, min(100, shutil.get_terminal_size((100, 24)).columns))
    return textwrap.fill(text, width, initial_indent=start, subsequent_indent=" " * len(start))


def grade(result: Grade) -> str:
    used = [f"{technique.rule} x{technique.uses}" for technique in result.techniques]
    return f"{result.tier} ({', '.join(used + ['then what-ifs'] * (result.tier == 'expert')) or 'all given'})"


def analysis(result: Analysis) -> str:
    advice = {"none": _no_solution, "one": _one_solution, "many": _many_solutions, "unknown": _undecided}
    return "\n".join(
        [*advice[result.verdict](result), *(f"Not proved within the limits: {text}." for text in result.unproved)]
    )


def _undecided(result: Analysis) -> Iterator[str]:
    yield "At least one solution." if result.solutions else "Undecided."
    yield from map(board, result.solutions)


def _no_solution(result: Analysis) -> Iterator[str]:
    yield _wrapped(f"No solution. {result.cause}")
    fixed = "the two ends" if isinstance(result.puzzle, Tracks) else "the walls"
    if result.clash:
        minimal = "" if result.unproved else " Without any one of them, the others can."
        yield _wrapped(f"With {fixed}, these clues cannot all hold, so look for the mistake among them.{minimal}")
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
    yield _beside(
        board(result.puzzle, Highlights(conclusions=_places(result.spare)), False), board(result.solutions[0])
    )


def _many_solutions(result: Analysis) -> Iterator[str]:
    one, other = (solution.rows for solution in result.solutions)
    differences = frozenset(
        (row, column) for a, b in ((one, other), (other, one)) for row, column, symbol in filled_cells(a)
        if symbol != b[row - 1][column - 1]
    )  # fmt: skip
    yield "Many solutions. Here are two, which differ where marked [ ]:"
    yield _beside(*(board(solution, Highlights(conclusions=differences), False) for solution in result.solutions))
    if result.shared:
        yield "All solutions share these cells:"
        yield board(result.shared)
    if result.additions:
        yield "Adding these clues makes it unique:"
        yield from _clues(result.additions)
    elif not result.unproved:
        yield "No numbers were found that would make it unique. Add or move a wall where the two differ."


def _beside(*boards: str) -> str:
    return render.side_by_side(boards, shutil.get_terminal_size((120, 24)).columns)


def _places(clues: Iterable[Fact]) -> frozenset[Position]:
    return frozenset((clue.row, clue.column) for clue in clues)


def _clues(clues: Iterable[Fact]) -> Iterator[str]:
    for about, row, column, value in clues:
        if about in ("row", "column"):
            yield f"  the hint {value} of {about} {row or column}"
        else:
            symbol = (SOME_TRACK if value else NO_TRACK) if about == "track" else value
            yield f"  the {symbol} at row {row}, column {column}"
