"""Writes `written/VERSION`. Run it once, with that release installed: `python record.py`."""

import inspect
import json
import pickle
import subprocess
import sys
import warnings
from contextlib import chdir
from dataclasses import fields, is_dataclass
from importlib.metadata import version
from pathlib import Path

import click

import pytracks
from pytracks import Fact, LightUp, Tracks
from pytracks.cli import main

WRITTEN = Path(__file__).parent / "written" / version("pytracks")

TRACKS = Tracks([1, 3, 2, 0], [0, 2, 2, 2], ["____", "═___", "____", "_╔__"])
TRACKS_DRAFT = Tracks([1, None, 3], [3, 1, None], ["═+_", "x__", "__║"])
TRACKS_PLAYED = TRACKS.marked(
    [Fact("piece", 2, 2, "╗"), Fact("track", 1, 1, False), Fact("track", 4, 3, True), Fact("east", 3, 3, False)]
)
LIGHT_UP = LightUp(["_1__", "___X", "2___"])
LIGHT_UP_PLAYED = LIGHT_UP.marked([Fact("light", 1, 3, True), Fact("light", 2, 2, False)])
LIGHT_UP_WRONG = LIGHT_UP.marked([Fact("light", 2, 2, True)])
LIGHT_UP_WIDE = LightUp(["_" * 28 + "0X", "X_3" + "_" * 26 + "4"])
OPEN = LightUp(["__", "__"])
UNSOLVABLE = LightUp(["2_"])


def public_class(value):
    return next(kind.__name__ for kind in type(value).__mro__ if kind.__name__ in pytracks.__all__)


def plain(value):
    """A value as JSON, with the name of each class and all its public fields."""
    if is_dataclass(value):
        return {"class": public_class(value), **{f.name: plain(getattr(value, f.name)) for f in fields(value)}}
    if isinstance(value, Fact):
        return {"class": "Fact", **value._asdict()}
    if isinstance(value, frozenset):
        return plain(sorted(value))
    return list(map(plain, value)) if isinstance(value, tuple | list) else value


def command(*arguments, typed=""):
    ran = subprocess.run([sys.executable, "-m", "pytracks", *arguments], input=typed.encode(), capture_output=True)
    return ran.stdout


def write_files():
    light_ups = [LIGHT_UP, LIGHT_UP_PLAYED, pytracks.solve(LIGHT_UP), LIGHT_UP_WIDE, OPEN]
    tracks = [TRACKS, TRACKS_PLAYED, pytracks.solve(TRACKS)]
    for format in ("text", "facts", "grid", "janko", "tatham", "puzzlink", "pzprv3", "json"):
        suffix = {"facts": "pl", "json": "json"}.get(format, "txt")
        batches = {"one": [LIGHT_UP_PLAYED], "lightup": light_ups}
        if format in ("text", "facts", "tatham", "json"):
            batches["mixed"] = [*tracks, LIGHT_UP] + [TRACKS_DRAFT] * (format != "tatham")
        if format not in ("tatham", "puzzlink"):
            batches["narrow"] = [LightUp(["_"]), LightUp(["1_7"]), LightUp(["1", "_", "X"]), LightUp(["11", "00"])]
        for name, puzzles in batches.items():
            Path(f"{format}-{name}.{suffix}").write_text(pytracks.write(puzzles, format), encoding="utf-8")
        typed = pytracks.write(LIGHT_UP) + "size 2x2\n_!\n__\n" + pytracks.write(OPEN)
        Path(f"{format}-placeholder.{suffix}").write_bytes(command("convert", "-", "--to", format, typed=typed))
    batch = pytracks.write([TRACKS, LIGHT_UP, UNSOLVABLE, OPEN])
    Path("text-solve.txt").write_bytes(command("solve", "-", typed=batch))
    Path("text-solve-all.txt").write_bytes(command("solve", "-", "--all", typed=batch))
    for name in ("solve", "convert", "print"):
        Path(f"json-{name}.jsonl").write_bytes(command(name, "-", "--json", typed=batch))
    for kind in ("tracks", "lightup"):
        generate = ("generate", kind, "--size", "12x5", "--count", "2", "--seed", "1")
        command(*generate, "-o", f"text-new-{kind}.txt", "--answers", f"text-new-{kind}-answers.txt")
        Path(f"json-new-{kind}.jsonl").write_bytes(command(*generate, "--json"))
    command("repl", "text-mixed.txt", typed="place 3 2 right. place 1 4 x. save json-prompt.json\n")


def read_back(path):
    """Each puzzle in the file, with None for a placeholder."""
    lines = map(json.loads, command("convert", path, "--json").splitlines())
    return [plain(pytracks.parse(json.dumps(line))[0]) if line["status"] == "ok" else None for line in lines]


def values():
    expert = next(pytracks.generate("lightup", 7, 7, difficulty="expert", seed=1))
    return {
        "Tracks": [TRACKS, TRACKS_DRAFT, TRACKS_PLAYED, pytracks.solve(TRACKS)],
        "LightUp": [LIGHT_UP, LIGHT_UP_PLAYED, pytracks.solve(LIGHT_UP)],
        "Fact": [Fact("piece", 1, 2, "╗"), Fact("row", 2, 0, 3), Fact("light", 1, 1, False)],
        "Violation": [*pytracks.check(TRACKS_PLAYED).violations, *pytracks.check(OPEN.marked(lights(1))).violations],
        "Check": [pytracks.check(board) for board in (LIGHT_UP_WRONG, TRACKS_PLAYED, pytracks.solve(TRACKS))],
        "Step": [next(step for step in pytracks.explain(expert).steps if step.steps), *pytracks.hint(TRACKS).steps],
        "Hint": [pytracks.hint(board) for board in (TRACKS, LIGHT_UP_WRONG, OPEN)],
        "Explanation": [pytracks.explain(board) for board in (TRACKS, LIGHT_UP, OPEN)],
        "Technique": list(pytracks.grade(TRACKS).techniques),
        "Grade": [pytracks.grade(board) for board in (TRACKS, expert)],
        "Analysis": [pytracks.analyze(board) for board in (TRACKS, UNSOLVABLE, OPEN)],
        "Progress": [pytracks.progress(board) for board in (TRACKS_PLAYED, OPEN.marked(lights(1)))],
        "Repair": list(pytracks.analyze(UNSOLVABLE).repairs),
        "Advice": list(pytracks.analyze(OPEN).advice),
        "Draft": [pytracks.Draft.blank("tracks", 3, 2).edited([Fact("piece", 1, 1, "═")]), pytracks.Draft.of(LIGHT_UP)],
        "Highlights": [pytracks.Highlights.of(pytracks.hint(TRACKS))],
        "Rule": list(pytracks.rules("tracks").rules[:2]),
        "Rulebook": [pytracks.rules("lightup")],
        "RuleTrial": list(pytracks.try_rules(Path(pytracks.__file__).parents[1] / "docs/rules/tracks.pl")),
        "Marksheet": (sheets := list(pytracks.mark("text-solve.txt", [TRACKS, LIGHT_UP, UNSOLVABLE]))),
        "MarkedAnswer": list(sheets[0].answers),
    }


def lights(row):
    return [Fact("light", row, column, True) for column in (1, 2)]


def parameters(function):
    return [
        {"name": p.name, "kind": p.kind.name, **({} if p.default is p.empty else {"default": plain(p.default)})}
        for p in inspect.signature(function).parameters.values()
    ]


def interface():
    functions, members, bases = {}, {}, {}
    for name in pytracks.__all__:
        value = getattr(pytracks, name)
        if isinstance(value, type) and issubclass(value, BaseException):
            bases[name] = [base.__name__ for base in value.__mro__[1:-1]]
        elif isinstance(value, type):
            functions[name] = parameters(value)
            members[name] = [member for member in dir(value) if not member.startswith("_")]
            methods = (member for member in members[name] if inspect.isfunction(getattr(value, member)))
            functions |= {f"{name}.{method}": parameters(getattr(value, method)) for method in methods}
        elif inspect.isfunction(value):
            functions[name] = parameters(value)
    context = click.Context(main)
    flags = {
        name: [flag for p in main.get_command(context, name).params for flag in p.opts if flag.startswith("-")]
        for name in main.list_commands(context)
    }
    return {"names": pytracks.__all__, "functions": functions, "members": members, "bases": bases, "flags": flags}


def write_json(name, sections):
    """One line for each entry."""
    parts = (
        f" {json.dumps(section)}: "
        + (
            "{\n"
            + ",\n".join(f"  {json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in it.items())
            + "\n }"
            if isinstance(it, dict)
            else json.dumps(it)
        )
        for section, it in sections.items()
    )
    (WRITTEN / name).write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")


def record():
    warnings.simplefilter("ignore", pytracks.PuzzleWarning)
    for folder in ("files", "pickles"):
        (WRITTEN / folder).mkdir(parents=True)
    with chdir(WRITTEN / "files"):
        write_files()
        files = {path.name: read_back(path) for path in sorted(Path().iterdir())}
        pickles = values()
    for name, value in pickles.items():
        for protocol in (0, 5):
            (WRITTEN / "pickles" / f"{name}.{protocol}.pickle").write_bytes(pickle.dumps(value, protocol))
    write_json("contents.json", {"files": files, "pickles": {name: plain(value) for name, value in pickles.items()}})
    write_json("interface.json", interface())


if __name__ == "__main__":
    record()
