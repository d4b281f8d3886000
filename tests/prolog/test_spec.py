"""The engine finds exactly the solutions of each puzzle's one-page spec."""

import json
from collections import Counter

import pytest
from drafts import drafts
from swi import ROOT, swipl

import pytracks

SIDES = {"═": "EW", "║": "NS", "╚": "NE", "╝": "NW", "╔": "SE", "╗": "SW", "x": ""}
PIECES = {frozenset(sides): piece for piece, sides in SIDES.items()}
ENDS = {"N": "north({column})", "E": "east({row})", "S": "south({column})", "W": "west({row})"}


def listed(items):
    return f"[{','.join(items)}]"


def tracks_goal(puzzle):
    def cell(symbol):
        if symbol in SIDES:
            return f"cell(_,{','.join(str(int(side in SIDES[symbol])) for side in 'NESW')})"
        return "cell(1,_,_,_,_)" if symbol == "+" else "_"

    hints = [listed("_" if h is None else str(h) for h in line) for line in (puzzle.column_hints, puzzle.row_hints)]
    ends = listed(ENDS[side].format(row=row, column=column) for row, column, side in puzzle.ends())
    rows = listed(listed(map(cell, row)) for row in puzzle.givens)
    return f"Rows = {rows}, tracks({hints[0]}, {hints[1]}, {ends}, Rows)"


def tracks_symbol(cell):
    return PIECES[frozenset(side for side, crossed in zip("NESW", cell[1:], strict=True) if crossed)]


def lightup_goal(puzzle):
    squares = {"_": "white(_)", "X": "wall(none)"}
    rows = listed(listed(squares.get(symbol, f"wall({symbol})") for symbol in row) for row in puzzle.givens)
    return f"Rows = {rows}, light_up(Rows)"


def spec_solutions(kind, goals, folder):
    """For each goal, each solution as rows of the arguments of each square."""
    program = "".join(f"board(Rows) :- {goal}.\n" for goal in goals)
    program += """
        main :- forall(clause(board(Rows), Goal), (findall(Plain, (Goal, plain(Rows, Plain)), All), writeq(All), nl)).
        plain(Rows, Plain) :- maplist(maplist([Square, Parts]>>(Square =.. [_|Parts])), Rows, Plain).
    """
    (folder / "boards.pl").write_text(f":- dynamic board/1.\n{program}")
    result = swipl("-g", "main", "-t", "halt", ROOT / "prolog" / kind / "spec.pl", folder / "boards.pl")
    assert result.stderr == ""
    return [json.loads(line.replace("none", "null")) for line in result.stdout.splitlines()]


def drawn(puzzle, squares):
    if puzzle.kind == "tracks":
        return tuple("".join(map(tracks_symbol, row)) for row in squares)
    return tuple(
        "".join("*" if given == "_" and light else given for given, [light] in zip(givens, row, strict=True))
        for givens, row in zip(puzzle.givens, squares, strict=True)
    )


@pytest.mark.parametrize(("kind", "goal"), [("tracks", tracks_goal), ("lightup", lightup_goal)])
def test_the_engine_has_exactly_the_solutions_of_the_spec(kind, goal, tmp_path):
    puzzles, verdicts = drafts(kind, 60, 1, 3) + drafts(kind, 90, 3, 4), Counter()
    for puzzle, solutions in zip(puzzles, spec_solutions(kind, map(goal, puzzles), tmp_path), strict=True):
        expected = sorted(drawn(puzzle, squares) for squares in solutions)
        assert sorted(answer.rows for answer in pytracks.solutions(puzzle)) == expected, puzzle
        verdicts[min(len(expected), 2)] += 1
    assert min(verdicts[0], verdicts[1], verdicts[2]) >= 5


def test_the_spec_of_tracks_refuses_a_stray_loop(tmp_path):
    looped = pytracks.Tracks([3, 3], [2, 2, 2], ["══", "__", "__"])
    assert spec_solutions("tracks", [tracks_goal(looped)], tmp_path) == [[]]
