"""Reads the number, of one digit or two, in the middle of a small picture."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..pixels import Floats, Pixels
from .layers import answers, features

SIDE, SPAN = 48, 1.2  # Of a picture, in pixels and in cells.
STRIDES = (2, 2, 1, 2, 1)
NO_DIGIT = 10
AT_ONCE = 64  # Keeps the memory small on a large board.


class Digits(NamedTuple):
    """For each picture, the probability of each answer to each question."""

    tens: Floats  # A digit, or NO_DIGIT.
    units: Floats  # NO_DIGIT if there is no number.
    turns: Floats  # How many quarter turns anticlockwise the number has been given.


ANSWER_COUNTS = (11, 11, 4)


def read_digits(pictures: Pixels) -> Digits:
    batches = np.array_split(pictures, len(pictures) // AT_ONCE + 1)
    seen = np.concatenate([features(standardised(batch), "numbers", STRIDES) for batch in batches])
    return Digits(*(part[:, 0, 0] for part in answers(seen, "numbers", ANSWER_COUNTS)))


def standardised(pictures: Pixels) -> Floats:
    """Each picture at a standard colour and contrast, as measured in its middle."""
    images = pictures.astype(np.float32)
    middle = images[:, SIDE // 4 : -SIDE // 4 : 2, SIDE // 4 : -SIDE // 4 : 2]  # A view, so it changes with them.
    images -= middle.mean(axis=(1, 2), keepdims=True)
    images /= middle.std(axis=(1, 2, 3), keepdims=True) + 10
    return images.clip(-4, 4, out=images)
