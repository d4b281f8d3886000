"""Pictures, booklets and walkthroughs. Each imports its drawing code when asked for, since some of it is heavy."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, BinaryIO, Literal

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
    return _svg(board, highlights, title, coordinates=coordinates)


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
    paper: str = "a4",
    per_page: int | None = None,
    matter: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    ink: Literal["colour", "black"] = "colour",
    width: int | str | None = None,
    dpi: int | None = None,
) -> None:
    """Saves a puzzle as `.svg` or `.png`, puzzles and their `answers` as a `.pdf`, or an explanation as `.html`.

    The file is a path or is open for bytes, and its suffix gives the format unless `format` does. A booklet's answers
    and grades may come straight from `batch(solve, puzzles)` and `batch(grade, puzzles)`: an error stands for none. It
    is parted into `sections` by kind, size or tier, and `sort` takes those and score. If they need grades, and none
    are given, the puzzles are graded here. `paper` is a4, a5, letter or a size such as "6x9in". `matter`, a TOML file
    or its table, makes the booklet a whole book.

    A picture's `width` is a number of pixels or a length such as "90mm", and `dpi` is the resolution of a PNG.
    """
    if ink not in ("colour", "black"):
        raise InvalidPuzzle(f"the ink must be colour or black, not {ink!r}")
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else str(getattr(path, "name", "the file"))
    suffix = f".{format}" if format else Path(name).suffix.lower()
    content: str | bytes
    if isinstance(subject, Explanation):
        if suffix not in PAGE_SUFFIXES:
            raise WriteError(f"{name}: an explanation is drawn as .html")
        content = _walkthrough(subject, title)
    elif suffix == BOOKLET_SUFFIX:
        puzzles = [_board(subject)] if isinstance(subject, Puzzle | Draft) else list(map(require_puzzle, subject))
        from .booklets import Design, booklet

        design = Design(title=title, sections=sections, sort=sort, paper=paper, per_page=per_page, matter=matter)
        content = booklet(puzzles, list(answers), list(grades), design, ink)
    elif isinstance(subject, Puzzle | Draft) and suffix in IMAGE_SUFFIXES:
        board, marked = _board(subject), _marked(highlights)
        content = (
            _png(board, marked, title, ink, width, dpi) if suffix == ".png" else _svg(board, marked, title, ink, width)
        )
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


def _svg(
    puzzle: Puzzle,
    highlights: Highlights,
    title: str,
    ink: str = "colour",
    width: int | str | None = None,
    coordinates: bool | None = None,
) -> str:
    from ..render.picture import drawing, sizes, svg_format
    from ..render.picture.ink import Press
    from ..render.wording import describe

    artist = kind_of(puzzle).artist
    drawn = drawing.draw(puzzle, artist, highlights, title, coordinates=coordinates, on_paper=ink == "black")
    cell = sizes.size_of(drawn.bounds, width, None if width is None else sizes.SVG_DPI).points
    drawn = Press("black", cell).printed(drawn) if ink == "black" else drawn
    return svg_format.document(drawn, title or describe(puzzle, artist), None if width is None else cell)


def _png(
    puzzle: Puzzle, highlights: Highlights, title: str, ink: str, width: int | str | None, dpi: int | None
) -> bytes:
    from ..render.picture import drawing, png_format, sizes
    from ..render.picture.ink import Press

    drawn = drawing.draw(puzzle, kind_of(puzzle).artist, highlights, title, on_paper=ink == "black")
    size = sizes.size_of(drawn.bounds, width, dpi)
    drawn = Press("black", size.points).printed(drawn) if ink == "black" else drawn
    return png_format.document(drawn, size, grey=ink == "black")


def _walkthrough(explanation: Explanation, title: str) -> str:
    from ..render.page import walkthrough
    from .classroom import rules

    kind = kind_of(explanation.puzzle)
    return walkthrough.document(explanation, kind.artist, rules(kind.name), title)
