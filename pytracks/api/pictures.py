"""Saves pictures, booklets and walkthroughs, choosing by the file's suffix."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ..errors import PytracksError, WriteError
from ..formats.files import write_file
from ..puzzles import Puzzle, require_puzzle
from ..results import Explanation

if TYPE_CHECKING:
    from ..render import Highlights

IMAGE_SUFFIXES, BOOKLET_SUFFIX, PAGE_SUFFIXES = (".svg", ".png"), ".pdf", (".html", ".htm")
PICTURE_SUFFIXES = (*IMAGE_SUFFIXES, BOOKLET_SUFFIX, *PAGE_SUFFIXES)


def draw(
    subject: Puzzle | Iterable[Puzzle] | Explanation,
    path: str | os.PathLike[str],
    *,
    title: str = "",
    answers: Iterable[Puzzle | PytracksError | None] = (),
    paper: Literal["a4", "letter"] = "a4",
    per_page: int | None = None,
) -> None:
    """Saves a puzzle as `.svg` or `.png`, puzzles and their `answers` as a `.pdf`, or an explanation as `.html`.

    The answers may come straight from `batch(solve, puzzles)`: an error stands for no answer.
    """
    from .. import render

    target = Path(path)
    suffix = target.suffix.lower()
    if isinstance(subject, Explanation):
        if suffix not in PAGE_SUFFIXES:
            raise WriteError(f"{target}: an explanation is drawn as .html")
        write_file(target, render.walkthrough(subject, title=title))
    elif suffix == BOOKLET_SUFFIX:
        puzzles = [subject] if isinstance(subject, Puzzle) else list(map(require_puzzle, subject))
        solved = [answer if isinstance(answer, Puzzle) else None for answer in answers]
        write_file(target, render.pdf(puzzles, solved, paper=paper, per_page=per_page, title=title))
    elif isinstance(subject, Puzzle) and suffix in IMAGE_SUFFIXES:
        save_image(subject, target, render.Highlights(), title)
    else:
        raise WriteError(f"{target}: one puzzle is drawn as .svg, .png or .pdf, and several as .pdf")


def save_image(puzzle: Puzzle, path: Path, highlights: Highlights, title: str) -> None:
    from .. import render

    painter = render.png if path.suffix.lower() == ".png" else render.svg
    write_file(path, painter(puzzle, highlights, title=title))
