"""Course files: `puzzles N`, then for each puzzle `size WxH` and its rows. They hold both kinds of puzzle."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN, Puzzle, Tracks
from . import text_shortcut
from .alphabets import Alphabet
from .excerpts import Excerpt, ReadExcerpt, counted
from .marks import has_marks, warn_of_loss

_LIGHT_UP = Alphabet(white="_", wall="X", light="*")
_HEADER = r"\"?(?:size|puzzles)[ \t:=,;]*-?[0-9]"
_RUN_ON_SIZE = r"(?m)^[^%#/\n]{0,2000}?[^\s%#/](size [0-9]+x[0-9]+)$"  # After a line that lacks its end.
_COUNT = re.compile(r"[ \t\"]*puzzles[ \t:=,;]*([0-9]{1,9})(?![0-9])", re.I)


def split(whole: Excerpt) -> Iterator[Excerpt]:
    # Files that were joined end to end have several `puzzles N` lines, each counting its own boards.
    count_line, found = whole.part("", 0), 0
    for section in whole.cut_before(_HEADER):
        if puzzle := text_shortcut.read(section.text):
            boards: Sequence[Excerpt] = [ReadExcerpt(section, puzzle)]
        else:
            if _COUNT.match(section.text):
                _compare_count(count_line, found)
                count_line, found = section, 0
                _, section = section.cut([section.text.find("\n") + 1 or len(section.text)])
            boards = _drawn_boards(section, len(section.text) < len(whole.text)) if section.text.strip() else []
        found += len(boards)
        yield from boards
    _compare_count(count_line, found)


def _drawn_boards(section: Excerpt, is_among_others: bool) -> Sequence[Excerpt]:
    from . import grids

    parts = list(section.cut(size.start(1) for size in re.finditer(_RUN_ON_SIZE, section.text)))
    return [block for part in parts for block in grids.split(part, is_among_others or len(parts) > 1)]


def _compare_count(count_line: Excerpt, found: int) -> None:
    if (count := _COUNT.match(count_line.text)) and int(count[1]) != found:
        count_line.warn(f"found {counted(found, 'puzzle')}, but this line says {count[1]}")


def read(excerpt: Excerpt) -> Puzzle:
    from . import grids

    return grids.read(excerpt)


def obstacle(puzzle: Puzzle) -> None:
    return None


def write(puzzle: Puzzle) -> str:
    board = _tracks_board(puzzle) if isinstance(puzzle, Tracks) else _LIGHT_UP.write(puzzle)
    return f"size {puzzle.width}x{puzzle.height}\n{board}"


def _tracks_board(puzzle: Tracks) -> str:
    rows = _visible_rows(puzzle)
    if _is_answer(rows):
        rows = [row.replace(NO_TRACK, " ") for row in rows]
    lines = ["".join(f"{_shown(hint)} " for hint in puzzle.column_hints)]
    lines += [f"{' '.join(row)} {_shown(hint)}" for row, hint in zip(rows, puzzle.row_hints, strict=True)]
    return "\n".join(lines) + "\n"


def _shown(hint: int | None) -> str:
    return "?" if hint is None else str(hint)


def _is_answer(rows: Sequence[str]) -> bool:
    return not any(UNKNOWN in row or SOME_TRACK in row for row in rows)


def _visible_rows(puzzle: Tracks) -> Sequence[str]:
    if puzzle.sides:
        warn_of_loss("the marks on single sides of cells are left out")
    if not has_marks(puzzle):
        return puzzle.givens
    if _leaves_board(puzzle.marks):
        warn_of_loss("a marked piece points off the board and would read as a third end, so the marks are left out")
        return puzzle.givens
    if not _is_answer(rows := puzzle.rows):
        warn_of_loss("text does not tell marks from givens, so the marks will read back as givens")
    return rows


def _leaves_board(rows: Sequence[str]) -> bool:
    borders = {"N": rows[0], "S": rows[-1], "W": [row[0] for row in rows], "E": [row[-1] for row in rows]}
    return any(side in PIECE_SIDES.get(cell, "") for side, cells in borders.items() for cell in cells)


def placeholder(note: str) -> str:
    return f"size 0x0\n% {note}\n"


def join(texts: Sequence[str]) -> str:
    """An unreadable board may have no size line, and then needs a blank line to part it from the one before."""
    return f"puzzles {len(texts)}\n" + "".join(text if text.startswith("size") else "\n" + text for text in texts)
