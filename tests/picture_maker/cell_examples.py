"""Straightened boards for the network that looks at cells to learn from, with the right answers."""

import random
from dataclasses import astuple

import numpy as np
from PIL import Image, ImageDraw

from pytracks.pictures.networks.cells import CELL, SURROUND, Content
from pytracks.pictures.pixels import VOID

from . import fonts, lightup, others, tracks, wear
from .sheets import MARGIN, Sheet, Truth

ANY = -1  # No answer is wrong.


def example(seed, size):
    """The pixels of a window of that many squares each way, and the answers for each question, row and column."""
    rng = random.Random(seed)
    left, top, right, bottom = (rng.choices([0, 1, 2], [1, 14, 4 if size > 7 else 0])[0] for _ in range(4))
    scale = rng.choice([rng.randint(16, 26), rng.randint(24, 34), rng.randint(28, 42)])
    fineness = 3 if scale < 22 else 2
    sheet = _painted(rng, size - left - right, size - top - bottom, scale * fineness)
    image = _window(rng, _worn(rng, sheet, fineness), scale, left, top, size)
    if rng.random() < 0.2:
        _crop_tightly(rng, sheet, image, left, top)
    squares = [[(row + 1 - top, column + 1 - left) for column in range(size)] for row in range(size)]
    answers = np.array([[_answers(sheet.truths.get(square, Truth())) for square in row] for row in squares], np.int8)
    if turns := rng.choices(range(4), [27, 1, 1, 1])[0]:
        answers[..., 1:-1] = ANY
        answers[..., 0][answers[..., 0] > Content.WALL] = ANY
    return np.rot90(np.asarray(image), turns), np.rot90(answers, turns).transpose(2, 0, 1)


def _painted(rng, width, height, scale):
    sheet = Sheet(rng, width, height, fonts.FOR_TRAINING, scale)
    kind = rng.choices([lightup, tracks, others], [38, 58, 4])[0]
    if kind is others:
        rng.choice(others.PAINTERS)(sheet)
        sheet.surround({})
    else:
        kind.paint(sheet, kind.random_board(rng, width, height))
    if sheet.printed and sheet.chance(0.5):
        sheet.smudge()
    return sheet


def _worn(rng, sheet, fineness):
    image = sheet.pen.image.reduce(fineness)
    if rng.random() < (0.7 if sheet.printed else 0.12):
        image = wear.badly_lit(rng, image)
    return wear.compressed(image, rng.randint(40, 92)) if rng.random() < 0.45 else image


def _window(rng, image, scale, left, top, size):
    """The squares, cut out as inexactly as the reader may find them."""
    surround = SURROUND / CELL
    x, y, span = MARGIN - left - surround, MARGIN - top - surround, size + 2 * surround
    slip = rng.choice([0.01, 0.025, 0.05])
    corners = [(x, y), (x, y + span), (x + span, y + span), (x + span, y)]
    quad = [(value + rng.gauss(0, slip)) * scale for corner in corners for value in corner]
    return image.transform((round(span * CELL),) * 2, Image.Transform.QUAD, quad, Image.Resampling.BILINEAR)


def _crop_tightly(rng, sheet, image, left, top):
    """Blanks what lies beyond the grid and its numbers, as where the picture ends."""
    rows, columns = zip(*(cell for cell, truth in sheet.truths.items() if truth != Truth()), strict=True)
    slack = rng.choice([0.02, 0.1, 0.6])
    low = [min(columns) - 1 + left, min(rows) - 1 + top]
    high = [max(columns) + left, max(rows) + top]
    box = [at - rng.uniform(0, slack) for at in low] + [at + rng.uniform(0, slack) for at in high]
    beyond = Image.new("1", image.size, 1)
    ImageDraw.Draw(beyond).rectangle([at * CELL + SURROUND for at in box], 0)
    image.paste(VOID, mask=beyond)


def _answers(truth):
    """One for each question, and last whether the square is a model."""
    return [ANY if value is None else int(value) for value in astuple(truth)]
