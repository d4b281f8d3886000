"""Where puzzles come from: the generator, a file or pasted text, an address, and a finished draft."""

from __future__ import annotations

import json
import re
from base64 import b64decode
from collections.abc import Sequence
from hashlib import blake2b
from importlib.util import find_spec

import webencodings

from ..api.classroom import rules
from ..api.generating import generate
from ..api.plain_data import to_json
from ..errors import InvalidPuzzle, ReadError
from ..formats import parse_entries
from ..kinds import KINDS
from ..pictures.files import MAX_PIXELS, WORKING_PIXELS, is_pdf
from ..puzzles import Puzzle
from ..puzzles.drafts import Draft
from ..render.page import Json
from ..render.page.guide import guide
from ..render.wording import printable
from ..results import TIERS
from .analysis import as_puzzle, flaws
from .codes import board_of
from .exporting import choices
from .request import MAX_FILE_BYTES, MAX_SIDE, BadRequest, Request, require_size

MAX_PUZZLES = 2_000
_LONGEST_NAME, _MOST_NOTES = 200, 50


def setup(request: Request) -> Json:
    return {
        "kinds": {name: guide(kind.artist, rules(name), playable=True) for name, kind in KINDS.items()},
        "formats": choices(),
        "limits": {"side": MAX_SIDE, "bytes": MAX_FILE_BYTES, "pixels": MAX_PIXELS, "working_pixels": WORKING_PIXELS},
    }


def new(request: Request) -> Json:
    kind, tier = request.choice("kind", KINDS), request.choice("tier", TIERS)
    seed = request.field("seed", int) if "seed" in request.fields else None
    puzzles = generate(kind, *request.size(), difficulty=tier, seed=seed, **request.limits())
    return collection(name_of(request) if "name" in request.fields else "", list(puzzles))


def publish(request: Request) -> Json:
    draft = request.draft()
    return collection("", [as_puzzle(draft).fresh()], flaws(draft, request))


def shared(request: Request) -> Json:
    """The board that an address carries."""
    board = board_of(request.field("code", str))
    return {"draft": to_json(board)} if isinstance(board, Draft) else collection("", [board])


def open_file(request: Request) -> Json:
    """Reads the bytes that the request holds. The name is only a title: no file is opened."""
    name = name_of(request)
    try:
        content = b64decode(request.field("content", str), validate=True)
    except ValueError:
        raise BadRequest('"content" must be in base 64') from None
    if len(content) > MAX_FILE_BYTES:
        raise BadRequest(f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    if is_pdf(content):
        return _open_pdf(name, content)
    text = webencodings.decode(content, "utf-8")[0]
    notes: list[str] = []
    numbered = "\n" in text.strip()
    try:
        entries = parse_entries(text, None, "", notes)
    except ReadError as error:
        raise ReadError(_problem(error, numbered)) from None
    notes = [_with_line(note, numbered) for note in notes]
    return collection(name, [entry.result for entry in entries], notes, numbered=numbered)


def _open_pdf(name: str, content: bytes) -> Json:
    if not find_spec("pypdfium2"):
        raise ReadError("this site cannot read a PDF: open a screenshot of the puzzle")
    from ..api.pictures import picture_entries

    notes: list[str] = []
    return collection(name, [entry.result for entry in picture_entries(content, "", notes)], notes)


def collection(
    name: str, results: Sequence[Puzzle | ReadError], notes: Sequence[str] = (), *, numbered: bool = True
) -> Json:
    """Puzzles as the page keeps them. Raises the first one's error if none can be played."""
    entries = [_entry(result, numbered) for result in results[:MAX_PUZZLES]]
    if all("error" in entry for entry in entries):
        raise ReadError(entries[0]["error"] if entries else "found no puzzle")
    if len(notes) > _MOST_NOTES:
        notes = [*notes[:_MOST_NOTES], f"there are {len(notes) - _MOST_NOTES:,} more notes"]
    if len(results) > MAX_PUZZLES:
        notes = [f"these are the first {MAX_PUZZLES:,} of its {len(results):,} puzzles", *notes]
    return {"id": _digest(entries), "name": name, "entries": entries, "notes": list(notes)}


def name_of(request: Request) -> str:
    return printable(request.field("name", str)[:_LONGEST_NAME])


def _problem(error: ReadError, numbered: bool) -> str:
    """Without the source, which the page shows, or the advice, which is about the command line's flags."""
    return _with_line(str(ReadError(error.problem, error.line)), numbered)


def _with_line(note: str, numbered: bool) -> str:
    return re.sub(r"^(\d+): ", r"line \1: " if numbered else "", note)


def _entry(result: Puzzle | ReadError, numbered: bool) -> Json:
    if isinstance(result, ReadError):
        return {"error": _problem(result, numbered)}
    try:
        require_size(result.width, result.height)
    except InvalidPuzzle as error:
        return {"error": str(error)}
    board = to_json(result)
    return {"id": _digest(board), "board": board}


def _digest(data: object) -> str:
    """The same puzzle always has the same id, so that opening it again resumes its game."""
    return blake2b(json.dumps(data).encode(), digest_size=6).hexdigest()
