"""Lets cells that are drawn in the same colours vote, since a program draws all its walls, or its givens, alike."""

from __future__ import annotations

import numpy as np

from .pixels import Floats
from .views import View

_SIDE, _SPAN = 20, 0.8  # Of a cell's close-up, in pixels and in cells.
_OUTERMOST = [0, 1, -2, -1]
_INK, _GROUND = slice(0, 24), slice(30, 90)
_ALIKE = 0.07  # Colours this close are alike, as a share of the board's range.
_SUREST = 0.998


def colours_of(view: View, spots: Floats) -> tuple[Floats, Floats]:
    """For each cell, the colour of its ground, and that of what stands out most from the ground."""
    pixels = view.grid.close_ups(view.picture, spots, _SPAN, _SIDE).astype(np.float32)
    corners = np.median(pixels[:, _OUTERMOST][:, :, _OUTERMOST], axis=(1, 2))
    inks = _furthest(pixels, corners, _INK)
    # Sleepers may reach into the corners, so the ground is taken again.
    return _furthest(pixels, inks, _GROUND), inks


def _furthest(pictures: Floats, colours: Floats, ranks: slice) -> Floats:
    """The mean of some of each picture's pixels, when they are ranked by how far they are from its colour."""
    pixels = pictures.reshape(len(pictures), -1, 3)
    order = np.argsort(-abs(pixels - colours[:, None]).sum(axis=2))
    means: Floats = np.take_along_axis(pixels, order[:, ranks, None], axis=1).mean(axis=1)
    return means


def colour_range(colours: Floats) -> float:
    """It is never tiny, or grain would make a blank board's colours seem far apart."""
    return float(np.ptp(colours)) + 30


def agreed(chances: Floats, colours: Floats, votes: Floats) -> Floats:
    """Each cell's chance, with its odds averaged among the cells of like colours. `votes` says how much each counts."""
    scaled = colours / (_ALIKE * colour_range(colours))
    lengths = (scaled**2).sum(axis=1)
    distances = (lengths[:, None] + lengths - 2 * scaled @ scaled.T) / colours.shape[1]
    weights = np.exp(-distances) * (votes + 1e-6)
    chances = chances.clip(1 - _SUREST, _SUREST)
    odds: Floats = np.exp(weights @ np.log(chances / (1 - chances)) / weights.sum(axis=1))
    return odds / (1 + odds)
