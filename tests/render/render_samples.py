"""Small boards for the tests of the pictures."""

from dataclasses import replace

from pytracks.puzzles import Fact, LightUp, Tracks

TRACKS = Tracks((1, 2, 1, 4, 1), (3, 3, 1, 2), ("_____", "═__║_", "_____", "____╗"))
TRACKS_SOLVED = replace(TRACKS, marks=("_╔═╗_", "_╝___", "___║_", "___╚_"))
TRACKS_BEGUN = Tracks(
    (1, 2, None, 4, 1),
    (3, 3, None, 2),
    ("x____", "═__║_", "___+_", "____╗"),
    ("__+__", "_╝___", "x____", "_____"),
    frozenset(
        {Fact("east", 1, 3, True), Fact("south", 3, 4, True), Fact("east", 4, 2, False), Fact("south", 3, 3, False)}
    ),
)

LIGHT_UP = LightUp(("__1__", "_____", "X_2_0", "_____"))
LIGHT_UP_BEGUN = replace(LIGHT_UP, marks=("_*_+_", "____+", "_____", "_+___"))
LIGHT_UP_SOLVED = replace(LIGHT_UP, marks=("___*_", "*____", "_*___", "__*__"))
