"""Counts the what-ifs in walkthroughs, and the long hints of a Light Up player who marks only lights.

The tests' oracle confirms each of those steps that is not easy, from its premises alone.
"""

from oracle import oracle_for

import pytracks

from . import sets

_LONG = 4
_LARGEST_PLAYED = 25 * 25
_MOST_PLAYED = 60


def rows(files, limit):
    return (row(path, limit) for path in dict.fromkeys([sets.EXPERT, *files]))


def row(path, limit):
    puzzles = [puzzle.fresh() for puzzle in pytracks.read(path)]
    tiers = [grade.tier for grade in _answers(pytracks.grade, puzzles, limit)]
    experts = [puzzle for puzzle, tier in zip(puzzles, tiers, strict=True) if tier == "expert"]
    # A walkthrough is many questions, so it gets more time than one.
    walkthroughs = _answers(pytracks.explain, experts, 5 * limit)
    hints = {puzzle: list(_marking_only_lights(puzzle)) for puzzle in _played(puzzles, tiers)}
    lengths = [len(steps) for own in hints.values() for steps in own]
    confirmed = sum(_confirmed(told.puzzle, told.steps) for told in walkthroughs)
    confirmed += sum(_confirmed(puzzle, [step for steps in own for step in steps]) for puzzle, own in hints.items())
    return {
        "Set": sets.name_of(path),
        "Need no what-if": f"{len(puzzles) - len(experts)} of {len(puzzles)}",
        "What-ifs in the rest": sum(step.rule == "what_if" for told in walkthroughs for step in told.steps),
        "Played": len(hints) or "",
        f"Hints of {_LONG} steps or more": _share(sum(length >= _LONG for length in lengths), len(lengths)),
        "Steps confirmed": confirmed,
    }


def _answers(question, puzzles, limit):
    outcomes = list(pytracks.batch(question, puzzles, timeout=limit))
    for outcome in outcomes:
        if isinstance(outcome, pytracks.PytracksError):
            raise RuntimeError(f"{question.__name__} gave no answer for a puzzle: {outcome}")
    return outcomes


def _played(puzzles, tiers):
    """The hard and expert Light Up puzzles up to 25x25, or as many as there is time for, evenly spaced in the set."""
    fitting = [
        puzzle
        for puzzle, tier in zip(puzzles, tiers, strict=True)
        if puzzle.kind == "lightup" and tier in ("hard", "expert") and puzzle.width * puzzle.height <= _LARGEST_PLAYED
    ]
    count = min(len(fitting), _MOST_PLAYED)
    return [fitting[index * len(fitting) // count] for index in range(count)]


def _marking_only_lights(puzzle):
    """The steps of each hint, until the puzzle is solved."""
    while steps := pytracks.hint(puzzle).steps:
        yield steps
        puzzle = puzzle.marked(fact for step in steps for fact in step.conclusions if fact.value)


def _confirmed(puzzle, steps):
    oracle, harder = oracle_for(puzzle), dict.fromkeys(step for step in steps if step.tier != "easy")
    for step in harder:
        if not all(oracle.implies(step.premises, fact) for fact in step.conclusions):
            raise RuntimeError(f"this step does not follow from its premises: {step.text}\n{puzzle}")
    return len(harder)


def _share(part, whole):
    return f"{part} of {whole} ({part / whole:.1%})" if whole else ""
