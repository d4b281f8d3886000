"""`generate` with a setter's own design."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from oracle import oracle_for

import pytracks
from pytracks import CannotGenerate, Draft, Fact, InvalidPuzzle, LightUp, NoSolution, Tracks
from pytracks.puzzles import filled_cells
from pytracks.results import TIERS

WALLS = LightUp(("__X_____", "_____X_X", "_X______", "___X__X_", "_X__X___", "______X_", "X_X_____", "_____X__"))
TRACK = Tracks(
    (None,) * 8,
    (None,) * 8,
    ("_╔═╗__╔╗", "═╝_║_╔╝║", "__╔╝_║_║", "__║_╔╝╔╝", "__╚═╝_║_", "_╔═╗__╚╗", "_║_╚═══╝", "_║______"),
)
ENDS_AND_PIECES = Draft.blank("tracks", 9, 8).edited(
    [Fact("piece", 1, 3, "║"), Fact("piece", 4, 9, "═"), Fact("piece", 6, 3, "╚"), Fact("track", 4, 5, False)]
)


def completed(draft, **options):
    puzzles = list(pytracks.generate(draft.kind, draft=draft, **{"seed": 1, **options}))
    for puzzle in puzzles:
        oracle = oracle_for(puzzle)
        assert len(oracle.solutions(oracle.everything(), limit=2)) == 1, puzzle
        assert puzzle == puzzle.fresh()
    return puzzles


def pieces(rows):
    return {cell for cell in filled_cells(rows) if cell[2] not in "x+"}


def wall_positions(puzzle):
    return [(row, column) for row, column, _ in filled_cells(puzzle.givens)]


@pytest.mark.parametrize("tier", TIERS)
def test_walls_get_numbers_for_each_tier(tier):
    puzzles = completed(WALLS, difficulty=tier, count=2)
    assert len(set(puzzles)) == 2
    for puzzle in puzzles:
        assert wall_positions(puzzle) == wall_positions(WALLS)
        assert pytracks.grade(puzzle).tier == tier


def test_numbers_stay_and_marks_are_part_of_the_answer():
    draft = Draft.of(WALLS).edited([Fact("number", 3, 2, 3), Fact("number", 6, 7, 0)])
    draft = draft.played([Fact("light", 1, 5, True), Fact("light", 8, 1, False)])
    for puzzle in completed(draft, difficulty="tricky", count=6):
        answer = pytracks.solve(puzzle)
        assert (puzzle.givens[2][1], puzzle.givens[5][6]) == ("3", "0")
        assert (answer.marks[0][4], answer.marks[7][0]) == ("*", "_")


@pytest.mark.parametrize("tier", ["easy", "tricky", "hard"])
def test_a_drawn_track_gets_hints_and_a_few_givens(tier):
    for puzzle in completed(TRACK, difficulty=tier, count=2):
        assert pieces(pytracks.solve(puzzle).rows) == pieces(TRACK.givens)
        assert None not in puzzle.row_hints + puzzle.column_hints
        assert len(pieces(puzzle.givens)) < 10
        assert pytracks.grade(puzzle).tier == tier


def test_a_track_in_marks_keeps_the_givens_beside_it():
    answer = pytracks.solve(completed(TRACK)[0])
    for puzzle in completed(replace(answer, row_hints=(None,) * 8)):
        assert puzzle == answer.fresh()


def test_a_track_drawn_from_edge_to_edge_is_given_its_ends():
    inner = [Fact("piece", *cell) for cell in pieces(TRACK.givens) if cell[:2] not in ((2, 1), (8, 2))]
    [puzzle] = completed(Draft.blank("tracks", 8, 8).played(inner))
    assert [end[:2] for end in puzzle.ends()] == [(2, 1), (8, 2)]
    assert len(pieces(pytracks.solve(puzzle).rows) & pieces(TRACK.givens)) == len(inner) + 2


def test_ends_and_pieces_get_different_well_spread_tracks():
    draft = ENDS_AND_PIECES.edited([Fact("track", 7, 7, True), Fact("row", 2, 0, 3)])
    puzzles = completed(draft, difficulty="tricky", count=6)
    for puzzle in puzzles:
        assert pieces(draft.givens) <= pieces(puzzle.givens)
        assert (puzzle.givens[3][4], puzzle.row_hints[1]) == ("x", 3)
        assert puzzle.givens[6][6] not in "_x"
        assert 27 <= sum(puzzle.row_hints) <= 48
    assert len({puzzle.column_hints for puzzle in puzzles}) == 6


def test_a_blank_board_is_a_draft_too():
    assert len(completed(Draft.blank("tracks", 6, 5), count=5)) == 5


@pytest.mark.parametrize("draft", [WALLS, ENDS_AND_PIECES], ids=["lightup", "tracks"])
def test_a_seed_completes_a_draft_alike_however_the_work_is_shared(draft):
    with ThreadPoolExecutor(3) as executor:
        assert completed(draft, count=6, executor=executor) == completed(draft, count=6)


def test_a_draft_can_be_made_to_need_a_technique():
    [puzzle] = completed(WALLS, technique="darkens_cell")
    assert pytracks.grade(puzzle).tier == "tricky" != pytracks.grade(puzzle, without="darkens_cell").tier


def test_an_impossible_tier_names_those_that_are_possible():
    straight = Tracks((None,) * 4, (None,) * 3, ("____", "════", "____"))
    with pytest.raises(CannotGenerate, match=r"no hard puzzle on this draft.* It can be made easy\.$") as caught:
        completed(straight, difficulty="hard")
    assert (caught.value.tiers, caught.value.ambiguous) == (("easy",), ())
    assert pickle.loads(pickle.dumps(caught.value)).tiers == ("easy",)


def test_walls_that_pin_nothing_down_name_the_place():
    """The only number speaks for three cells, and lights elsewhere can always trade places."""
    with pytest.raises(CannotGenerate, match=r"Even with every clue, .* differ at .* Change the design") as caught:
        completed(LightUp(("_X___", "_____", "_____", "_____", "_____")))
    assert caught.value.tiers == ()
    assert caught.value.ambiguous and not {(1, 1), (1, 3), (2, 2)} & set(caught.value.ambiguous)


@pytest.mark.parametrize(
    "draft",
    [LightUp(("4__", "___")), replace(TRACK, row_hints=(1,) + (None,) * 7)],
    ids=["number", "hint"],
)
def test_a_draft_with_no_solution_says_why(draft):
    with pytest.raises(NoSolution, match=r"the draft has no solution\. .*[Rr]ow 1"):
        completed(draft)


def test_one_draft_that_fails_does_not_cost_the_others():
    made = []
    with pytest.raises(NoSolution, match="^draft 1: "):
        made.extend(pytracks.generate("lightup", draft=[LightUp(("4__", "___")), WALLS], seed=1))
    assert made == completed(WALLS)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("tracks",), "the draft is of lightup"), (("lightup", 8, 8), "give one of these")],
)
def test_a_draft_must_fit_the_request(arguments, message):
    with pytest.raises(InvalidPuzzle, match=message):
        pytracks.generate(*arguments, draft=WALLS)
