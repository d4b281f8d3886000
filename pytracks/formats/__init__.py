"""Text to puzzles and back, in any registered format. docs/formats.md describes the formats."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import InvalidPuzzle, ReadError, WriteError
from ..puzzles import Puzzle
from ..puzzles.attempts import Marks
from .excerpts import Excerpt, OnlyAnAttempt, ReadExcerpt, counted, quoted, tidy
from .recognition import recognise, unrecognised
from .registry import FORMATS, Format

__all__ = ["FORMATS", "Entry", "Format", "counted", "holds_answer", "parse_entries", "quoted", "refusal", "write"]

MAX_SOURCE_BYTES = 50_000_000
TOO_LARGE = f"the source is larger than the limit of {MAX_SOURCE_BYTES // 1_000_000} MB"


@dataclass(frozen=True)
class Entry:
    """One puzzle's place in a source. Any `text` is written as it stands, so that an unreadable puzzle is not lost.

    `metadata` holds the `tier`, `score` and `seed` that a JSON object gave, which are written back to JSON.
    `drawn` is the board of an entry that is no puzzle, but may be an attempt at one.
    """

    result: Puzzle | ReadError
    format: str = ""
    source: str = ""
    line: int = 0
    text: str = ""
    metadata: dict[str, object] = field(default_factory=dict, compare=False)
    drawn: Puzzle | Marks | None = field(default=None, compare=False)

    @property
    def attempt(self) -> Puzzle | Marks | ReadError:
        """The result, where it is to be compared with an original: a player's piece may point off the board."""
        return self.result if self.drawn is None else self.drawn


def parse_entries(
    text: str, format: str | None = None, source: str = "", notes: list[str] | None = None
) -> list[Entry]:
    """An entry for each puzzle in the text, readable or not. Raises ReadError if no puzzle can be made out.

    If `notes` is given, warnings are added to it instead of being issued.
    """
    if len(text) > MAX_SOURCE_BYTES:
        raise ReadError(TOO_LARGE, source=source)
    whole = Excerpt(tidy(text), 1, source, notes, is_trusted=format is not None)
    if not whole.text or whole.text.isspace():
        raise ReadError("found no text, expected a puzzle", source=source)
    parts = list(recognise(whole)) if format is None else [(_named(format, ReadError), whole)]
    if entries := [_read(chosen, excerpt) for chosen, part in parts for excerpt in chosen.codec.split(part)]:
        return entries
    if format is None and not parts[0][0].has_signature_in(whole.text):
        raise unrecognised(whole)
    raise ReadError(f"found no puzzle, expected {parts[0][0].description}", source=source)


def write(items: Sequence[Puzzle | Entry], format: str = "text") -> str:
    """The puzzles as one text. An unreadable entry keeps its place, as its own text or as a placeholder."""
    chosen = _named(format, WriteError)
    return chosen.codec.join([_write(chosen, item) for item in items])


def refusal(format: str, puzzle: Puzzle) -> str | None:
    """Why the format cannot hold the puzzle, or None if it can."""
    chosen = _named(format, WriteError)
    if puzzle.kind not in chosen.kinds:
        return f"the {format} format holds only Light Up puzzles"
    reason = chosen.codec.obstacle(puzzle)
    return reason and f"the {format} format cannot hold {reason}"


def holds_answer(format: str, puzzle: Puzzle) -> bool:
    """Whether the format can carry the puzzle together with its solution."""
    return format in FORMATS and FORMATS[format].holds_marks and refusal(format, puzzle) is None


def _named(name: str, error: type[ReadError | WriteError]) -> Format:
    if name not in FORMATS:
        raise error(f"found the format {name!r}, expected one of {', '.join(FORMATS)}")
    return FORMATS[name]


def _read(format: Format, excerpt: Excerpt) -> Entry:
    drawn = None
    try:
        puzzle = excerpt.puzzle if isinstance(excerpt, ReadExcerpt) else format.codec.read(excerpt)
        return Entry(puzzle, format.name, excerpt.source, excerpt.line, metadata=_metadata(format, excerpt))
    except ReadError as error:
        failure = ReadError(error.problem, error.line or excerpt.line, excerpt.source)
    except InvalidPuzzle as error:
        failure = ReadError(str(error), excerpt.line, excerpt.source)
        drawn = error.board if isinstance(error, OnlyAnAttempt) else None
    return Entry(failure, format.name, excerpt.source, excerpt.line, excerpt.text.rstrip() + "\n", drawn=drawn)


def _metadata(format: Format, excerpt: Excerpt) -> dict[str, object]:
    if format.name != "json":
        return {}
    from . import json

    return json.read_metadata(excerpt)


def _write(format: Format, item: Puzzle | Entry) -> str:
    if isinstance(item, Entry) and item.text and item.format == format.name:
        return item.text
    result = item.result if isinstance(item, Entry) else item
    if isinstance(result, ReadError):
        note = f"unreadable: {result}".encode(errors="replace").decode()  # A file's name need not be valid UTF-8.
        return format.codec.placeholder(" ".join(note.split()))
    if reason := refusal(format.name, result):
        raise WriteError(reason)
    if format.name == "json" and isinstance(item, Entry):
        from . import json

        return json.write(result, item.metadata)
    return format.codec.write(result)
