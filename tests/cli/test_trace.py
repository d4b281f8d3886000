"""Following a solve: the trace, and Prolog's own debugger."""

import re

import pytest
from commands import LIGHT_UP, TRACKS, TRACKS_ID, UNSOLVABLE, course, open_board, put, run
from swi import ROOT, swipl

import pytracks

SEARCHED = "12x12:h5zjCq6t5m5bCy6iAd6a,5,8,7,8,8,S9,9,6,8,8,6,6,8,3,8,7,5,8,6,S12,8,8,8,7"
PROBED = "5x5:c2a0Bk0Ba1c"


def trace_of(source):
    lines = []
    [puzzle] = pytracks.read(source)
    assert pytracks.solve(puzzle, trace=lines.append) == pytracks.solve(puzzle)
    return lines


def level(line):
    return (len(line) - len(line.lstrip())) // 2


def test_the_trace_goes_to_standard_error_and_leaves_the_answer_alone():
    plain, traced = run("solve", TRACKS_ID), run("solve", "--trace", TRACKS_ID)
    assert (plain.err, traced.status, traced.out) == ("", 0, plain.out)
    assert re.search(r"^line_full: r1c\d=off.*, from clue\(row1\)=on$", traced.err, re.MULTILINE)
    assert re.search(r"^two_ways: r\dc\d-r\dc\d=on", traced.err, re.MULTILINE)


@pytest.mark.parametrize("source", [PROBED, "5x5:y", SEARCHED])
def test_replaying_the_trace_gives_the_answer(source):
    """Each line may use only what is in force, and what is in force at the end is the solution."""
    levels = [{}]
    for line in trace_of(source):
        said, _, grounds = line.partition(", from ")
        opens = said.split()[0] in ("guess", "suppose")
        del levels[level(line) + 1 :]
        assert len(levels) == level(line) + 1, line
        known = {name: value for values in levels for name, value in values.items()}
        if said.split()[0] not in ("contradiction", "learn", "jump"):
            assert all(known[name] == value for name, value in literals(grounds)), line
            assert not any(name in known for name, _ in literals(said)), line
            levels += [{}] * opens
            levels[-1] = levels[-1] | dict(literals(said))
    filled = {name for values in levels for name, value in values.items() if value == "on" and "-" not in name}
    rows = pytracks.solve(pytracks.read(source)[0]).rows
    cells = {f"r{r}c{c}": cell for r, row in enumerate(rows, 1) for c, cell in enumerate(row, 1)}
    assert filled == {name for name, cell in cells.items() if cell in "*═║╔╗╚╝"}


def literals(text):
    return re.findall(r"(?<!\S)(r\d+c\d+(?:-r\d+c\d+)?)=(on|off)", text)


def test_a_search_tells_each_contradiction_with_its_nogood_and_its_jump():
    lines = trace_of(SEARCHED)
    jumps = [index for index, line in enumerate(lines) if "jump back to level" in line]
    assert jumps
    for index in jumps:
        contradiction, nogood, jump, resumed = lines[index - 2 : index + 2]
        assert "contradiction by" in contradiction and "learn the nogood" in nogood
        assert level(resumed) == int(jump.split()[-1]) < level(jump)
    assert max(map(len, lines)) < 1000


def test_each_puzzle_of_several_has_its_heading_whatever_the_jobs():
    source = put("three.txt", course(LIGHT_UP, UNSOLVABLE, TRACKS))
    ran = run("solve", "--trace", "--jobs", 2, source)
    assert (ran.status, ran.out) == (1, run("solve", source).out)
    _, first, second, third = re.split(r"(?m)^three.txt:\d+:$", ran.err)
    assert "sight_line" in first and "line_full" in third
    assert second.count("contradiction by number_short") == 1


def test_every_solution_is_traced():
    source = put("open.txt", open_board(3))
    ran = run("solve", "--trace", "--all", source)
    assert ran.out == run("solve", "--all", source).out
    assert ran.err.count("guess ") >= 6


@pytest.mark.parametrize(("entry", "kind"), [("solver.pl", "lightup"), ("tracks.pl", "tracks")])
class TestTopLevel:
    def typed(self, entry, kind, text):
        return swipl(ROOT / "prolog" / entry, ROOT / "puzzles" / kind / "facts" / "first.pl", typed=text)

    def test_trace_solve_traces_only_its_own_solve(self, entry, kind):
        once = self.typed(entry, kind, "trace_solve, solved.\n")
        assert once.stdout.split() == ["true."] and once.stderr.startswith("printed: clue(")
        assert self.typed(entry, kind, "trace_solve, fresh, solve.\n").stderr == once.stderr

    def test_the_debugger_writes_a_variable_by_its_name(self, entry, kind):
        ran = self.typed(entry, kind, "solve, fresh, leash(-all).\ntrace, solve.\n")
        assert re.search(r"r\dc\d=\?", ran.stderr) and re.search(r"r\dc\d=on", ran.stderr)
        assert max(map(len, ran.stderr.splitlines())) < 1000

    def test_a_users_own_terms_print_as_they_are(self, entry, kind):
        ran = self.typed(entry, kind, "print([v(1, 2, 3, 4, 5, 6), tally(1, 2, 3, 4, 5)]), nl.\n")
        assert ran.stdout.startswith("[v(1,2,3,4,5,6),tally(1,2,3,4,5)]")
