"""A puzzle as text in any format, as a link, as a picture or as a PDF."""

from __future__ import annotations

from base64 import b64encode
from io import BytesIO
from typing import Literal

from ..api.printing import draw
from ..api.solving import solve
from ..api.teaching import explain
from ..api.texts import write
from ..formats import FORMATS
from ..kinds import KINDS
from ..puzzles import Puzzle
from ..render.page import Json
from ..results import Explanation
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


def choices() -> list[Json]:
    texts = [(name, format.description, format.kinds) for name, format in FORMATS.items()]
    pictures = [(name, description, tuple(KINDS)) for name, (description, _, _) in _PICTURES.items()]
    return [{"name": name, "description": f"{name}: {text}", "kinds": kinds} for name, text, kinds in texts + pictures]


def export(request: Request) -> Json:
    choice, draft = request.choice("format", [*FORMATS, *_PICTURES]), request.draft()
    stem, with_marks = f"{draft.kind}-{draft.width}x{draft.height}", request.field("marks", bool)
    # A draft that is not a puzzle yet can still be drawn.
    board = draft.board if choice in ("png", "svg", "pdf") else draft.puzzle()
    board = board if with_marks else board.fresh()
    if choice in FORMATS:
        with warnings_as_notes() as notes:
            text = write(board, choice)
        return {"name": stem + FORMATS[choice].suffix, "type": "text/plain", "text": text, "notes": notes}
    _, format, media_type = _PICTURES[choice]
    subject: Puzzle | Explanation = explain(board, **request.limits()) if format == "html" else board
    answers = [solve(board.fresh(), **request.limits())] if choice == "pdf+answer" else []
    draw(subject, file := BytesIO(), format=format, answers=answers)
    return {"name": f"{stem}.{format}", "type": media_type, "content": b64encode(file.getvalue()).decode(), "notes": []}
