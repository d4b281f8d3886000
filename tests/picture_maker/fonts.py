"""The free fonts that numbers are drawn in. Some are kept out of training, so that a test can use unseen ones."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

# Each is the start of some file names, with the Debian package that has those files.
FOR_TRAINING = {
    "fonts-dejavu-core": ["DejaVuSans", "DejaVuSerif"],
    "fonts-liberation": ["LiberationSans", "LiberationSerif", "LiberationMono"],
    "fonts-freefont-ttf": ["FreeSans", "FreeSerif"],
    "fonts-urw-base35": ["NimbusSans", "URWGothic", "URWBookman", "C059", "P052"],
    "fonts-roboto-unhinted": ["Roboto-", "RobotoCondensed"],
    "fonts-open-sans": ["OpenSans"],
    "fonts-lato": ["Lato"],
    "fonts-inter": ["Inter-"],
    "fonts-crosextra-carlito": ["Carlito"],
    "fonts-comic-neue": ["ComicNeue"],
    "fonts-quicksand": ["Quicksand"],
    "fonts-firacode": ["FiraCode"],
    "fonts-jetbrains-mono": ["JetBrainsMono"],
    "fonts-league-spartan": ["LeagueSpartan"],
    "fonts-play": ["Play-"],
    "fonts-dosis": ["Dosis"],
    "fonts-clear-sans": ["ClearSans"],
    "fonts-sil-andika": ["Andika"],
    "fonts-vollkorn": ["Vollkorn-"],
    "fonts-adf-gillius": ["GilliusADF"],
    "fonts-go": ["Go-"],
}
FOR_TESTING = {
    "fonts-cantarell": ["Cantarell"],
    "fonts-cabin": ["Cabin"],
    "fonts-karla": ["Karla-"],
    "fonts-sil-charis": ["CharisSIL"],
    "fonts-paratype": ["PTS", "PTF"],
    "fonts-manrope": ["Manrope"],
    "fonts-crosextra-caladea": ["Caladea"],
}
SYMBOLS = {"fonts-symbola": ["Symbola"]}
EMOJI = {"fonts-noto-color-emoji": ["NotoColorEmoji"]}

_UNUSUAL = ("Thin", "Hairline", "ExtraLight", "Italic", "Oblique")


@cache
def _files(start):
    found = Path("/usr/share/fonts").rglob(f"{start}*.[ot]tf")
    return sorted(str(path) for path in found if not any(word in path.name for word in _UNUSUAL))


def missing(packages):
    return [package for package, starts in packages.items() if not all(map(_files, starts))]


def choose(rng, packages):
    return rng.choice(_files(rng.choice([start for starts in packages.values() for start in starts])))


@lru_cache(maxsize=3000)
def sized(path, pixels):
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)
