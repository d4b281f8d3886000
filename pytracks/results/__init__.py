"""What the solver has to say about a puzzle, as immutable values.

A new field needs a plain default, which is what a pickle from an earlier version then gets.
"""

from .analysis import Advice, Analysis, Repair
from .checking import Check, Progress, Violation
from .classroom import Rule, Rulebook, RuleTrial
from .marking import MarkedAnswer, Marksheet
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
    "Violation",
]

# A pickle names a class by its module. This name is the one that stays, wherever the class is written.
for _name in __all__:
    if isinstance(_value := globals()[_name], type):
        _value.__module__ = __name__
