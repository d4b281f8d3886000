"""Running the solvers and the checkers that students hand in."""

import csv
import io
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from commands import LIGHT_UP, LIGHT_UP_ANSWER, PATIENCE, PYTRACKS, TRACKS, UNSOLVABLE, course, open_board, put, run

import pytracks

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "marking-programs.md").read_text(encoding="utf-8")
NAIVE = re.search(r"```prolog\n(.*?)```", MANUAL, re.S)[1]
CHECKER = Path(__file__).with_name("checker.py").read_text(encoding="utf-8")
PYTHON = f"{shlex.quote(sys.executable)} -I -S {{program}} {{puzzle}}"
PROLOG = "swipl -q -g main -t halt {program} {puzzle}"
RIGHT = f"print({LIGHT_UP_ANSWER!r})\n"

only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems have no way to do it")


@pytest.fixture(autouse=True)
def course_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put("course.txt", course(LIGHT_UP))


def answer_of(source, command=PYTHON, name="program.py", **options):
    [sheet] = pytracks.mark_programs(put(name, source), "course.txt", command, **options)
    return sheet.answers[0]


def mark(*arguments):
    return run("mark", *arguments, "--puzzle", "course.txt")


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.startswith("Z")


def test_a_class_in_python_gets_its_marks():
    programs = {
        "chatty": (f"print('thinking')\n{RIGHT}print('X = 1')", "right"),
        "floods": ("while True: print('x' * 9999)", "crashed"),
        "floods_errors": ("import sys\nwhile True: sys.stderr.write('x' * 9999)", "crashed"),
        "forges": ("print('size 4x3\\n_X*_\\n*__X\\n2*__')", "changed"),
        "kills_itself": ("import os; os.kill(os.getpid(), 11)", "crashed"),
        "kills_parent": ("import os, time; os.kill(os.getppid(), 9); time.sleep(99)", "crashed"),
        "lazy": ("import sys; print(open(sys.argv[1]).read())", "unsolved"),
        "reads_input": (f"import sys; assert not sys.stdin.read()\n{RIGHT}", "right"),
        "right_but_fails": (f"{RIGHT}raise SystemExit(1)", "right"),
        "silent": ("pass", "missing"),
        "syntax_error": ("def (", "crashed"),
        "talks": ("print('No idea')", "unreadable"),
        "wrong": ("print('light(1,3).')", "wrong"),
    }
    for name, (source, _) in programs.items():
        put(f"class/{name}.py", source)
    ran = mark("class", "--run", PYTHON, "--json", "--jobs", 1)
    answers = {Path(sheet["source"]).stem: sheet["answers"][0] for sheet in ran.objects}
    assert {name: one["verdict"] for name, one in answers.items()} == {name: one[1] for name, one in programs.items()}
    assert ran.status == 0
    assert "10 MB" in answers["floods"]["text"]
    assert 'File "syntax_error.py", line 1' in answers["syntax_error"]["error_output"]


def test_a_class_in_prolog_gets_its_marks():
    put("class/naive.pl", NAIVE)
    put("class/typo.pl", "main :- write(.\n")
    lines = mark("class", "--to", "facts", "--run", PROLOG, "--details").out.splitlines()
    assert re.fullmatch(r"class/naive.pl +1/1  [0-9.]+ s; up to 4x3 and easy", lines[0])
    assert lines[1:3] == ["  by size: 4x3 1/1", "  by tier: easy 1/1"]
    assert re.fullmatch(r"class/typo.pl +0/1  [0-9.]+ s; 1 crashed", lines[3])
    assert any(line.startswith("    | ") and "Syntax error" in line for line in lines)


@pytest.mark.parametrize(
    ("source", "puzzle"), [("main :- repeat, fail.", LIGHT_UP), (NAIVE, "size 9x9\n" + "4________\n" * 9)]
)
def test_a_program_that_loops_or_is_too_naive_is_too_slow(source, puzzle):
    put("course.txt", puzzle)
    ran = mark(put("slow.pl", source), "--to", "facts", "--run", PROLOG, "--timeout", 0.5, "--csv")
    [row] = csv.DictReader(io.StringIO(ran.out))
    assert (ran.status, row["right"], row["too slow"]) == (0, "0", "1")
    assert float(row["seconds"]) >= 0.5


@pytest.mark.parametrize("leaves_group", [False, pytest.param(True, marks=only_on_linux)])
def test_no_child_outlives_its_run(leaves_group):
    start = f"subprocess.Popen(['sleep', '99'], start_new_session={leaves_group})"
    source = f"import subprocess\nopen({str(Path('pid').absolute())!r}, 'w').write(str({start}.pid))\n{RIGHT}"
    assert answer_of(source).verdict == "right"
    assert not is_running(Path("pid").read_text())


@only_on_linux
def test_memory_is_limited():
    greedy = f"kept = bytes(300_000_000)\n{RIGHT}"
    assert answer_of(greedy).verdict == "right"
    assert "MemoryError" in answer_of(greedy, memory=200).error_output


def test_each_run_has_a_fresh_folder_and_a_bare_environment(monkeypatch):
    monkeypatch.setenv("TEACHERS_OWN", "1")
    put("course.txt", course(LIGHT_UP, LIGHT_UP))
    source = (
        "import os, sys\nprint(os.getcwd(), *sorted(os.listdir()), 'TEACHERS_OWN' in os.environ, file=sys.stderr)\n"
    )
    source += "open('left', 'w'); open(__file__, 'w')"
    [sheet] = pytracks.mark_programs(put("nosy.py", source), "course.txt", PYTHON, jobs=1)
    seen = [answer.error_output.split() for answer in sheet.answers]
    assert [words[1:] for words in seen] == [["nosy.py", "puzzle.txt", "False"]] * 2
    assert not any(Path(words[0]).exists() for words in seen)
    assert Path("nosy.py").read_text() == source


def test_the_answer_is_its_file_or_else_the_output():
    command = f"{PYTHON} {{answer}}"
    assert answer_of(f"import sys; open(sys.argv[2], 'w').write('light(1,1).')\n{RIGHT}", command).verdict == "wrong"
    assert answer_of(RIGHT, command).verdict == "right"
    assert answer_of("import os, sys; os.mkfifo(sys.argv[2])", command).verdict == "missing"


def test_a_folders_own_files_are_not_taken_for_the_puzzle_or_the_answer():
    put("class/ann/puzzle.txt", "mine")
    put("class/ann/answer.txt", LIGHT_UP_ANSWER)
    put("class/ann/main.py", "import sys; assert open('puzzle.txt').read() == 'mine' != open(sys.argv[1]).read()")
    Path("class/bob").mkdir()
    command = PYTHON.replace("{program}", "{program}/main.py") + " {answer}"
    ann, bob = pytracks.mark_programs("class", "course.txt", command, by_folder=True)
    assert (ann.answers[0].verdict, bob.error) == ("missing", "is empty")


@pytest.mark.parametrize("name", ["a b;touch made.py", "$(touch made).py", "-c.py", "{puzzle}.py"])
def test_a_files_name_is_never_a_command(name):
    assert answer_of(RIGHT, name=name).verdict == "right"
    assert answer_of(RIGHT, ["sh", "-c", PYTHON], name=name).verdict == "right"


def test_the_teachers_own_file_is_found_from_the_runs_folder():
    put("harness.sh", 'cat "$1"')
    assert answer_of(LIGHT_UP_ANSWER, "sh ./harness.sh {program}").verdict == "right"


def test_nothing_is_run_without_the_flag():
    put("class/ann.sh", f"#!/bin/sh\ntouch {Path('made').absolute()}\n")
    assert mark("class").status == 0
    assert (mark("class", "--checkers").status, Path("made").exists()) == (2, False)
    assert (mark("class", "--run", "{program}").status, Path("made").exists()) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["--run", "swilp {program}"], "no such program"),
        (["--run", "sh {program} {puzle}"], "expected {puzzle}"),
        (["--run", "sh {program} < {puzzle}"], "no shell runs it"),
        (["--run", "sh '{program}"], "cannot be split"),
        (["--run", ""], "is empty"),
        (["--run", "sh {program} {answer}", "--checkers"], "cannot have {answer}"),
        (["--run", "sh {program}", "--checkers", "--to", "tatham"], "holds no marks"),
        (["--run", "sh {program}", "--boards", "boards"], "only writes the boards"),
    ],
)
def test_the_teachers_mistakes_cost_no_student_a_mark(arguments, problem):
    ran = mark(put("ann.sh", "true"), *arguments)
    assert (ran.status, ran.out, problem in ran.err) == (2, "", True)


def test_ctrl_c_keeps_what_is_finished_and_ends_the_rest():
    pid = Path("pid").absolute()
    put("class/ann.py", RIGHT)
    put("class/bob.py", f"import os, time\nopen({str(pid)!r}, 'w').write(str(os.getpid()))\ntime.sleep(999)")
    command = [*PYTRACKS, "mark", "class", "--puzzle", "course.txt", "--run", PYTHON, "--timeout", "0", "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as marking:
        deadline = time.monotonic() + PATIENCE
        while not (pid.exists() and pid.read_text()) and time.monotonic() < deadline:
            time.sleep(0.02)
        marking.send_signal(signal.SIGINT)
        out, err = marking.communicate(timeout=PATIENCE)
    assert (marking.returncode, out.split()[:2], err) == (130, ["class/ann.py", "1/1"], "interrupted after 1 of 2\n")
    assert not is_running(pid.read_text())


def test_runs_share_the_cores_and_can_be_cancelled():
    here = Path.cwd()
    waits = "import os, time\nopen({0!r}, 'w')\nwhile not os.path.exists({1!r}): time.sleep(0.01)\n"
    put("class/ann.py", waits.format(str(here / "a"), str(here / "b")) + RIGHT)
    put("class/bob.py", waits.format(str(here / "b"), str(here / "never")))
    cancel = threading.Event()
    sheets = pytracks.mark_programs("class", "course.txt", PYTHON, jobs=2, cancel=cancel)
    assert next(sheets).right == 1
    cancel.set()
    with pytest.raises(pytracks.Cancelled):
        next(sheets)


def test_the_manuals_sandbox_hides_the_teachers_files():
    if not (shutil.which("bwrap") or os.environ.get("CI")):
        pytest.skip("bubblewrap is not installed")
    if subprocess.run(["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).returncode:
        pytest.skip("this system does not let bubblewrap make namespaces")
    if not shutil.which("swipl").startswith("/usr/"):
        pytest.skip("the manual's command shows only /usr")
    put("hidden.txt", LIGHT_UP)
    put("class/ann.pl", NAIVE)
    put(
        "class/spy.pl",
        f"main :- read_file_to_string('{Path(put('key', LIGHT_UP_ANSWER)).absolute()}', T, []), write(T).",
    )
    _, *arguments = shlex.split(re.search(r"```sh\n(.*?)```", MANUAL, re.S)[1])
    assert [line.split()[1] for line in run(*arguments).out.splitlines()] == ["1/1", "0/1"]
    assert [line.split()[1] for line in run(*arguments[:-1], PROLOG).out.splitlines()] == ["1/1", "1/1"]


FORGETFUL = {
    "lightup": {
        "dark": "dark",
        "number_over": "number_over",
        "number_short": "number_short",
        "seen_across": "lights_see_each_other",
        "seen_down": "lights_see_each_other",
    },
    "tracks": {
        "column_over": "line_over",
        "column_short": "line_short",
        "ends": "ends",
        "loop": "loop",
        "loose_end": "loose_end",
        "row_over": "line_over",
        "row_short": "line_short",
    },
}


@pytest.mark.parametrize(("kind", "total"), [("lightup", 5), ("tracks", 8)])
def test_a_checker_is_told_the_rule_that_it_forgets(kind, total):
    puzzle = ROOT / "puzzles" / kind / "examples" / "first.txt"
    for forgotten in [*FORGETFUL[kind], "nothing"]:
        put(f"class/{forgotten}.py", CHECKER.replace("FORGOTTEN = ()", f"FORGOTTEN = [{forgotten!r}]"))
    put("class/yes.py", "pass")
    put("class/no.py", "raise SystemExit(1)")
    ran = run("mark", "class", "--puzzle", puzzle, "--checkers", "--run", PYTHON)
    marks = {Path(line.split()[0]).stem: (line.split()[1], line.partition(" s; ")[2]) for line in ran.out.splitlines()}
    assert marks == {
        "nothing": (f"{total}/{total}", ""),
        "yes": (f"0/{total}", "misses " + ", ".join(sorted(set(FORGETFUL[kind].values())))),
        "no": (f"0/{total}", "rejects solved boards"),
    } | {
        forgotten: (f"{total - 1 - (rule == 'loose_end')}/{total}", f"misses {rule}")
        for forgotten, rule in FORGETFUL[kind].items()
    }


def test_the_details_draw_the_board_that_a_checker_misjudged():
    ran = mark(
        put("ann.pl", NAIVE.replace("lit(Lights), \\+", "\\+")),
        "--checkers",
        "--details",
        "--to",
        "facts",
        "--run",
        PROLOG.replace("main", "solved"),
    )
    _, told, *drawing = ran.out.splitlines()
    assert re.fullmatch(r"  puzzle 1: wrong: it accepts this board\. .* \[dark\]", told)
    [board] = pytracks.parse("\n".join(drawing))
    assert {violation.rule for violation in pytracks.check(board).violations} == {"dark"}


@pytest.mark.filterwarnings("ignore:no puzzle of the course has room")
@pytest.mark.parametrize("kind", FORGETFUL)
def test_every_near_miss_breaks_its_rule_and_no_other(kind):
    puzzles = [puzzle for path in (ROOT / "puzzles" / kind / "techniques").iterdir() for puzzle in pytracks.read(path)]
    trials = pytracks.trial_boards(puzzles)
    checks = pytracks.batch(pytracks.check, [trial.board for trial in trials], rules_only=True)
    assert [{violation.rule for violation in check.violations} for check in checks] == [
        {trial.rule} - {""} for trial in trials
    ]
    assert {trial.rule for trial in trials} == {"", *FORGETFUL[kind].values()}
    assert trials == pytracks.trial_boards(puzzles)


@pytest.mark.filterwarnings("ignore:no puzzle of the course has room")
@pytest.mark.parametrize("text", [TRACKS, "size 2x2\n? 2\n═ _ 2\nx ║ ?\n", "size 3x1\n1 1 1\n═ + ═ 3\n"])
def test_every_tracks_puzzle_gives_a_stray_loop(text):
    assert "loop" in [trial.rule for trial in pytracks.trial_boards(pytracks.parse(text))]


def test_the_boards_can_be_written_to_files():
    put("course.txt", course(UNSOLVABLE, open_board(2)))
    ran = mark("--boards", "boards", "--to", "facts")
    statuses = {path.name: run("check", path).status for path in Path("boards").iterdir()}
    assert statuses == {"2-dark.pl": 1, "2-solved.pl": 0}
    assert "puzzle 1 of the course has no solution" in ran.err
    assert "no puzzle of the course has room for a board that breaks only " in ran.err


def test_the_boards_never_replace_the_course():
    ran = run("mark", "--puzzle", put("boards/1-solved.txt", LIGHT_UP), "--boards", "boards")
    assert (ran.status, [path.name for path in Path("boards").iterdir()], Path("boards/1-solved.txt").read_text()) == (
        2,
        ["1-solved.txt"],
        LIGHT_UP,
    )  # noqa: PTH208
