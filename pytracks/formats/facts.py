"""Both puzzles as Prolog facts, such as `wall(2,3).` and `given(2,1,horiz).`"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from ..errors import ReadError
from ..puzzles import (
    LIGHT,
    NO_LIGHT,
    NO_TRACK,
    SOME_TRACK,
    UNKNOWN,
    WALL,
    Fact,
    LightUp,
    Puzzle,
    Rows,
    Tracks,
    filled_cells,
    overlay,
)
from .excerpts import Excerpt
from .fact_files import TRACKS_SHAPES, BoardFact, board_facts
from .marks import warn_of_loss

SEPARATOR = "% ---- next puzzle ----"

SEPARATOR_LINE = r"%[ \t-]*next[ \t]+puzzle[ \t]*--"
_SEPARATOR_ADVICE = f"to keep several puzzles in one file, part them with the line {SEPARATOR!r}"
_FENCE = re.compile(r"^[ \t]*(?:```|~~~).*", re.M)
_CODE_OUTSIDE_FENCE = re.compile(r"[ \t]*(?:%|\w+\(.*\) *\.)")
CELLS = {"horiz": "═", "vert": "║", "ne": "╚", "nw": "╝", "se": "╔", "sw": "╗", "track": SOME_TRACK, "empty": NO_TRACK}
_CELL_NAMES = {cell: name for name, cell in CELLS.items()}


def split(whole: Excerpt) -> Iterator[Excerpt]:
    for index, section in enumerate(_without_fences(whole).cut_before(SEPARATOR_LINE)):
        if index:
            _, section = section.cut([section.text.find("\n") + 1 or len(section.text)])
        if section.text.strip():
            yield section


def _without_fences(whole: Excerpt) -> Excerpt:
    """Blanks Markdown's fences and the prose around them."""
    if "```" not in whole.text and "~~~" not in whole.text:
        return whole
    parts = _FENCE.split(whole.text)
    if len(parts) > 2:
        for index in range(0, len(parts), 2):
            lines = parts[index].split("\n")
            parts[index] = "\n".join(line if _CODE_OUTSIDE_FENCE.match(line) else "" for line in lines)
    return whole.part("".join(parts), whole.line)


def read(excerpt: Excerpt) -> Puzzle:
    facts, shapes = board_facts(excerpt)
    blank = _blank_board(_named(facts, "size"))
    puzzle = _tracks(facts, blank) if shapes is TRACKS_SHAPES else _light_up(facts, blank)
    _warn_if_joined(facts, excerpt)
    return puzzle


def _named(facts: Sequence[BoardFact], name: str) -> list[BoardFact]:
    return [fact for fact in facts if fact.name == name]


def _blank_board(sizes: Sequence[BoardFact]) -> Rows:
    if not sizes:
        raise ReadError("found no size, expected a fact such as size(8,8).")
    first = sizes[0]
    for other in sizes:
        if other.numbers != first.numbers:
            problem = f"found {other}, expected only {first} as on line {first.line}; {_SEPARATOR_ADVICE}"
            raise ReadError(problem, other.line)
    height, width = first.numbers
    return (UNKNOWN * width,) * height


def _warn_if_joined(facts: Sequence[BoardFact], excerpt: Excerpt) -> None:
    """Two files of one size, joined end to end, would otherwise pass for one board. A file twice over is harmless."""
    sizes = [index for index, fact in enumerate(facts) if fact.name == "size"]
    if len(sizes) > 1 and sizes[-1] - sizes[0] >= len(sizes):
        stated = [fact[:3] for fact in facts]
        if len(set(stated)) * len(sizes) != len(stated):
            again = facts[sizes[1]]
            problem = f"found {again} a second time, and took all the facts for one board; {_SEPARATOR_ADVICE}"
            excerpt.warn(problem, again.line)


def _position(fact: BoardFact, blank: Rows) -> tuple[int, int]:
    row, column = fact.numbers[:2]
    height, width = len(blank), len(blank[0])
    if not (1 <= row <= height and 1 <= column <= width):
        raise ReadError(f"found {fact}, expected a row from 1 to {height} and a column from 1 to {width}", fact.line)
    return row, column


def _consistent(facts: Sequence[BoardFact]) -> Iterator[BoardFact]:
    """The facts, unless two of them differ in their last argument alone."""
    seen: dict[tuple[int | str, ...], BoardFact] = {}
    for fact in facts:
        first = seen.setdefault((fact.numbers + fact.words)[:-1], fact)
        if (first.numbers, first.words) != (fact.numbers, fact.words):
            raise ReadError(f"found {fact}, expected only {first} as on line {first.line}", fact.line)
        yield fact


def _light_up(facts: Sequence[BoardFact], blank: Rows) -> LightUp:
    walls = [(*_position(fact, blank), WALL) for fact in _named(facts, "wall")]
    for fact in _consistent(_named(facts, "wall_num")):
        walls.append((*_position(fact, blank), str(fact.numbers[2])))
        if fact.numbers[2] > 9:
            raise ReadError(f"found {fact}, expected a number from 0 to 4 on the wall", fact.line)
    givens = overlay(blank, walls)
    lights = []
    for fact in _named(facts, "light"):
        row, column = _position(fact, blank)
        if givens[row - 1][column - 1] != UNKNOWN:
            raise ReadError(f"found {fact} on a wall, expected a light on a white cell", fact.line)
        lights.append((row, column, LIGHT))
    return LightUp(givens, overlay(blank, lights))


def _tracks(facts: Sequence[BoardFact], blank: Rows) -> Tracks:
    column_hints = _hints(_named(facts, "column_hint"), "column", len(blank[0]))
    row_hints = _hints(_named(facts, "row_hint"), "row", len(blank))
    givens, marks = (_layer(_named(facts, name), blank) for name in ("given", "mark"))
    sides = frozenset(_side(fact, blank) for fact in _consistent(_named(facts, "side")))
    return Tracks(column_hints, row_hints, givens, marks, sides)


def _hints(facts: Sequence[BoardFact], axis: str, count: int) -> tuple[int | None, ...]:
    hints: list[int | None] = [None] * count
    for fact in _consistent(facts):
        index, hint = fact.numbers
        if not 1 <= index <= count:
            raise ReadError(f"found {fact}, expected a {axis} from 1 to {count}", fact.line)
        hints[index - 1] = hint
    return tuple(hints)


def _layer(facts: Sequence[BoardFact], blank: Rows) -> Rows:
    return overlay(blank, ((*_position(fact, blank), CELLS[_word(fact, 0, CELLS)]) for fact in _consistent(facts)))


def _side(fact: BoardFact, blank: Rows) -> Fact:
    is_east = _word(fact, 0, ("east", "south")) == "east"
    row, column = _position(fact, blank)
    if column == len(blank[0]) if is_east else row == len(blank):
        raise ReadError(f"found {fact}, expected a side between two cells", fact.line)
    return Fact("east" if is_east else "south", row, column, _word(fact, 1, ("on", "off")) == "on")


def _word(fact: BoardFact, index: int, choices: Collection[str]) -> str:
    if (word := fact.words[index]) not in choices:
        raise ReadError(f"found {word[:40]!r} in a {fact.name} fact, expected one of {' '.join(choices)}", fact.line)
    return word


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    """Each predicate's facts stand together, as Prolog wants them."""
    groups = _tracks_groups(puzzle) if isinstance(puzzle, Tracks) else _light_up_groups(puzzle)
    groups.insert(0, [f"size({puzzle.height},{puzzle.width})"])
    return "\n".join("".join(f"{fact}.\n" for fact in group) for group in groups if group)


def _light_up_groups(puzzle: LightUp) -> list[list[str]]:
    if any(NO_LIGHT in row for row in puzzle.marks):
        warn_of_loss('the "no light" marks are left out')
    walls = list(filled_cells(puzzle.givens))
    return [
        [f"wall({row},{column})" for row, column, _ in walls],
        [f"wall_num({row},{column},{symbol})" for row, column, symbol in walls if symbol != WALL],
        [f"light({row},{column})" for row, column, symbol in filled_cells(puzzle.marks) if symbol == LIGHT],
    ]


def _tracks_groups(puzzle: Tracks) -> list[list[str]]:
    return [
        [f"row_hint({row},{hint})" for row, hint in enumerate(puzzle.row_hints, 1) if hint is not None],
        [f"column_hint({column},{hint})" for column, hint in enumerate(puzzle.column_hints, 1) if hint is not None],
        [f"given({row},{column},{_CELL_NAMES[cell]})" for row, column, cell in filled_cells(puzzle.givens)],
        [f"mark({row},{column},{_CELL_NAMES[cell]})" for row, column, cell in filled_cells(puzzle.marks)],
        [f"side({row},{column},{side},{'on' if on else 'off'})" for side, row, column, on in sorted(puzzle.sides)],
    ]


def placeholder(note: str) -> str:
    return f"size(0,0). % {note}\n"


def join(texts: Sequence[str]) -> str:
    return f"\n{SEPARATOR}\n".join(texts)
