"""Whole pictures for measuring the reader: screenshots and photos of games, and pictures that hold no puzzle."""

import random
from typing import NamedTuple

from PIL import Image

import pytracks

from . import fonts, others, wear
from .programs import Programs, half_played
from .sheets import Sheet, words

BOTH = ("tracks", "lightup")
MAKERS = {
    "painted": BOTH,
    "our_picture": BOTH,
    "our_booklet": BOTH,
    "our_page": BOTH,
    "tatham_screen": BOTH,
    "tatham_print": BOTH,
    "pzpr": ("lightup",),
}


class Sample(NamedTuple):
    name: str
    sort: str  # "screenshot", "photo" or "no puzzle".
    image: Image.Image
    board: pytracks.Puzzle | None


def games(seeds, makers=MAKERS):
    """A screenshot and a photo for each seed. The makers take turns."""
    turns = [(maker, kind) for maker in makers for kind in MAKERS[maker]]
    with Programs() as programs:
        for seed in seeds:
            rng, (maker, kind) = random.Random(seed), turns[seed % len(turns)]
            width = rng.randint(6, 12)
            [puzzle] = pytracks.generate(
                kind, width, rng.choice([width, rng.randint(6, 12)]), difficulty="easy", seed=seed
            )
            image, board = getattr(programs, maker)(rng, half_played(rng, puzzle))
            image = image.convert("RGB")
            yield Sample(f"{maker}-{kind}-{seed}", "screenshot", wear.as_screenshot(rng, image), board)
            yield Sample(f"{maker}-{kind}-{seed}", "photo", wear.as_photo(rng, image), board)


def no_puzzles(seeds):
    painters = (*others.PAINTERS, _prose, _blotches)
    for seed in seeds:
        rng, painter = random.Random(seed), painters[seed % len(painters)]
        side = 9 if painter is others.sudoku else rng.randint(6, 15)
        sheet = Sheet(rng, side, side, fonts.FOR_TESTING, 72)
        painter(sheet)
        sheet.surround({})
        image = rng.choice([wear.as_screenshot, wear.as_photo])(rng, sheet.pen.image.reduce(2))
        yield Sample(f"{painter.__name__.strip('_')}-{seed}", "no puzzle", image, None)


def _prose(sheet):
    for row in range(2 * sheet.height):
        sheet.at((0.5 + row / 2, sheet.width / 2)).text(words(sheet.rng, sheet.width), sheet.font, 0.35, sheet.pencil)


def _blotches(sheet):
    """A grid with black cells and nothing else, such as a chessboard or a bar code."""
    sheet.rule()
    for cell in sheet.cells():
        if sheet.chance(0.35):
            sheet.fill(cell, sheet.pencil)
