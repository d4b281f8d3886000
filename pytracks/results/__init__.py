"""What the solver has to say about a puzzle, as immutable values.

Stored pickles must still open. So a class stays importable from wherever it once was, and a new field needs a plain
default, which is what an earlier pickle then gets.
"""

from .analysis import Advice, Analysis, Repair
from .checking import Check, Progress, Violation
from .classroom import Rule, Rulebook, RuleTrial
from .marking import MarkedAnswer, Marksheet, TrialBoard
from .teaching import TIERS, Explanation, Grade, Hint, Step, Technique, Tier

__all__ = [
    "TIERS",
    "Advice",
    "Analysis",
    "Check",
    "Explanation",
    "Grade",
    "Hint",
    "MarkedAnswer",
    "Marksheet",
    "Progress",
    "Repair",
    "Rule",
    "RuleTrial",
    "Rulebook",
    "Step",
    "Technique",
    "Tier",
    "TrialBoard",
    "Violation",
]
