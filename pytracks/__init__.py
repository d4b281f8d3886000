"""Solves, checks, explains and sets Tracks and Light Up puzzles.

`__init__.pyi` lists the public names. Each is imported when it is first used, so that a command
loads no more than it needs.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
