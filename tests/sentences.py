"""What a sentence names, read back from its words alone."""

import re

_NUMBERS = r"\d+(?:(?:, | and | to )\d+)*"


def cells_named(text):
    cells = {(int(r), int(c)) for r, c in re.findall(r"(?i)\br(?:ow )?(\d+)(?:, column |c)(\d+)\b", text)}
    for columns, row in re.findall(rf"(?i)columns ({_NUMBERS}) of row (\d+)", text):
        cells |= {(int(row), column) for column in _numbers(columns)}
    for rows, column in re.findall(rf"(?i)rows ({_NUMBERS}) of column (\d+)", text):
        cells |= {(row, int(column)) for row in _numbers(rows)}
    return cells


def _numbers(listed):
    for first, last in re.findall(r"(\d+)(?: to (\d+))?", listed):
        yield from range(int(first), int(last or first) + 1)
