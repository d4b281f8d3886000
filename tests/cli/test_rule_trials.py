"""The verdicts of `rules --test`."""

import pytest
from commands import put, run

import pytracks

HEAD = 'technique(tracks, stranded, hard, "No track can get from {End} to {Cell}, so it is empty.").\n'
STEP = "step(Cell, Next) :- ways(Cell, Ways), member(Next, Ways), cell(Next).\n"
# Each is right on any one board, and wrong if what it stores is still there on the next.
REMEMBERING = {
    "a table": """
        :- table reach/2.
        reach(Cell, Cell).
        reach(From, To) :- reach(From, Cell), step(Cell, To).
        stranded(empty(Cell)) :- once(end(End)), undecided(Cell), \\+ reach(End, Cell).
    """,
    "asserted facts": """
        :- dynamic seen/1.
        visit(Cell) :- seen(Cell), !.
        visit(Cell) :- assertz(seen(Cell)), forall(step(Cell, Next), visit(Next)).
        stranded(empty(Cell)) :- once(end(End)), visit(End), undecided(Cell), \\+ seen(Cell).
    """,
    "a global variable": """
        known(End, Area) :- ( nb_current(area, Area) -> true ; flood(End, Area), nb_setval(area, Area) ).
        stranded(empty(Cell)) :- once(end(End)), known(End, Area), undecided(Cell), \\+ memberchk(Cell, Area).
    """,
    "a global variable that a directive sets": """
        :- nb_setval(area, none).
        known(End, Area) :- nb_getval(area, none), !, flood(End, Area), nb_setval(area, Area).
        known(_, Area) :- nb_getval(area, Area).
        stranded(empty(Cell)) :- once(end(End)), known(End, Area), undecided(Cell), \\+ memberchk(Cell, Area).
    """,
    "a record": """
        known(End, Area) :- ( recorded(area, Area) -> true ; flood(End, Area), recordz(area, Area) ).
        stranded(empty(Cell)) :- once(end(End)), known(End, Area), undecided(Cell), \\+ memberchk(Cell, Area).
    """,
}
CORNER = """technique(lightup, {name}, tricky, "No.").
{name}(no_light(C)) :- number(W, {number}), diagonal(W, C), undecided(C).
"""
RIGHT, WRONG = CORNER.format(name="right", number=3), CORNER.format(name="wrong", number=2)


@pytest.mark.parametrize("memory", REMEMBERING)
def test_nothing_that_a_technique_stores_reaches_the_next_board(memory):
    [trial] = pytracks.try_rules(
        put("mine.pl", HEAD + STEP + REMEMBERING[memory].replace("        ", "")), timeout=None
    )
    assert trial.sound and trial.fired > 20


def test_a_technique_that_never_fires_does_not_pass():
    ran = run("rules", "--test", put("mine.pl", CORNER.format(name="idle", number=7)), "--json", "--timeout", 0)
    [trial] = ran.objects
    assert (ran.status, trial["sound"], trial["fired"]) == (1, None, 0) and "ask/1" in trial["text"]


def test_a_technique_that_only_repeats_a_built_in_one_is_told_so_unless_it_replaces_it():
    [repeating] = pytracks.try_rules(put("mine.pl", RIGHT), timeout=None)
    assert (repeating.sound, repeating.adds) == (True, False) and "adds nothing" in repeating.text
    [replacing] = pytracks.try_rules(put("ours.pl", CORNER.format(name="starves_number", number=3)), timeout=None)
    assert replacing.sound and replacing.adds is not False and "adds nothing" not in replacing.text


def test_every_file_is_tested():
    ran = run("rules", "--test", put("wrong.pl", WRONG), "--test", put("right.pl", RIGHT), "--json", "--timeout", 0)
    assert ran.status == 1
    assert [(trial["file"], trial["sound"]) for trial in ran.objects] == [("wrong.pl", False), ("right.pl", True)]


def test_a_folder_is_tested_whole_and_one_faulty_file_costs_no_other_its_verdict(tmp_path):
    (tmp_path / "class" / "bo").mkdir(parents=True)
    put("class/ann.pl", WRONG + "oops(.\n")
    put("class/bo/mine.pl", WRONG)
    put("class/notes.txt", "not a program")
    ran = run("rules", "--test", "class")
    assert ran.status == 2 and "ann.pl:3: Syntax error" in ran.err
    assert "mine.pl:\nThe rule wrong is wrong" in ran.out and "notes" not in ran.out


def test_a_folder_with_no_program_does_not_pass():
    ran = run("rules", "--test", ".")
    assert ran.status == 2 and "holds no .pl file" in ran.err
