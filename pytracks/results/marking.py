"""What marking says of a student's answers."""

from dataclasses import dataclass
from typing import Literal

from ..puzzles import Position

Verdict = Literal["right", "unknown", "wrong", "changed", "unsolved", "unreadable", "missing"]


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
    """

    puzzle: int
    verdict: Verdict
    text: str = ""
    source: str = ""
    line: int = 0
    rule: str = ""
    places: tuple[Position, ...] = ()


@dataclass(frozen=True)
class Marksheet:
    """One student's result, with one of `answers` for each puzzle of the course, in its order.

    `error` says why, if no board at all could be read. `notes` tell of whatever else was skipped or in doubt.
    """

    source: str
    answers: tuple[MarkedAnswer, ...]
    error: str = ""
    notes: tuple[str, ...] = ()

    @property
    def right(self) -> int:
        return sum(answer.verdict == "right" for answer in self.answers)

    @property
    def total(self) -> int:
        return len(self.answers)
