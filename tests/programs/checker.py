"""A student's checker of boards in text, for both puzzles. The tests fill in the rules that it forgets."""

import sys

FORGOTTEN = ()
STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}
OPPOSITE = dict(zip("NSWE", "SNEW", strict=True))
PIECES = {"═": "EW", "║": "NS", "╚": "NE", "╝": "NW", "╔": "SE", "╗": "SW"}


def cells_of(rows):
    return {(row, column): cell for row, cells in enumerate(rows) for column, cell in enumerate(cells)}


def beside(position, side):
    return position[0] + STEPS[side][0], position[1] + STEPS[side][1]


def broken_in_light_up(rows):
    cells = cells_of(rows)

    def sees_light(position, side):
        position = beside(position, side)
        return cells.get(position) == "*" or (cells.get(position) == "_" and sees_light(position, side))

    for position, cell in cells.items():
        sides = {side for side in STEPS if sees_light(position, side)}
        if cell == "_" and not sides:
            yield "dark"
        if cell == "*" and sides:
            yield "seen_across" if sides <= set("EW") else "seen_down"
        if cell.isdigit() and (more := sum(cells.get(beside(position, side)) == "*" for side in STEPS) - int(cell)):
            yield "number_over" if more > 0 else "number_short"


def broken_in_tracks(top, lines):
    width = len(top.split())
    rows = [line[: 2 * width : 2] for line in lines]
    cells = cells_of(rows)
    hints = {"row": [line[2 * width :] for line in lines], "column": top.split()}
    for axis, drawn in (("row", rows), ("column", zip(*rows, strict=True))):
        for hint, line in zip(hints[axis], drawn, strict=True):
            if hint != "?" and (more := sum(cell in PIECES for cell in line) - int(hint)):
                yield f"{axis}_{'over' if more > 0 else 'short'}"
    ways = [(position, side) for position, cell in cells.items() for side in PIECES.get(cell, "")]
    exits = [(position, side) for position, side in ways if beside(position, side) not in cells]
    joins = {(position, side) for position, side in ways if (beside(position, side), OPPOSITE[side]) in ways}
    if len(exits) != 2:
        yield "ends"
    if len(joins) + len(exits) < len(ways):
        yield "loose_end"
    while tips := {position for position, side in ways if (position, side) not in joins} & {way[0] for way in joins}:
        joins = {(position, side) for position, side in joins if not {position, beside(position, side)} & tips}
    if joins:
        yield "loop"


with open(sys.argv[1], encoding="utf-8") as file:  # noqa: PTH123
    _, _, *board = file.read().splitlines()
broken = broken_in_tracks(board[0], board[1:]) if " " in board[0] else broken_in_light_up(board)
sys.exit(any(rule not in FORGOTTEN for rule in broken))
