"""How a puzzle shows itself. Puzzles cannot import the drawing code, which imports them, so it is handed in."""

from collections.abc import Callable

picture: Callable[..., str]
