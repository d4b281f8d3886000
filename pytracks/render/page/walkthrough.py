"""One web page that steps through an explanation, and holds all that it needs."""

from __future__ import annotations

import json
import posixpath
import re
from html import escape
from importlib.resources import files
from string import Template
from typing import Any
from urllib.parse import quote

from ...results import Explanation, Rulebook
from ..artist import Artist
from ..wording import describe, printable
from . import lesson
from .guide import guide

_ENTRY = "walkthrough.js"
_STYLES = ("style/base.css", "style/board.css", "style/lesson.css")
_IMPORTED = re.compile(r'^(import [^;]* from )"(\.[^"]+)";', re.MULTILINE)


def document(explanation: Explanation, artist: Artist[Any, Any], rulebook: Rulebook, title: str) -> str:
    steps = lesson.of_explanation(explanation, artist, rulebook)
    data = {"lesson": steps, "guide": guide(artist, rulebook, playable=False)}
    return Template(_asset("walkthrough.html")).substitute(
        title=escape(printable(title) or describe(explanation.puzzle, artist)),
        style="\n".join(map(_asset, _STYLES)),
        data=_embedded(data),
        modules=_embedded({"imports": _modules(_ENTRY, {})}),
        entry=_ENTRY,
    )


def _asset(name: str) -> str:
    return files("pytracks").joinpath(f"static/{name}").read_text(encoding="utf-8")


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """An import map that holds a module and all that it imports, each as a data: URL.

    Such a URL has no folder, so imports by relative path become imports by name.
    """

    def by_name(match: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
        _modules(imported, found)
        return f'{match[1]}"{imported}";'

    if name not in found:
        source = _IMPORTED.sub(by_name, _asset(name))
        found[name] = "data:text/javascript;charset=utf-8," + quote(source, safe=" !$&'()*+,/:;=@[]{|}")
    return found


def _embedded(data: object) -> str:
    """JSON that is safe inside a script element, which ends at the first `</script`, even in a string."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
