"""Pictures as arrays: rows, columns and, unless they are grey, red, green and blue. A point is (x, y)."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]

VOID = (150, 110, 150)  # The colour of whatever lies beyond a picture's edge.
SMALLEST_LEVEL = 120  # In pixels a side.


class Pyramid:
    """A picture at full, half and quarter size and so on, so that it can be sampled coarsely without noise."""

    def __init__(self, pixels: Pixels) -> None:
        self.height, self.width = pixels.shape[:2]
        self.levels = [np.ascontiguousarray(pixels)]
        while min(self.levels[-1].shape[:2]) >= 2 * SMALLEST_LEVEL:
            self.levels.append(_halved(self.levels[-1]))

    def contains(self, points: Floats) -> Flags:
        x, y = points[..., 0], points[..., 1]
        inside: Flags = (x >= 0) & (x <= self.width) & (y >= 0) & (y <= self.height)
        return inside

    def sample(self, points: Floats, spacing: float) -> Floats:
        """The colours at points that are about `spacing` pixels apart. Beyond the edge, the edge is repeated."""
        depth = int(np.clip(np.log2(spacing) + 0.35, 0, len(self.levels) - 1))
        height, width = self.levels[depth].shape[:2]
        colours = self.levels[depth].reshape(-1, 3)
        x = np.clip(points[..., 0] / 2**depth - 0.5, 0, width - 1.001).astype(np.float32)
        y = np.clip(points[..., 1] / 2**depth - 0.5, 0, height - 1.001).astype(np.float32)
        corner = y.astype(np.intp) * width + x.astype(np.intp)
        right, down = (x - np.floor(x))[..., None], (y - np.floor(y))[..., None]
        above, below = (
            colours.take(left, axis=0) * (1 - right) + colours.take(left + 1, axis=0) * right
            for left in (corner, corner + width)
        )
        mixed: Floats = above * (1 - down) + below * down
        return mixed

    def cut_out(self, points: Floats, spacing: float) -> Pixels:
        """A new picture, with a pixel for each point."""
        pixels = (self.sample(points, spacing) + 0.5).astype(np.uint8)
        pixels[~self.contains(points)] = VOID
        return pixels


def _halved(pixels: Pixels) -> Pixels:
    height, width = pixels.shape[0] // 2 * 2, pixels.shape[1] // 2 * 2
    rows = pixels[0:height:2, :width].astype(np.uint16) + pixels[1:height:2, :width]
    return np.asarray((rows[:, 0::2] + rows[:, 1::2] + 2) // 4, np.uint8)
