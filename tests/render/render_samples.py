"""Small boards, and other things that the tests of the pictures share."""

import os
import shutil
from dataclasses import replace
from io import BytesIO

import pytest

import pytracks
from pytracks.puzzles import Fact, LightUp, Tracks
from pytracks.render.highlights import NO_HIGHLIGHTS
from pytracks.results import Explanation, Step

TRACKS = Tracks((1, 2, 1, 4, 1), (3, 3, 1, 2), ("_____", "═__║_", "_____", "____╗"))
TRACKS_SOLVED = replace(TRACKS, marks=("_╔═╗_", "_╝___", "___║_", "___╚_"))
TRACKS_BEGUN = Tracks(
    (1, 2, None, 4, 1),
    (3, 3, None, 2),
    ("x____", "═__║_", "___+_", "____╗"),
    ("__+__", "_╝___", "x____", "_____"),
    frozenset({Fact("east", 1, 2, False), Fact("east", 4, 2, True), Fact("south", 3, 3, False)}),
)

LIGHT_UP = LightUp(("__1__", "_____", "X_2_0", "_____"))
LIGHT_UP_BEGUN = replace(LIGHT_UP, marks=("_*_+_", "____+", "_____", "_+___"))
LIGHT_UP_SOLVED = replace(LIGHT_UP, marks=("___*_", "*____", "_*___", "__*__"))


def step(text, conclusions=(), premises=(), steps=()):
    rule, tier = ("what_if", "expert") if steps else ("two_sides", "easy")
    return Step(rule, tier, tuple(Fact(*f) for f in premises), tuple(Fact(*f) for f in conclusions), text, steps)


INNER_CHAIN = (step("Suppose also.", [("track", 4, 2, True)]), step("Inner clash.", premises=[("row", 4, 0, 2)]))
CHAIN = (
    step("Suppose it turns down.", [("south", 2, 2, True), ("track", 3, 2, True)]),
    step("Not there, then.", [("track", 4, 2, False)], steps=INNER_CHAIN),
    step("Row 3 has too many.", premises=[("row", 3, 0, 1), ("track", 3, 2, True), ("track", 3, 4, True)]),
)
TRACKS_EXPLAINED = Explanation(
    TRACKS,
    (
        step("The track goes on.", [("east", 2, 1, True), ("track", 2, 2, True)], [("piece", 2, 1, "═")]),
        step("So it cannot turn down.", [("south", 2, 2, False)], [("row", 3, 0, 1)], CHAIN),
        step("It turns up.", [("south", 1, 2, True), ("east", 1, 2, True), ("east", 1, 3, True)]),
        step("The rest follows.", [("south", 3, 4, True), ("east", 4, 4, True)]),
    ),
    solved=True,
    text="The track is complete.",
)

AWKWARD_TITLES = {
    "scripts": "Свет 線路 مسار 🚂",
    "controls": "one\ntwo\x00\x1b\ud800\uffff",
    "long": "long " * 2000,
}


def find_program(name):
    """A missing program skips the test on a developer's computer, but must not go unnoticed in CI."""
    if path := shutil.which(name):
        return path
    give_up = pytest.fail if "CI" in os.environ else pytest.skip
    return give_up(f"{name} is not on the PATH")


def drawn(subject, format, **options):
    pytracks.draw(subject, file := BytesIO(), format=format, **options)
    return file.getvalue()


def terminal(puzzle, *highlights, **options):
    return pytracks.picture(puzzle, *highlights, format="text", **options)


def png(puzzle, highlights=NO_HIGHLIGHTS, **options):
    return drawn(puzzle, "png", highlights=highlights, **options)


def booklet(puzzles, answers, **options):
    return drawn(puzzles, "pdf", answers=answers, **options)


def walkthrough(explanation, **options):
    return drawn(explanation, "html", **options).decode()
