"""Whatever a command read can still be had afterwards, or the command is refused."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import click
import pytest
from commands import LIGHT_UP, LIGHT_UP_ANSWER, TRACKS, TRACKS_ANSWER, course, put, run, run_apart, text_of
from hypothesis import given, settings
from hypothesis import strategies as st

import pytracks
from pytracks.cli import main
from pytracks.puzzles import filled_cells

RULES = 'technique({kind}, mine, tricky, "Never.").\nmine(_) :- fail.\n'

# Every way to write a file. SOURCE and OTHER hold puzzles, RULES holds a technique, and OUT is aimed at each in turn.
COMMANDS = [
    "solve SOURCE --puzzle OTHER -o OUT",
    "solve SOURCE OTHER --fresh -o OUT",
    "solve SOURCE --all --json -o OUT",
    "convert SOURCE --fresh --to text -o OUT",
    "convert SOURCE --to tatham -o OUT",
    "convert SOURCE OTHER --split --fresh --to text -o OUT",
    "generate KIND --size 4 --exclude SOURCE --exclude OTHER --seed 1 -o OUT",
    "generate KIND --size 4 --exclude SOURCE --seed 1 --answers OUT",
    "analyze SOURCE -o OUT",
    "explain SOURCE --puzzle OTHER --rules RULES -o OUT",
    "print SOURCE --puzzle OTHER -o OUT",
    "generate KIND --draft SOURCE --rules RULES --seed 1 -o OUT",
    "generate KIND --draft SOURCE --rules RULES --seed 1 --answers OUT",
    "repl SOURCE --puzzle OTHER --rules RULES",
    "repl SOURCE",
]
AIMS = [(command, word) for command in COMMANDS for word in ("SOURCE", "OTHER", "RULES") if word in command]


def test_every_flag_that_writes_is_tried():
    context = click.Context(main)
    for name in main.list_commands(context):
        for flag in {"-o", "--answers"} & {flag for p in main.get_command(context, name).params for flag in p.opts}:
            assert any(command.startswith(name) and f"{flag} OUT" in command for command in COMMANDS), (name, flag)


def holds(path, original):
    """The file is the original, or is its puzzle with no more than further marks."""
    with suppress(pytracks.ReadError, ValueError):
        if path.read_bytes() == original.encode():
            return True
        [old], [new] = pytracks.parse(original), pytracks.read(path)
        has_marks = set(filled_cells(old.marks)) <= set(filled_cells(new.marks))
        return "Mine" not in original and old.fresh() == new.fresh() and has_marks
    return False


def another_name(path, way):
    if way == "link":
        Path(f"link{path.suffix}").symlink_to(path)
        return f"link{path.suffix}"
    return {"same": str(path), "absolute": str(path.absolute()), "folder": f"{path.parent}/"}[way]


@pytest.mark.parametrize(("command", "aim"), AIMS)
@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(
    text=st.sampled_from([course(TRACKS), course(LIGHT_UP), course(LIGHT_UP_ANSWER), f"% Mine\n{LIGHT_UP}"]),
    suffix=st.sampled_from([".txt", ".txt", ".json", ".html", ".svg"]),
    way=st.sampled_from(["same", "absolute", "link", "folder"]),
)
def test_output_aimed_at_an_input_loses_nothing(command, aim, text, suffix, way):
    home = Path.cwd()
    os.chdir(folder := tempfile.mkdtemp(dir=home))
    kind = pytracks.parse(text)[0].kind
    suffix = ".svg" if command.startswith("print") else suffix
    names = {"SOURCE": f"a/p{suffix}", "OTHER": f"b/p{suffix}", "RULES": "c/mine.pl"}
    texts = {"SOURCE": text, "OTHER": text, "RULES": RULES.format(kind=kind)}
    for word, name in names.items():
        put(name, texts[word])
    words = names | {"OUT": another_name(Path(names[aim]), way), "KIND": kind}
    run(*(words.get(word, word) for word in command.split()), stdin=f"solve. save '{words['OUT']}'\n")
    kept = [any(holds(path, texts[word]) for path in Path(names[word]).parent.iterdir()) for word in names]
    if way == "link":
        kept = [is_kept or any(holds(path, texts[aim]) for path in Path().glob("*.bak")) for is_kept in kept]
    os.chdir(home)
    shutil.rmtree(folder)
    assert kept == [True] * 3


@pytest.mark.parametrize("arguments", [("p/a.txt", "-o", "p/a.txt"), ("p", "-o", "p")])
def test_tracks_solved_in_place_leaves_a_copy_of_the_puzzle(arguments):
    put("p/a.txt", course(TRACKS))
    assert run("solve", *arguments) == (0, "", "kept the original as p/a.txt.bak\n")
    assert (text_of("p/a.txt"), text_of("p/a.txt.bak")) == (course(TRACKS_ANSWER), course(TRACKS))


def test_a_file_that_came_as_standard_input_is_kept():
    with Path(put("a.txt", course(TRACKS))).open() as source:
        assert run_apart("solve", "-", "-o", "a.txt", stdin=source).status == 0
    assert text_of("a.txt.bak") == course(TRACKS)


def test_the_prompt_keeps_a_file_that_it_loaded_earlier():
    typed = f"load {put('b.txt', course(LIGHT_UP))}\nsave a.txt\n"
    run("repl", put("a.txt", course(TRACKS)), stdin=typed)
    assert (text_of("a.txt"), text_of("a.txt.bak")) == (course(LIGHT_UP), course(TRACKS))


def test_a_refusal_says_why():
    status, _, err = run("solve", put("a.txt", TRACKS), "--puzzle", put("b.txt", TRACKS), "-o", "b.txt")
    assert (status, err) == (
        2,
        "pytracks: b.txt: this command reads that file, so the results need a file of their own\n",
    )


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["solve", "--help"]])
def test_help_that_cannot_be_written_is_no_internal_fault(arguments):
    with Path("/dev/full").open("w") as full:
        status, _, err = run_apart(*arguments, stdout=full)
    assert (status, err) == (2, "pytracks: the output cannot be written: No space left on device\n")
