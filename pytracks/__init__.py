"""Solves, checks, explains and sets Tracks and Light Up puzzles. The names here are the whole public API.

Each is imported when it is first used, so that a command loads only what it needs.
"""

from importlib import import_module

from . import display

TYPE_CHECKING = False  # Importing it from `typing` would slow every start.
if TYPE_CHECKING:
    from .api.analysis import analyze as analyze
    from .api.analysis import analyze_gradually as analyze_gradually
    from .api.batches import batch as batch
    from .api.checking import check as check
    from .api.checking import progress as progress
    from .api.classroom import rules as rules
    from .api.classroom import try_rules as try_rules
    from .api.generating import generate as generate
    from .api.marking import mark as mark
    from .api.plain_data import from_json as from_json
    from .api.plain_data import to_json as to_json
    from .api.printing import draw as draw
    from .api.printing import picture as picture
    from .api.solving import count as count
    from .api.solving import solutions as solutions
    from .api.solving import solve as solve
    from .api.teaching import explain as explain
    from .api.teaching import grade as grade
    from .api.teaching import hint as hint
    from .api.teaching import why as why
    from .api.texts import parse as parse
    from .api.texts import read as read
    from .api.texts import write as write
    from .errors import Cancelled as Cancelled
    from .errors import CannotGenerate as CannotGenerate
    from .errors import EngineError as EngineError
    from .errors import InternalError as InternalError
    from .errors import InvalidPuzzle as InvalidPuzzle
    from .errors import LimitReached as LimitReached
    from .errors import NoSolution as NoSolution
    from .errors import NotUnique as NotUnique
    from .errors import PuzzleWarning as PuzzleWarning
    from .errors import PytracksError as PytracksError
    from .errors import ReadError as ReadError
    from .errors import RuleError as RuleError
    from .errors import WriteError as WriteError
    from .puzzles import Fact as Fact
    from .puzzles import LightUp as LightUp
    from .puzzles import Puzzle as Puzzle
    from .puzzles import Tracks as Tracks
    from .puzzles.attempts import attempt as attempt
    from .puzzles.drafts import Draft as Draft
    from .puzzles.game import Game as Game
    from .puzzles.symmetry import canonical_key as canonical_key
    from .render.highlights import Highlights as Highlights
    from .results import Advice as Advice
    from .results import Analysis as Analysis
    from .results import Check as Check
    from .results import Explanation as Explanation
    from .results import Grade as Grade
    from .results import Hint as Hint
    from .results import MarkedAnswer as MarkedAnswer
    from .results import Marksheet as Marksheet
    from .results import Progress as Progress
    from .results import Repair as Repair
    from .results import Rule as Rule
    from .results import Rulebook as Rulebook
    from .results import RuleTrial as RuleTrial
    from .results import Step as Step
    from .results import Technique as Technique
    from .results import Violation as Violation

_NAMES_IN = {
    "api.analysis": "analyze analyze_gradually",
    "api.batches": "batch",
    "api.checking": "check progress",
    "api.classroom": "rules try_rules",
    "api.generating": "generate",
    "api.marking": "mark",
    "api.printing": "draw picture",
    "api.plain_data": "from_json to_json",
    "api.solving": "count solutions solve",
    "api.teaching": "explain grade hint why",
    "api.texts": "parse read write",
    "errors": "Cancelled CannotGenerate EngineError InternalError InvalidPuzzle LimitReached "
    "NoSolution NotUnique PuzzleWarning PytracksError ReadError RuleError WriteError",
    "puzzles": "Fact LightUp Puzzle Tracks",
    "puzzles.attempts": "attempt",
    "puzzles.drafts": "Draft",
    "puzzles.game": "Game",
    "puzzles.symmetry": "canonical_key",
    "render.highlights": "Highlights",
    "results": "Advice Analysis Check Explanation Grade Hint Progress Repair Rule Rulebook RuleTrial "
    "MarkedAnswer Marksheet Step Technique Violation",
}
_HOMES = {name: module for module, names in _NAMES_IN.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name):
        if name in ("errors", "puzzles", "results"):
            return import_module(f"{__name__}.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value

    def __dir__():
        return sorted({*globals(), *__all__})

    display.picture = lambda board, **options: __getattr__("picture")(board, **options)
