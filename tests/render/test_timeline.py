import random

import pytest
from render_samples import LIGHT_UP, TRACKS, TRACKS_BEGUN, TRACKS_EXPLAINED, step, walkthrough

from pytracks.kinds import kind_of
from pytracks.puzzles import LightUp, Tracks
from pytracks.render.page.timeline import Cell, Timeline
from pytracks.render.views import positions
from pytracks.results import Explanation


def boards(puzzle, steps):
    """Each frame, with the whole board as it then stands, and last the board after them all."""
    timeline = Timeline(puzzle, kind_of(puzzle).artist)
    board = timeline.cells
    for frame in (frame for taken in steps for frame in timeline.frames(taken)):
        board = board | frame.changes
        yield frame, board
    yield None, board | timeline.finish()


def drawn_afresh(puzzle, deduced=()):
    view = kind_of(puzzle).artist.view(puzzle, deduced)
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
    for taken, (frame, board) in enumerate(boards(puzzle, steps), 1):
        marked = puzzle.marked(fact for done in steps[:taken] for fact in done.conclusions)
        assert "".join(cell.look.symbol for cell in board.values()) == "".join(marked.rows)
        if frame is None:
            assert board == drawn_afresh(marked)
        elif puzzle.kind == "tracks":
            before = puzzle.marked(fact for done in steps[: taken - 1] for fact in done.conclusions)
            assert board == drawn_afresh(before, frame.step.conclusions)


def test_a_closed_side_stays_drawn_until_the_frame_after_the_step_that_rests_on_it():
    puzzle = Tracks([None] * 3, [None] * 3, ["═__", "___", "_║_"])
    steps = (step("", [("south", 1, 3, False)]), step("", [("track", 1, 3, False)]))
    closing, emptying, after = (board[1, 3] for _, board in boards(puzzle, steps))
    assert [cell.look.south for cell in (closing, emptying, after)] == [False, False, None]
    assert not emptying.faint


def test_a_light_shines_only_from_the_frame_after_the_one_that_places_it():
    steps = (step("", [("light", 2, 3, True)]), step("", [("light", 4, 1, False)]))
    (_, placing), (_, following), _ = boards(LIGHT_UP, steps)
    assert placing[2, 3].look.symbol == "*"
    assert not placing[2, 5].look.lit
    assert following[2, 5].look.lit


def test_suppositions_last_only_as_long_as_their_chain():
    frames = [frame for frame, _ in boards(TRACKS, TRACKS_EXPLAINED.steps) if frame]
    seen = [[supposition.text for supposition in frame.suppositions] for frame in frames]
    outer, inner = ["Suppose it turns down."], ["Suppose it turns down.", "Suppose also."]
    assert seen[:7] == [[], outer, inner, inner, outer, outer, []]
    assert [frame.followed for frame in frames[4:7]] == [(), (("track", 4, 2, False),), ()]


def test_a_supposed_light_takes_its_beams_with_it():
    what_if = step("", [("light", 2, 3, False)], steps=(step("", [("light", 2, 3, True)]), step("")))
    _, (_, supposing), (_, after), _ = boards(LIGHT_UP, (what_if,))
    assert supposing[2, 5].look.lit
    assert supposing[2, 5].faint
    assert after == drawn_afresh(LIGHT_UP.marked(what_if.conclusions))


def test_the_page_grows_with_the_cells_and_steps_rather_than_their_product():
    puzzle = LightUp(("_" * 50,) * 50)
    steps = tuple(step("No light.", [("light", *place, False)]) for place in positions(puzzle))
    assert len(walkthrough(Explanation(puzzle, steps, False, ""))) < 350 * len(steps)
