"""Lengths as people write them. Inside the package they are in points."""

from __future__ import annotations

import re

from ..errors import InvalidPuzzle

INCH = 72.0
MILLIMETRE = INCH / 25.4
UNITS = {"mm": MILLIMETRE, "cm": 10 * MILLIMETRE, "in": INCH, "pt": 1.0}
NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})"


def number(digits: str) -> float:
    return float(digits.replace(",", "."))


def length(text: object, name: str, units: dict[str, float] = UNITS) -> float:
    """`name` says what the length is of."""
    if not (found := re.fullmatch(rf"\s*{NUMBER}\s*({'|'.join(units)})\s*", str(text).lower())):
        raise InvalidPuzzle(f"found {text!r} for the {name}, expected a number and one of {', '.join(units)}")
    return number(found[1]) * units[found[2]]
