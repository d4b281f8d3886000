"""Boards and sentences, fitted to the terminal."""

from __future__ import annotations

import shutil
import textwrap

import pytracks

from ...puzzles import Puzzle
from ...render.highlights import NO_HIGHLIGHTS, Highlights
from ...render.terminal import board as text_board
from ...render.terminal.screen import side_by_side
from ..console import wants_colour


def board(puzzle: Puzzle, highlights: Highlights = NO_HIGHLIGHTS, legend: bool = True) -> str:
    drawn = pytracks.picture(puzzle, highlights, format="text", colour=wants_colour())
    return "\n".join(filter(None, [drawn, text_board.legend(highlights) * legend]))


def beside(*boards: str) -> str:
    return side_by_side(boards, shutil.get_terminal_size((120, 24)).columns)


def wrapped(text: str, start: str = "") -> str:
    width = max(40, min(100, shutil.get_terminal_size((100, 24)).columns))
    return textwrap.fill(text, width, initial_indent=start, subsequent_indent=" " * len(start))
