"""The arithmetic of the networks, and their stored weights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..pixels import Floats

FOLDER = Path(__file__).parent


def features(images: Floats, network: str, strides: Sequence[int]) -> Floats:
    for index, stride in enumerate(strides):
        images = np.maximum(convolved(images, f"{network}.layer{index}", stride), 0)
    return images


def answers(images: Floats, network: str, counts: Sequence[int]) -> list[Floats]:
    """For each question, the probabilities of its answers. `counts` says how many answers each has."""
    scores = np.split(convolved(images, f"{network}.answers"), np.cumsum(counts)[:-1], axis=-1)
    return [softmax(part, axis=-1) for part in scores]


def convolved(images: Floats, layer: str, stride: int = 1) -> Floats:
    """The last three axes are rows, columns and channels."""
    kernel, bias = _weights(layer)
    windows = sliding_window_view(images, kernel.shape[:2], axis=(-3, -2))
    windows = np.moveaxis(windows[..., ::stride, ::stride, :, :, :], -3, -1)
    result: Floats = windows.reshape(-1, kernel[..., 0].size) @ kernel.reshape(-1, len(bias)) + bias
    return result.reshape(*windows.shape[:-3], len(bias))


def softmax(scores: Floats, axis: int) -> Floats:
    powers: Floats = np.exp(scores - scores.max(axis, keepdims=True))
    shares: Floats = powers / powers.sum(axis, keepdims=True)
    return shares


@cache
def _weights(layer: str) -> tuple[Floats, Floats]:
    """The kernel, as rows, columns, inputs and outputs, and the bias. A kernel is stored as bytes and their scale."""
    network, _, name = layer.partition(".")
    with np.load(FOLDER / f"{network}.npz") as stored:
        scale, bias = stored[f"{name}.scale_and_bias"]
        return stored[name].astype(np.float32) * scale, bias
