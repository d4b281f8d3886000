"""Draws pieces of track in random styles."""

import math
from dataclasses import dataclass, replace

from .colours import against, brightness, distance, ink, mix, shade, vivid
from .pen import STEPS


@dataclass(frozen=True)
class Rails:
    """A way to draw track. A gauge of 0 makes one line, and a bend of 0.5 a quarter circle."""

    rail: tuple
    sleeper: tuple
    bed: tuple | None
    half_gauge: float
    rail_width: float
    half_sleeper: float
    sleeper_width: float
    sleepers: int
    bend: float
    floor: tuple | None = None

    @classmethod
    def random(cls, rng, ground):
        rail = ink(rng, ground)
        brown = mix((150, 90, 30), shade(rng, 40, 200), rng.uniform(0, 0.5))
        form = rng.choices(["railway", "ladder", "line", "pair"], [13, 3, 4, 1])[0]
        gauge = 0 if form == "line" else rng.uniform(0.1, 0.25)
        return cls(
            rail=rail,
            sleeper=rng.choice([rail, rail, brown, brown, against(rng, ground, 50)]),
            bed=against(rng, ground, 20, 90) if gauge and rng.random() < 0.1 else None,
            half_gauge=gauge,
            rail_width=rng.uniform(0.08, 0.36) if form == "line" else rng.uniform(0.025, 0.1),
            half_sleeper=gauge + (0 if form == "ladder" else rng.uniform(0.05, 0.15)),
            sleeper_width=rng.uniform(0.025, 0.06) if rng.random() < 0.5 else rng.uniform(0.05, 0.13),
            sleepers=rng.choice([3, 4, 4, 4, 5, 6, 7]) if form in ("railway", "ladder") else 0,
            bend=rng.choice([0.5, 0.5, 0.3, 0] if form == "line" else [0.5] * 5 + [0.3, 0.4]),
        )

    def for_player(self, rng, ground):
        """The same track in other colours, which is mostly the fainter of the two."""
        faint = mix(self.rail, ground, rng.uniform(0.35, 0.6))
        coloured = mix(vivid(rng), ground, 0.1)
        if rng.random() < 0.4:
            coloured = mix(coloured, self.rail, 0.4)
        if distance(coloured, self.rail) < 55 or abs(brightness(coloured) - brightness(ground)) < 40:
            coloured = faint
        rail = rng.choice([faint, coloured])
        sleeper = rail if self.sleeper == self.rail else self.sleeper
        return replace(self, rail=rail, sleeper=sleeper if rng.random() < 0.75 else mix(vivid(rng), ground, 0.3))

    def draw(self, pen, sides, share=1.0):
        """Draws a piece, or only a share of it, starting from the first of its sides."""
        course = [self._along(sides, share * step / 10) for step in range(11)]
        if self.bed:
            pen.line([_aside(*place, 0) for place in course], self.bed, 2 * self.half_sleeper + 0.06)
        count = self.sleepers - (self.sleepers > 3 and sides not in ("NS", "SN", "EW", "WE"))
        for along in ((index + 0.5) / count for index in range(count)):
            if along <= share:
                place = self._along(sides, along)
                pen.line([_aside(*place, k * self.half_sleeper) for k in (-1, 1)], self.sleeper, self.sleeper_width)
        if 0.4 < share < 1:
            pen.line([_aside(*course[-1], k * self.half_gauge) for k in (-1, 1)], self.rail, self.rail_width)
        for offset in {-self.half_gauge, self.half_gauge}:
            pen.line([_aside(*place, offset) for place in course], self.rail, self.rail_width)

    def _along(self, sides, share):
        """The point and the heading at a share of the way along a piece."""
        (ax, ay), (bx, by) = (STEPS[side] for side in sides)
        straight = 0.5 - self.bend if ax * bx + ay * by == 0 else 0.5
        curve = (0.5 - straight) * math.pi / 2
        gone = share * (2 * straight + curve)
        if gone <= straight:
            return (ax * (0.5 - gone), ay * (0.5 - gone)), (-ax, -ay)
        if gone >= straight + curve:
            out = 0.5 - (2 * straight + curve - gone)
            return (bx * out, by * out), (bx, by)
        sine, cosine = (function((gone - straight) / self.bend) for function in (math.sin, math.cos))
        point = [self.bend * (a * (1 - sine) + b * (1 - cosine)) for a, b in ((ax, bx), (ay, by))]
        return point, (bx * sine - ax * cosine, by * sine - ay * cosine)


def _aside(point, heading, offset):
    return point[0] - heading[1] * offset, point[1] + heading[0] * offset
