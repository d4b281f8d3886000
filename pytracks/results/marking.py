"""What marking says of a student's answers."""

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Position, Puzzle

Verdict = Literal["right", "unknown", "wrong", "changed", "unsolved", "unreadable", "missing", "too slow", "crashed"]


@dataclass(frozen=True)
class MarkedAnswer:
    """The answer to the course's puzzle numbered `puzzle`, from 1. It starts on `line` of `source`.

    | `verdict`    | The answer                                                    |
    |--------------|---------------------------------------------------------------|
    | `right`      | keeps the clues and meets every rule                          |
    | `wrong`      | breaks `rule` at `places`, or has yet to meet it              |
    | `changed`    | alters a clue                                                 |
    | `unsolved`   | is the puzzle with nothing added                              |
    | `unreadable` | cannot be read, and stands where this puzzle's answer would   |
    | `missing`    | is not there                                                  |
    | `unknown`    | could not be checked within the limits                        |
    | `too slow`   | did not come, since its program ran out of time               |
    | `crashed`    | did not come, since its program failed                        |

    The run of a program also has its `seconds`, and the end of its `error_output` unless it was right. A solver's has
    the puzzle's `size`, as (width, height), and its `tier`. A checker's has the `board` that it misjudged.
    """

    puzzle: int
    verdict: Verdict
    text: str = ""
    source: str = ""
    line: int = 0
    rule: str = ""
    places: tuple[Position, ...] = ()
    seconds: float | None = None
    error_output: str = ""
    size: tuple[int, int] | None = None
    tier: str = ""
    board: Puzzle | None = None


@dataclass(frozen=True)
class Marksheet:
    """One student's result, with one of `answers` for each puzzle of the course, in its order.

    `error` says why, if no board at all could be read. `notes` tell of whatever else was skipped or in doubt.
    A program has the `seconds` of all its runs. A checker has one of `answers` for each near miss.
    """

    source: str
    answers: tuple[MarkedAnswer, ...]
    error: str = ""
    notes: tuple[str, ...] = ()
    seconds: float | None = None

    @property
    def right(self) -> int:
        return sum(answer.verdict == "right" for answer in self.answers)

    @property
    def total(self) -> int:
        return len(self.answers)


@dataclass(frozen=True)
class TrialBoard:
    """A board on which to try a checker, made from the course's puzzle numbered `puzzle`.

    It is solved, or else it breaks `rule` and no other, at `places`, as `text` says.
    """

    puzzle: int
    board: Puzzle
    rule: str = ""
    places: tuple[Position, ...] = ()
    text: str = ""
