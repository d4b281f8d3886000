"""What the front end in pytracks/static is given to show, as JSON. Its types.d.ts describes each value.

A page holds every figure once, and its script only moves figures about.
"""

from typing import Any

Json = dict[str, Any]
