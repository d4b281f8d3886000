"""Pictures, booklets and walkthroughs. Each imports its drawing code when asked for, since some of it is heavy."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, Literal

from ..errors import InvalidPuzzle, PytracksError, WriteError
from ..formats.files import write_file
from ..kinds import kind_of
from ..puzzles import Puzzle, require_puzzle
from ..puzzles.drafts import Draft
from ..render import BOOKLET_SUFFIX, IMAGE_SUFFIXES, PAGE_SUFFIXES
from ..render.highlights import NO_HIGHLIGHTS, Highlights
from ..results import Check, Explanation, Grade, Hint, Step


def picture(
    subject: Puzzle | Draft,
    highlights: Highlights | Step | Hint | Check = NO_HIGHLIGHTS,
    *,
    format: Literal["svg", "text"] = "svg",
    title: str = "",
    coordinates: bool | None = None,
    colour: bool = False,
) -> str:
    """The board as an SVG document, or as lines of text. A result stands for its highlights.

    In SVG, the centre of a cell is at 48 times its column and row, and rows and columns are labelled if `coordinates`
    is true or, by default, if there are highlights. Text has ANSI codes only if `colour` is true, and has no title.
    """
    board, highlights = _board(subject), _marked(highlights)
    kind = kind_of(board)
    if format == "text":
        return kind.typesetter(board, highlights, colour)
    if format != "svg":
        raise InvalidPuzzle(f"a picture's format must be svg or text, not {format!r}")
    from ..render.picture import drawing, svg_format
    from ..render.wording import describe

    drawn = drawing.draw(board, kind.artist, highlights, title, coordinates=coordinates)
    return svg_format.document(drawn, title or describe(board, kind.artist))


def draw(
    subject: Puzzle | Draft | Iterable[Puzzle] | Explanation,
    path: str | os.PathLike[str] | BinaryIO,
    *,
    format: Literal["svg", "png", "pdf", "html"] | None = None,
    title: str = "",
    highlights: Highlights | Step | Hint | Check = NO_HIGHLIGHTS,
    answers: Iterable[Puzzle | PytracksError | None] = (),
    grades: Iterable[Grade | PytracksError | None] = (),
    sections: str | Iterable[str] = (),
    sort: str | Iterable[str] = (),
    paper: Literal["a4", "letter"] = "a4",
    per_page: int | None = None,
) -> None:
    """Saves a puzzle as `.svg` or `.png`, puzzles and their `answers` as a `.pdf`, or an explanation as `.html`.

    The file is a path or is open for bytes, and its suffix gives the format unless `format` does. A booklet's answers
    and grades may come straight from `batch(solve, puzzles)` and `batch(grade, puzzles)`: an error stands for none. It
    is parted into `sections` by kind, size or tier, and `sort` takes those and score. If they need grades, and none
    are given, the puzzles are graded here.
    """
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else str(getattr(path, "name", "the file"))
    suffix = f".{format}" if format else Path(name).suffix.lower()
    content: str | bytes
    if isinstance(subject, Explanation):
        if suffix not in PAGE_SUFFIXES:
            raise WriteError(f"{name}: an explanation is drawn as .html")
        content = _walkthrough(subject, title)
    elif suffix == BOOKLET_SUFFIX:
        puzzles = [_board(subject)] if isinstance(subject, Puzzle | Draft) else list(map(require_puzzle, subject))
        from .booklets import booklet

        content = booklet(puzzles, list(answers), list(grades), sections, sort, paper, per_page, title)
    elif isinstance(subject, Puzzle | Draft) and suffix in IMAGE_SUFFIXES:
        content = (_png if suffix == ".png" else picture)(_board(subject), _marked(highlights), title=title)
    else:
        raise WriteError(f"{name}: one puzzle is drawn as .svg, .png or .pdf, and several as .pdf")
    if isinstance(path, str | os.PathLike):
        write_file(Path(path), content)
    else:
        path.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


def _board(subject: Puzzle | Draft) -> Puzzle:
    return subject.board if isinstance(subject, Draft) else require_puzzle(subject)


def _marked(highlights: Highlights | Step | Hint | Check) -> Highlights:
    return highlights if isinstance(highlights, Highlights) else Highlights.of(highlights)


def _png(puzzle: Puzzle, highlights: Highlights, *, title: str) -> bytes:
    from ..render.picture import drawing, fonts, png_format

    fonts.warn_of_missing_letters(title)
    return png_format.document(drawing.draw(puzzle, kind_of(puzzle).artist, highlights, title))


def _walkthrough(explanation: Explanation, title: str) -> str:
    from ..render.page import walkthrough
    from .classroom import rules

    kind = kind_of(explanation.puzzle)
    return walkthrough.document(explanation, kind.artist, rules(kind.name), title)
