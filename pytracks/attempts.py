"""Where pickles from version 0.1 look for this error."""

from .errors import NotAnAttempt

__all__ = ["NotAnAttempt"]
