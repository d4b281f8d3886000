"""A puzzle as text in any format, as a link, as a picture or as a PDF."""

from __future__ import annotations

from base64 import b64encode
from io import BytesIO
from typing import Literal

from ..api.printing import draw
from ..api.solving import count, solve
from ..api.teaching import explain
from ..api.texts import write
from ..errors import NotUnique
from ..formats import FORMATS
from ..kinds import KINDS
from ..puzzles import Puzzle
from ..puzzles.drafts import Draft
from ..render.page import Json
from ..results import Explanation
from .analysis import as_puzzle, flaws
from .codes import code_of
from .request import Request, warnings_as_notes

_Picture = Literal["png", "svg", "pdf", "html"]

# For each choice: its description, its format and its media type.
_PICTURES: dict[str, tuple[str, _Picture, str]] = {
    "png": ("a picture", "png", "image/png"),
    "svg": ("a picture that scales", "svg", "image/svg+xml"),
    "pdf": ("a page to print", "pdf", "application/pdf"),
    "pdf+answer": ("a page to print, and one with the answer", "pdf", "application/pdf"),
    "html": ("a walkthrough that works offline", "html", "text/html"),
}
_TATHAM_LINK = "tatham-link"
_TATHAM_PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{kind}.html#{id}"


def choices() -> list[Json]:
    texts = [(name, format.description, format.kinds) for name, format in FORMATS.items()]
    texts.append((_TATHAM_LINK, "a link to play it on Simon Tatham's page", FORMATS["tatham"].kinds))
    pictures = [(name, description, tuple(KINDS)) for name, (description, _, _) in _PICTURES.items()]
    return [{"name": name, "description": f"{name}: {text}", "kinds": kinds} for name, text, kinds in texts + pictures]


def share(request: Request) -> Json:
    return {"code": code_of(request.board(), with_marks=request.field("marks", bool))}


def export(request: Request) -> Json:
    choice, draft = request.choice("format", [*FORMATS, _TATHAM_LINK, *_PICTURES]), request.draft()
    # A draft that is not a puzzle yet can still be drawn.
    board = draft.board if choice in ("png", "svg", "pdf") else as_puzzle(draft)
    board = board if request.field("marks", bool) else board.fresh()
    with warnings_as_notes() as notes:
        text = _text(board, choice) if choice not in _PICTURES else None
    if text is None:
        suffix, exported = f".{_PICTURES[choice][1]}", _picture(board, choice, request)
    else:
        suffix, exported = FORMATS.get(choice, FORMATS["tatham"]).suffix, {"type": "text/plain", "text": text}
    if isinstance(request.board(), Draft):
        notes = flaws(draft, request) + notes
    return {"name": f"{draft.kind}-{draft.width}x{draft.height}{suffix}", "notes": notes, **exported}


def _text(puzzle: Puzzle, choice: str) -> str:
    if choice == _TATHAM_LINK:
        return _TATHAM_PAGE.format(kind=puzzle.kind, id=write(puzzle, "tatham"))
    return write(puzzle, choice)


def _picture(board: Puzzle, choice: str, request: Request) -> Json:
    _, format, media_type = _PICTURES[choice]
    subject: Puzzle | Explanation = explain(board, **request.limits()) if format == "html" else board
    answers = [_only_answer(board.fresh(), request)] if choice == "pdf+answer" else []
    draw(subject, file := BytesIO(), format=format, answers=answers)
    return {"type": media_type, "content": b64encode(file.getvalue()).decode()}


def _only_answer(puzzle: Puzzle, request: Request) -> Puzzle:
    if count(puzzle, limit=2, **request.limits()) > 1:
        raise NotUnique("this puzzle has many solutions, so there is no one answer to print")
    return solve(puzzle, **request.limits())
