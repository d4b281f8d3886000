"""The functions of the public API, in a module for each topic. All may be called from any thread.

`timeout` is in seconds for each puzzle, or None for no limit. Reaching it raises LimitReached, unless said otherwise.
Setting the `cancel` event, from any thread, stops the work and raises Cancelled.
"""

from ..engine.tasks import DEFAULT_TIMEOUT

__all__ = ["DEFAULT_TIMEOUT"]
