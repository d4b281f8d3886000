"""What game IDs and links share: each is one word, which spells out the cells row by row with runs of blanks packed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..errors import ReadError
from ..puzzles import MAX_SIDE, UNKNOWN, Puzzle, Rows
from .excerpts import Excerpt, quoted

MAX_CODE_LENGTH = 4 * MAX_SIDE**2

# A line that starts like a code or a link, or has a word too long for a title.
_DAMAGED_CODE = r"\s*\d+x\d+\S{4}|\s*[^\s:/]*[:/]\S|.*?[\w.,]{24}"


def split(whole: Excerpt, start: str) -> Iterator[Excerpt]:
    """An excerpt for each match of `start`, and for each other line that is more likely a damaged code than a title."""
    pattern = re.compile(start, re.I)
    for number, text in enumerate(whole.text.split("\n"), whole.line):
        line = whole.part(text, number)
        if text.lstrip().startswith(("%", "# ", "//", ";")):
            continue
        if len(text) > MAX_CODE_LENGTH:
            yield line  # To be refused without a search through it.
        elif starts := [match.start() for match in pattern.finditer(text.partition(" % ")[0])]:
            yield from line.cut(starts[1:])
        elif re.match(_DAMAGED_CODE, text):
            yield line


def unescaped(excerpt: Excerpt) -> str:
    """The excerpt with any percent-encoding undone."""
    if len(excerpt.text) > MAX_CODE_LENGTH:
        raise ReadError(f"found a line too long for any board within the limit of {MAX_SIDE} cells a side")
    return re.sub(r"%([2-7][0-9a-fA-F])", lambda escape: chr(int(escape[1], 16)), excerpt.text)


def expand(code: str, meanings: dict[str, str], expected: str) -> str:
    """The cells that the code spells, in reading order."""
    if strays := code.strip("".join(meanings)):
        raise ReadError(f"found {quoted(strays[0])} among the cells, expected {expected}")
    return code.translate(str.maketrans(meanings))


def blank_runs(letters: str) -> dict[str, str]:
    """The first letter stands for one blank cell, the second for two, and so on."""
    return {letter: UNKNOWN * length for length, letter in enumerate(letters, 1)}


def pack_blanks(cells: str, letters: str) -> str:
    def spell(run: re.Match[str]) -> str:
        return letters[len(run[0]) - 1]

    return re.sub(f"{UNKNOWN}{{1,{len(letters)}}}", spell, cells)


def into_rows(cells: str, width: int, height: int) -> Rows:
    """Cells that are missing at the end are blank. Blank rows share one string, so a short code stays small."""
    rows = [cells[start : start + width].ljust(width, UNKNOWN) for start in range(0, len(cells), width)]
    return (*rows[:height], *[UNKNOWN * width] * (height - len(rows)))


def number_above_four(puzzle: Puzzle) -> str | None:
    """Names the first wall whose number no code can spell."""
    if found := re.search("[5-9]", "".join(puzzle.givens)):
        row, column = divmod(found.start(), puzzle.width)
        return f"the number {found[0]} at row {row + 1}, column {column + 1}"
    return None
