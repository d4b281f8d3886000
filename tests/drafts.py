"""Seeded random boards, made without the product: some with no solution, some with one, some with many."""

import random
from itertools import product

from oracle import SIDES, STEP, beyond

from pytracks import LightUp, Tracks


def drafts(kind, count, smallest, largest, seed=0):
    chance = random.Random(f"{kind} {seed}")
    make = {"tracks": tracks_draft, "lightup": lightup_draft}[kind]
    return [make(chance, chance.randint(smallest, largest), chance.randint(smallest, largest)) for _ in range(count)]


def grid(width, height, cells):
    return ["".join(cells.get((r, c), "_") for c in range(1, width + 1)) for r in range(1, height + 1)]


def tracks_draft(chance, width, height):
    cells = list(product(range(1, height + 1), range(1, width + 1)))
    pieces, ends = random_track(chance, cells)
    rows = [sum(cell[0] == r for cell in pieces) for r in range(1, height + 1)]
    columns = [sum(cell[1] == c for cell in pieces) for c in range(1, width + 1)]
    shown, hidden = chance.choice([0, 0, 0.1, 0.2]), chance.choice([0, 0, 0.2, 0.5, 0.7])
    givens = {cell: chance.choice([pieces[cell], pieces[cell], "+"]) if cell in pieces else "x" for cell in cells}
    givens = {cell: symbol for cell, symbol in givens.items() if chance.random() < shown}
    if chance.random() < 0.25:
        chance.shuffle(rows)
    elif chance.random() < 0.1:
        givens[chance.choice(cells)] = chance.choice("x+")
    elif chance.random() < 0.05:
        columns[0] += 1
    rows, columns = ([None if chance.random() < hidden else hint for hint in hints] for hints in (rows, columns))
    return Tracks(columns, rows, grid(width, height, givens | {cell: pieces[cell] for cell in ends}))


def random_track(chance, cells):
    exits = [(cell, side) for cell in cells for side in STEP if beyond(cell, side) not in cells]
    (start, entry), (end, leaving) = chance.sample(exits, 2)
    path, seen = [start], {start}
    while path[-1] != end:
        free = [cell for side in STEP if (cell := beyond(path[-1], side)) in cells and cell not in seen]
        if free:
            seen.add(step := chance.choice(free))
            path.append(step)
        else:
            path.pop()
    route, pieces = [beyond(start, entry), *path, beyond(end, leaving)], {}
    for before, cell, after in zip(route, route[1:], route[2:], strict=False):
        joined = {side for side in STEP if beyond(cell, side) in (before, after)}
        pieces[cell] = next(piece for piece, sides in SIDES.items() if set(sides) == joined)
    return pieces, (start, end)


def lightup_draft(chance, width, height):
    cells = list(product(range(1, height + 1), range(1, width + 1)))
    density, numbered = chance.choice([0.15, 0.25, 0.4]), chance.choice([0.3, 0.7, 1])
    walls = {cell for cell in cells if chance.random() < density}
    lights, lit = set(), set(walls)
    for cell in chance.sample(cells, len(cells)):
        if cell not in lit:
            lights.add(cell)
            for side in STEP:
                other = cell
                while (other := beyond(other, side)) in cells and other not in walls:
                    lit.add(other)
    givens = {
        wall: str(sum(beyond(wall, side) in lights for side in STEP)) if chance.random() < numbered else "X"
        for wall in sorted(walls)
    }
    if walls and chance.random() < 0.3:
        givens[chance.choice(sorted(walls))] = chance.choice("0112234")
    return LightUp(grid(width, height, givens))


def with_some_marks(chance, puzzle, solution, wrong=0):
    """The puzzle with part of a solution drawn in, and `wrong` cells drawn otherwise."""
    free = [(r, c) for r, row in enumerate(puzzle.givens, 1) for c, symbol in enumerate(row, 1) if symbol == "_"]
    chosen = chance.sample(free, min(len(free), wrong + chance.randint(0, len(free) // 2)))
    marks = {(r, c): solution[r - 1][c - 1].replace("_", "+") for r, c in chosen}
    for cell in chosen[:wrong]:
        options = "*+" if isinstance(puzzle, LightUp) else "".join(SIDES) + "x"
        marks[cell] = chance.choice(options.replace(marks[cell], ""))
    return type(puzzle)(**{**vars(puzzle), "marks": grid(puzzle.width, puzzle.height, marks)})
