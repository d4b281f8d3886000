"""Seeded gestures change nothing but what they are aimed at, and going back leaves nothing that was not left."""

import random
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import pytracks
from pytracks import Draft
from pytracks.puzzles import PIECE_SIDES, STEPS, cells_beside, filled_cells

SIDE, GESTURES = 5, 36


def halfway(one, other):
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def sides_of(cell, names=STEPS):
    return {halfway(cell, (cell[0] + STEPS[name][0], cell[1] + STEPS[name][1])) for name in names}


class Seen:
    """What is written at each cell and side. A piece is no more than the two sides that it crosses."""

    def __init__(self, board):
        self.numbers = board.get("column_hints"), board.get("row_hints")
        self.givens = {(row, column): symbol for row, column, symbol in filled_cells(board["givens"])}
        cells = self.givens | {(row, column): symbol for row, column, symbol in filled_cells(board["marks"])}
        self.pieces = {cell for cell, symbol in cells.items() if symbol in PIECE_SIDES}
        self.marks = {cell: symbol for cell, symbol in cells.items() if cell not in self.pieces}
        self.marks |= {halfway(*cells_beside(side)): side[3] for side in board.get("sides", [])}
        self.marks |= {side: True for cell in self.pieces for side in sides_of(cell, PIECE_SIDES[cells[cell]])}
        self.settled = {side for cell in cells if cell in self.pieces or cells[cell] == "x" for side in sides_of(cell)}

    def changes_from(self, before):
        """A plus gives way to the piece that forms in its cell, and a cross on a side to a cell that says as much."""
        places = {*self.marks, *before.marks}
        changed = {place for place in places if self.marks.get(place) != before.marks.get(place)}
        absorbed = {place for place in changed if before.marks.get(place) == "+" and place in self.pieces}
        implied = {place for place in changed if (before.marks.get(place), self.marks.get(place)) == (False, None)}
        return changed - absorbed - (implied & self.settled)


def gesture(player, chance, kind, avoided):
    """Makes one, and gives the places that it was aimed at, in order."""
    cell = chance.randint(1, SIDE), chance.randint(1, SIDE)
    if chance.random() < 0.4:
        path = [cell]
        for down, across in chance.choices(list(STEPS.values()), k=chance.randint(1, 5)):
            path.append(tuple(max(0, min(SIDE + 1, line)) for line in (path[-1][0] + down, path[-1][1] + across)))
        path = path[:: chance.choice([1, -1])]
        if len(set(path)) > 1:
            button = "left" if player.touch else chance.choice(["left", "left", "right"])
            player.drag(*path, button=button)
            return path if kind == "lightup" or button == "right" else [halfway(*step) for step in pairwise(path)]
    inner = [side for side in sorted(sides_of(cell)) if min(side) >= 1 and max(side) <= SIDE]
    target = chance.choice(inner) if kind == "tracks" and chance.random() < 0.5 else cell
    if target in avoided:
        return []
    for _ in range(chance.randint(1, 3) if player.touch else 1):
        player.tap(*target, button=chance.choice(["left", "right"]))
    return [target]


def start(opening, kind, screen):
    [puzzle] = pytracks.generate(kind, SIDE, SIDE, seed=3)
    return opening(pytracks.write(puzzle, "json"), screen), random.Random(f"{kind} {screen}")


@pytest.mark.parametrize(("kind", "screen"), [("tracks", "phone"), ("tracks", "desktop"), ("lightup", "phone")])
def test_playing(opening, kind, screen):
    player, chance = start(opening, kind, screen)
    left, aimed = [player.board], []
    for _ in range(GESTURES):
        before = Seen(left[-1])
        # More taps on the same place would be the same gesture, and a tap on a number is aimed at its cells.
        aimed = gesture(player, chance, kind, {*aimed, *before.givens}) or aimed
        left.append(player.board)
        after, allowed = Seen(left[-1]), set(aimed)
        allowed |= {side for cell in before.pieces & allowed for side in sides_of(cell)}
        assert after.changes_from(before) <= allowed, (aimed, left[-2:])
        assert (after.givens, after.numbers) == (before.givens, before.numbers)
    assert len({str(board) for board in left}) > GESTURES / 3

    player.keys("c")
    player.press("Go back until right")
    expect(player.page.locator("#message")).to_contain_text("Went back")
    assert player.board in left
    while player.page.get_attribute("#redo", "aria-disabled") == "false":
        player.keys("r")
        assert player.board in left
    assert player.board == left[-1]


@pytest.mark.parametrize(("kind", "pen"), [("tracks", "Answer"), ("tracks", "Clues"), ("lightup", "Clues")])
def test_editing(opening, kind, pen):
    player, chance = start(opening, kind, "phone")
    with player.changing_game():
        player.press("Edit")
    player.press(pen)
    boards, aimed = [player.board], []
    for _ in range(GESTURES // 2):
        aimed = gesture(player, chance, kind, set(aimed)) or aimed
        boards.append(player.board)
        before, after = map(Seen, boards[-2:])
        touched = {cell for cell in {*before.givens, *after.givens} if {cell, *sides_of(cell)} & set(aimed)}
        assert {cell for cell, _ in before.givens.items() ^ after.givens.items()} <= touched, (aimed, boards[-2:])
        assert after.numbers == before.numbers
    assert isinstance(pytracks.from_json(boards[-1]), Draft)
    assert boards[-1] != boards[0]
