"""Where a grid lies in a picture, however it is slanted or bent."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from .pixels import Flags, Floats, Pixels, Pyramid

DEGREE = 4
_POWERS = np.array([(across, down) for across in range(DEGREE + 1) for down in range(DEGREE + 1 - across)])
# How large a term of each degree is likely to be, in cells. This keeps a grid straight until it is seen to bend.
_LIKELY_SIZES = np.array([1, 0.3, 0.012, 0.0008, 0.00004])[_POWERS.sum(axis=1)]
_LIKELY_ERROR = 0.04  # Of a sighting, in cells.


class Extent(NamedTuple):
    """A block of cells, by the grid's lines around it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middles(self) -> Floats:
        """The spot in the middle of each cell, by row and column."""
        return np.stack(np.meshgrid(np.arange(self.left, self.right), np.arange(self.top, self.bottom)), axis=2) + 0.5

    def widened(self, cells: int) -> Extent:
        return Extent(self.left - cells, self.top - cells, self.right + cells, self.bottom + cells)


class Sightings(NamedTuple):
    """Spots on the grid's lines, each with the point where the line was seen, and the direction across the line."""

    spots: Floats
    points: Floats
    normals: Floats

    def joined(self, other: Sightings) -> Sightings:
        return Sightings(*(np.concatenate(pair) for pair in zip(self, other, strict=True)))


@dataclass(frozen=True, eq=False)
class Grid:
    """A polynomial that takes a spot, in cells across and down, to a point of the picture. Whole spots are corners."""

    coefficients: Floats
    extent: Extent

    @classmethod
    def of_one_cell(cls, centre: Floats, axes: Floats) -> Grid:
        coefficients = np.zeros((len(_POWERS), 2))
        coefficients[[0, DEGREE + 1, 1]] = centre - axes.sum(axis=0) / 2, *axes
        return cls(coefficients, Extent(0, 0, 1, 1))

    @property
    def pitch(self) -> float:
        """The side of a cell in the middle of the grid, in pixels."""
        left, top, right, bottom = self.extent
        return float(np.sqrt(abs(np.linalg.det(self.axes(np.array([left + right, top + bottom]) / 2)))))

    @property
    def corners(self) -> Floats:
        """Clockwise from the top left."""
        left, top, right, bottom = self.extent
        return self.points(np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float))

    def over(self, extent: Extent) -> Grid:
        return replace(self, extent=extent)

    def points(self, spots: Floats) -> Floats:
        return _terms(spots) @ self.coefficients

    def axes(self, spots: Floats) -> Floats:
        """At each spot, the steps that go one cell across and one cell down."""
        halves = np.eye(2) / 2
        return self.points(spots[..., None, :] + halves) - self.points(spots[..., None, :] - halves)

    def covers(self, points: Floats) -> Flags:
        corners = self.corners
        edges, offsets = np.roll(corners, -1, axis=0) - corners, points[..., None, :] - corners
        return np.asarray((edges[:, 0] * offsets[..., 1] >= edges[:, 1] * offsets[..., 0]).all(axis=-1))

    def fitted(self, seen: Sightings) -> Grid:
        """The smoothest grid that runs through the sightings. Those that disagree with the rest count for little."""
        pitch, terms = self.pitch, _terms(seen.spots)
        equations = ((terms * _LIKELY_SIZES)[:, :, None] * seen.normals[:, None, :]).reshape(
            len(terms), 2 * len(_POWERS)
        )
        flat = self.coefficients * (_POWERS.sum(axis=1) < 2)[:, None]
        wanted = ((seen.points - terms @ flat) * seen.normals).sum(axis=1) / pitch
        errors = ((seen.points - terms @ self.coefficients) * seen.normals).sum(axis=1) / pitch / 2
        for _ in range(2):
            weighted = equations.T / (_LIKELY_ERROR**2 + errors**2)
            change = np.linalg.solve(weighted @ equations + np.eye(len(weighted)), weighted @ wanted)
            errors = wanted - equations @ change
        return replace(self, coefficients=flat + change.reshape(-1, 2) * _LIKELY_SIZES[:, None] * pitch)

    def straightened(self, picture: Pyramid, cell: int, margin: int) -> Pixels:
        """The grid seen straight on, with `cell` pixels to a cell, and `margin` pixels more on each side."""
        left, top, right, bottom = self.extent
        across, down = (
            np.vander(
                (np.arange(start * cell - margin, stop * cell + margin) + 0.5) / cell, DEGREE + 1, increasing=True
            )
            for start, stop in ((left, right), (top, bottom))
        )
        table = np.zeros((2, DEGREE + 1, DEGREE + 1))
        table[:, _POWERS[:, 1], _POWERS[:, 0]] = self.coefficients.T
        return picture.cut_out(np.moveaxis(down @ table @ across.T, 0, 2), self.pitch / cell)

    def close_ups(self, picture: Pyramid, spots: Floats, span: float, side: int) -> Pixels:
        """The square around each spot, seen straight on. It is `span` cells and `side` pixels wide."""
        steps = ((np.arange(side) + 0.5) / side - 0.5) * span
        offsets = np.stack(np.meshgrid(steps, steps), axis=2) @ self.axes(spots)[:, None]
        return picture.cut_out(self.points(spots)[:, None, None] + offsets, self.pitch * span / side)

    def turned(self, quarters: int) -> Grid:
        """The grid whose straightened picture is this one's, turned clockwise."""
        if quarters == 0:
            return self
        # The new spot (x, y) is the old spot (y, -x).
        places = {(across, down): index for index, (across, down) in enumerate(_POWERS.tolist())}
        coefficients = np.array([self.coefficients[places[down, across]] * (-1) ** across for across, down in places])
        left, top, right, bottom = self.extent
        return Grid(coefficients, Extent(-bottom, left, -top, right)).turned(quarters - 1)

    def doubled(self) -> list[Grid]:
        """The grids that have every other line of this one, and cover as much of it as they can."""
        old = self.extent
        new, spots = Extent(0, 0, old.width // 2, old.height // 2), old.middles.reshape(-1, 2)
        corners = product({old.left, old.left + old.width % 2}, {old.top, old.top + old.height % 2})
        points = self.points(spots)
        return [Grid(np.linalg.lstsq(_terms((spots - at) / 2), points, rcond=None)[0], new) for at in corners]


def _terms(spots: Floats) -> Floats:
    powers = spots[..., None] ** np.arange(DEGREE + 1)
    terms: Floats = powers[..., 0, _POWERS[:, 0]] * powers[..., 1, _POWERS[:, 1]]
    return terms
