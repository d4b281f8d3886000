"""Saves pictures, booklets and walkthroughs, choosing by the file's suffix."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from .errors import WriteError
from .files import write_file
from .puzzles import Puzzle
from .results import Explanation

if TYPE_CHECKING:
    from .render import Highlights

IMAGE_SUFFIXES, BOOKLET_SUFFIX, PAGE_SUFFIXES = (".svg", ".png"), ".pdf", (".html", ".htm")
PICTURE_SUFFIXES = (*IMAGE_SUFFIXES, BOOKLET_SUFFIX, *PAGE_SUFFIXES)


def draw(
    subject: Puzzle | Sequence[Puzzle] | Explanation,
    path: str | os.PathLike[str],
    *,
    title: str = "",
    answers: Sequence[Puzzle | None] = (),
    paper: Literal["a4", "letter"] = "a4",
) -> None:
    """Saves a puzzle as `.svg` or `.png`, puzzles and their `answers` as a `.pdf`, or an explanation as `.html`."""
    from . import render

    target = Path(path)
    suffix = target.suffix.lower()
    if isinstance(subject, Explanation):
        if suffix not in PAGE_SUFFIXES:
            raise WriteError(f"{target}: an explanation is drawn as .html")
        write_file(target, render.walkthrough(subject, title=title))
    elif suffix == BOOKLET_SUFFIX:
        puzzles = [subject] if isinstance(subject, Puzzle) else subject
        write_file(target, render.booklet(puzzles, answers, paper=paper, title=title))
    elif isinstance(subject, Puzzle) and suffix in IMAGE_SUFFIXES:
        save_image(subject, target, render.Highlights(), title)
    else:
        raise WriteError(f"{target}: one puzzle is drawn as .svg, .png or .pdf, and several as .pdf")


def save_image(puzzle: Puzzle, path: Path, highlights: Highlights, title: str) -> None:
    from . import render

    painter = render.png if path.suffix.lower() == ".png" else render.svg
    write_file(path, painter(puzzle, highlights, title=title))
