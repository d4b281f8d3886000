"""What the checker says of a board."""

from dataclasses import dataclass

from ..puzzles import Fact, Position

# Pickles from version 0.1 do not say which violations are broken.
_UNFINISHED_IN_VERSION_0_1 = ("loose_end", "no_piece", "line_short", "dark", "number_short")


@dataclass(frozen=True)
class Violation:
    """A rule that a board breaks, or has yet to meet. Row 0 and column 0 of `places` are the hints.

    `broken` is False if the board is merely unfinished here.
    """

    rule: str
    places: tuple[Position, ...]
    text: str
    broken: bool

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update({"broken": state["rule"] not in _UNFINISHED_IN_VERSION_0_1} | state)


@dataclass(frozen=True)
class Check:
    """Whether a board is solved, and if not, why not.

    `right_so_far` says whether some solution has all the marks; it is None if time ran out before that was known.
    `wrong` has the cells whose marks are to blame, and `mistakes` has those marks.
    """

    violations: tuple[Violation, ...]
    right_so_far: bool | None
    text: str
    wrong: tuple[Position, ...] = ()
    mistakes: tuple[Fact, ...] = ()

    @property
    def solved(self) -> bool:
        return not self.violations

    def __bool__(self) -> bool:
        return self.solved


@dataclass(frozen=True)
class Progress:
    """What can be seen at a glance. `met` has the places of the hints and numbers whose count is exactly right."""

    solved: bool
    broken: tuple[Violation, ...]
    met: tuple[Position, ...]
