"""Pictures of games as real programs draw them. The network is trained on none of these.

Each function takes a random generator and a game, and gives a picture with the board that it shows.
"""

import io
import os
import subprocess
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from PIL import Image

import pytracks
from pytracks.pictures import files
from pytracks.puzzles import PIECE_SIDES
from pytracks.puzzles.board import filled_cells, overlay
from pytracks.puzzles.facts import OPPOSITE, neighbour
from pytracks.puzzles.pieces import SIDES_PIECE

from . import fonts, lightup, tracks
from .sheets import Sheet

TOOLS = Path(__file__).parents[2] / ".ci" / "js"
_TATHAM_NAMES = {"tracks": "Train Tracks", "lightup": "Light Up"}
_TATHAM_SIDES = dict(zip("NESW", "URDL", strict=True))
_PZPR = """
const puzzle = new (require("pzpr").Puzzle)({ type: "player" });
puzzle.open(process.argv[1], () => console.log(puzzle.toBuffer("svg", 0, Number(process.argv[2]))));
"""


class Programs(ExitStack):
    """Starts a screen and a browser when they are first needed, and stops them on leaving."""

    def painted(self, rng, game):
        """A random style, in a font that training never used."""
        sheet = Sheet(rng, game.width, game.height, fonts.FOR_TESTING, 2 * rng.randint(30, 48))
        {"tracks": tracks, "lightup": lightup}[game.kind].paint(sheet, game)
        return sheet.pen.image.reduce(2), game

    def our_picture(self, rng, game):
        pytracks.draw(game, file := io.BytesIO(), format="png", title=rng.choice(["", "Puzzle 12"]))
        return _fitted(rng, Image.open(file), game), game

    def our_booklet(self, rng, game):
        pytracks.draw([game.fresh()], file := io.BytesIO(), format="pdf", per_page=rng.choice([2, 4]))
        pages = [page for _, page in files.pages(file.getvalue())]
        return pages[-1].resize([side * 2 // 3 for side in pages[-1].size]), game.fresh()

    def our_page(self, rng, game):
        page = self._page
        page.set_viewport_size(rng.choice([{"width": 1100, "height": 760}, {"width": 430, "height": 860}]))
        page.emulate_media(color_scheme=rng.choice(["light", "dark"]))
        self._visitor.start_afresh(self._server.address)
        self._visitor.paste(pytracks.write(game, "json"))
        page.get_by_role("heading", name=f"{game.width}×{game.height}").wait_for()
        return Image.open(io.BytesIO(page.screenshot(animations="disabled"))), game

    def tatham_screen(self, rng, game):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "game").write_text(_tatham_save(game))
            settings = {"DISPLAY": self._display, f"{_TATHAM_NAMES[game.kind].replace(' ', '').upper()}_TILESIZE": "42"}
            command = [f"/usr/games/sgt-{game.kind}", "--screenshot", "shot.png", "--load", "game"]
            _output(command, cwd=folder, env=os.environ | settings | {"NO_AT_BRIDGE": "1"})
            return Image.open(Path(folder, "shot.png")).convert("RGB"), game

    def tatham_print(self, rng, game):
        identity = pytracks.write(game.fresh(), "tatham").encode()
        script = _output([f"/usr/games/sgt-{game.kind}", "--print", "1x1"], input=identity)
        smooth = ["-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"]
        command = ["gs", "-q", "-sDEVICE=ppmraw", f"-r{rng.randint(120, 170)}", *smooth, "-o", "-", "-"]
        page = Image.open(io.BytesIO(_output(command, input=script)))
        left, top, right, bottom = page.point(lambda level: 255 - level).getbbox()
        return page.crop((left - 40, top - 40, right + 40, bottom + 40)), _as_tatham_prints(game.fresh())

    def pzpr(self, rng, game):
        text = pytracks.write(game, "pzprv3")
        drawing = _output(["node", "-e", _PZPR, text, str(rng.randint(28, 48))], cwd=TOOLS).decode()
        self._page.goto("about:blank")
        self._page.set_viewport_size({"width": 1100, "height": 900})
        self._page.emulate_media(color_scheme="light")
        self._page.set_content(drawing)
        return Image.open(io.BytesIO(self._page.locator("svg").screenshot())), game

    @cached_property
    def _display(self):
        screen = self.enter_context(subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True))
        self.callback(screen.terminate)
        return f":{screen.stdout.readline().strip()}"

    @cached_property
    def _server(self):
        from web.browsing import serving

        return self.enter_context(serving("3x3:i"))

    @cached_property
    def _visitor(self):
        from web.browsing import Visitor, chromium

        return Visitor(self.enter_context(chromium("/usr/bin/chromium")), "desktop")

    @property
    def _page(self):
        return self._visitor.page


def half_played(rng, puzzle):
    """The puzzle with none, some or all of its solution marked."""
    answer, share = pytracks.solve(puzzle), rng.choice([0, 0, 0.3, 0.6, 1])
    ruled_out = {"lightup": "+", "tracks": "x"}[puzzle.kind]
    crosses = rng.choice([0, share / 2])

    def mark(given, symbol):
        if given != "_":
            return "_"
        if symbol in ("_", ruled_out):
            return ruled_out if rng.random() < crosses else "_"
        return symbol if rng.random() < share else "_"

    return replace(
        puzzle, marks=tuple("".join(map(mark, *rows)) for rows in zip(puzzle.givens, answer.marks, strict=True))
    )


def _fitted(rng, image, game):
    factor = rng.uniform(30, 56) * (game.width + 2) / image.width
    return image.convert("RGB").resize([round(side * factor) for side in image.size])


def _output(command, **options):
    return subprocess.run(command, capture_output=True, check=True, timeout=300, **options).stdout


def _as_tatham_prints(puzzle):
    """Where two givens point into one cell, the printout has the piece that joins them, drawn as a given."""
    if puzzle.kind != "tracks":
        return puzzle
    entries = defaultdict(set)
    for row, column, piece in filled_cells(puzzle.givens):
        for side in PIECE_SIDES[piece]:
            entries[neighbour(row, column, side)].add(OPPOSITE[side])
    joins = [(*cell, SIDES_PIECE[frozenset(sides)]) for cell, sides in entries.items() if len(sides) == 2]
    return replace(puzzle, givens=overlay(puzzle.givens, joins))


def _tatham_save(game):
    size, description = pytracks.write(game.fresh(), "tatham").strip().split(":")
    steps = [step for row, column, mark in filled_cells(game.marks) for step in _tatham_steps(game, row, column, mark)]
    if steps and game.kind == "tracks":
        steps.insert(0, "S")  # Only a move that solves may repeat a side that a given piece has.
    states = 1 + bool(steps)
    records = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", "1")]
    records += [("GAME", _TATHAM_NAMES[game.kind]), ("PARAMS", size), ("CPARAMS", size), ("DESC", description)]
    records += [("NSTATES", str(states)), ("STATEPOS", str(states)), *[("MOVE", ";".join(steps))] * bool(steps)]
    return "".join(f"{key:<8}:{len(value)}:{value}\n" for key, value in records)


def _tatham_steps(game, row, column, mark):
    actions = {"*": ["L"], "+": ["I"], "x": ["NS"]}.get(mark) or [
        f"T{_TATHAM_SIDES[side]}" for side in PIECE_SIDES[mark]
    ]
    return [f"{action}{column - 1},{row - 1}" for action in actions]
