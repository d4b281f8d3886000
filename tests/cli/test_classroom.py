"""The commands rules and prolog, and the flags --rules and --without."""

import os
import subprocess
from pathlib import Path

import pytest
from commands import LIGHT_UP, LIGHT_UP_ID, PYTRACKS, TRACKS, TRACKS_ANSWER, TRACKS_ID, course, put, run

RULES = Path(__file__).parent.parent / "release" / "written" / "0.2.0" / "rules" / "lightup.pl"
REPLACED = ["--without", "starves_number", "--without", "darkens_cell", "--rules", str(RULES)]
WRONG = 'technique(lightup, mine, easy, "No.").\nmine(no_light(C)) :- number(W, 2), diagonal(W, C), white(C).\n'


def top_level(*arguments, typed):
    command = [*PYTRACKS, "prolog", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=300)


def at_a_terminal(*arguments, typed):
    """All that the top level writes when its input is a terminal, where the debugger could open."""
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal, "rb") as stdin:
        keys.write(f"{typed}halt.\n".encode())
        ran = subprocess.run(
            [*PYTRACKS, "prolog", *arguments], stdin=stdin, capture_output=True, encoding="utf-8", timeout=120
        )
    assert ran.returncode == 0
    return ran.stdout + ran.stderr


def test_rules_lists_both_puzzles_or_one():
    both, one = run("rules"), run("rules", "lightup", "--json")
    assert both.status == 0 and all(word in both.out for word in ("Tracks", "Light Up", "shared_fate", "only_place"))
    [book] = one.objects
    assert book["kind"] == "lightup" and {"name", "tier", "role", "text", "weight"} == set(book["rules"][0])


def test_a_wrong_rule_is_drawn_and_the_status_says_no():
    ran = run("rules", "--test", put("mine.pl", WRONG))
    assert ran.status == 1 and "The rule mine is wrong" in ran.out and "█2█" in ran.out


def test_a_syntax_error_has_its_file_and_line():
    ran = run("rules", "--test", put("mine.pl", WRONG + "oops(.\n"))
    assert ran.status == 2 and "mine.pl:3: Syntax error" in ran.err


def test_a_faulty_file_ends_a_batch_with_one_message():
    ran = run("grade", LIGHT_UP_ID, LIGHT_UP_ID, "--rules", put("mine.pl", WRONG.replace("white", "whit")))
    [message] = ran.err.splitlines()
    assert (ran.status, ran.out) == (2, "") and "mine.pl:2: whit/1" in message and LIGHT_UP_ID not in message


def test_a_warning_on_a_file_is_given_once_and_only_where_it_applies():
    rules = put("mine.pl", WRONG)
    assert run("grade", TRACKS_ID, TRACKS_ID, "--rules", rules).err.count("do nothing for Tracks") == 1
    assert "do nothing for Tracks" in run("rules", "tracks", "--rules", rules).err
    assert run("rules", "--rules", rules).err == ""
    assert "do nothing for Tracks" in top_level(TRACKS_ID, "--rules", rules, typed="").stderr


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


def test_an_error_at_a_terminal_is_one_line_and_opens_no_debugger():
    shown = at_a_terminal(LIGHT_UP_ID, typed="why(99, 99).\nG = nonsense, G.\nX is foo + 1.\nsolution_count(N).\n")
    assert shown.count("ERROR") == 3 and "N = 1." in shown and "Exception" not in shown
    assert shown.startswith("Try print.")


def test_with_no_puzzle_the_top_level_says_how_to_load_one():
    shown = at_a_terminal(typed="hint.\nrules.\n")
    assert shown.startswith("No puzzle is loaded") and "ERROR: No puzzle is loaded" in shown
    assert "shared_fate" in shown and "only_place" in shown


def test_a_slip_at_the_top_level_is_told_what_to_type():
    advice = {
        "spare(Wall, 1).": "spare/2 works only inside ask/1. Type ask(spare(Wall, 1)).",
        "hnit.": "Did you mean hint/0?",
        "why(1-2).": "as in why(3, 4)",
        "load_rules(mine.pl).": "Type load_rules('mine.pl').",
        "load_rules(missing).": "there is no file missing",
        "load_board('missing.pl').": "there is no file 'missing.pl'",
        "show_source(spec).": "Did you mean 'lightup/spec' or 'tracks/spec'?",
    }
    lines = top_level(LIGHT_UP_ID, typed="\n".join(advice) + "\n").stderr.strip().splitlines()
    assert all(wanted in line for wanted, line in zip(advice.values(), lines, strict=True)), lines


def test_consulting_a_file_of_rules_points_to_load_rules():
    assert "Type load_rules(" in top_level(LIGHT_UP_ID, typed=f"consult('{put('mine.pl', WRONG)}').\n").stderr


def test_a_puzzle_file_never_runs_at_the_top_level():
    source = put("board.pl", ":- open(ran, write, Out), close(Out).\nsize(1, 2).\nsolve :- fail.\n")
    assert top_level(source, typed="solve, solved.\n").stdout.split() == ["true."]
    assert not Path("ran").exists()
