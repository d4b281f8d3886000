"""Setting new puzzles."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import ceil
from threading import Event
from typing import TYPE_CHECKING, Literal

from ..engine.orders import Setter
from ..engine.tasks import DEFAULT_TIMEOUT, RuleFiles, several
from ..engine.tasks.generating import DENSITIES, ENDS, SIDES, SYMMETRIES, Generate, Made, Order
from ..errors import CannotGenerate, InvalidPuzzle, PytracksError
from ..kinds import terms_of
from ..puzzles import Puzzle, require_puzzle
from ..puzzles.drafts import Draft
from ..results import TIERS, Tier
from . import series

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = ["DENSITIES", "ENDS", "SIDES", "SYMMETRIES", "generate"]


def generate(
    kind: str,
    width: int | None = None,
    height: int | None = None,
    *,
    sizes: Iterable[tuple[int, int]] = (),
    draft: Draft | Puzzle | Iterable[Draft | Puzzle] | None = None,
    difficulty: Tier | Iterable[Tier] | None = None,
    technique: str | None = None,
    score: tuple[int, int] | None = None,
    count: int = 1,
    rise: int | None = None,
    exclude: Puzzle | Iterable[Puzzle] = (),
    sort: Literal["score"] | None = None,
    seed: int | None = None,
    symmetry: str = "rotate2",
    density: int = 20,
    ends: str = "left-bottom",
    rules: RuleFiles = (),
    without: Iterable[str] = (),
    timeout: float | None = DEFAULT_TIMEOUT,
    executor: Executor | None = None,
    cancel: Event | None = None,
) -> Iterator[Puzzle]:
    """New `tracks` or `lightup` puzzles, each with one solution and needing exactly `difficulty`.

    The board is `width` by `height`, or of each of `sizes`, or a `draft` whose clues stay and whose marks are part of
    the answer. There are `count` puzzles for each difficulty and board, and no two are the same, even turned or
    flipped. With `technique`, none can be done without that rule, and the difficulty defaults to the rule's own;
    otherwise it defaults to easy. `sort="score"` gives the easiest first.

    `score` is the lowest and the highest score allowed, and stands in for a difficulty if there is none. With `rise`,
    there are `count` runs of so many puzzles, and each run climbs in even steps through all the difficulties. No
    puzzle is one of `exclude`, however turned or flipped.

    `symmetry` and `density`, a percentage, are those of Light Up's walls. `ends` are the sides on which a track ends:
    a pair such as "top-right", or "any".

    Raises CannotGenerate, after the puzzles that were found, when no more turn up, and NoSolution for a draft that
    has none.
    """
    if count < 0:
        raise InvalidPuzzle("count must not be negative")
    if sort not in (None, "score"):
        raise InvalidPuzzle('sort must be "score" or None')
    if rise is not None and (type(rise) is not int or rise < 1):
        raise InvalidPuzzle("rise must be a number of puzzles, or None")
    boards, band = _boards(width, height, sizes, draft), _band(score)
    order = partial(Order, kind=kind, technique=technique, symmetry=symmetry, density=density, ends=ends, band=band)
    task = partial(
        Generate,
        terms_of=terms_of,
        rules=several(rules),
        without=several(without),
        timeout=timeout,
        scored=bool(band or sort or rise),
    )
    # For each difficulty and each board, the tasks that share its count.
    levels = [
        [
            [task(order=order(width=across, height=down, design=design, difficulty=tier)) for tier in tiers]
            for across, down, design in boards
        ]
        for tiers in _difficulties(difficulty, technique, band)
    ]
    if rise is not None and rise < len(levels):
        raise InvalidPuzzle(f"a rise of {rise} puzzles cannot pass through {len(levels)} difficulties")
    chosen_seed = int.from_bytes(os.urandom(8), "big") if seed is None else seed
    setter = Setter(chosen_seed, [exclude] if isinstance(exclude, Puzzle) else exclude, executor, cancel)
    made = _in_runs(setter, levels, rise, count) if rise and count else _in_turn(setter, levels, count)
    return _puzzles(_by_score(made) if sort else made, setter, [design for _, _, design in boards])


def _boards(
    width: int | None,
    height: int | None,
    sizes: Iterable[tuple[int, int]],
    draft: Draft | Puzzle | Iterable[Draft | Puzzle] | None,
) -> list[tuple[int, int, Puzzle | None]]:
    drafts = [] if draft is None else list(draft) if isinstance(draft, Iterable) else [draft]
    designs = [each.board if isinstance(each, Draft) else require_puzzle(each) for each in drafts]
    ways: list[list[tuple[int, int, Puzzle | None]]] = [
        [] if width is None and height is None else [(width or 0, height or 0, None)],
        [(across, down, None) for across, down in sizes],
        [(design.width, design.height, design) for design in designs],
    ]
    if len(given := [boards for boards in ways if boards]) != 1:
        raise InvalidPuzzle("give one of these: a width and a height, sizes, or a draft")
    return given[0]


def _band(score: tuple[int, int] | None) -> range | None:
    match score:
        case None:
            return None
        case (int(low), int(high)) if low <= high:
            return range(low, high + 1)
    raise InvalidPuzzle("score must be two whole numbers, the lower first")


def _difficulties(
    difficulty: Tier | Iterable[Tier] | None, technique: str | None, band: range | None
) -> Sequence[Sequence[str | None]]:
    """Each difficulty that is asked for, as the tiers that will do for it."""
    asked = [difficulty] if isinstance(difficulty, str) or not isinstance(difficulty, Iterable) else list(difficulty)
    named = [tier for tier in asked if tier is not None]
    if band is not None:
        within = [tier for rank, tier in enumerate(TIERS, 1) if band[0] // 1000 <= rank <= band[-1] // 1000]
        if (outside := [tier for tier in named if tier in TIERS and tier not in within]) or not within:
            raise InvalidPuzzle(
                f"no {' or '.join(dict.fromkeys(outside))}{' ' * bool(outside)}puzzle scores {band[0]}-{band[-1]}: the "
                "thousands give the tier, from 1000-1999 for easy to 4000-4999 for expert"
            )
        if not (named or technique):
            return [within]
    return [[tier] for tier in named] or [["easy" if technique is None else None]]


_Level = Sequence[Sequence[Generate]]


def _in_turn(setter: Setter, levels: Sequence[_Level], count: int) -> Generator[Made]:
    for level in levels:
        for tasks in level:
            yield from setter.fill(tasks, count)


def _in_runs(setter: Setter, levels: Sequence[_Level], rise: int, count: int) -> Generator[Made]:
    """Makes more than are wanted, and chooses among them. A tier has a share of the steps each time it is named."""
    named = Counter(level[0][0].order.difficulty for level in levels)
    for_each_level = series.pool_size(ceil(rise / len(levels)) * count)
    made, stop = _gathered(_in_turn(setter, levels, ceil(for_each_level / len(levels[0]))))
    pools: dict[int, list[Made]] = defaultdict(list)
    for each in made:
        pools[each.score // 1000].append(each)
    turns = [rank for rank in sorted(pools) for _ in range(named[TIERS[rank - 1]] or 1)]
    steps: Counter[int] = Counter()
    for rank, share in zip(turns, series.shares(rise, len(turns)), strict=True):
        steps[rank] += share
    runs = series.rising([(pools[rank], share) for rank, share in steps.items()], count)
    yield from (each for run in runs for each in run)
    if stop:
        raise stop
    # The spare puzzles were only for choice, so an order that ran dry matters only if something is missing.
    if sum(map(len, runs)) == rise * count and len(turns) >= len(levels):
        setter.failures.clear()
    elif not setter.failures:
        raise CannotGenerate("found too few puzzles of one difficulty for an even rise; ask for a wider band")


def _by_score(made: Iterable[Made]) -> Generator[Made]:
    gathered, stop = _gathered(made)
    yield from sorted(gathered, key=lambda each: each.score)
    if stop:
        raise stop


def _gathered(made: Iterable[Made]) -> tuple[list[Made], PytracksError | None]:
    """Whatever stops the generator, the puzzles made so far come before the error."""
    gathered: list[Made] = []
    try:
        gathered.extend(made)
    except PytracksError as error:
        return gathered, error
    return gathered, None


def _puzzles(made: Generator[Made], setter: Setter, designs: list[Puzzle | None]) -> Generator[Puzzle]:
    with closing(made):
        yield from (each.puzzle for each in made)
    setter.raise_failures(list(dict.fromkeys(designs)))
