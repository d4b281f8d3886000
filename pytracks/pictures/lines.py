"""Looks for a grid's lines near where they are expected, one side of a cell at a time."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .grids import Extent, Grid, Sightings
from .pixels import Flags, Floats, Pyramid

# A side is sampled at these distances along it and across it, in cells.
_ALONG = np.array([-0.4, -0.33, -0.26, -0.14, 0, 0.14, 0.26, 0.33, 0.4])
_STEP = 0.04
_ACROSS = np.arange(-10, 11) * _STEP
_OFFSETS = np.arange(-5, 6) * _STEP
# For each offset, how much a change of colour at each distance counts. It spans both edges of a thick line.
_SPAN = np.exp(-(((_ACROSS[1:-1, None] - _OFFSETS) / 0.085) ** 2))
_SPAN /= _SPAN.sum(axis=0)
_LIKELIHOOD = np.exp(-((_OFFSETS / 0.22) ** 2))
_FAINTEST = 1.0  # In levels of colour, out of 255.


class Search(NamedTuple):
    """For each side that was looked for: whether a line is there, and how far it is from the grid's, in cells."""

    found: Flags
    offsets: Floats
    sightings: Sightings


def upright_sides(extent: Extent) -> Floats:
    """The middle of each side that runs down the block, its border included."""
    left, top, right, bottom = extent
    return np.array([(x, y + 0.5) for x in range(left, right + 1) for y in range(top, bottom)]).reshape(-1, 2)


def level_sides(extent: Extent) -> Floats:
    left, top, right, bottom = extent
    return upright_sides(Extent(top, left, bottom, right))[:, ::-1]


def all_sides(extent: Extent) -> Floats:
    return np.concatenate([upright_sides(extent), level_sides(extent)])


def look_for(picture: Pyramid, grid: Grid, sides: Floats) -> Search:
    """A line is a change of colour that is the same along most of a side, which no writing or grain gives."""
    middles, axes = grid.points(sides), grid.axes(sides)
    is_upright = sides[:, :1] % 1 == 0
    across, along = np.where(is_upright, axes[:, 0], axes[:, 1]), np.where(is_upright, axes[:, 1], axes[:, 0])
    points = (middles[:, None] + _ACROSS[:, None] * across[:, None])[:, :, None] + _ALONG[:, None] * along[
        :, None, None
    ]
    colours = picture.sample(points, grid.pitch * _STEP)
    usual_change = np.sort(colours[:, 2:] - colours[:, :-2], axis=2)[:, :, len(_ALONG) // 2]
    changes = abs(usual_change).max(axis=2)
    strengths = changes @ _SPAN
    best = (strengths * _LIKELIHOOD).argmax(axis=1)
    noise = np.sort(changes, axis=1)[:, changes.shape[1] // 4]
    found = strengths[np.arange(len(best)), best] > _FAINTEST + 3 * noise
    found &= (best > 0) & (best < len(_OFFSETS) - 1) & picture.contains(middles)
    nearby = changes * (abs(_ACROSS[1:-1] - _OFFSETS[best, None]) < 0.15)
    offsets = nearby @ _ACROSS[1:-1] / (nearby.sum(axis=1) + 1e-6)
    normals = along[:, ::-1] * [1, -1] / np.linalg.norm(along, axis=1, keepdims=True)
    return Search(found, offsets, Sightings(sides[found], (middles + offsets[:, None] * across)[found], normals[found]))


def refitted(picture: Pyramid, grid: Grid) -> Grid:
    """The grid, fitted to all the lines in its extent."""
    return grid.fitted(look_for(picture, grid, all_sides(grid.extent)).sightings)
