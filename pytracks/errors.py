"""Everything that can go wrong. Each error carries the exit status that the command line gives for it."""


class PytracksError(Exception):
    """The base of every error that pytracks raises."""

    status = 2


class InvalidPuzzle(PytracksError, ValueError):
    """The parts given do not make a puzzle, or an argument does not fit the puzzle."""


class NotAnAttempt(InvalidPuzzle):
    """The board changes what the original gives, so it cannot be a solution of it."""

    status = 1


class ReadError(PytracksError):
    """A source, or one puzzle in it, cannot be read. `line` is 0 when no one line is at fault.

    `problem` names neither the source nor a flag. Any `advice` is about the flags of the command line.
    """

    def __init__(self, problem: str, line: int = 0, source: str = "", advice: str = "") -> None:
        super().__init__(problem, line, source, advice)
        self.problem, self.line, self.source, self.advice = problem, line, source, advice

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.source, self.line) if part)
        problem = f"{self.problem}; {self.advice}" if self.advice else self.problem
        return f"{place}: {problem}" if place else problem


class WriteError(PytracksError):
    """A format cannot hold the puzzle, or a file cannot be written."""


class RuleError(PytracksError):
    """A user's own technique cannot be loaded or is wrong, or a technique cannot be taken away."""


class NoSolution(PytracksError):
    """The puzzle, with the marks on it, has no solution."""

    status = 1


class NotUnique(PytracksError):
    """The puzzle has several solutions, so it has no grade."""

    status = 1


class CannotGenerate(PytracksError):
    """No puzzle of the size and difficulty asked for turned up within the effort allowed.

    For a draft, `tiers` are those at which it does give a puzzle. If there are none, `ambiguous` has the cells, as
    (row, column), where its solutions still differ with every clue in place.
    """

    status = 1
    tiers: tuple[str, ...] = ()
    ambiguous: tuple[tuple[int, int], ...] = ()


class LimitReached(PytracksError):
    """The time or the memory allowed for one puzzle ran out."""

    status = 3


class EngineError(PytracksError):
    """SWI-Prolog is missing or broken."""

    status = 4


class InternalError(EngineError):
    """pytracks went wrong on one request. The message names it."""

    status = 5


class Cancelled(PytracksError):
    """The caller set the `cancel` event before the answer came."""

    status = 130


class PuzzleWarning(UserWarning):
    """Something was skipped in reading or left out in writing, or a file of rules has a likely mistake."""


class ReadWarning(PuzzleWarning):
    """A reader skipped something, or took it in one of two ways. It has the parts of a ReadError."""

    def __init__(self, problem: str, line: int = 0, source: str = "") -> None:
        super().__init__(problem, line, source)
        self.problem, self.line, self.source = problem, line, source

    def __str__(self) -> str:
        return str(ReadError(self.problem, self.line, self.source))
