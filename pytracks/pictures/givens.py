"""Tells the given pieces of Tracks from the player's. The ends are always given, so they show how a given looks."""

from __future__ import annotations

import numpy as np

from .likeness import agreed, colour_range, colours_of
from .networks.cells import Content
from .pixels import Flags, Floats
from .views import View

_UNLIKE = 0.09  # Colours this far from those of the ends, as a share of their range, say neither yes nor no.
_STEEPNESS, _MOST_AGAINST, _MOST_FOR = 120, 7, 2  # Of the logarithm of the odds that the colours give.
_TRUST_IN_NETWORK = 0.7
_REACH_OF_LIGHT = 1.5  # In cells.


def chances_of_given(view: View, pieces: Flags, ends: Flags) -> Floats:
    """For each cell, from what the network says, how like the ends its colours are, and what its likes say."""
    given = view.cells.given[..., 1].copy()
    middles = view.grid.extent.middles
    colours = np.concatenate(colours_of(view, middles[pieces]), axis=1)
    chances = given[pieces].clip(0.002, 0.998)
    if (is_end := ends[pieces]).any():
        # In a photo, like colours are those that are alike once the shadows are taken out.
        evenly_lit = colours / _light(view, middles[pieces])[:, None]
        distances = np.minimum(_distances(colours, is_end), _distances(evenly_lit, is_end))
        evidence = (_STEEPNESS * (_UNLIKE - distances)).clip(-_MOST_AGAINST, _MOST_FOR)
        odds = (chances / (1 - chances)) ** _TRUST_IN_NETWORK * np.exp(evidence)
        chances = np.where(is_end, 1, odds / (1 + odds))
    given[pieces] = agreed(chances, colours, np.ones(len(chances)))
    return given


def _distances(colours: Floats, is_end: Flags) -> Floats:
    """From each piece's colours to those of the end that is most like it."""
    nearest: Floats = np.sqrt(((colours[:, None] - colours[is_end]) ** 2).mean(axis=2)).min(axis=1)
    return nearest / colour_range(colours)


def _light(view: View, spots: Floats) -> Floats:
    """How bright the empty cells near each spot are, as a share of the usual."""
    empty = view.grid.extent.middles[view.cells.content[..., Content.FLOOR] > 0.5]
    if not len(empty):
        return np.ones(len(spots))
    brightness = colours_of(view, empty)[0].mean(axis=1) + 1
    nearness = np.exp(-((spots[:, None] - empty) ** 2).sum(axis=2) / _REACH_OF_LIGHT**2) + 1e-9
    light: Floats = nearness @ brightness / nearness.sum(axis=1) / brightness.mean()
    return light
