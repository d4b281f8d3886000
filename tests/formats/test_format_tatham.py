"""Saved games, and game IDs checked against Simon Tatham's own programs."""

import os
import shutil
import subprocess

import pytest
from format_samples import ANSWER, LIGHT_UP, LIGHT_UP_ID, TRACKS, TRACKS_ID, only, results, save
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import light_up_puzzles, seeded, tatham_tracks_puzzles

from pytracks.errors import PuzzleWarning
from pytracks.formats import write
from pytracks.puzzles import Fact


def run_game(kind, *arguments, ids=""):
    program = shutil.which(f"sgt-{kind}") or shutil.which(f"sgt-{kind}", path="/usr/games")
    if not program:
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"sgt-{kind} is missing: install Debian's sgt-puzzles")
    return subprocess.run([program, *arguments], input=ids, capture_output=True, text=True, timeout=60)


def accepted(kind, ids):
    """The games exit with status 0 even on a bad ID, so this counts the pages that they print."""
    run = run_game(kind, "--print", "1x1", ids=ids)
    return not run.stderr and run.stdout.count("%%Page: ") == len(ids.split())


@pytest.mark.parametrize(("kind", "good"), [("tracks", TRACKS_ID), ("lightup", LIGHT_UP_ID)])
def test_the_games_tell_good_ids_from_bad(kind, good):
    assert accepted(kind, good + "\n")
    assert not accepted(kind, good[:-2] + "\n")


@pytest.mark.parametrize(
    ("kind", "boards"), [("tracks", tatham_tracks_puzzles()), ("lightup", light_up_puzzles(min_side=2))]
)
@settings(seeded, max_examples=8)
@given(data=st.data())
def test_the_games_accept_our_ids(kind, boards, data):
    assert accepted(kind, write(data.draw(st.lists(boards, min_size=4, max_size=4)), "tatham"))


@pytest.mark.parametrize(("kind", "parameters"), [("tracks", "12x7de#1"), ("lightup", "14x9b10s2d0#1")])
def test_we_write_the_ids_that_the_games_write(kind, parameters):
    ids = run_game(kind, "--generate", "4", parameters).stdout
    assert write(results(ids), "tatham") == ids


def test_light_up_moves_toggle():
    puzzle = only(save(LIGHT_UP_ID, "L0,0", "L0,0", "L2,0", "I2,0", "I3,0", "L3,0", "I0,1", "I0,1"))
    assert puzzle.marks == ("__+*", "____", "____")


def test_undone_moves_do_not_count():
    assert only(save(LIGHT_UP_ID, "L0,0", "L2,1", position=2)).marks == ("*___", "____", "____")


def test_a_restart_clears_the_board_unless_it_is_undone():
    moves = ("L0,0", ("RESTART", "a1eB2c"))
    assert only(save(LIGHT_UP_ID, *moves)) == LIGHT_UP
    assert only(save(LIGHT_UP_ID, *moves, position=2)).marks[0] == "*___"


def test_tracks_moves_mark_cells_and_sides():
    puzzle = only(save(TRACKS_ID, "TD1,1", "NS0,0;NS1,0;TS2,2", "nS1,0", "NU3,3", "TR2,0", "tL3,0"))
    assert puzzle.marks == ("x___", "_╗__", "__+_", "____")
    assert puzzle.sides == {Fact("south", 3, 4, False)}


def test_a_solve_move_fills_the_board():
    empty = [f"NS{x},{y}" for y, row in enumerate(ANSWER.givens) for x, cell in enumerate(row) if cell == "x"]
    solution = ";".join(["S", "TD1,1", "TR1,2", "TD2,2", "NU0,0", "NR3,1", *empty])
    puzzle = only(save(TRACKS_ID, ("SOLVE", solution)))
    assert (puzzle.rows, puzzle.fresh()) == (ANSWER.givens, TRACKS)


def test_the_games_own_hint_is_reported():
    with pytest.warns(PuzzleWarning, match="sample:9: only the game can replay"):
        assert only(save(TRACKS_ID, "H")) == TRACKS
