"""One self-contained web page that steps through an explanation.

The page holds every figure once, and for each frame the cells that change. Its script only moves figures about.
"""

from __future__ import annotations

import json
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from ..results import Explanation
from .artist import Artist
from .picture import figures
from .picture.drawing import Layout
from .picture.shapes import Bounds, Figure, Stamp
from .picture.svg_format import CELL, Definitions, length, view_box
from .timeline import Cell, Frame, frames
from .wording import describe, printable

KEY_BOUNDS = Bounds(-0.55, -0.55, 0.55, 0.55)
Json = dict[str, object]


def document(explanation: Explanation, artist: Artist[Any, Any], title: str) -> str:
    layout, definitions = Layout(explanation.puzzle, artist, coordinates=True), Definitions()
    script = _Script(explanation, artist, layout, definitions)
    fixtures, key = definitions.uses(layout.fixtures()), _key(explanation, definitions)
    return Template(_asset("walkthrough.html")).substitute(
        title=escape(printable(title) or describe(explanation.puzzle, artist)),
        description=describe(explanation.puzzle, artist),
        view_box=view_box(layout.bounds),
        columns=f"{layout.bounds.width:g}",
        rows=f"{layout.bounds.height:g}",
        fixtures=fixtures,
        key=key,
        data=script.embedded(),
        definitions=definitions.markup(),
        style=_asset("walkthrough.css"),
        script=_asset("walkthrough.js"),
    )


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _key(explanation: Explanation, definitions: Definitions) -> str:
    entries = {"Reason": figures.EMPHASES["premise"], "Conclusion": figures.EMPHASES["conclusion"]}
    if any(step.steps for step in explanation.steps):
        entries |= {"Supposed": figures.SUPPOSED, "Clash": figures.EMPHASES["error"]}
    if explanation.choice:
        entries["Choice"] = figures.CHOICE
    icon = f'<svg viewBox="{view_box(KEY_BOUNDS)}" aria-hidden="true">'
    return "".join(
        f"<li>{icon}{definitions.uses([Stamp(figure, 0, 0)])}</svg>{name}</li>" for name, figure in entries.items()
    )


class _Script:
    """The data that the page plays. A face is the way one cell looks, and frames refer to faces by index."""

    def __init__(
        self, explanation: Explanation, artist: Artist[Any, Any], layout: Layout, definitions: Definitions
    ) -> None:
        self._explanation, self._layout, self._definitions = explanation, layout, definitions
        self._artist = artist
        self._faces: dict[Cell, int] = {}

    def embedded(self) -> str:
        """JSON that is safe inside a script element, which ends at the first `</script`, even in a string."""
        played = [*map(self._frame, frames(self._explanation, self._artist)), self._last_frame()]
        data = {"cell": CELL, "frames": played, "faces": [self._face(cell) for cell in self._faces]}
        return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")

    def _frame(self, frame: Frame) -> Json:
        indices = {place: self._faces.setdefault(cell, len(self._faces)) for place, cell in frame.changes.items()}
        shown = {
            "depth": frame.depth,
            "changes": [[*place, index] for place, index in indices.items()],
            "marks": self._marks(self._layout.emphases(frame.highlights)),
        }
        if frame.step is None:
            return {**shown, "heading": "The puzzle", "text": self._artist.RULES}
        heading = f"Step {frame.number} of {len(self._explanation.steps)}"
        rule = frame.step.rule.replace("_", " ")
        return {**shown, "heading": heading, "text": frame.step.text, "rule": rule, "tier": frame.step.tier}

    def _last_frame(self) -> Json:
        explanation = self._explanation
        choice = [Stamp(figures.CHOICE, *self._layout.point(*place)) for place in explanation.choice]
        heading = "Solved" if explanation.solved else "A choice" if choice else "The end"
        return {"depth": 0, "changes": [], "marks": self._marks(choice), "heading": heading, "text": explanation.text}

    def _marks(self, stamps: list[Stamp]) -> list[tuple[str, str, str]]:
        return [(self._name(figure), length(x), length(y)) for figure, x, y in stamps]

    def _face(self, cell: Cell) -> Json:
        floor, content = self._artist.face(cell.look)
        layers = {"floors": floor, "contents": content, "suppositions": figures.SUPPOSED if cell.supposed else ()}
        return {"faint": cell.faint, **{layer: self._name(figure) for layer, figure in layers.items()}}

    def _name(self, figure: Figure) -> str:
        return self._definitions.name(figure) if figure else ""
