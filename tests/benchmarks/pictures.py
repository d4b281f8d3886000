"""How often the picture reader is right, and how long it takes.

A reading is exact if its clues are right, and in Light Up its marks too. The pictures come from seeds that the reader
was not tuned on. They need Xvfb, Ghostscript, Tatham's puzzles, Chromium, the packages of `.ci/js`, and the fonts in
picture_maker/fonts.py. The real pictures are those in `PYTRACKS_CORPUS`, if that is set.
"""

import io
import os
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from picture_maker import samples, wear
from picture_maker.programs import Programs, half_played

import pytracks
from pytracks.api.pictures import picture_entries

from .figures import Time, megabytes
from .processes import PYTRACKS, timed

GAMES, OTHERS = range(10_000, 10_260), range(10_000, 10_100)


def accuracy_rows(files, limit):
    tallies = defaultdict(Counter)
    for sort, data, boards in _pictures():
        tallies[sort].update(judged(data, boards))
    return ({"Pictures": sort, **{name: tally[name] for name in _OUTCOMES}} for sort, tally in tallies.items())


def _pictures():
    if corpus := os.environ.get("PYTRACKS_CORPUS"):
        for path in sorted(Path(corpus, "pictures").iterdir()):
            if path.suffix in (".png", ".jpg", ".gif"):
                yield "real", path.read_bytes(), pytracks.read(path.with_suffix(".jsonl"))
    for made in (samples.games(GAMES), samples.no_puzzles(OTHERS)):
        for sample in made:
            sample.image.save(file := io.BytesIO(), "PNG", compress_level=0)
            yield sample.sort, file.getvalue(), [sample.board] if sample.board else []


_OUTCOMES = ("Tried", "Exact", "Exact, but warned", "Refused", "Wrong, and warned", "Wrong in silence")


def judged(data, boards):
    """The outcomes that one picture counts towards. For a picture of no puzzle, it is exact to give no board."""
    notes = []
    results = [entry.result for entry in picture_entries(data, "", notes)]
    read = [result for result in results if not isinstance(result, pytracks.ReadError)]
    if list(map(_what_counts, read)) == list(map(_what_counts, boards)):
        return ["Tried", "Exact", *["Exact, but warned"] * bool(notes)]
    if not read:
        return ["Tried", "Refused"]
    return ["Tried", "Wrong, and warned" if notes or len(read) < len(results) else "Wrong in silence"]


def _what_counts(board):
    return board if board.kind == "lightup" else board.fresh()


def speed_rows(files, limit):
    rng = random.Random(1)
    for kind in ("tracks", "lightup"):
        [puzzle] = pytracks.generate(kind, 10, 10, seed=1)
        drawn, game = Programs().our_picture(rng, half_played(rng, puzzle))
        screenshot, photo = wear.scaled(drawn, 1170 / drawn.width), wear.as_photo(rng, wear.scaled(drawn, 2))
        yield _timed(f"{kind} 10x10, screenshot", screenshot, "PNG", game, limit)
        yield _timed(f"{kind} 10x10, photo", wear.scaled(photo, 3500 / photo.width), "JPEG", game, limit)


def _timed(name, image, format, game, limit):
    with tempfile.TemporaryDirectory() as folder:
        image.save(path := Path(folder, "picture"), format)
        run = timed([PYTRACKS, "convert", path, "--to", "json"], limit)
    if not run.stopped and [board.fresh() for board in pytracks.parse(run.output)] != [game.fresh()]:
        raise RuntimeError(f"the picture was misread: {name}")
    return {
        "Picture": name,
        "Megapixels": f"{image.width * image.height / 1e6:.1f}",
        "Elapsed": Time(run.seconds, run.stopped),
        "CPU": Time(run.cpu_seconds, run.stopped),
        "Memory": megabytes(run.megabytes),
    }
