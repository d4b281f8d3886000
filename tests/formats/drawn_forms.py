"""Random boards, drawn in the many ways that people draw them."""

import textwrap
import warnings
from string import ascii_uppercase

from pytracks.errors import ReadError
from pytracks.formats import parse_entries
from pytracks.puzzles import LightUp, Tracks


def outcome(text, format=None):
    """The puzzles that a text gives, and its warnings and errors."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            results = [entry.result for entry in parse_entries(text, format)]
        except ReadError as error:
            results = [error]
    errors = [str(result) for result in results if isinstance(result, ReadError)]
    puzzles = [result for result in results if not isinstance(result, ReadError)]
    return puzzles, [str(warning.message) for warning in caught] + errors


def random_light_up(random):
    """Like a real puzzle, it has white in each row and column, and some walls, some of them in the outer columns."""
    width, height = random.randint(3, 12), random.randint(3, 12)
    while True:
        rows = ["".join(random.choices("_X01234", [22, 3, 1, 1, 1, 1, 0.3], k=width)) for _ in range(height)]
        if (
            all("_" in line for line in (*rows, *zip(*rows, strict=True)))
            and "X" in "".join(rows)
            and all(any(row[edge] != "_" for row in rows) for edge in (0, -1))
        ):
            break
    share = random.choice([0, 0, 0.15])
    marks = ["".join("*" if cell == "_" and random.random() < share else "_" for cell in row) for row in rows]
    puzzle = LightUp(rows, marks)
    return puzzle if all("_" in row for row in puzzle.rows) else puzzle.fresh()


def random_tracks(random):
    width, height = random.randint(4, 13), random.randint(4, 13)
    grid = [["_"] * width for _ in range(height)]
    for _ in range(random.randint(0, width)):
        grid[random.randrange(1, height - 1)][random.randrange(1, width - 1)] = random.choice("═║╚╝╔╗")
    grid[random.randrange(1, height - 1)][0] = random.choice("═╝╗")
    grid[-1][random.randrange(1, width - 1)] = random.choice("║╔╗")
    columns = [random.randint(2, height) for _ in range(width)]
    rows = [random.randint(4, width) if "".join(row).strip("_") else random.randint(0, width) for row in grid]
    return Tracks(columns, rows, list(map("".join, grid)))


def _markdown(table):
    lines = ["| " + " | ".join(row) + " |" for row in [list(ascii_uppercase[: len(table[0])]), *table]]
    return [lines[0], "|" + ":---:|" * len(table[0]), *lines[1:]]


def _ruled(table):
    rule = "+" + "---+" * len(table[0])
    return [rule, *(line for row in table for line in ("| " + " | ".join(cell or " " for cell in row) + " |", rule))]


def _joined(gap, before="", after=""):
    return lambda table: [before + gap.join(row) + after for row in table]


def _labelled(table):
    labels = [str(column) for column in range(1, len(table[0]) + 1)]
    rows = [["", *labels], *([str(number), *row] for number, row in enumerate(table, 1))]
    return [" ".join(f"{cell:>2}" for cell in row) for row in rows]


SHEETS = {
    "commas": _joined(","),
    "semicolons": _joined(";"),
    "tabs": _joined("\t"),
    "quoted": _joined('","', '"', '"'),
    "markdown": _markdown,
    "ruled": _ruled,
}
LAYOUTS = SHEETS | {
    "packed": _joined(""),
    "spaced": _joined(" "),
    "wide": _joined("  "),
    "comma-and-space": _joined(", "),
    "lists": _joined("', '", "['", "'],"),
    "strings": _joined("", '"', '",'),
    "framed": _joined(" ", "| ", " |"),
    "labelled": _labelled,
    "named-rows": lambda table: [f"Row {number}: {' '.join(row)}" for number, row in enumerate(table, 1)],
}
ALPHABETS = [".#*", "_X*", "-xo", "-#@", ".xL", "_#o", ".XO"]
SIZES = ["", "", "size {w}x{h}", "{h} {w}", "{w}x{h}", "{h}\n{w}", "rows {h}\ncols {w}"]


def draw_light_up(puzzle, random):
    """The lines of the board, and of its size if it has one."""
    layout = random.choice(list(LAYOUTS))
    white, wall, light = random.choice(ALPHABETS[:-1])
    symbols = {"_": "" if layout in SHEETS and random.random() < 0.5 else white, "X": wall, "*": light}
    table = [[symbols.get(cell, cell) for cell in row] for row in puzzle.rows]
    return _size(puzzle, random) + LAYOUTS[layout](table)


def draw_tracks(puzzle, random):
    layout = random.choice(["commas", "semicolons", "tabs", "quoted", "spaced", "spaced", "wide", "packed"])
    pieces = random.choice(["═║╚╝╔╗", "─│└┘┌┐", "-|LJF7", "─│╰╯╭╮", ["horiz", "vert", "ne", "nw", "se", "sw"]])
    layout = "spaced" if layout == "packed" and isinstance(pieces, list) else layout
    symbols = dict(zip("═║╚╝╔╗", pieces, strict=True))
    symbols["_"] = random.choice(["_", ".", ""] if layout in SHEETS else "_.")
    table = [[symbols[cell] for cell in row] for row in puzzle.givens]
    table = [["".join(row)] for row in table] if layout == "packed" else table
    top, on_left = list(map(str, puzzle.column_hints)), random.random() < 0.3
    table = [
        [str(hint), *row] if on_left else [*row, str(hint)] for hint, row in zip(puzzle.row_hints, table, strict=True)
    ]
    if layout in ("spaced", "wide") and random.random() < 0.3:
        table = [[row[0], "|", *row[1:]] if on_left else [*row[:-1], "|", row[-1]] for row in table]
    table.insert(random.choice([0, 0, len(table)]), ["", *top] if on_left else [*top, ""])
    return _size(puzzle, random) + LAYOUTS["spaced" if layout == "packed" else layout](table)


def _size(puzzle, random):
    return random.choice(SIZES).format(w=puzzle.width, h=puzzle.height).splitlines()


def random_drawing(random):
    """A puzzle, and its lines."""
    make, draw = random.choice([(random_light_up, draw_light_up), (random_tracks, draw_tracks)])
    puzzle = make(random)
    return puzzle, draw(puzzle, random)


NOTES = ["top row", "check this", "the 2 is a guess", "1st try", "ok", "see row 3, column 4", "why?"]
NOTE_MARKERS = [" % ", "  // ", "  # ", " # ", "  <- ", " -- ", "  ", " ", "  ; ", "\t% "]
TITLES = ["Easy", "Puzzle 12", "# Day 3", "## Hard one", "1.", "#7", "2024", "2024-03-01", "No. 5", "7x7 hard", "* * *"]


def with_note(lines, random):
    index, note = random.randrange(len(lines)), random.choice(NOTES)
    ending = random.choice([f"{random.choice(NOTE_MARKERS)}{note}", f" ({note})"])
    return [*lines[:index], lines[index] + ending, *lines[index + 1 :]]


def with_line_of_words(lines, random):
    index = random.choice([0, len(lines), random.randint(0, len(lines))])
    line = random.choice([random.choice(TITLES), random.choice(["% ", "// ", "# ", ""]) + random.choice(NOTES)])
    return [*lines[:index], line, *lines[index:]]


def with_fence(lines, random):
    opening, closing = random.choice([("```", "```"), ("```text", "```"), ("~~~", "~~~"), ('"""', '"""'), ("[", "]")])
    fenced = random.choice([["Here it is:"], []]) + [opening, *lines, closing] + random.choice([["Thanks!"], []])
    return textwrap.indent("\n".join(fenced), random.choice(["", "", "> ", "    "])).split("\n")


def with_separator(lines, random):
    """A separator that is the very same as a row of the board could be nothing else, so none is made of its white."""
    index = random.choice([0, len(lines), random.randint(0, len(lines))])
    length = random.choice([3, 4, 5, 20, len(lines[-1]), len(lines[-1])])
    symbol = random.choice(
        [symbol for symbol in "-=*#~_─" if symbol not in "-_" or length == 20 or symbol not in "".join(lines)]
    )
    return [*lines[:index], random.choice([symbol * length, symbol * length, ""]), *lines[index:]]
