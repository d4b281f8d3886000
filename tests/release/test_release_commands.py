"""A shell script written against 0.1.0."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from pytracks.cli import main

FLAGS = json.loads((Path(__file__).parent / "written" / "0.2.0" / "interface.json").read_text(encoding="utf-8"))[
    "flags"
]

TRACKS_ID, LIGHT_UP_ID, SIX_WAYS_ID = "4x4:d5h9b,1,S3,2,0,0,S2,2,2", "4x3:a1eB2c", "3x3:i"
TRACKS = "size 4x4\n1 3 2 0 \n_ _ _ _ 0\n═ _ _ _ 2\n_ _ _ _ 2\n_ ╔ _ _ 2\n"
TRACKS_ANSWER = "size 4x4\n1 3 2 0 \n        0\n═ ╗     2\n  ╚ ╗   2\n  ╔ ╝   2\n"
LIGHT_UP, LIGHT_UP_ANSWER = "size 4x3\n_1__\n___X\n2___\n", "size 4x3\n_1*_\n*__X\n2*__\n"
WRONG, UNSOLVABLE, UNREADABLE = "size 4x3\n_1__\n_*_X\n2___\n", "size 2x1\n2_\n", "size 2x2\n_!\n__\n"
ENDLESS = "size 30x30\n" + ("_" * 30 + "\n") * 30
PUZZLE_KEYS = {"version", "kind", "width", "height", "givens"}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("puzzle.txt").write_text(TRACKS, encoding="utf-8")
    Path("answer.txt").write_text(TRACKS_ANSWER, encoding="utf-8")


def run(line, typed=None, status=0):
    ran = CliRunner().invoke(main, line.split(), input=typed, catch_exceptions=False)
    assert ran.exit_code == status, ran.stderr
    return ran.stdout


def objects(line, typed=None, status=0):
    return [json.loads(text) for text in run(line, typed, status).splitlines()]


def text_of(name):
    return Path(name).read_bytes().decode()


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_has_all_its_flags(command):
    assert re.search(rf"^  {command} ", run("--help"), re.MULTILINE)
    assert set(FLAGS[command]) <= set(re.findall(r"--?[a-z-]+", run(f"{command} -h")))


def test_the_module_runs_as_a_program():
    def apart(*arguments):
        ran = subprocess.run([sys.executable, "-m", "pytracks", *arguments], capture_output=True, encoding="utf-8")
        return ran.returncode, ran.stdout, ran.stderr

    assert re.fullmatch(r"pytracks, version \d+\.\d+\S*\n", apart("--version")[1])
    counted = apart("count", SIX_WAYS_ID, "5x5:y", "--limit", "100", "--jobs", "2")
    assert counted == (0, "6\n100+\n", "2 puzzles: 2 counted\n")


def test_solve():
    answers = "puzzles 3\n" + TRACKS_ANSWER + UNSOLVABLE + LIGHT_UP_ANSWER
    assert run("solve - --from text --timeout 0 -j 1", TRACKS + UNSOLVABLE + LIGHT_UP, status=1) == answers
    assert run("solve - --fresh --to grid", WRONG) == "3 4\n.1*.\n*..#\n2*..\n"
    assert run("solve answer.txt --puzzle puzzle.txt --fresh") == "puzzles 1\n" + TRACKS_ANSWER
    assert run(f"solve {SIX_WAYS_ID} --all").startswith("puzzles 6\n")
    assert len(objects(f"solve {SIX_WAYS_ID} --limit 4 --json")) == 4
    for output in ("-o out.txt", "--output folder/", "-o puzzle.txt"):
        assert run(f"solve puzzle.txt {output}") == ""
    assert {text_of(name) for name in ("out.txt", "folder/puzzle.txt", "puzzle.txt")} == {"puzzles 1\n" + TRACKS_ANSWER}


def test_convert():
    assert run("convert puzzle.txt --to tatham --from text --timeout 5 --jobs 2") == TRACKS_ID + "\n"
    assert run("convert - --fresh --to puzzlink", WRONG) == "https://puzz.link/p?akari/4/3/gbi.cg\n"
    run(f"convert {LIGHT_UP_ID} -o board.pl")
    run("convert board.pl --output board.json")
    assert "wall_num(1,2,1)." in text_of("board.pl")
    assert json.loads(text_of("board.json"))["givens"] == ["_1__", "___X", "2___"]


def test_lines_for_each_puzzle():
    batch = LIGHT_UP + UNSOLVABLE + "size 2x1\n__\n" + UNREADABLE
    assert run("count -", batch, status=2) == "1\n0\n2\nerror\n"
    assert (run("count -", WRONG, status=1), run("count - --fresh", WRONG)) == ("0\n", "1\n")
    assert run("count - --timeout 0.05", ENDLESS, status=3) == "unknown\n"
    grade, *failures = run("grade -", batch, status=2).splitlines()
    assert re.fullmatch(r"easy \(\w+ x\d+(, \w+ x\d+)*\)", grade) and failures == ["unsolvable", "ambiguous", "error"]


def test_check_hint_explain_and_analyze():
    assert run("check answer.txt --puzzle puzzle.txt") == "Solved.\n"
    assert run("check answer.txt answer.txt") == "answer.txt:1: Solved.\n" * 2
    assert "Not solved" in run("check puzzle.txt", status=1)
    assert run("hint puzzle.txt --puzzle puzzle.txt") == run(f"hint {TRACKS_ID}") != ""
    steps = run("explain answer.txt --puzzle puzzle.txt --fresh")
    assert len(run("explain puzzle.txt --boards")) > len(steps) > 0
    run("explain puzzle.txt -o steps.txt")
    run("explain puzzle.txt --output steps.html")
    assert text_of("steps.txt") == steps and "<html" in text_of("steps.html")
    assert run(f"analyze {SIX_WAYS_ID}") and run("analyze -", UNSOLVABLE, status=1)


JSON_KEYS = {
    "solve": {*PUZZLE_KEYS, "marks"},
    "convert": PUZZLE_KEYS,
    "print": {*PUZZLE_KEYS, "drawing"},
    "check": {"solved", "right_so_far", "violations", "wrong", "text"},
    "count": {"count", "exact"},
    "analyze": {"puzzle", "verdict", "solutions", "cause", "clash", "spare", "shared", "additions", "unproved"},
    "hint": {"text", "steps", "wrong", "choice"},
    "explain": {"puzzle", "steps", "solved", "text", "choice"},
    "grade": {"tier", "techniques"},
}


@pytest.mark.parametrize("command", JSON_KEYS)
def test_json_keeps_its_keys(command):
    good, bad = objects(f"{command} - --json --from text --timeout 30 --jobs 1", LIGHT_UP + UNREADABLE, status=2)
    assert (good["source"], good["line"], good["status"]) == ("<stdin>", 1, "ok") and JSON_KEYS[command] <= good.keys()
    assert (bad["source"], bad["line"], bad["status"]) == ("<stdin>", 5, "error") and bad["error"]


def test_json_keeps_the_shape_of_its_parts():
    [solved], [count] = objects(f"solve {LIGHT_UP_ID} --json"), objects(f"count {SIX_WAYS_ID} --limit 2 --json")
    assert (solved["version"], solved["marks"]) == (1, ["__*_", "*___", "_*__"])
    assert (count["count"], count["exact"]) == (2, False)
    step = objects(f"hint {LIGHT_UP_ID} --json")[0]["steps"][0]
    assert {"rule", "tier", "premises", "conclusions", "text", "steps"} <= step.keys()
    assert step["conclusions"][0].keys() >= {"about", "row", "column", "value"}
    [check] = objects("check - --json", WRONG, status=1)
    assert check["wrong"] == [[2, 2]] and {"rule", "places", "text"} <= check["violations"][0].keys()
    assert {"rule", "tier", "uses"} <= objects(f"grade {LIGHT_UP_ID} --json")[0]["techniques"][0].keys()
    [failed] = objects("solve - --json", UNSOLVABLE, status=1)
    assert (failed["status"], failed["givens"]) == ("unsolvable", ["2_"])


def test_print():
    assert "☼" in run(f"print {LIGHT_UP_ID} --solve") and "☼" not in run("print - --fresh", WRONG)
    assert "┓" in run("print answer.txt --puzzle puzzle.txt")
    run("print puzzle.txt answer.txt -o board.svg --title Monday")
    run("print puzzle.txt --output board.png")
    run("print puzzle.txt -o week.pdf --paper letter --per-page 2 --no-answers")
    for name, sign in {"board-2.svg": b"Monday", "board.png": b"\x89PNG", "week.pdf": b"%PDF"}.items():
        assert sign in Path(name).read_bytes()


def test_generate():
    run("generate tracks --size 6x5 --count 2 --seed 1 --timeout 30 -j 1 -o new.txt --answers answers.txt")
    assert text_of("new.txt").startswith("puzzles 2\nsize 6x5\n") and run("solve new.txt") == text_of("answers.txt")
    assert re.fullmatch(r"5x5:\S+\n", run("generate tracks --size 5 --to tatham"))
    [new] = objects("generate lightup --size 7 --difficulty tricky --seed 5 --symmetry mirror --density 25 --json")
    assert (new["tier"], new["seed"], new["kind"], new["width"]) == ("tricky", 5, "lightup", 7)
    run("generate lightup --size 2 --difficulty expert --seed 1", status=1)


def test_the_prompt():
    typed = "solved. place(1, 3). solve. solved. undo. undo. solved.\n"
    assert run(f"repl {LIGHT_UP_ID}", typed).splitlines() == ["false.", "Solved.", "true.", "false."]
    moves = "place 2 2 sw\nplace 1 1 x\nplace 4 3 +\nplace 3 2 right\nplace 1 2 ═\nremove 1 2\nsave played.json\n"
    run("repl puzzle.txt --puzzle puzzle.txt --from text --timeout 30", moves)
    assert json.loads(text_of("played.json"))["marks"] == ["x___", "_╗__", "_╚__", "__+_"]
    Path("two.txt").write_text(TRACKS + LIGHT_UP, encoding="utf-8")
    questions = "print, check, hint, explain, grade, analyze, count, count 5, solutions 1, why 3 2, help, help place"
    changes = "step\nreset\nnext\nprevious\ngoto 2\nplace 2 2\nfresh\nsolve\nsave both.txt as text\nsave one.svg"
    run("repl", f"load two.txt as text\n{questions}\n{changes}\nhalt\nnonsense\n")
    assert text_of("both.txt") == "puzzles 2\n" + TRACKS + LIGHT_UP_ANSWER and "<svg" in text_of("one.svg")
    run("repl", "nonsense\nquit\n", status=2)


def test_the_environment(monkeypatch):
    monkeypatch.setenv("PYTRACKS_MEMORY_MB", "8")
    assert run("count -", "size 400x400\n" + ("_" * 400 + "\n") * 400, status=3) == "unknown\n"
    command = [sys.executable, "-m", "pytracks", "solve", LIGHT_UP_ID]
    assert subprocess.run(command, env={"PATH": ""}, capture_output=True).returncode == 4
