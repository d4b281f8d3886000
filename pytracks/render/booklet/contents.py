"""What goes into a booklet: its puzzles in order, numbered, and parted into sections."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ...errors import InvalidPuzzle, PuzzleWarning
from ...puzzles import Puzzle
from ...puzzles.symmetry import canonical_answer, canonical_key
from ...results import TIERS, Grade
from ..artist import Artist
from .matter import Matter

MOST_NAMED = 8


class Problem(NamedTuple):
    """A puzzle with all that is printed about it. It gets its `number` once the order is settled."""

    puzzle: Puzzle
    artist: Artist[Any, Any]
    answer: Puzzle | None
    grade: Grade | None
    number: int = 0

    @property
    def size(self) -> str:
        return f"{self.puzzle.width}×{self.puzzle.height}"


class Section(NamedTuple):
    heading: str
    problems: list[Problem]


# A puzzle without a grade goes last.
RANKS: dict[str, Callable[[Problem], Any]] = {
    "kind": lambda problem: problem.artist.TITLE,
    "size": lambda problem: (problem.puzzle.width * problem.puzzle.height, problem.puzzle.width),
    "tier": lambda problem: TIERS.index(problem.grade.tier) if problem.grade else len(TIERS),
    "score": lambda problem: problem.grade.score if problem.grade else float("inf"),
}
HEADINGS: dict[str, Callable[[Problem, Matter], str]] = {
    "kind": lambda problem, matter: matter.about(problem.puzzle.kind).name or problem.artist.TITLE,
    "size": lambda problem, matter: problem.size,
    "tier": lambda problem, matter: matter.word(problem.grade.tier if problem.grade else "not_graded"),
}


class Order(NamedTuple):
    """The keys that part the sections, and those that sort the puzzles of each."""

    sections: tuple[str, ...]
    sort: tuple[str, ...]

    @classmethod
    def by(cls, sections: str | Iterable[str], sort: str | Iterable[str]) -> Order:
        """Each is a list of keys, or one text with commas between them."""
        return cls(_keys(sections, "sections", list(HEADINGS)), _keys(sort, "sort", list(RANKS)))

    @property
    def needs_grades(self) -> bool:
        return not {"tier", "score"}.isdisjoint(self.sections + self.sort)

    def arranged(self, problems: Iterable[Problem], matter: Matter) -> list[Section]:
        """Puzzles that the keys do not tell apart stay in the order given."""
        ranked = sorted(problems, key=lambda problem: [RANKS[key](problem) for key in self.sections + self.sort])
        numbered = (problem._replace(number=number) for number, problem in enumerate(ranked, 1))
        parts = groupby(numbered, lambda problem: [HEADINGS[key](problem, matter) for key in self.sections])
        return [Section(", ".join(names), list(members)) for names, members in parts]


def _keys(given: str | Iterable[str], name: str, known: list[str]) -> tuple[str, ...]:
    texts = [given] if isinstance(given, str) else given
    keys = tuple(dict.fromkeys(key for text in texts for key in text.lower().replace(",", " ").split()))
    for key in keys:
        if key not in known:
            raise InvalidPuzzle(f"found {key!r} for {name}, expected one or more of {', '.join(known)}")
    return keys


def warn_of_repeats(problems: Iterable[Problem]) -> None:
    """A puzzle that is another one turned or flipped is a repeat, and so is one with new clues to an old answer."""
    firsts: dict[str, Problem] = {}
    solved: dict[str, Problem] = {}
    repeats = []
    for problem in problems:
        if (first := firsts.setdefault(canonical_key(problem.puzzle), problem)) is not problem:
            how = "" if first.puzzle.fresh() == problem.puzzle.fresh() else " turned or flipped"
            repeats.append(f"puzzle {problem.number} is puzzle {first.number}{how}")
        elif (answer := problem.answer) and (first := solved.setdefault(canonical_answer(answer), problem)) != problem:
            repeats.append(f"puzzle {problem.number} has the answer of puzzle {first.number}")
    if repeats:
        warnings.warn(f"the booklet repeats itself: {listed(repeats)}", PuzzleWarning, 2)


def listed(items: Sequence[object]) -> str:
    """The first few, with commas."""
    more = f", and {len(items) - MOST_NAMED} more" if len(items) > MOST_NAMED else ""
    return ", ".join(map(str, items[:MOST_NAMED])) + more
