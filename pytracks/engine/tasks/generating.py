"""Asks Prolog for new puzzles, one seed each, and for what comes nearest when a draft gives none."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

from ...errors import InvalidPuzzle, LimitReached, NoSolution
from ...puzzles import MAX_SIDE, Position, Puzzle
from ...results import TIERS
from ..jobs import Reply
from ..runtime import quoted
from ..terms import facts, positions
from . import Task, several

Result = TypeVar("Result")

SYMMETRIES = ("none", "mirror", "rotate2", "mirror4", "rotate4")
DENSITIES = range(5, 81)
SIDES = ("left", "top", "right", "bottom")
ENDS = ("any", *map("-".join, product(SIDES, SIDES)))


@dataclass(frozen=True, kw_only=True)
class Order:
    """One sort of puzzle to make. With a `design`, the size is the design's own. `band` has the scores allowed."""

    kind: str
    width: int
    height: int
    design: Puzzle | None
    difficulty: str | None
    technique: str | None
    symmetry: str
    density: int
    ends: str
    band: range | None = None

    def __post_init__(self) -> None:
        if self.difficulty is not None and self.difficulty not in TIERS:
            raise InvalidPuzzle(f"difficulty must be one of {', '.join(TIERS)}")
        if self.symmetry not in SYMMETRIES:
            raise InvalidPuzzle(f"symmetry must be one of {', '.join(SYMMETRIES)}")
        if self.ends not in ENDS:
            raise InvalidPuzzle(f"ends must be any, or two of {', '.join(SIDES)}, such as top-right")
        if not all(type(side) is int and 2 <= side <= MAX_SIDE for side in (self.width, self.height)):
            raise InvalidPuzzle(f"a new board must be 2 to {MAX_SIDE} cells a side")
        if type(self.density) is not int or self.density not in DENSITIES:
            raise InvalidPuzzle(f"density must be a percentage from {DENSITIES[0]} to {DENSITIES[-1]}")
        if self.technique is not None and not isinstance(self.technique, str):
            raise InvalidPuzzle("technique must be the name of one rule")
        if self.design is not None and self.design.kind != self.kind:
            raise InvalidPuzzle(f"the draft is of {self.design.kind}, not {self.kind}")


@dataclass(frozen=True, kw_only=True)
class _OrderTask(Task[int, Result]):
    order: Order

    def __post_init__(self) -> None:
        super().__post_init__()
        _ = self._arguments  # What does not go together is refused now, and not when the first puzzle is wanted.

    @cached_property
    def _arguments(self) -> str:
        order, terms = self.order, self.terms_of(self.order.kind)
        if order.design is None:
            shape = terms.shape_term(
                order.width, order.height, symmetry=order.symmetry, density=order.density, ends=order.ends
            )
        else:
            shape = f"design({order.width},{order.height},{terms.puzzle_term(order.design)})"
        if order.technique is None:
            return f"{shape},{order.difficulty}"
        return f"{shape},needing({quoted(order.technique)},{order.difficulty or 'own'})"

    def seed(self, batch_seed: int, number: int) -> int:
        """The seed for one puzzle. All that was asked for goes into it, so that two orders never share an answer."""
        text = f"{batch_seed}:{number}:{self._arguments}:{sorted(self.without)}"
        # A rule file counts by its name: its folder differs between machines, and a new comment should change nothing.
        text += "".join(f":{Path(path).name}" for path in several(self.rules))
        text += "" if (band := self.order.band) is None else f":{band[0]}-{band[-1]}"
        return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:7], "big")


class Made(NamedTuple):
    puzzle: Puzzle
    score: int = 0


@dataclass(frozen=True, kw_only=True)
class Generate(_OrderTask[Made | None]):
    """The puzzle for a seed, or None if the tries allowed for one seed gave none. It has a score only if `scored`."""

    scored: bool = False

    def request(self, subject: int) -> str:
        name = "generate_scored" if self.scored else "generate"
        return self.addressed(self.order.kind, f"{name}({self._arguments},{subject})")

    def result(self, subject: int, replies: list[Reply]) -> Made | None:
        [reply] = replies
        if reply[0] == "no_solution":
            raise NoSolution(f"the draft has no solution. {reply[1]}")
        return Made(self.terms_of(self.order.kind).new_puzzle(reply[1]), *reply[2:]) if reply[0] == "puzzle" else None


@dataclass(frozen=True)
class Nearest:
    """The tiers at which a design gives a puzzle or, with a sentence on them, the cells that stay ambiguous."""

    tiers: tuple[str, ...] = ()
    ambiguous: tuple[Position, ...] = ()
    text: str = ""


class FindNearest(_OrderTask[Nearest]):
    def request(self, subject: int) -> str:
        return self.addressed(self.order.kind, f"nearest({self._arguments},{subject})")

    def result(self, subject: int, replies: list[Reply]) -> Nearest:
        if replies and replies[0][0] == "ambiguous":
            _, differences, text = replies[0]
            return Nearest(ambiguous=tuple(sorted(positions(facts(differences)))), text=text)
        return Nearest(tuple(tier for _, tier in replies))

    def cut_short(self, subject: int, replies: list[Reply], error: LimitReached) -> Nearest:
        return self.result(subject, replies)
