"""Paints Tracks in random styles."""

from dataclasses import replace

from pytracks import Fact, Tracks
from pytracks.pictures.networks.cells import CLOSED, CROSSED, Content
from pytracks.puzzles.pieces import PIECE_SIDES, SIDES_PIECE

from .colours import BLACK, WHITE, against, brightness, ink, mix, shade, vivid, yellow
from .pen import STEPS, polar
from .rails import Rails
from .sheets import Truth

OPPOSITE = dict(zip("NESW", "SWNE", strict=True))


def random_board(rng, width, height):
    """A track of which some is given and some laid. The numbers are random, so that all digits are seen."""
    track = _random_track(rng, width, height)
    cells = [(row, column) for row in range(1, height + 1) for column in range(1, width + 1)]
    order, given = list(track), rng.uniform(0.03, 0.35)
    givens = {cell: track[cell] for cell in order if cell in (order[0], order[-1]) or rng.random() < given}
    laid, crossed, vague, sides = rng.choice(
        [(0, 0, 0, 0)] * 2
        + [(1, 0, 0, 0), (0.3, 0, 0, 0), (1, 0.8, 0, 0), (0.5, 0.4, 0, 0), (0.5, 0.3, 0.5, 0.1), (0.3, 0.2, 0.3, 0.1)]
    )
    marks = {cell: "x" for cell in cells if cell not in track and rng.random() < crossed}
    marks |= {cell: "+" for cell in order if rng.random() < vague}
    marks |= {cell: track[cell] for cell in order if rng.random() < laid}
    if rng.random() < 0.04:
        givens |= {cell: "+" if cell in track else "x" for cell in rng.sample(cells, 4) if cell not in givens}
    marks = {cell: mark for cell, mark in marks.items() if cell not in givens}
    facts = [
        Fact(about, row, column, side in PIECE_SIDES.get(track.get((row, column)), ""))
        for row, column in cells
        for about, side, inside in (("east", "E", column < width), ("south", "S", row < height))
        if inside and rng.random() < sides * (1 + ((row, column) in track))
    ]
    highest = rng.choice([9, 9, 19])
    gaps = 0.25 * (rng.random() < 0.1)
    numbers = [[None if rng.random() < gaps else rng.randint(0, highest) for _ in range(n)] for n in (width, height)]
    layers = [
        ["".join(layer.get((row, column), "_") for column in range(1, width + 1)) for row in range(1, height + 1)]
        for layer in (givens, marks)
    ]
    return Tracks(*numbers, *layers).marked(facts)


def _random_track(rng, width, height):
    """The longest of some random walks from one border to another, as the piece in each cell."""
    best = {}
    for _ in range(7):
        side = rng.choice("WWWNES")
        row = {"N": 1, "S": height}.get(side) or rng.randint(1, height)
        column = {"W": 1, "E": width}.get(side) or rng.randint(1, width)
        track = {}
        while 1 <= row <= height and 1 <= column <= width:
            free = [way for way, (x, y) in STEPS.items() if way != side and (row + y, column + x) not in track]
            if not free:
                break
            inner = [1 <= row + STEPS[way][1] <= height and 1 <= column + STEPS[way][0] <= width for way in free]
            way = rng.choices(free, [1 if inside else 0.1 for inside in inner])[0]
            track[row, column] = SIDES_PIECE[frozenset(side + way)]
            row, column, side = row + STEPS[way][1], column + STEPS[way][0], OPPOSITE[way]
        else:
            best = max(best, track, key=len)
    return best


def paint(sheet, puzzle):
    rng, rows = sheet.rng, puzzle.rows
    symbols = {(row, column): rows[row - 1][column - 1] for row, column in sheet.cells()}
    givens = {(row, column) for row, column in symbols if puzzle.givens[row - 1][column - 1] != "_"}
    stubs = _stubs(puzzle, symbols)
    by_hand = sheet.printed and sheet.chance(0.6)
    # One family of styles shades every cell that is known to hold track, and has no other sign for that.
    shading = not sheet.printed and sheet.chance(0.3)
    printed, laid = _rail_styles(sheet, shading, by_hand)
    for cell, symbol in symbols.items():
        floor = (printed if cell in givens else laid).floor
        if floor and (cell in givens or symbol not in "_x" or (shading and cell in stubs)):
            sheet.fill(cell, floor)
    sheet.rule()
    cross, some_track = _cross(sheet, by_hand), _some_track(sheet, laid, shading)
    ends = {(row, column): side for row, column, side in puzzle.ends()}
    end_share = rng.uniform(0.5, 0.8) if sheet.chance(0.08) else 1
    for cell, symbol in symbols.items():
        pen, sides, truth = sheet.at(cell), PIECE_SIDES.get(symbol), sheet.truths[cell]
        if symbol != "_":
            truth.content = Content[sides] if sides else Content.CROSS if symbol == "x" else Content.SOME_TRACK
            truth.given = cell in givens
        if shading and cell in stubs and not truth.given:
            truth.content, truth.given = Content.FLOOR, None  # The style shades it, whatever the player does.
        if cell in ends:
            truth.is_model = True
            printed.draw(pen, sides.replace(ends[cell], "") + ends[cell], end_share)
        elif sides and by_hand and cell not in givens:
            _pencil_piece(sheet, pen, sides)
        elif sides:
            (printed if cell in givens else laid).draw(pen, sides)
        elif symbol != "_" and cell in givens:
            pen.cross(*((0.3, printed.rail, 0.08, 45) if symbol == "x" else (0.17, printed.rail, 0.095, 0)))
        elif symbol != "_":
            (cross if symbol == "x" else some_track)(pen)
    _mark_sides(sheet, puzzle, laid, stubs if shading else {})
    if not sheet.printed and sheet.chance(0.12):
        sheet.at(rng.choice(sheet.cells())).square(rng.uniform(0.42, 0.52), None, vivid(rng), rng.uniform(0.03, 0.07))
    sheet.surround(_paint_margins(sheet, puzzle, printed))


def _stubs(puzzle, symbols):
    """For each cell without a piece, the sides by which track is known to enter it."""
    leaving = [(cell, side) for cell, symbol in symbols.items() for side in PIECE_SIDES.get(symbol, "")]
    for about, row, column, crossed in sorted(puzzle.sides):
        if crossed:
            beyond = ((row, column + 1), "W") if about == "east" else ((row + 1, column), "N")
            leaving += [((row, column), about[0].upper()), beyond]
    stubs = {}
    for (row, column), side in leaving:
        if symbols.get(cell := (row + STEPS[side][1], column + STEPS[side][0]), "x") in "_+":
            stubs.setdefault(cell, []).append(OPPOSITE[side])
    return stubs


def _rail_styles(sheet, shading, by_hand):
    """How the givens are drawn, and how the player's track is."""
    rng = sheet.rng
    towards = BLACK if brightness(sheet.floor) > 110 else WHITE
    grey = mix(sheet.floor, towards, rng.uniform(0.1, 0.25))
    printed = Rails.random(rng, grey if shading else sheet.floor)
    laid = printed.for_player(rng, sheet.floor)
    if shading:
        if sheet.chance(0.5):
            sheet.lines = mix(sheet.floor, grey, rng.uniform(0.5, 1.1))
        return replace(printed, floor=grey), replace(laid, floor=grey)
    if sheet.chance(0.5):
        tint = (
            mix(sheet.floor, rng.choice([vivid(rng), yellow(rng)]), 0.1) if sheet.chance(0.5) and not by_hand else None
        )
        laid = printed if sheet.chance(0.25) else laid
        if sheet.chance(0.4):
            printed = replace(printed, sleeper=mix(printed.rail, grey, 0.5))
        return replace(printed, floor=grey if sheet.chance(0.7) else mix(grey, vivid(rng), 0.2)), replace(
            laid, floor=tint
        )
    if printed.sleepers and sheet.chance(0.15):
        laid = replace(laid, half_gauge=0, sleepers=0, bed=None, rail_width=rng.uniform(0.06, 0.2))
    return printed, laid


def _cross(sheet, by_hand):
    rng = sheet.rng
    colour = rng.choice([ink(rng, sheet.floor), against(rng, sheet.floor, 50), (210, 40, 40)])
    arm, width = rng.uniform(0.13, 0.45), rng.uniform(0.02, 0.07)
    if by_hand:
        return lambda pen: pen.at(rng.gauss(0, 0.06), rng.gauss(0, 0.06)).cross(
            arm, sheet.pencil, 0.035, rng.gauss(45, 9)
        )
    return lambda pen: pen.cross(arm, colour, width)


def _some_track(sheet, laid, shading):
    shape, size = sheet.rng.choice(["plus", "plus", "dot", "ring"]), sheet.rng.uniform(0.12, 0.22)
    colour = sheet.rng.choice([laid.rail, laid.sleeper])
    return {
        "plus": lambda pen: pen.cross(size, colour, size / 2, 0),
        "dot": lambda pen: pen.disc(size * 0.7, colour),
        "ring": lambda pen: pen.disc(size * 1.3, None, colour, 0.04),
        "shade": lambda pen: None,
    }["shade" if shading else shape]


def _pencil_piece(sheet, pen, sides):
    (ax, ay), (bx, by) = (STEPS[side] for side in sides)
    pull = sheet.rng.uniform(0, 0.15)
    course = [
        (ax / 2, ay / 2),
        (ax / 4, ay / 4),
        ((ax + bx) * pull, (ay + by) * pull),
        (bx / 4, by / 4),
        (bx / 2, by / 2),
    ]
    pen.freehand(sheet.rng, course, sheet.pencil, sheet.rng.uniform(0.025, 0.06))


def _mark_sides(sheet, puzzle, laid, stubs):
    rng = sheet.rng
    reach, arm, colour = (
        rng.uniform(0.13, 0.28),
        rng.uniform(0.09, 0.16),
        rng.choice([laid.rail, ink(rng, sheet.floor)]),
    )
    for cell, sides in stubs.items():
        for side in sides:
            laid.draw(sheet.at(cell), side + OPPOSITE[side], reach)
    for about, row, column, crossed in sorted(puzzle.sides):
        side = about[0].upper()
        pen, (x, y) = sheet.at((row, column)), STEPS[side]
        setattr(sheet.truths[row, column], about, CROSSED if crossed else CLOSED)
        if crossed:
            laid.draw(pen, side + OPPOSITE[side], reach)
            laid.draw(pen.at(x, y), OPPOSITE[side] + side, reach)
        else:
            pen.at(x / 2, y / 2).cross(arm, colour, arm / 4)


def _paint_margins(sheet, puzzle, rails):
    """Writes the numbers and names the ends. Gives the room that this takes on each side."""
    rng, taken = sheet.rng, {}
    sides = rng.choice(["NE", "NE", "NE", "NW", "NW", "SE", "SW"])
    boxed = sheet.chance(0.15)
    size, gap, outlined = rng.uniform(0.38, 0.85), rng.uniform(0.38, 0.62), sheet.chance(0.3 if boxed else 0.03)
    named, runs_out = sheet.chance(0.75), sheet.chance(0.35)
    ground = shade(rng, 30, 250, 0.8) if boxed and sheet.chance(0.8) else sheet.page
    colours = [ink(rng, ground)]
    if not sheet.printed and sheet.chance(0.4):
        colours += [colours[0], against(rng, ground, 50, 130, 0.6), against(rng, ground, 60, tinted=1)]
    end_sides = {side for _, _, side in puzzle.ends()}
    struck, ringed = sheet.printed and sheet.chance(0.2), not boxed and sheet.chance(0.05)
    for side, numbers in zip(sides, (puzzle.column_hints, puzzle.row_hints), strict=True):
        pushed_out = side in end_sides and named and not boxed and sheet.chance(0.6)
        away = 0.5 if boxed else max(gap - rng.uniform(0, 0.1), size * 0.5) + pushed_out * rng.uniform(0.7, 1)
        taken[side] = away + 0.5
        for index, number in enumerate(numbers, 1):
            pen = sheet.at(sheet.beside(side, index, away))
            if boxed:
                pen.square(
                    0.47 if sheet.tiled else 0.51, ground, sheet.lines, sheet.line_width, sheet.tiled * sheet.rounding
                )
            if number is None:
                continue
            if ringed:
                pen.disc(0.44, None, colours[0], 0.03)
            colour, outline = (WHITE, BLACK) if outlined else (rng.choice(colours), None)
            pen.at(rng.gauss(0, 0.015), rng.gauss(0, 0.015)).text(str(number), sheet.font, size, colour, outline, 0.85)
            if struck and sheet.chance(0.4):
                pen.freehand(rng, [polar(0.3, 135), polar(0.3, -45)], sheet.pencil, 0.025)
            sheet.note_number(side, index, away)
    letter_gap, letter_size = rng.uniform(0.3, 0.55) + 0.1 * runs_out, min(size, 0.7)
    for name, (row, column, side) in zip(rng.sample("AB", 2), puzzle.ends(), strict=True):
        index = column if side in "NS" else row
        if runs_out and not (boxed and side in sides):
            rails.draw(sheet.at(sheet.beside(side, index, 0.5)), OPPOSITE[side] + side, 0.22)
        if named and taken.get(side, 2) > 1.4:
            sheet.at(sheet.beside(side, index, letter_gap)).text(name, sheet.font, letter_size, ink(rng, sheet.page))
            sheet.truths.setdefault(tuple(map(round, sheet.beside(side, index, 0.5))), Truth())
    free = [side for side in "NESW" if side not in sides]
    sheet.label_lines(free if sheet.chance(0.1) else "")
    return dict.fromkeys(free, 0.8) | taken
