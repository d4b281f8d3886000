"""Small pictures of numbers, and of things that are none, for the network that reads numbers to learn from."""

import random

import numpy as np
from PIL import Image, ImageDraw

from pytracks.pictures.networks.numbers import NO_DIGIT, SIDE, SPAN
from pytracks.pictures.pixels import VOID

from . import fonts, wear
from .cell_examples import ANY
from .colours import BLACK, WHITE, against, ink, shade, vivid
from .pen import polar
from .rails import Rails
from .sheets import MARGIN, Sheet, words

LINES = 7


def examples(seed):
    """The pixels and the right answers for each cell of one sheet."""
    rng = random.Random(seed)
    scale = rng.choice([rng.randint(20, 30), rng.randint(28, 48), rng.randint(36, 48)])
    sheet = Sheet(rng, LINES, LINES, fonts.FOR_TRAINING, 2 * scale)
    numbers = _paint(sheet)
    border = MARGIN - 1.2
    image = sheet.pen.image.reduce(2, [round(at * 2 * scale) for at in (border,) * 2 + (MARGIN + LINES + 1.2,) * 2])
    if rng.random() < 0.35:
        image = wear.badly_lit(rng, image)
    if rng.random() < 0.45:
        image = wear.compressed(image, rng.randint(40, 92))
    return [_cut_out(rng, image, scale, (column + 0.7, row + 0.7), numbers[row, column]) for row, column in numbers]


def _paint(sheet):
    rng, numbers = sheet.rng, {}
    other = rng.choice([BLACK, shade(rng, 0, 70), shade(rng, 0, 255, 0.7)])
    filled, numbered = rng.choice([0, 0, 0.4, 0.7]), rng.choice([0.55, 0.8, 0.95])
    grounds = {cell: other if sheet.chance(filled) else sheet.floor for cell in sheet.cells()}
    for cell, ground in grounds.items():
        sheet.fill(cell, ground)
    if sheet.chance(0.6):
        sheet.rule()
    for cell, ground in grounds.items():
        pen = sheet.at(cell)
        colour = ink(rng, ground) if sheet.chance(0.85) else against(rng, ground, 45, 110, 0.7)
        font, size = fonts.choose(rng, fonts.FOR_TRAINING), rng.choice([0.36, 0.42, 0.5, 0.5, 0.6, 0.6, 0.7, 0.8, 0.95])
        size = max(20, round(size * pen.scale / 4) * 4) / pen.scale
        numbers[cell] = None
        if sheet.chance(numbered):
            numbers[cell] = rng.choice([rng.randint(0, 9)] * 7 + [rng.randint(10, 19)] * 2 + [rng.randint(10, 59)])
            colours = (WHITE, BLACK) if sheet.chance(0.04) else (colour, colour if sheet.chance(0.04) else None)
            pen.text(str(numbers[cell]), font, size, *colours, widest=0.9)
        elif sheet.chance(0.45):
            pen.text(
                rng.choice(["A", "B", "A", "B", "C", "E", f"r{cell[0]}", f"c{cell[1]}", words(rng, 1)[:4]]),
                font,
                size,
                colour,
            )
        _decorate(sheet, pen, ground, colour)
    return numbers


def _decorate(sheet, pen, ground, colour):
    """Sometimes adds what programs and players put around a number."""
    rng = sheet.rng
    match rng.randrange(45):
        case 0:
            pen.disc(0.45, None, colour, 0.03)
        case 1:
            pen.freehand(rng, [polar(0.3, 135), polar(0.3, -45)], sheet.pencil, 0.025)
        case 2 | 3:
            pen.at(0.3, -0.3).line([(-0.08, 0), (-0.02, 0.07), (0.1, -0.1)], rng.choice([colour, vivid(rng)]), 0.04)
        case 4:
            pen.square(0.46, None, vivid(rng), 0.05)
        case 5 | 6:
            Rails.random(rng, ground).draw(pen, rng.choice(["NS", "SN", "EW", "WE"]), 0.18)
        case 7:
            for course in (-0.4, 0.4):
                pen.line([(-0.45, course), (0.45, course)], against(rng, ground, 15, 45), 0.05)
        case 8 | 9:
            pen.box(*rng.choice([(-0.5, 0.42, 0.5, 0.5), (-0.5, -0.5, -0.42, 0.5), (-0.5, -0.5, 0.5, -0.42)]), colour)


def _cut_out(rng, image, scale, centre, number):
    """A number may stand a little nearer the board than expected, or further. One that is far off is not read."""
    is_far = rng.random() < 0.07
    shift = [
        rng.gauss(0, 0.035),
        rng.uniform(0.42, 0.56) * rng.choice([-1, 1]) if is_far else rng.triangular(-0.3, 0.3),
    ]
    rng.shuffle(shift)
    wide, tall, slant, tilt = rng.gauss(1, 0.08), rng.gauss(1, 0.05), rng.gauss(0, 0.06), rng.gauss(0, 0.025)
    corners = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
    offsets = [(x * wide + y * slant, y * tall + x * tilt) for x, y in corners]
    quad = [(centre[i] + shift[i] + offset[i] * SPAN / 2) * scale for offset in offsets for i in (0, 1)]
    picture = image.transform((SIDE, SIDE), Image.Transform.QUAD, quad, Image.Resampling.BILINEAR)
    if rng.random() < 0.08:  # The picture ends just beyond the number.
        x, y = (SIDE / 2 - along * SIDE / SPAN for along in shift)
        reach = rng.uniform(0.33, 0.55) * SIDE / SPAN
        beyond = [
            (-99, -99, 99, y - reach),
            (-99, -99, x - reach, 99),
            (-99, y + reach, 99, 99),
            (x + reach, -99, 99, 99),
        ]
        ImageDraw.Draw(picture).rectangle(rng.choice(beyond), VOID)
    turns = rng.choices(range(4), [17, 1, 1, 1])[0]
    if number is None or is_far:
        answers = ANY, NO_DIGIT, ANY
    else:
        answers = (ANY, ANY, turns) if turns else (number // 10 or NO_DIGIT, number % 10, 0)
    return np.rot90(np.asarray(picture), turns), np.int8(answers)
