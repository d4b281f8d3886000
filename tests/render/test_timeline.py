import random

import pytest
from render_samples import LIGHT_UP, TRACKS, TRACKS_BEGUN, TRACKS_EXPLAINED, step, walkthrough

from pytracks.kinds import kind_of
from pytracks.puzzles import LightUp
from pytracks.render.timeline import Cell, frames
from pytracks.render.views import positions
from pytracks.results import Explanation


def boards(explanation):
    """Each frame, with the whole board as it then stands."""
    board = {}
    for frame in frames(explanation, kind_of(explanation.puzzle).artist):
        board = board | frame.changes
        yield frame, board


def drawn_afresh(puzzle):
    view = kind_of(puzzle).artist.view(puzzle)
    return {place: Cell(view.look(*place)) for place in positions(puzzle)}


def facts_about(puzzle):
    """True statements about one way of finishing the board."""
    if puzzle.kind == "lightup":
        white = [(row, column) for row, column in positions(puzzle) if puzzle.givens[row - 1][column - 1] == "_"]
        return [("light", *place, place in {(1, 4), (2, 1), (3, 2), (4, 3)}) for place in white]
    route = [(2, 1), (2, 2), (1, 2), (1, 3), (1, 4), (2, 4), (3, 4), (4, 4), (4, 5)]
    joined = {frozenset(pair) for pair in zip(route, route[1:], strict=False)}
    facts = [("track", *place, place in route) for place in positions(puzzle)]
    for row, column in positions(puzzle):
        for about, beyond in (("east", (row, column + 1)), ("south", (row + 1, column))):
            if puzzle.contains(*beyond):
                facts.append((about, row, column, {(row, column), beyond} in joined))
    return facts


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("puzzle", [TRACKS, TRACKS_BEGUN.fresh(), LIGHT_UP], ids=["pieces", "other givens", "light up"])
def test_each_frame_shows_the_puzzle_marked_with_the_conclusions_so_far(puzzle, seed):
    facts = facts_about(puzzle)
    random.Random(seed).shuffle(facts)
    steps = tuple(step("", [fact]) for fact in facts)
    for frame, board in boards(Explanation(puzzle, steps, True, "")):
        marked = puzzle.marked(fact for done in steps[: frame.number] for fact in done.conclusions)
        assert board == drawn_afresh(marked)
        assert "".join(cell.look.symbol for cell in board.values()) == "".join(marked.rows)


def test_suppositions_last_only_as_long_as_their_chain():
    seen = [
        (frame.depth, {place for place, cell in board.items() if cell.supposed})
        for frame, board in boards(TRACKS_EXPLAINED)
    ]
    outer, inner = {(2, 2), (3, 2)}, {(2, 2), (3, 2), (4, 2)}
    assert seen[1:8] == [(0, set()), (1, outer), (2, inner), (2, inner), (1, inner), (1, inner), (0, set())]


def test_a_supposed_light_takes_its_beams_with_it():
    what_if = step("", [("light", 2, 3, False)], steps=(step("", [("light", 2, 3, True)]), step("")))
    _, (_, supposing), _, (_, after) = boards(Explanation(LIGHT_UP, (what_if,), False, ""))
    assert supposing[2, 5].look.lit
    assert supposing[2, 5].faint
    assert after == drawn_afresh(LIGHT_UP.marked(what_if.conclusions))


def test_the_page_grows_with_the_cells_and_steps_rather_than_their_product():
    puzzle = LightUp(("_" * 50,) * 50)
    steps = tuple(step("No light.", [("light", *place, False)]) for place in positions(puzzle))
    assert len(walkthrough(Explanation(puzzle, steps, False, ""))) < 250 * len(steps)
