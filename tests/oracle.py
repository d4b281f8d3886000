"""An independent account of both puzzles, for a SAT solver. It knows the walls or the two exits, and no clue.

Clues and marks come as facts, so it can say what any set of them implies.
"""

from itertools import combinations

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver

from pytracks import Fact, Tracks

SIDES = {"═": "EW", "║": "NS", "╚": "NE", "╝": "NW", "╔": "SE", "╗": "SW"}
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def oracle_for(puzzle):
    return TracksOracle(puzzle) if isinstance(puzzle, Tracks) else LightUpOracle(puzzle)


def symbols(rows):
    return {(r, c): symbol for r, row in enumerate(rows, 1) for c, symbol in enumerate(row, 1)}


def beyond(cell, side):
    return cell[0] + STEP[side][0], cell[1] + STEP[side][1]


class Oracle:
    def __init__(self, puzzle):
        self.puzzle, self.cells = puzzle, symbols(puzzle.givens)
        self.ids, self.sat, self.defined = IDPool(), Solver(name="glucose4"), set()

    def literal(self, fact):
        if isinstance(fact.value, bool):
            return self.ids.id(fact[:3]) * (1 if fact.value else -1)
        if fact not in self.defined:
            self.defined.add(fact)
            self.sat.append_formula([[-self.ids.id(fact), *clause] for clause in self.meaning(fact)])
        return self.ids.id(fact)

    def exactly(self, literals, number):
        if number > len(literals):
            return [[]]
        return CardEnc.equals(literals, number, vpool=self.ids).clauses if literals else []

    def model(self, literals):
        while self.sat.solve(literals):
            true = {variable for variable in self.sat.get_model() if variable > 0}
            if not self.forbid_loops(true):
                return true
        return None

    def possible(self, facts):
        return self.model([self.literal(fact) for fact in facts]) is not None

    def implies(self, premises, fact):
        given = [self.literal(premise) for premise in premises]
        needed = [self.literal(fact)] if isinstance(fact.value, bool) else [unit for [unit] in self.meaning(fact)]
        return all(self.model([*given, -literal]) is None for literal in needed)

    def solutions(self, facts, limit=10**9):
        """Each solution as the rows of the finished board."""
        round_ = self.ids.id(object())
        literals, found = [round_, *map(self.literal, facts)], set()
        while len(found) < limit and (true := self.model(literals)) is not None:
            found.add(self.rows(true))
            self.sat.add_clause([-round_, *(-v if v in true else v for v in self.decisions)])
        return found

    def rows(self, true):
        rows, columns = range(1, self.puzzle.height + 1), range(1, self.puzzle.width + 1)
        return tuple("".join(self.symbol((r, c), true) for c in columns) for r in rows)

    def everything(self):
        return self.fixed() + self.clues() + self.marks()


class TracksOracle(Oracle):
    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.ends = set()
        for cell, symbol in self.cells.items():
            on, sides = self.track(cell), [self.side(cell, side) for side in STEP]
            self.sat.append_formula([[-side, on] for side in sides])
            for three in combinations(sides, 3):
                self.sat.append_formula([[-side for side in three], [-on, *three]])
            for side in STEP:
                if beyond(cell, side) not in self.cells:
                    is_exit = side in SIDES.get(symbol, "")
                    self.sat.add_clause([self.side(cell, side) * (1 if is_exit else -1)])
                    self.ends |= {cell} if is_exit else set()
        self.decisions = sorted({self.side(cell, side) for cell in self.cells for side in STEP})

    def track(self, cell):
        return self.ids.id(("track", *cell))

    def side(self, cell, side):
        return self.ids.id(("east" if side in "EW" else "south", *min(cell, beyond(cell, side))))

    def meaning(self, fact):
        about, row, column, value = fact
        if about == "piece":
            return [[self.side((row, column), side) * (1 if side in SIDES[value] else -1)] for side in STEP]
        return self.exactly([self.track(cell) for cell in self.cells if cell[0] == row or cell[1] == column], value)

    def forbid_loops(self, true):
        """All track is joined to the ends, so track must cross the border of each part that it now falls into."""
        parts = list(self.parts(true))
        if all(part & self.ends for part in parts):
            return False
        for part in parts:
            border = [self.side(cell, side) for cell in part for side in STEP if self.leaves(part, cell, side)]
            cut_off = self.cells.keys() - part if part & self.ends else part
            self.sat.append_formula([[-self.track(cell), *border] for cell in cut_off])
        return True

    def leaves(self, part, cell, side):
        return beyond(cell, side) in self.cells and beyond(cell, side) not in part

    def parts(self, true):
        left = {cell for cell in self.cells if self.track(cell) in true}
        while left:
            todo, part = [left.pop()], set()
            while todo:
                part.add(cell := todo.pop())
                for side in STEP:
                    if self.side(cell, side) in true and (neighbour := beyond(cell, side)) in left:
                        left.remove(neighbour)
                        todo.append(neighbour)
            yield part

    def symbol(self, cell, true):
        crossed = {side for side in STEP if self.side(cell, side) in true}
        return next((piece for piece, sides in SIDES.items() if set(sides) == crossed), "x")

    def drawn(self, rows):
        return [
            Fact("piece", *cell, symbol) if symbol in SIDES else Fact("track", *cell, symbol == "+")
            for cell, symbol in symbols(rows).items()
            if symbol != "_"
        ]

    def fixed(self):
        return [fact for fact in self.drawn(self.puzzle.givens) if fact[1:3] in self.ends]

    def clues(self):
        hints = [Fact("row", r, 0, hint) for r, hint in enumerate(self.puzzle.row_hints, 1)]
        hints += [Fact("column", 0, c, hint) for c, hint in enumerate(self.puzzle.column_hints, 1)]
        givens = [fact for fact in self.drawn(self.puzzle.givens) if fact[1:3] not in self.ends]
        return [hint for hint in hints if hint.value is not None] + givens

    def marks(self):
        return self.drawn(self.puzzle.marks) + list(self.puzzle.sides)


class LightUpOracle(Oracle):
    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.light = {cell: self.ids.id(("light", *cell)) for cell, symbol in self.cells.items() if symbol == "_"}
        for cell, light in self.light.items():
            seen = []
            for side in STEP:
                other = cell
                while (other := beyond(other, side)) in self.light:
                    seen.append(self.light[other])
            self.sat.append_formula([[light, *seen], *([-light, -other] for other in seen)])
        self.decisions = list(self.light.values())

    def meaning(self, fact):
        around = [beyond(fact[1:3], side) for side in STEP]
        return self.exactly([self.light[cell] for cell in around if cell in self.light], fact.value)

    def forbid_loops(self, true):
        return False

    def symbol(self, cell, true):
        return "*" if self.light.get(cell) in true else self.cells[cell]

    def fixed(self):
        return []

    def clues(self):
        return [Fact("number", *cell, int(symbol)) for cell, symbol in self.cells.items() if symbol.isdigit()]

    def marks(self):
        return [Fact("light", *cell, mark == "*") for cell, mark in symbols(self.puzzle.marks).items() if mark != "_"]
