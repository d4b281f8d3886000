"""The commands rules and prolog, and the flags --rules and --without."""

import subprocess
from pathlib import Path

import pytest
from commands import LIGHT_UP, LIGHT_UP_ID, PYTRACKS, TRACKS, TRACKS_ANSWER, TRACKS_ID, course, put, run

RULES = Path(__file__).parent.parent.parent / "docs" / "rules" / "lightup.pl"
REPLACED = ["--without", "starves_number", "--without", "darkens_cell", "--rules", str(RULES)]
WRONG = 'technique(lightup, mine, easy, "No.").\nmine(no_light(C)) :- number(W, 2), diagonal(W, C), white(C).\n'


def top_level(*arguments, typed):
    command = [*PYTRACKS, "prolog", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=300)


def test_rules_lists_both_puzzles_or_one():
    both, one = run("rules"), run("rules", "lightup", "--json")
    assert both.status == 0 and all(word in both.out for word in ("Tracks", "Light Up", "shared_fate", "only_place"))
    [book] = one.objects
    assert book["kind"] == "lightup" and {"name", "tier", "role", "text"} == set(book["rules"][0])


def test_a_wrong_rule_is_drawn_and_the_status_says_no():
    ran = run("rules", "--test", put("mine.pl", WRONG))
    assert ran.status == 1 and "The rule mine is wrong" in ran.out and "█2█" in ran.out


def test_a_syntax_error_has_its_file_and_line():
    ran = run("rules", "--test", put("mine.pl", WRONG + "oops(.\n"))
    assert ran.status == 2 and "mine.pl:3: Syntax error" in ran.err


def test_what_a_rule_prints_stays_out_of_the_results():
    rules = put("mine.pl", 'technique(lightup, mine, easy, "So.").\nmine(_) :- writeln(debugging), fail.\n')
    ran = subprocess.run([*PYTRACKS, "grade", "3x3:i", "--rules", rules], capture_output=True, encoding="utf-8")
    assert ran.stdout == "ambiguous\n" and "debugging" in ran.stderr


def test_generate_uses_a_users_rules():
    ran = run("generate", "lightup", "--size", "7", "--difficulty", "tricky", "--seed", "1", "-o", "new.txt", *REPLACED)
    assert ran.status == 0
    [explanation] = run("explain", "new.txt", "--json", *REPLACED).objects
    told = [step["text"] for step in explanation["steps"] if step["rule"] in REPLACED]
    assert told and all(", and a light at" in text for text in told)


@pytest.mark.parametrize("source", [TRACKS_ID, LIGHT_UP_ID])
def test_the_top_level_answers_from_a_pipe(source):
    ran = top_level(source, typed="solved.\ndeduction(Rule, _, _).\nsolution_count(N).\nsolve.\nsolved.\n")
    lines = [line for line in ran.stdout.splitlines() if line]
    assert (ran.returncode, ran.stderr.strip()) == (0, "")
    assert lines[0] == "false." and lines[1].startswith("Rule = ") and lines[2:] == ["N = 1.", "true.", "true."]


def test_the_top_level_loads_the_puzzle_that_is_asked_for():
    ran = top_level(put("two.txt", course(LIGHT_UP, TRACKS)), "--number", "2", typed="solve, print.\n")
    assert ran.stdout.startswith(TRACKS_ANSWER.split("\n", 1)[1])
    assert run("prolog", "two.txt", "--number", "3").status == 2


def test_the_top_level_takes_a_users_rules():
    ran = top_level("3x3:d3d", *REPLACED, typed="deduction(starves_number, _, _, Text), writeln(Text).\n")
    assert "can spare only one side, and" in ran.stdout
    refused = top_level("3x3:d3d", "--without", "only_place", typed="print.\n")
    assert refused.returncode == 2 and "cannot be removed" in refused.stderr


def test_a_puzzle_file_never_runs_at_the_top_level():
    source = put("board.pl", ":- open(ran, write, Out), close(Out).\nsize(1, 2).\nsolve :- fail.\n")
    assert top_level(source, typed="solve, solved.\n").stdout.split() == ["true."]
    assert not Path("ran").exists()
