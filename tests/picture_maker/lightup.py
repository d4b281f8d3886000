"""Paints Light Up in random styles."""

from pytracks import LightUp
from pytracks.pictures.networks.cells import Content

from . import fonts
from .colours import BLACK, WHITE, against, brightness, distance, ink, mix, shade, vivid, yellow
from .pen import STEPS, polar
from .sheets import Truth

RED = (220, 30, 30)


def random_board(rng, width, height):
    """Walls, numbers and marks, which need not make a puzzle."""
    walls, numbered = rng.uniform(0.1, 0.42), rng.uniform(0.35, 0.95)
    cells = [rng.choice("01234") if rng.random() < numbered else "X" for _ in range(width * height)]
    cells = [cell if rng.random() < walls else "_" for cell in cells]
    cells[rng.randrange(len(cells))] = rng.choice("01234")
    lights, dots = rng.choice([(0, 0), (0.08, 0), (0.08, 0.15), (0.3, 0), (0.3, 0.1), (0.25, 0.6)])
    marks = [rng.choices("*+_", [lights, dots, 1 - lights - dots])[0] if cell == "_" else "_" for cell in cells]
    starts = range(0, len(cells), width)
    return LightUp(*(["".join(layer[start : start + width]) for start in starts] for layer in (cells, marks)))


def paint(sheet, puzzle):
    rng, rows = sheet.rng, puzzle.rows
    symbols = {(row, column): rows[row - 1][column - 1] for row, column in sheet.cells()}
    floors = _light_up_floors(sheet, symbols)
    walls_over_lines = sheet.chance(0.5)
    if walls_over_lines:
        sheet.rule()
    _paint_walls(sheet, {cell: symbol for cell, symbol in symbols.items() if symbol not in "_*+"}, floors)
    if not walls_over_lines:
        sheet.rule()
    by_hand = sheet.printed and sheet.chance(0.6)
    ground = floors.get(next((cell for cell in symbols if symbols[cell] == "*"), None), sheet.floor)
    lamp, dot = (_pencil_lamp(sheet), _pencil_dot(sheet)) if by_hand else (_lamp(sheet, ground), _dot(sheet))
    for cell, symbol in symbols.items():
        if symbol in "*+":
            (lamp if symbol == "*" else dot)(sheet.at(cell))
            sheet.truths[cell] = Truth(Content.LIGHT if symbol == "*" else Content.CROSS)
    if not sheet.printed and sheet.chance(0.2):
        sheet.at(rng.choice(sheet.cells())).square(rng.uniform(0.42, 0.52), None, vivid(rng), rng.uniform(0.03, 0.08))
    labelled = rng.choice(["NW", "SW"]) if sheet.chance(0.15) else ""
    sheet.label_lines(labelled)
    sheet.surround(dict.fromkeys(labelled, 0.8))


def _light_up_floors(sheet, symbols):
    """Colours the cells that are lit, if the style does, and gives their colours."""
    rng, floors = sheet.rng, {}
    if sheet.chance(0.8 if sheet.printed else 0.12):
        return floors
    glow = yellow(rng) if sheet.chance(0.75) else mix(vivid(rng), WHITE, 0.45)
    lit = mix(sheet.floor, glow, rng.choice([1, rng.uniform(0.25, 1)]))
    under_lamp = lit if sheet.chance(0.75) else mix(lit, glow if sheet.chance(0.6) else WHITE, 0.7)
    beams = []
    for lamp in (cell for cell in symbols if symbols[cell] == "*"):
        for across, down in STEPS.values():
            row, column = lamp
            while symbols.get((row, column), "X") in "_*+":
                floors[row, column] = under_lamp if symbols[row, column] == "*" else lit
                beams.append(((row, column), [(-across / 2, -down / 2), (across / 2, down / 2)]))
                row, column = row + down, column + across
    style = rng.choices(["floors", "both", "beams"], [6, 3, 1])[0]
    for cell, colour in floors.items() if style != "beams" else ():
        sheet.fill(cell, colour)
    width = rng.uniform(0.05, 0.14) if style == "both" else rng.uniform(0.08, 0.6)
    colour = mix(lit, mix(glow, (230, 170, 0), 0.5), 0.5) if style == "both" else lit
    for cell, beam in beams if style != "floors" else ():
        sheet.at(cell).line(beam, colour, width)
    return floors


def _paint_walls(sheet, walls, floors):
    rng, level = sheet.rng, brightness(sheet.floor)
    if level > 105:
        wall = rng.choice([BLACK, shade(rng, 0, 50), shade(rng, 0, 70), shade(rng, 20, level - 55, 0.5)])
    elif level > 45 and sheet.chance(0.75):
        wall = shade(rng, 0, level - 35)
    else:
        wall = shade(rng, level + 45, 255)
        while any(distance(wall, lit) < 45 for lit in set(floors.values())):
            wall = shade(rng, level + 45, 255, 0.9)
    colours = [ink(rng, wall) if brightness(wall) < 80 or sheet.chance(0.7) else BLACK]
    if not sheet.printed and sheet.chance(0.35):
        colours += [
            colours[0],
            against(rng, wall, 65, tinted=0.8),
            (255, 60, 60) if brightness(wall) < 50 else colours[0],
        ]
    size, shift = rng.uniform(0.33, 0.95), (rng.gauss(0, 0.025), rng.gauss(0, 0.035))
    texture = rng.choices(["plain", "bevel", "bricks", "inset"], [17, 1, 1, 1])[0]
    ticked = not sheet.printed and sheet.chance(0.1)
    trim, some_red = against(rng, wall, 15, 45), not sheet.printed and sheet.chance(0.06)
    for cell, symbol in walls.items():
        pen, is_red = sheet.at(cell), some_red and symbol != "X" and sheet.chance(0.25)
        if texture == "inset":
            pen.square(0.44, wall, radius=sheet.rounding)
        else:
            sheet.fill(cell, RED if is_red else wall)
        if texture == "bevel":
            pen.line([(-0.42, 0.42), (-0.42, -0.42), (0.42, -0.42)], trim, 0.08)
        for course in (-0.25, 0, 0.25) if texture == "bricks" else ():
            pen.line([(-0.46, course), (0.46, course)], trim, 0.03)
            pen.line([(course, course), (course, course + 0.22)], trim, 0.03)
        if symbol != "X":
            pen.at(*shift).text(symbol, sheet.font, size, WHITE if is_red else rng.choice(colours))
            if ticked and sheet.chance(0.5):
                pen.at(0.28, -0.28).line([(-0.08, 0), (-0.02, 0.07), (0.1, -0.1)], (60, 190, 110), 0.045)
        sheet.truths[cell] = Truth(Content.WALL, is_model=symbol != "X")


def _lamp(sheet, ground):
    """A function that draws a light."""
    rng = sheet.rng
    shape = rng.choices(["disc", "sun", "bulb", "symbol", "emoji"], [5, 3, 5, 2, 1])[0]
    fill = rng.choice([WHITE, WHITE, yellow(rng), yellow(rng), ground, vivid(rng), ink(rng, ground)])
    rim = (
        ink(rng, ground)
        if distance(fill, ground) < 60 or sheet.chance(0.5)
        else rng.choice([fill, mix(fill, BLACK, 0.3)])
    )
    radius, width, rays = rng.uniform(0.24, 0.44), rng.uniform(0.015, 0.065), rng.choice([4, 8, 8, 8, 12, 16])
    symbol, size = rng.choice("💡💡💡☀☼★☆✸✹✺❂◎◉🔆🕯"), rng.uniform(0.6, 0.95)
    emoji, shining, clashing = rng.choice("💡💡💡💡🌞⭐🔆🔥"), sheet.chance(0.35), sheet.chance(0.2)
    symbols, emojis, solid_base = fonts.choose(rng, fonts.SYMBOLS), fonts.choose(rng, fonts.EMOJI), sheet.chance(0.6)

    def draw(pen):
        inside, edge = rng.choice([(RED, rim), (fill, RED)]) if clashing and sheet.chance(0.3) else (fill, rim)
        if shape == "disc":
            pen.disc(radius, inside, edge, width)
        elif shape == "sun":
            for ray in range(rays):
                pen.line([polar(radius * 0.8, ray * 360 / rays), polar(radius * 1.12, ray * 360 / rays)], edge, width)
            pen.disc(radius * 0.65, inside, edge, width)
        elif shape == "bulb":
            glass = radius * 0.62
            pen.box(-glass / 2, 0, glass / 2, radius, edge if solid_base else inside, edge, width, 0.04)
            neck = [(-glass * 0.8, 0), (glass * 0.8, 0), (glass * 0.35, glass * 0.85), (-glass * 0.35, glass * 0.85)]
            pen.at(0, glass - radius).disc(glass, inside, edge, width, tall=0.75 + size / 2.5)
            pen.polygon([(x * 0.8, y * 0.9) for x, y in neck], inside)
            for angle in range(150, 400, 30) if shining else ():
                pen.line([polar(glass * k, angle, (0, glass - radius)) for k in (1.25, 1.7)], edge, width * 0.7)
        elif shape == "symbol":
            pen.text(symbol, symbols, size, edge if distance(edge, ground) > 50 else ink(rng, ground), widest=0.9)
        else:
            pen.emoji(emoji, emojis, size * 0.95)

    return draw


def _dot(sheet):
    """A function that draws the mark for no light."""
    rng = sheet.rng
    colour = rng.choice([ink(rng, sheet.floor), against(rng, sheet.floor, 60), RED])
    shape = rng.choice(["square", "disc", "disc", "cross", "cross", "letter"])
    radius, arm, width = rng.uniform(0.055, 0.135), rng.uniform(0.13, 0.42), rng.uniform(0.025, 0.09)
    return {
        "square": lambda pen: pen.square(radius, colour),
        "disc": lambda pen: pen.disc(radius, colour),
        "cross": lambda pen: pen.cross(arm, colour, width),
        "letter": lambda pen: pen.text("X", sheet.font, 0.3 + arm, colour),
    }[shape]


def _pencil_lamp(sheet):
    rng = sheet.rng

    def draw(pen):
        start, radius = rng.uniform(0, 360), rng.uniform(0.2, 0.36)
        ring = [polar(radius, start + step * 28) for step in range(rng.randint(13, 16))]
        pen.freehand(rng, ring, sheet.pencil, rng.uniform(0.025, 0.05))

    return draw


def _pencil_dot(sheet):
    rng, is_dot = sheet.rng, sheet.chance(0.5)

    def draw(pen):
        pen = pen.at(rng.gauss(0, 0.06), rng.gauss(0, 0.06))
        if is_dot:
            pen.disc(rng.uniform(0.045, 0.09), sheet.pencil)
        else:
            pen.cross(rng.uniform(0.15, 0.35), sheet.pencil, rng.uniform(0.025, 0.05), rng.gauss(45, 9))

    return draw
