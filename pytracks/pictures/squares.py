"""Finds plain patches of a picture that are square, or would be if seen straight on. Any may be a cell of a grid."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .pixels import Flags, Floats, Integers, Pixels, Pyramid

SMALLEST, LARGEST = 7, 110  # A patch's side, in the pixels of one level. Larger ones are found at a coarser level.
MOST_STRETCHED = 1.7
MOST_AT_ONE_LEVEL = 1200


class Square(NamedTuple):
    """`axes` has the steps across and down the patch. `blur` is how many pixels of it are lost to its edges."""

    centre: Floats
    axes: Floats
    blur: float
    fellows: int  # How many like it lie close by.


class Runs(NamedTuple):
    """Stretches of pixels along rows, in reading order."""

    rows: Integers
    starts: Integers
    stops: Integers


def find_squares(picture: Pyramid) -> list[Square]:
    """The squares, starting with those that look most like part of a grid."""
    squares = []
    for depth, level in enumerate(picture.levels):
        edges = _edge_strength(level)
        noise = float(np.median(edges[::5, ::5]))
        # A low threshold sees faint lines, and a high one sees past texture. At full size, grain hides the faintest.
        for threshold in (22 + 3 * noise, 4 + 2.5 * noise, 2 + 1.3 * noise)[: 3 if depth else 2]:
            centres, axes = _square_patches(*_patches(_runs(edges < int(threshold))))
            counted = zip(centres, axes, _fellows(centres, axes), strict=True)
            squares += [Square((at + 1) * 2**depth, steps * 2**depth, 2.0 * 2**depth, n) for at, steps, n in counted]
    return sorted(squares, key=lambda square: (-min(square.fellows, 6), -abs(np.linalg.det(square.axes))))


def _edge_strength(pixels: Pixels) -> Pixels:
    """The range of the colours around each pixel but the outermost, in the channel where it is widest."""
    around = pixels[1:-1, 1:-1], pixels[:-2, 1:-1], pixels[2:, 1:-1], pixels[1:-1, :-2], pixels[1:-1, 2:]
    highest, lowest = around[0].copy(), around[0].copy()
    for neighbour in around[1:]:
        np.maximum(highest, neighbour, out=highest)
        np.minimum(lowest, neighbour, out=lowest)
    spread = highest - lowest
    widest: Pixels = np.maximum(np.maximum(spread[..., 0], spread[..., 1]), spread[..., 2])
    return widest


def _runs(plain: Flags) -> Runs:
    padded = np.pad(plain, ((0, 0), (1, 1)))
    rows, columns = np.divmod(np.flatnonzero(padded[:, 1:] != padded[:, :-1]), padded.shape[1] - 1)
    runs = Runs(rows[::2], columns[::2], columns[1::2])
    long = runs.stops - runs.starts > 1
    return Runs(*(part[long] for part in runs))


def _patches(runs: Runs) -> tuple[Runs, Integers]:
    """Joins runs that touch into patches. Gives one run for each row of a patch, bridging holes, and its patch."""
    stride = int(runs.stops.max(initial=0)) + 1
    starts, stops = runs.rows * stride + runs.starts, runs.rows * stride + runs.stops
    first, beyond = np.searchsorted(stops, starts + stride, "right"), np.searchsorted(starts, stops + stride)
    counts = np.maximum(beyond - first, 0)
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = first[upper] + np.arange(len(upper)) - (np.cumsum(counts) - counts)[upper]
    patches = _components(len(starts), upper, lower)
    order = np.argsort(patches, kind="stable")
    patches, rows = patches[order], runs.rows[order]
    leftmost = (np.diff(patches, prepend=-1) != 0) | (np.diff(rows, prepend=-1) != 0)
    bridged = Runs(rows[leftmost], runs.starts[order][leftmost], runs.stops[order][np.roll(leftmost, -1)])
    return bridged, np.unique(patches[leftmost], return_inverse=True)[1]


def _components(count: int, ones: Integers, others: Integers) -> Integers:
    """For each node of a graph, the lowest node that its edges connect it with."""
    roots = np.arange(count)
    while len(ones):
        roots[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(roots, jumped := roots[roots]):
            roots = jumped
        apart = roots[ones] != roots[others]
        ones, others = roots[ones][apart], roots[others][apart]
    return roots


def _square_patches(runs: Runs, patches: Integers) -> tuple[Floats, Floats]:
    """The centres and axes of the patches that are parallelograms.

    A patch is first stretched until it spreads equally in all directions, which makes a parallelogram a square. With
    its points as complex numbers z, the mean of z**4 then has the size 2.4 for a square and 0 for a disc, and its angle
    tells how the square is turned.
    """
    lengths = runs.stops - runs.starts
    areas = np.bincount(patches, lengths)

    def mean(values: Floats) -> Floats:
        return np.bincount(patches, values * lengths) / areas

    x, y = (runs.starts + runs.stops) / 2, runs.rows + 0.5
    centres = np.stack([mean(x), mean(y)], axis=1)
    x, y = x - centres[patches, 0], y - centres[patches, 1]
    xx, xy, yy = mean(x * x + lengths**2 / 12), mean(x * y), mean(y * y + 1 / 12)
    wide, shear = np.sqrt(xx), xy / np.sqrt(xx)
    tall = np.sqrt(yy - shear**2)
    step = (1 / wide - 1j * shear / wide / tall)[patches]
    middle, half = x * step + 1j * y / tall[patches], step * lengths / 2
    powers = middle**4 + 2 * middle**2 * half**2 + half**4 / 5  # The mean of z**4 along each run.
    fourth = mean(powers.real) + 1j * mean(powers.imag)
    turn = np.exp(1j * np.angle(-fourth) / 4)[:, None] * [1, 1j] * np.sqrt(12)
    axes = np.stack([wide[:, None] * turn.real, shear[:, None] * turn.real + tall[:, None] * turn.imag], axis=2)
    is_square = (
        (abs(fourth) > 1.5)
        & (abs(areas / (12 * wide * tall) - 1) < 0.08)
        & (xx + yy < (MOST_STRETCHED + 1 / MOST_STRETCHED) * wide * tall)
        & (areas >= SMALLEST**2)
        & (areas <= LARGEST**2)
    )
    chosen = np.flatnonzero(is_square)
    chosen = chosen[np.argsort(-areas[chosen])[:MOST_AT_ONE_LEVEL]]
    return centres[chosen], axes[chosen]


def _fellows(centres: Floats, axes: Floats) -> list[int]:
    sides = np.sqrt(abs(np.linalg.det(axes))).astype(np.float32)
    places = (centres @ [1, 1j]).astype(np.complex64)
    alike = (abs(sides[:, None] - sides) < 0.15 * sides) & (abs(places[:, None] - places) < 2.2 * sides + 6)
    counts: list[int] = (alike.sum(axis=0) - 1).tolist()
    return counts
