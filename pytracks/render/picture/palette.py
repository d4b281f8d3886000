"""The colours of a board. Each is as it is on paper, and knows what it becomes in a web page's dark theme."""

from __future__ import annotations


class Colour(str):
    """`#rrggbb`."""

    dark: str

    def __new__(cls, light: str, dark: str = "") -> Colour:
        colour = super().__new__(cls, light)
        colour.dark = dark or light
        return colour


# In the dark, cells are slate and walls stay black, so that the two never look alike.
PAPER = Colour("#ffffff", "#434c5c")
WALL_FLOOR = Colour("#1c2026", "#05070a")
GIVEN_FLOOR = Colour("#dadde2", "#272d38")
TRACK_FLOOR = Colour("#fdf5e4", "#55544f")
LIT_FLOOR = Colour("#fff4c2", "#7a6730")

INK = Colour("#1c2026", "#eef1f6")
WHITE = Colour("#ffffff")
QUIET = Colour("#6b7280", "#b4bcc9")
GRID = Colour("#9aa1ab", "#6f7a8c")
FRAME = Colour("#1c2026", "#9aa4b5")
PENCIL = Colour("#1f4e8c", "#b5d8ff")

BEAM = Colour("#fadc70", "#b3922f")
BULB = Colour("#ffc61a", "#ffd84d")
BULB_RIM = Colour("#1c2026", "#fffbe6")
PRINTED_SLEEPER = Colour("#7d848e", "#8791a1")
LAID_SLEEPER = Colour("#c4965a", "#d9a561")

RED = Colour("#d92626", "#ff7b72")
BLUE = Colour("#2b7fe8", "#6cb6ff")
GREEN = Colour("#12984f", "#56e08d")
VIOLET = Colour("#8b3fd9", "#d2a8ff")
AMBER = Colour("#d9730d", "#ffa94d")
ON_COLOUR = Colour("#ffffff", "#14171c")
