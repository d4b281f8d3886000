"""Boards from a picture that the browser has decoded, and the player's corrections of them."""

from __future__ import annotations

from base64 import b64decode, b64encode
from typing import TYPE_CHECKING

from ..api.plain_data import to_json
from ..api.settling import NO_BOARD, fault_of, settle
from ..errors import InvalidPuzzle, ReadError
from ..kinds import kind_of
from ..pictures.files import WORKING_PIXELS
from ..puzzles import Puzzle
from ..render.page import Json
from ..render.picture import drawing, svg_format
from .opening import collection, name_of
from .request import BadRequest, Request

if TYPE_CHECKING:
    from ..pictures.boards import Board

MOST_BOARDS = 24
_SHOWN_SIDE = 560  # Of a straightened board, in pixels.


def read_picture(request: Request) -> Json:
    """`pixels` has three bytes to a pixel, in base 64."""
    from ..pictures.boards import find_boards  # On the static site, this is what fetches NumPy.

    width, height = request.field("width", int), request.field("height", int)
    try:
        pixels = b64decode(request.field("pixels", str), validate=True)
    except ValueError:
        raise BadRequest('"pixels" must be in base 64') from None
    if min(width, height) < 1 or width * height > WORKING_PIXELS or len(pixels) != 3 * width * height:
        raise BadRequest(f'"pixels" must have 3 bytes for each of at most {WORKING_PIXELS:,} pixels')
    if not (boards := find_boards(pixels, width, height)):
        raise ReadError(NO_BOARD)
    if len(boards) > MOST_BOARDS:
        raise ReadError(f"the picture has {len(boards)} boards; in a browser the limit is {MOST_BOARDS}")
    return {"readings": [_reading(board, request) for board in boards]}


def draw_reading(request: Request) -> Json:
    """The board as it now stands, with the place of each cell and number in the drawing, and what is wrong with it."""
    draft = request.draft()
    artist = kind_of(draft.board).artist
    layout, drawn = drawing.Layout(draft.board, artist, coordinates=False), drawing.draw(draft.board, artist)
    bounds = drawn.bounds
    return {
        "svg": svg_format.document(drawn, "The board as it was read"),
        "frame": [bounds.left, bounds.top, bounds.width, bounds.height],
        "numbers": layout.point(0, 0),
        "fault": fault_of(draft, request.cancel),
    }


def keep_readings(request: Request) -> Json:
    drafts = request.drafts(MOST_BOARDS)
    results: list[Puzzle | ReadError] = []
    for draft in drafts:
        try:
            results.append(draft.puzzle())
        except InvalidPuzzle as error:
            results.append(ReadError(str(error)))
    names = ["the board"] if len(drafts) == 1 else [f"board {number}" for number in range(1, len(drafts) + 1)]
    faults = [fault_of(draft, request.cancel) for draft in drafts]
    notes = [f"{name} {fault}, so it may be misread" for name, fault in zip(names, faults, strict=True) if fault]
    return collection(name_of(request), results, notes)


def _reading(board: Board, request: Request) -> Json:
    reading, settled = board.reading, settle(board.reading, request.cancel)
    draft = reading.drafted(settled.choice)
    margin = 1.7 if (0, 1) in reading.options else 0.25
    cell = max(16, _SHOWN_SIDE // (max(draft.width, draft.height) + 2))
    pixels = board.straightened(cell, round(margin * cell))
    return {
        "board": to_json(draft),
        "options": [[*position, [option[1:] for option in options]] for position, options in reading.options.items()],
        "doubtful": settled.doubtful,
        "warning": settled.warning,
        "picture": {
            "width": pixels.shape[1],
            "height": pixels.shape[0],
            "pixels": b64encode(pixels.tobytes()).decode(),
            "cell": cell,
        },
    }
