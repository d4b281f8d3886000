"""Writes measurements for people. A time that a limit cut short is a lower bound, and is never shown as more."""

from typing import NamedTuple


class Time(NamedTuple):
    seconds: float
    cut_short: bool = False

    def __str__(self):
        amount = f"{_rounded(self.seconds * 1000)} ms" if self.seconds < 0.9995 else f"{_rounded(self.seconds)} s"
        return f"> {amount}" if self.cut_short else amount


def ratio(ours, theirs):
    if ours.cut_short and theirs.cut_short:
        return "unknown"
    bound = "> " if ours.cut_short else "< " if theirs.cut_short else ""
    quotient = ours.seconds / theirs.seconds
    return bound + (f"{quotient:.2f}" if 0.1 <= quotient < 10 else _rounded(quotient, 2))


def median_and_worst(times):
    """The median is the upper of two, so that it is a time that was measured."""
    ordered = sorted(times, key=lambda time: (time.cut_short, time.seconds))
    return ordered[len(ordered) // 2], ordered[-1]


def megabytes(amount):
    return f"{amount:.0f} MB" if amount else ""


def markdown(rows):
    """A table of dictionaries with the same keys. The first column names the row, and the rest are figures."""
    lines = [rows[0], ["---", *["--:"] * (len(rows[0]) - 1)], *(row.values() for row in rows)]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def _rounded(number, digits=3):
    return f"{number:.0f}" if number >= 10 ** (digits - 1) else f"{number:#.{digits}g}"
