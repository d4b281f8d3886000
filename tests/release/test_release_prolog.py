"""Prolog programs written against 0.1.0. Each goal must succeed."""

import subprocess
from pathlib import Path

import pytest

import pytracks

PROLOG = Path(pytracks.__file__).parent.parent / "prolog"
FILES = Path(__file__).parent / "written" / "0.1.0" / "files"

CORNER = "tracks(2, 2, [1,2], [2,1], [cell(1,1,cert(horiz)), cell(1,2,A), cell(2,1,B), cell(2,2,cert(vert))])"
GIVENS = "tracks(3, 2, [1,?,_], [_,_], [[cell(1,1,cert(horiz))], [cell(2,3,cert(horiz))]])"

PROGRAMS = {
    "tracks.pl": [
        f"findall(A-B, solve({CORNER}), [cert(sw)-imposs])",
        f"A = cert(_), tracks:solve({CORNER}), A == cert(sw)",
        f"findall(N, (solution({GIVENS}, tracks(3, 2, _, _, Cells)), length(Cells, N)), [6])",
        f"forall(solution({GIVENS}, Solved), (solved(Solved), broken_rules(Solved, [])))",
        f"\\+ solved({CORNER}), broken_rules({CORNER}, Violations), memberchk(line_short(row,1,2,1), Violations)",
        f"\\+ rejected({CORNER}, _), A = imposs, rejected({CORNER}, Cause), string(Cause)",
        f"A = cert(sw), B = imposs, with_output_to(string(Text), print_tracks({CORNER})),"
        ' Text == "1 2 \\n\\u2550 \\u2557 2\\n  \\u2551 1\\n"',
        "catch((solve(tracks(2, 2, [1], [2,1], [])), fail), error(Error, _), true), functor(Error, Name, _),"
        " memberchk(Name, [domain_error, type_error])",
    ],
    "checker.pl": [
        "\\+ solved, broken_rules(Violations), subset([number_short(3-1,2,0), dark(1-1)], Violations)",
        'with_output_to(string(Text), print), Text == "_ 1 * _\\n_ _ _ X\\n2 _ _ _\\n"',
        "size(3, 4), wall(2, 4), wall_num(1, 2, 1), light(1, 3)",
        "assertz(light(2, 1)), assertz(light(3, 2)), solved, checker:broken_rules([])",
        "load_board('facts-one.pl'), \\+ solved",
    ],
    "solver.pl": [
        "findall(Sorted, (lights(Lights), msort(Lights, Sorted)), [[light(1,3), light(2,1), light(3,2)]])",
        "\\+ solved, solver:solve, solved, broken_rules([]), light(2, 1)",
        'with_output_to(string(Text), print), Text == "_ 1 * _\\n* _ _ X\\n2 * _ _\\n"',
        "load_board('facts-one.pl'), assertz(light(2, 2)), \\+ solve, \\+ light(2, 1)",
    ],
}


def swipl(*arguments, typed=""):
    command = ["swipl", "-q", "-f", "none", *arguments]
    return subprocess.run(command, input=typed, cwd=FILES, capture_output=True, encoding="utf-8", timeout=120)


@pytest.mark.parametrize("entry", PROGRAMS)
def test_every_exported_predicate_works(entry):
    board = [] if entry == "tracks.pl" else ["facts-one.pl"]
    goals = [part for goal in PROGRAMS[entry] for part in ("-g", goal)]
    ran = swipl(*goals, "-t", "halt", PROLOG / entry, *board)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_the_top_level_answers():
    ran = swipl(PROLOG / "solver.pl", "facts-one.pl", typed="solved.\nsolve.\nsolved.\n")
    assert ran.stdout.split() == ["false.", "true.", "true."]
