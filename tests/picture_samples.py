"""Games, and pictures of them."""

import io
import tempfile
from pathlib import Path

from PIL import Image

import pytracks
from pytracks import LightUp, Tracks
from pytracks.api.texts import read_entries

LIGHT_UP = LightUp(
    ("__01___", "_______", "0___3__", "__1___0", "_______", "___1X__"),
    ("*___*__", "__+____", "___*___", "_______", "______+", "_______"),
)
TRACKS = Tracks(
    (2, 4, 4, 5, 6, 3, 1, 5, 3, 6, 2),
    (3, 4, 4, 8, 9, 7, 6),
    ("________═__", "___________", "___________", "________╗__", "╝__________", "___________", "___╝______║"),
    ("xx_____╔_╗_", "_________║_", "___________", "╔╗_________", "_║_________", "_______x___", "___________"),
)


def drawn(board, cell=44):
    pytracks.draw(board, file := io.BytesIO(), format="png")
    image = Image.open(file).convert("RGB")
    factor = cell * (board.width + 1.5) / image.width
    return image.resize([round(side * factor) for side in image.size])


def side_by_side(images, across):
    width, height = (max(sides) + 60 for sides in zip(*(image.size for image in images), strict=True))
    page = Image.new("RGB", (across * width, -(-len(images) // across) * height), "white")
    for index, image in enumerate(images):
        page.paste(image, (index % across * width + 30, index // across * height + 30 - 9 * (index % across)))
    return page


def read(image, format="PNG", **saving):
    """Each board or error, and the warnings."""
    with tempfile.TemporaryDirectory() as folder:
        image.save(path := Path(folder, "picture"), format, **saving)
        entries = read_entries(path, None, notes := [])
    return [entry.result for entry in entries], notes
