"""Every symbol that a drawn board may use."""

from ...puzzles import NO_TRACK, PIECE_SIDES, SOME_TRACK, UNKNOWN
from ..alphabets import DIGITS

# Word processors turn a hyphen between spaces into a dash.
DASHES = "-–—−"
DOTS = "._·□⬜"
SHADE = "░"  # A lit cell, as `print` draws it.
WHITES = DOTS + DASHES + SHADE
WALLS = "#Xx█■⬛"
LIGHTS = "*oOL@☼💡○◯"
NO_LIGHTS = "•"

NO_HINT = "?"
END_MARKERS = "AB<>←→↑↓"
_TRACKS_SPELLINGS = {
    "═": "═─━=" + DASHES,
    "║": "║│┃|",
    "╚": "╚└┗╰L",
    "╝": "╝┘┛╯J",
    "╗": "╗┐┓╮7",
    "╔": "╔┌┏╭F",
    UNKNOWN: DOTS,
    NO_TRACK: "xX×",
    SOME_TRACK: "+Cc",
}
TRACKS_CELLS = {symbol: cell for cell, symbols in _TRACKS_SPELLINGS.items() for symbol in symbols}
_SIDES = {sides.lower(): piece for piece, sides in PIECE_SIDES.items()}
PIECE_NAMES = {"horiz": "═", "vert": "║"} | _SIDES | {sides[::-1]: piece for sides, piece in _SIDES.items()}
# An upright line may be a frame instead.
SURE_PIECES = "═─━╚└┗╰╝┘┛╯╗┐┓╮╔┌┏╭║"

BARS = "|│┃"
DELIMITERS = "\t,;" + BARS
PUNCTUATION = ",;:[](){}\"'`“”‘’/\\"

CELL_SYMBOLS = frozenset(WHITES + WALLS + LIGHTS + NO_LIGHTS + DIGITS + NO_HINT + "".join(TRACKS_CELLS))
