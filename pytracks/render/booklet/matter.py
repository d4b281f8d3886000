"""All that a book says beside its puzzles, as a setter gives it in a TOML file."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...errors import InvalidPuzzle
from ...results import TIERS
from ..lengths import MILLIMETRE, length

WORDS = {tier: tier.capitalize() for tier in TIERS} | {
    "not_graded": "Not graded",
    "contents": "Contents",
    "introduction": "Introduction",
    "how_to_play": "How to play",
    "step_by_step": "Step by step",
    "puzzle": "Puzzle",
    "answer": "Answer",
    "puzzles": "Puzzles",
    "answers": "Answers",
}


@dataclass(frozen=True)
class KindMatter:
    """What is said of one kind of puzzle. None leaves it to pytracks."""

    name: str = ""
    rules: tuple[str, ...] | None = None
    example: str = ""
    steps: tuple[str, ...] | None = None
    key: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Matter:
    """`captions` are taken in turn, or are by the puzzles' numbers."""

    title: str = ""
    subtitle: str = ""
    author: str = ""
    imprint: str = ""
    introduction: str = ""
    captions: tuple[str, ...] | Mapping[int, str] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    kinds: Mapping[str, KindMatter] = field(default_factory=dict)
    font: Path | None = None
    bold_font: Path | None = None
    # A gutter of 20 mm is enough for a glued book of 700 pages.
    margin: float = 13 * MILLIMETRE
    gutter: float = 20 * MILLIMETRE
    binding: str = "left"

    @classmethod
    def of(cls, table: Mapping[str, Any], kinds: Collection[str], folder: Path) -> Matter:
        """Fonts are named from `folder`. Raises InvalidPuzzle for an unknown key, or a value of the wrong sort."""
        readers: dict[str, _Reader] = {
            **dict.fromkeys(("title", "subtitle", "author", "imprint", "introduction"), _text),
            "captions": _captions,
            "words": lambda value, name: _table(value, name, dict.fromkeys(WORDS, _text)),
            **dict.fromkeys(kinds, _kind_matter),
            **dict.fromkeys(("font", "bold_font"), lambda value, name: folder / Path(_text(value, name)).expanduser()),
            **dict.fromkeys(("margin", "gutter"), length),
            "binding": _binding,
        }
        values = _table(table, "", readers)
        about = {kind: values.pop(kind) for kind in kinds if kind in values}
        return cls(kinds=about, **values)

    def word(self, name: str) -> str:
        return self.words.get(name, WORDS[name])

    def about(self, kind: str) -> KindMatter:
        return self.kinds.get(kind, KindMatter())

    def caption(self, number: int) -> str:
        if isinstance(self.captions, Mapping):
            return self.captions.get(number, "")
        return self.captions[(number - 1) % len(self.captions)] if self.captions else ""


_Reader = Callable[[Any, str], Any]


def _table(table: object, name: str, readers: Mapping[str, _Reader]) -> dict[str, Any]:
    if not isinstance(table, Mapping):
        raise InvalidPuzzle(f"found {table!r} for {name}, expected a table under the heading [{name}]")
    for key in table:
        if key not in readers:
            where = f" under [{name}]" if name else ""
            raise InvalidPuzzle(f"found the key {key!r}{where}, expected one of {', '.join(readers)}")
    return {key: readers[key](value, f"{name}.{key}".lstrip(".")) for key, value in table.items()}


def _text(value: object, name: str) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise InvalidPuzzle(f"found {value!r} for {name}, expected text in quotes")
    return str(value)


def _texts(value: object, name: str) -> tuple[str, ...]:
    """One text stands for a list of its lines."""
    if isinstance(value, list | tuple):
        return tuple(_text(item, name) for item in value)
    return tuple(filter(str.strip, _text(value, name).splitlines()))


def _captions(value: object, name: str) -> tuple[str, ...] | dict[int, str]:
    if not isinstance(value, Mapping):
        return _texts(value, name)
    for key in value:
        if not str(key).isdecimal():
            raise InvalidPuzzle(f"found the key {key!r} under [{name}], expected the number of a puzzle")
    return {int(key): _text(caption, name) for key, caption in value.items()}


def _kind_matter(value: object, name: str) -> KindMatter:
    readers: dict[str, _Reader] = {"name": _text, "rules": _texts, "example": _text, "steps": _texts, "key": _texts}
    about = KindMatter(**_table(value, name, readers))
    if about.steps and not about.example:
        raise InvalidPuzzle(f"{name}.steps needs {name}.example, the puzzle that they solve")
    return about


def _binding(value: object, name: str) -> object:
    if value not in ("left", "right"):
        raise InvalidPuzzle(f'found {value!r} for {name}, expected "left" or "right"')
    return value
