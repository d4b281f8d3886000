"""A page with a grid on it, in a random style, and a record of what has been drawn in each square."""

import string
from dataclasses import dataclass

from PIL import Image

from pytracks.pictures.networks.cells import UNMARKED, Content

from . import fonts
from .colours import BLACK, WHITE, against, ink, mix, shade, vivid
from .pen import Pen, polar

MARGIN = 2.4  # In cells.


@dataclass
class Truth:
    """What a square shows. None means that either answer would do."""

    content: Content | None = Content.OUTSIDE
    given: bool | None = None
    east: int | None = UNMARKED
    south: int | None = UNMARKED
    is_model: bool = False  # It is surely a clue, so it shows how the other clues look: an end, or a numbered wall.


class Sheet:
    """Rows and columns count from 1. `printed` sheets are ink on paper, and a player marks them by hand."""

    def __init__(self, rng, width, height, font_set, scale=56, printed=None):
        self.rng, self.width, self.height, self.font_set = rng, width, height, font_set
        self.printed = self.chance(0.3) if printed is None else printed
        self.font = fonts.choose(rng, font_set)
        self.floor = self._floor_colour()
        self.page = self.floor if self.chance(0.75 if self.printed else 0.5) else self._page_colour()
        self.pencil = shade(rng, 30, 150) if self.chance(0.7) else mix(vivid(rng, (0.58, 0.7)), BLACK, 0.3)
        self.lines = against(rng, self.floor, *rng.choice([(14, 40), (40, 120), (110, 255)][self.printed :]), 0.25)
        if not self.printed and self.chance(0.15):
            self.lines = max(mix(self.floor, BLACK, 0.6), mix(self.floor, WHITE, 0.8), key=self._standing_out)
        self.line_width = rng.choice([0.018, 0.018, 0.035, 0.035, 0.05, rng.uniform(0.04, 0.1)])
        self.tiled = not self.printed and self.chance(0.27)
        self.rounding = rng.choice([0, rng.uniform(0, 0.2)])
        self.tile_edge = rng.choice(["none", "none", "outline", "bevel", "shine"])
        self.rim_width = rng.uniform(0.02, 0.06)
        size = [round((side + 2 * MARGIN) * scale) for side in (width, height)]
        self.pen = Pen(Image.new("RGB", size, self.page), scale, ((MARGIN - 0.5) * scale,) * 2)
        self.truths = {cell: Truth(Content.FLOOR) for cell in self.cells()}
        self.pen.box(0.5, 0.5, width + 0.5, height + 0.5, self._between_cells())
        chequered = mix(self.floor, self.lines, 0.1) if self.chance(0.04) else self.floor
        for row, column in self.cells():
            self.fill((row, column), chequered if (row + column) % 2 else self.floor)

    def chance(self, probability):
        return self.rng.random() < probability

    def cells(self):
        return [(row, column) for row in range(1, self.height + 1) for column in range(1, self.width + 1)]

    def at(self, cell):
        return self.pen.at(cell[1], cell[0])

    def fill(self, cell, colour):
        if self.tiled:
            self._lay_tile(self.at(cell), colour)
        else:
            self.at(cell).square(0.5, colour)

    def rule(self):
        """Draws the lines of the grid, and perhaps a frame."""
        right, bottom = self.width + 0.5, self.height + 0.5
        if not self.tiled:
            for row in range(self.height + 1):
                self.pen.line([(0.5, row + 0.5), (right, row + 0.5)], self.lines, self.line_width)
            for column in range(self.width + 1):
                self.pen.line([(column + 0.5, 0.5), (column + 0.5, bottom)], self.lines, self.line_width)
        if self.chance(0.55):
            width = self.rng.uniform(0.04, 0.14)
            self.frame(width * 0.7, width, self.lines if self.chance(0.4) else ink(self.rng, self.floor))

    def frame(self, gap, width, colour):
        self.pen.box(0.5 - gap, 0.5 - gap, self.width + 0.5 + gap, self.height + 0.5 + gap, None, colour, width)

    def beside(self, side, index, gap):
        """The point, as row and column, that lies a gap beyond one end of a line."""
        far = {"N": 0.5 - gap, "W": 0.5 - gap, "S": self.height + 0.5 + gap, "E": self.width + 0.5 + gap}[side]
        return (far, index) if side in "NS" else (index, far)

    def places(self, side):
        return range(1, (self.width if side in "NS" else self.height) + 1)

    def note_number(self, side, index, gap):
        """Records a number beside the grid. One that lies across two squares may be seen in both."""
        for middle in (0.5, 1.5):
            square = tuple(map(round, self.beside(side, index, middle)))
            if abs(gap - middle) < 0.7:
                self.truths[square] = Truth(Content.NUMBER if abs(gap - middle) < 0.55 else None)

    def label_lines(self, sides):
        """Writes the names of the rows or columns along the sides."""
        size, gap, colour = self.rng.uniform(0.25, 0.5), self.rng.uniform(0.25, 0.5), against(self.rng, self.page, 70)
        style = self.rng.choice(["numbers", "letters", "r1"])
        for side in sides:
            for index in self.places(side):
                if tuple(map(round, self.beside(side, index, 0.5))) in self.truths:
                    continue
                names = {"numbers": str(index), "letters": "ABCDEFGH"[index % 8], "r1": f"{'rc'[side in 'NS']}{index}"}
                self.at(self.beside(side, index, gap)).text(names[style], self.font, size, colour)
                if style == "numbers":
                    self.note_number(side, index, gap)

    def surround(self, taken):
        """Puts words, bars and frames about the grid, beyond the room that is taken on each side."""
        rng = self.rng
        if self.chance(0.2):
            self.frame(max(taken.values(), default=0) + rng.uniform(0.2, 1.1), 0.05, against(rng, self.page, 40))
        for side in "NESW":
            gap, ground = taken.get(side, 0) + rng.uniform(0.1, 1.3), self.page
            if self.chance(0.3):
                ground = self._page_colour()
                (top, left), (bottom, right) = self.beside(side, -9, gap), self.beside(side, 99, gap + 9)
                self.pen.box(min(left, right), min(top, bottom), max(left, right), max(top, bottom), ground)
            if self.chance(0.35):
                self._write_beside(side, gap, ink(rng, ground))

    def smudge(self):
        """Leaves stray pencil strokes and stains."""
        rng = self.rng
        for cell in rng.sample(self.cells(), min(rng.randint(2, 9), self.width)):
            if self.truths[cell].content == Content.FLOOR:
                pen = self.at(cell).at(rng.uniform(-0.3, 0.3), rng.uniform(-0.3, 0.3))
                stroke = [(rng.gauss(0, 0.1), rng.gauss(0, 0.1)) for _ in range(rng.randint(2, 4))]
                pen.line(stroke, mix(self.floor, self.pencil, rng.uniform(0.1, 0.6)), rng.uniform(0.02, 0.07))
                if self.chance(0.6):  # The print on the other side shows through.
                    ghost = [(0, 0), rng.choice([(0, 0.5), (0, -0.5), (0.5, 0), polar(0.4, rng.uniform(0, 360))])]
                    pen.line(ghost, mix(self.floor, BLACK, rng.uniform(0.04, 0.2)), rng.uniform(0.05, 0.16))

    def _between_cells(self):
        return self.floor if not self.tiled else self.page if self.tile_edge == "outline" else self.lines

    def _lay_tile(self, pen, colour):
        half = 0.485 - self.line_width / 2
        pen.square(half, colour, self.lines if self.tile_edge == "outline" else None, self.rim_width, self.rounding)
        half -= self.rim_width / 2
        if self.tile_edge == "bevel":
            pen.line([(-half, half), (-half, -half), (half, -half)], mix(colour, WHITE, 0.5), self.rim_width)
            pen.line([(-half, half), (half, half), (half, -half)], mix(colour, BLACK, 0.4), self.rim_width)
        for band in range(4) if self.tile_edge == "shine" else ():
            pen.box(-half, 0.12 * band - half, half, 0.12 * (band + 1) - half, mix(colour, WHITE, 0.2 - 0.05 * band))

    def _write_beside(self, side, gap, colour):
        rng, size = self.rng, self.rng.uniform(0.25, 0.7)
        font = fonts.choose(rng, self.font_set)
        if side in "NS":
            middle = self.beside(side, rng.uniform(1, self.width), gap + size * 0.7)
            self.at(middle).text(words(rng, rng.randint(1, 7)), font, size, colour)
            return
        for line in range(rng.randint(1, 8)):
            text = words(rng, 1)
            self.at(self.beside(side, 1 + line * size * 1.3, gap + len(text) * size * 0.35)).text(
                text, font, size, colour
            )

    def _floor_colour(self):
        if self.printed or self.chance(0.55):
            return WHITE if self.chance(0.4) else shade(self.rng, 195, 255)
        return shade(self.rng, 20, 100, 0.6) if self.chance(0.7) else shade(self.rng, 110, 210, 0.8)

    def _page_colour(self):
        return shade(self.rng, *((190, 255) if self.printed else self.rng.choice([(0, 60), (200, 255), (0, 255)])), 0.5)

    def _standing_out(self, colour):
        return min(60, abs(sum(colour) - sum(self.floor)) / 3) + self.rng.random()


def words(rng, count):
    def word():
        letters = "".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 8)))
        return rng.choice([letters, letters, letters, letters.title(), f"{rng.randint(0, 59)}:{rng.randint(10, 59)}"])

    return " ".join(word() for _ in range(count))
