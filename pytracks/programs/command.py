"""The command that runs a program: a list of words, some of which hold placeholders. No shell ever sees it."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from ..errors import InvalidPuzzle

PLACEHOLDERS = ("program", "puzzle", "answer", "folder")

_PLACEHOLDER = re.compile(rf"\{{({'|'.join(PLACEHOLDERS)})\}}")
_SHELL_OPERATORS = ("<", ">", ">>", "2>", "2>&1", "|", "||", "&&", "&", ";")


class Command:
    """Raises InvalidPuzzle for a command that could work for no program, so that it does not cost a class its marks."""

    def __init__(self, command: str | Sequence[str]) -> None:
        try:
            words = shlex.split(command) if isinstance(command, str) else list(map(os.fspath, command))
        except ValueError as error:
            raise InvalidPuzzle(f"the command cannot be split into words: {str(error).lower()}") from None
        if not words:
            raise InvalidPuzzle("the command is empty")
        for word in words:
            _require_no_slip(word)
        self._words = [_found_program(words[0]), *map(_from_here, words[1:])]

    def uses(self, placeholder: str) -> bool:
        return any(f"{{{placeholder}}}" in word for word in self._words)

    def words(self, paths: Mapping[str, Path]) -> list[str]:
        return [_PLACEHOLDER.sub(lambda name: str(paths[name[1]]), word) for word in self._words]


def _require_no_slip(word: str) -> None:
    if word in _SHELL_OPERATORS:
        raise InvalidPuzzle(f"the command has {word!r}, but no shell runs it; write sh -c '...' if you need one")
    for name in re.findall(r"(?<!\$)\{(\w+)\}", word):
        if name not in PLACEHOLDERS and (meant := get_close_matches(name.lower(), PLACEHOLDERS, n=1, cutoff=0.75)):
            raise InvalidPuzzle(f"the command has {{{name}}}, expected {{{meant[0]}}}")


def _found_program(word: str) -> str:
    if found := shutil.which(word):
        return str(Path(found).absolute())
    if _PLACEHOLDER.search(word) or word.startswith("./"):  # It may be among a student's files.
        return word
    raise InvalidPuzzle(f"the command starts with {word!r}, but there is no such program")


def _from_here(word: str) -> str:
    """A run has a folder of its own, where `./harness.pl` would not find the teacher's file."""
    return str(Path(word).absolute()) if word.startswith(("./", "../")) and os.path.lexists(word) else word
