"""The lines that `--json` writes."""

from __future__ import annotations

import json
from typing import Any

import pytracks


def line(content: dict[str, Any]) -> str:
    """One line. A puzzle under the key `board` is merged in, so that the line can be read back as that puzzle."""
    data = pytracks.to_json(content)
    board = data.pop("board", {})
    return json.dumps({**data, **board}, ensure_ascii=False)
