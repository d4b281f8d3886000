"""Where puzzles come from: the generator, a file or pasted text, and a finished draft."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Sequence
from hashlib import blake2b

import webencodings

from ..api.classroom import rules
from ..api.generating import generate
from ..api.plain_data import to_json
from ..errors import InvalidPuzzle, ReadError
from ..formats import parse_entries
from ..kinds import KINDS
from ..puzzles import Puzzle
from ..render.page import Json
from ..render.page.guide import guide
from ..render.wording import printable
from ..results import TIERS
from .exporting import choices
from .request import MAX_FILE_BYTES, MAX_SIDE, BadRequest, Request, require_size, warnings_as_notes

MAX_PUZZLES = 2_000
_LONGEST_NAME = 200


def setup(request: Request) -> Json:
    return {
        "kinds": {name: guide(kind.artist, rules(name), playable=True) for name, kind in KINDS.items()},
        "formats": choices(),
        "limits": {"side": MAX_SIDE, "bytes": MAX_FILE_BYTES},
    }


def new(request: Request) -> Json:
    kind, tier = request.choice("kind", KINDS), request.choice("tier", TIERS)
    seed = request.field("seed", int) if "seed" in request.fields else None
    return collection("", list(generate(kind, *request.size(), difficulty=tier, seed=seed, **request.limits())))


def publish(request: Request) -> Json:
    return collection("", [request.puzzle().fresh()])


def open_file(request: Request) -> Json:
    """Reads the bytes that the request holds. The name is only a title: no file is opened."""
    name = printable(request.field("name", str)[:_LONGEST_NAME])
    try:
        content = b64decode(request.field("content", str), validate=True)
    except ValueError:
        raise BadRequest('"content" must be in base 64') from None
    if len(content) > MAX_FILE_BYTES:
        raise BadRequest(f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    with warnings_as_notes() as notes:
        entries = parse_entries(webencodings.decode(content, "utf-8")[0], None, name or "the text")
    return collection(name, [entry.result for entry in entries], notes)


def collection(name: str, results: Sequence[Puzzle | ReadError], notes: Sequence[str] = ()) -> Json:
    """Puzzles as the page keeps them. Raises the first one's error if none can be played."""
    entries = list(map(_entry, results[:MAX_PUZZLES]))
    if all("error" in entry for entry in entries):
        raise ReadError(entries[0]["error"])
    if len(results) > MAX_PUZZLES:
        notes = [f"these are the first {MAX_PUZZLES:,} of its {len(results):,} puzzles", *notes]
    return {"id": _digest(entries), "name": name, "entries": entries, "notes": list(notes[:3])}


def _entry(result: Puzzle | ReadError) -> Json:
    if isinstance(result, ReadError):
        return {"error": str(result)}
    try:
        require_size(result.width, result.height)
    except InvalidPuzzle as error:
        return {"error": str(error)}
    board = to_json(result)
    return {"id": _digest(board), "board": board}


def _digest(data: object) -> str:
    """The same puzzle always has the same id, so that opening it again resumes its game."""
    return blake2b(json.dumps(data).encode(), digest_size=6).hexdigest()
