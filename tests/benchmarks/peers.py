"""Both puzzles for CaDiCaL and for CP-SAT, modelled for speed.

Each function yields solutions as the rows of the finished board, and calls its solver through `search`, which times it.
Libraries are imported late, so that a worker's memory holds only its own.
"""

from itertools import combinations, groupby, product

from pytracks.puzzles import NO_TRACK, PIECE_SIDES, SIDES_PIECE, SOME_TRACK, STEPS, filled_cells, overlay

CORNERS = {"N": ((0, 0), (0, 1)), "E": ((0, 1), (1, 1)), "S": ((1, 0), (1, 1)), "W": ((0, 0), (1, 0))}


def tracks_cadical(puzzle, search):
    """Degree, count and side-of-the-track clauses, with each stray loop forbidden as it turns up."""
    from pysat.card import CardEnc
    from pysat.formula import IDPool
    from pysat.solvers import Solver

    ids, cells = IDPool(), _cells(puzzle)

    def edge(cell, side):
        return ids.id(frozenset((cell, _beyond(cell, side))))

    with Solver(name="cadical195") as sat:
        for cell, given in cells.items():
            on, around = ids.id(cell), [edge(cell, side) for side in STEPS]
            sat.append_formula([[-side, on] for side in around])
            for three in combinations(around, 3):
                sat.append_formula([[-side for side in three], [-on, *three]])
            if given in (SOME_TRACK, NO_TRACK):
                sat.add_clause([on if given == SOME_TRACK else -on])
            for side, crossed in zip(STEPS, around, strict=True):
                on_border = _beyond(cell, side) not in cells
                if given in PIECE_SIDES or on_border:
                    sat.add_clause([crossed if side in PIECE_SIDES.get(given, "") else -crossed])
                # Two corners lie on different sides of the track exactly when it passes between them.
                if side in "ES" or on_border:
                    u, v = (ids.id(("corner", cell[0] + r, cell[1] + c)) for r, c in CORNERS[side])
                    sat.append_formula([[-crossed, u, v], [-crossed, -u, -v], [crossed, -u, v], [crossed, u, -v]])
            if (across := (cell[0] + 1, cell[1] + 1)) in cells:
                sat.add_clause([-edge(cell, "E"), -edge(cell, "S"), -edge(across, "N"), -edge(across, "W")])
        sat.add_clause([ids.id(("corner", 1, 1))])
        for hint, line in _hinted_lines(puzzle):
            if hint > len(line):
                return
            sat.append_formula(CardEnc.equals([ids.id(cell) for cell in line], hint, vpool=ids).clauses)

        while search(sat.solve):
            true = set(sat.get_model())
            laid = {cell: [s for s in STEPS if edge(cell, s) in true] for cell in cells if ids.id(cell) in true}
            path, *loops = _connected_parts(laid, start=puzzle.ends()[0][:2])
            if not loops:
                yield _track_rows(puzzle, laid)
            for part in loops or [path]:
                sat.add_clause(list({-edge(cell, side) for cell in part for side in laid[cell]}))


def tracks_cpsat(puzzle, search):
    """One circuit, closed through a node off the board. An empty cell is an arc to itself."""
    from ortools.sat.python import cp_model

    model, cells = cp_model.CpModel(), _cells(puzzle)
    node = {cell: number for number, cell in enumerate(cells)}
    empty = {cell: model.new_bool_var("") for cell in cells}
    arc = {(a, b): model.new_bool_var("") for a in cells for side in STEPS if (b := _beyond(a, side)) in cells}
    start, end = puzzle.ends()
    model.add_circuit(
        [(node[a], node[b], used) for (a, b), used in arc.items()]
        + [(node[cell], node[cell], skipped) for cell, skipped in empty.items()]
        + [(node[end[:2]], len(node), True), (len(node), node[start[:2]], True)]
    )
    for hint, line in _hinted_lines(puzzle):
        model.add(sum(empty[cell] for cell in line) == len(line) - hint)
    for row, column, given in filled_cells(puzzle.givens):
        cell = row, column
        if given not in PIECE_SIDES:
            model.add(empty[cell] == (given == NO_TRACK))
            continue
        for side in STEPS:
            if (other := _beyond(cell, side)) in cells:
                model.add(arc[cell, other] + arc[other, cell] == (side in PIECE_SIDES[given]))

    for used in _cpsat_models(model, arc, search):
        joined = used | {(b, a) for a, b in used} | {((r, c), _beyond((r, c), side)) for r, c, side in (start, end)}
        yield _track_rows(puzzle, {a: [s for s in STEPS if (a, _beyond(a, s)) in joined] for a, _ in joined})


def lightup_cadical(puzzle, search):
    from pysat.solvers import Solver

    runs, sees, numbers = _lightup_parts(puzzle)
    light = {cell: number for number, cell in enumerate(sees, 1)}
    with Solver(name="cadical195") as sat:
        for run in runs:
            sat.append_formula([[-light[a], -light[b]] for a, b in combinations(run, 2)])
        for seen in sees.values():
            sat.add_clause([light[cell] for cell in seen])
        for number, around in numbers:
            if number > len(around):
                return
            sat.append_formula([[-light[c] for c in some] for some in combinations(around, number + 1)])
            sat.append_formula([[light[c] for c in some] for some in combinations(around, len(around) - number + 1)])

        while search(sat.solve):
            true = set(sat.get_model())
            lights = [cell for cell, variable in light.items() if variable in true]
            yield _lit_rows(puzzle, lights)
            if not lights:
                return
            sat.add_clause([-light[cell] for cell in lights])


def lightup_cpsat(puzzle, search):
    from ortools.sat.python import cp_model

    runs, sees, numbers = _lightup_parts(puzzle)
    model = cp_model.CpModel()
    light = {cell: model.new_bool_var("") for cell in sees}
    for run in runs:
        model.add_at_most_one(light[cell] for cell in run)
    for seen in sees.values():
        model.add_bool_or([light[cell] for cell in seen])
    for number, around in numbers:
        model.add(sum(light[cell] for cell in around) == number)

    for lights in _cpsat_models(model, light, search):
        yield _lit_rows(puzzle, lights)


def _cpsat_models(model, variables, search):
    """The keys of the true variables in each solution. In neither puzzle does one such set contain another."""
    from ortools.sat.python import cp_model

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    while (status := search(solver.solve, model)) in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        true = {key for key, variable in variables.items() if solver.value(variable)}
        yield true
        model.add_bool_or([~variables[key] for key in true])
    if status != cp_model.INFEASIBLE:
        raise RuntimeError(f"CP-SAT ended with {solver.status_name(status)}")


def _cells(puzzle):
    return {(r, c): given for r, row in enumerate(puzzle.givens, 1) for c, given in enumerate(row, 1)}


def _beyond(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def _lines(puzzle):
    """The cells of each row, and then of each column."""
    rows, columns = range(1, puzzle.height + 1), range(1, puzzle.width + 1)
    return [list(product([r], columns)) for r in rows] + [list(product(rows, [c])) for c in columns]


def _hinted_lines(puzzle):
    hints = puzzle.row_hints + puzzle.column_hints
    return [(hint, line) for hint, line in zip(hints, _lines(puzzle), strict=True) if hint is not None]


def _connected_parts(laid, start):
    """The cells of each stretch of track, that of `start` first."""
    left, parts = set(laid) - {start}, [[start]]
    for part in parts:
        for cell in part:
            reached = {_beyond(cell, side) for side in laid[cell]} & left
            left -= reached
            part += reached
        if left:
            parts.append([left.pop()])
    return parts


def _track_rows(puzzle, laid):
    pieces = [(*cell, SIDES_PIECE[frozenset(sides)]) for cell, sides in laid.items() if puzzle.contains(*cell)]
    return overlay([NO_TRACK * puzzle.width] * puzzle.height, pieces)


def _lightup_parts(puzzle):
    """The runs of white cells, the cells that each sees, and each number with the white cells beside it."""
    cells, sees = _cells(puzzle), {}
    stretches = (groupby(line, lambda cell: cells[cell] == "_") for line in _lines(puzzle))
    runs = [list(run) for line in stretches for white, run in line if white]
    for run in runs:
        for cell in run:
            sees.setdefault(cell, set()).update(run)
    numbers = [
        (int(given), [other for side in STEPS if (other := _beyond(cell, side)) in sees])
        for cell, given in cells.items()
        if given.isdigit()
    ]
    return runs, sees, numbers


def _lit_rows(puzzle, lights):
    return overlay(puzzle.givens, [(*cell, "*") for cell in lights])
