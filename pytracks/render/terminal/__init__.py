"""Boards as text."""

from collections.abc import Callable
from typing import TypeVar

from ...puzzles import Puzzle
from ..highlights import Highlights

Board = TypeVar("Board", bound=Puzzle)

Typesetter = Callable[[Board, Highlights, bool], str]
"""What a kind of puzzle supplies: its board as lines of text, with ANSI codes only if the last argument is true."""
