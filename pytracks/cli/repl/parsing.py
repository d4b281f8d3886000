"""Reads what is typed at the prompt: commands, and their arguments."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from ...errors import InvalidPuzzle
from ...formats import FORMATS


def commands(line: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each command's name and arguments. Outside quotes, a full stop ends one, as does a comma before a name."""
    ending = rf"\.(?:\s+|$)|,\s*(?=(?:{'|'.join(names)})\b)|(?:^|(?<=\s))%.*|\.%.*"
    for match in re.finditer(rf"""((?:'[^']*'|"[^"]*"|.)*?)(?:{ending}|$)""", line.strip()):
        if command := match[1].removeprefix("?-").strip():
            name, bracketed, plain = re.findall(r"(\w+|\S+)\s*(?:\((.*)\)$|(.*))", command)[0]
            yield name.lower(), bracketed or plain


def cell(text: str, usage: str) -> tuple[int, int, str]:
    if not (match := re.fullmatch(r"r?([0-9]{1,6})[\s,c]+([0-9]{1,6})[\s,]*(\S*)", text.strip().lower())):
        raise InvalidPuzzle(f"usage: {usage}")
    return int(match[1]), int(match[2]), match[3]


def number(text: str, usage: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,17}", text.strip()):
        raise InvalidPuzzle(f"usage: {usage}")
    return int(text)


def path(text: str, usage: str) -> tuple[str, str | None]:
    match = re.fullmatch(r"(['\"]?)(.+?)\1(?:\s+as\s+(\w+))?", text.strip())
    if not match or match[2] == "-":
        raise InvalidPuzzle(f"usage: {usage}")
    if match[3] and match[3].lower() not in FORMATS:
        raise InvalidPuzzle(f"found the format {match[3]!r}, expected one of {', '.join(FORMATS)}")
    return os.path.expanduser(match[2]), match[3] and match[3].lower()
