"""Hints, explanations and grades as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...puzzles import Puzzle
from ...render.highlights import Highlights
from ...results import Explanation, Grade, Hint, Step
from .boards import board, wrapped


def hint(puzzle: Puzzle, result: Hint) -> str:
    if result.choice:
        differences = Highlights(conclusions=frozenset(result.choice))
        return "\n".join([wrapped(result.text), board(puzzle, differences, legend=False), "[ ] where two differ"])
    if result.level < 3:
        return "\n".join([wrapped(result.text), board(puzzle, Highlights.of(result))])
    if not (result.steps or result.wrong):
        return result.text
    told = " ".join(step.text for step in result.steps)
    lines = [wrapped(heading)] if (heading := result.text.removesuffix(told).strip()) else []
    lines += steps(result.steps, numbered=len(result.steps) > 1)
    return "\n".join([*lines, board(puzzle, Highlights.of(result))])


def explanation(result: Explanation, boards: bool = False) -> str:
    lines, position = [board(result.puzzle), ""], result.puzzle
    for number, step in enumerate(result.steps, 1):
        lines += _step(step, f"{number}. ", "")
        if boards:
            lines += [board(position, Highlights.of(step)), ""]
            position = position.marked(step.conclusions)
    end = result.puzzle.marked(fact for step in result.steps for fact in step.conclusions)
    return "\n".join(
        [*lines, "", wrapped(result.text), board(end, Highlights(conclusions=frozenset(result.choice)), False)]
    )


def steps(told: Sequence[Step], numbered: bool) -> Iterator[str]:
    for number, step in enumerate(told, 1):
        yield from _step(step, f"{number}. " * numbered, "")


def _step(step: Step, label: str, indent: str) -> Iterator[str]:
    tag = step.rule if step.tier == "easy" else f"{step.rule}, {step.tier}"
    yield wrapped(step.text if step.rule == "suppose" else f"{step.text} [{tag}]", indent + label)
    for inner in step.steps:
        yield from _step(inner, "- ", indent + " " * len(label))


def grade(result: Grade, with_score: bool = False) -> str:
    used = [f"{technique.rule} x{technique.uses}" for technique in result.techniques]
    heading = f"{result.tier} {result.score}" if with_score else result.tier
    return f"{heading} ({', '.join(used + ['then what-ifs'] * (result.tier == 'expert')) or 'all given'})"
