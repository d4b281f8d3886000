"""A puzzle in play."""

from . import Fact, Puzzle, require_puzzle


class Game:
    """A puzzle with undo and redo. A call that changes nothing leaves nothing to undo."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._positions = [require_puzzle(puzzle)]
        self._undone: list[Puzzle] = []

    @property
    def puzzle(self) -> Puzzle:
        """The present position."""
        return self._positions[-1]

    @property
    def history(self) -> tuple[Puzzle, ...]:
        """Every position from the first to the present one."""
        return tuple(self._positions)

    def play(self, *moves: Fact) -> None:
        """Makes the moves, as one change. If one is refused, none is made."""
        self.change(self.puzzle.played(moves))

    def change(self, puzzle: Puzzle) -> None:
        """Goes to any position, such as a solution."""
        if require_puzzle(puzzle) != self.puzzle:
            self._positions.append(puzzle)
            self._undone.clear()

    def restart(self) -> None:
        """Goes to the first position. This too can be undone."""
        self.change(self._positions[0])

    def undo(self) -> bool:
        """Takes back the last change. False if there was none."""
        if len(self._positions) == 1:
            return False
        self._undone.append(self._positions.pop())
        return True

    def redo(self) -> bool:
        """Makes the last undone change again. False if there is none."""
        if not self._undone:
            return False
        self._positions.append(self._undone.pop())
        return True
