"""Marking what students really hand in."""

import csv
import io
import pickle
import threading
from pathlib import Path

import pytest
from commands import LIGHT_UP, LIGHT_UP_ANSWER, TRACKS, TRACKS_ANSWER, UNSOLVABLE, course, open_board, put, run

import pytracks

pytestmark = pytest.mark.filterwarnings("error")

OPEN = open_board(2)
DIAGONALS = ["size 2x2\n*_\n_*\n", "size 2x2\n_*\n*_\n"]
ANSWERS = [TRACKS_ANSWER, LIGHT_UP_ANSWER, DIAGONALS[0]]
LIGHTS_CLASH = LIGHT_UP_ANSWER.replace("2*__", "2*_*")


@pytest.fixture(autouse=True)
def course_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put("course.txt", course(TRACKS, LIGHT_UP, OPEN))


def marked(text):
    [sheet] = pytracks.mark(put("answers.txt", text), "course.txt")
    return sheet


def mark(*arguments):
    return run("mark", *arguments, "--puzzle", "course.txt")


@pytest.mark.parametrize(
    ("boards", "verdicts"),
    [
        (ANSWERS, "right right right"),
        ([*ANSWERS[:2], DIAGONALS[1]], "right right right"),
        (ANSWERS[::-1], "right right right"),
        (ANSWERS[1:], "missing right right"),
        ([ANSWERS[1]] * 3, "missing right missing"),
        ([LIGHTS_CLASH, LIGHT_UP_ANSWER, LIGHTS_CLASH], "missing right missing"),
        ([TRACKS, LIGHT_UP, OPEN], "unsolved unsolved unsolved"),
        ([TRACKS_ANSWER.replace("╚ ╗", "╚ ═"), LIGHTS_CLASH, "size 2x2\n*_\n__\n"], "wrong wrong wrong"),
        ([TRACKS_ANSWER.replace("╔ ╝", "╔ ║"), *ANSWERS[1:]], "wrong right right"),  # A third end.
        ([TRACKS_ANSWER.replace("═ ╗", "  ╗"), *ANSWERS[1:]], "changed right right"),
        ([ANSWERS[0], ANSWERS[1][:-6], ANSWERS[2]], "right unreadable right"),
        ([*ANSWERS[:2], "size 2x2\n*"], "right right unreadable"),
        ([ANSWERS[0], "size 4x3\nNo solution\n", ANSWERS[2]], "right unreadable right"),
        ([TRACKS_ANSWER.encode().decode("cp1252", "replace"), *ANSWERS[1:]], "unreadable right right"),
        ([ANSWERS[0], "size 1x1\n*\n", ANSWERS[2]], "right changed right"),
    ],
)
def test_a_fault_costs_only_its_own_puzzle(boards, verdicts):
    sheet = marked(course(*boards))
    assert [answer.verdict for answer in sheet.answers] == verdicts.split()
    assert (sheet.right, sheet.total) == (verdicts.count("right"), 3)


@pytest.mark.parametrize(
    ("board", "number", "place"),
    [
        ("size 4x3\n_X*_\n*__X\n2*__\n", 2, "row 1, column 2"),
        (
            "size 4x4\n1 3 2 0 \n        0\n═ ╗     2\n  ╚ ╗   2\n  ╔ ╝   2\n".replace("0\n═", "?\n═"),
            1,
            "hint of row 1",
        ),
    ],
)
def test_a_changed_clue_does_not_count_though_the_board_is_solved(board, number, place):
    assert pytracks.check(*pytracks.parse(board)).solved
    answer = marked("size 1x1\n*\n" * 3 + board).answers[number - 1]
    assert answer.verdict == "changed"
    assert place in answer.text


def test_puzzles_with_the_same_hints_are_told_apart_by_their_givens():
    over, under = (
        f"size 3x3\n? ? ?\n{rows}" for rows in ("_ ═ _ ?\n╝ _ ╚ ?\n_ _ _ ?\n", "_ _ _ ?\n╗ _ ╔ ?\n_ ═ _ ?\n")
    )
    puzzles = pytracks.parse(over + under)
    [sheet] = pytracks.mark(put("answers.txt", pytracks.write(pytracks.solve(puzzles[1]))), puzzles)
    assert [answer.verdict for answer in sheet.answers] == ["missing", "right"]


@pytest.mark.parametrize(
    "chatter",
    [
        "true.\n",
        "% 1,234 inferences, 0.002 CPU in 0.002 seconds\n",
        "Warning: /home/ann/solve.pl:12:\nWarning:    Singleton variables: [X]\n",
        "[1,2,3,4,5,6,7,8,9]\n",
        "size(4,4).\nsolving...\n",
        "\x1b[32mdone\x1b[0m\n\n",
        "-----------------\n",
        "Puzzle 2\n",
        "X = 1\n",
        "L = [1,2,3].\n",
        "_1234\n",
        "_123\n",
        "0\n",
        "...\n",
    ],
)
def test_debugging_output_costs_nothing(chatter):
    assert marked(chatter + chatter.join(ANSWERS) + chatter).right == 3


@pytest.mark.parametrize("chatter", ["X = 1", "_1234", "0", "...", "[3,1,4,1,5]", "false."])
@pytest.mark.parametrize("answer", ANSWERS[:2])
def test_debugging_output_costs_nothing_where_there_is_no_size_line(answer, chatter):
    assert marked(answer.partition("\n")[2] + chatter + "\n").right == 1


@pytest.mark.parametrize("wrapping", ["<answer>\n{}</answer>\n", "<think>Hmm.</think>\n<answer>{}</answer>\n"])
def test_an_answer_may_be_in_tags(wrapping):
    assert marked("".join(map(wrapping.format, ANSWERS))).right == 3
    assert marked(wrapping.format("_1*_\n*__X\n2*__")).right == 1


LIGHTS = ":- dynamic light/2.\n\nlight(1, 3).\nlight(2, 1).\nlight(3, 2).\n\ntrue.\n"
PIECES = "mark(2,2,sw).\nmark(3,2,ne).\nmark(3,3,sw).\nmark(4,3,nw).\n"
WITHOUT_CLUES = [
    ("xxxx\n═╗xx\nx╚╗x\nx╔╝x\n", TRACKS, "right missing missing"),
    ("size 4x4\n        \n═ ╗     \n  ╚ ╗   \n  ╔ ╝   \n", TRACKS, "right missing missing"),
    ("═╗\n ╚╗\n ╔╝\n", TRACKS, "right missing missing"),
    ("xxxx\n═╗xx\nx║xx\nx╔╝x\n", TRACKS, "wrong missing missing"),
    ("xxxx\n═╗xx\nx║xx\nx║xx\n", TRACKS, "changed missing missing"),
    (PIECES, TRACKS, "right missing missing"),
    (PIECES + "mark(2,1,vert).\n", TRACKS, "changed missing missing"),
    (PIECES + "mark(2,2,horiz).\n", TRACKS, "changed missing missing"),
    (LIGHTS, LIGHT_UP, "missing right missing"),
    (LIGHT_UP + LIGHTS, LIGHT_UP, "missing right missing"),
    ("L = [light(1,3), light(2,1), light(3,2)].", LIGHT_UP, "missing right missing"),
    ("size 4x3\n__*_\n*___\n_*__\n", LIGHT_UP, "missing right missing"),
    (LIGHTS + "light(3,4).\n", LIGHT_UP, "missing wrong missing"),
    (LIGHTS.replace("light(3, 2)", "% light(3, 2)"), LIGHT_UP, "missing wrong missing"),
    (LIGHTS + "light(2,4).\n", LIGHT_UP, "changed missing missing"),
    (LIGHTS + "light(9,9).\n", LIGHT_UP, "changed missing missing"),
]


@pytest.mark.parametrize(("answer", "puzzle", "verdicts"), WITHOUT_CLUES)
def test_an_answer_may_leave_out_the_clues(answer, puzzle, verdicts):
    assert [one.verdict for one in marked(answer).answers] == verdicts.split()
    ran = run("check", "answers.txt", "--puzzle", put("puzzle.txt", puzzle))
    assert ran.status == (0 if "right" in verdicts else 1)


def test_listings_go_to_the_puzzles_that_they_solve():
    assert marked(":- dynamic light/2.\nlight(1,1).\nlight(2,2).\n" + LIGHTS).right == 2


def test_marks_alone_are_no_puzzle():
    ran = run("solve", put("lights.pl", LIGHTS))
    assert (ran.status, "found marks but no board" in ran.err) == (2, True)


def test_a_course_puzzle_with_no_solution_gets_a_warning():
    put("course.txt", course(LIGHT_UP, UNSOLVABLE, OPEN))
    ran = mark(put("ann.txt", LIGHT_UP_ANSWER))
    assert (ran.status, ran.out.split()[1]) == (0, "1/3")
    assert ran.err == "warning: puzzle 2 of the course has no solution, so no answer to it can be right\n"


@pytest.mark.parametrize("format", ["json", "facts"])
def test_answers_may_be_in_any_format(format):
    solved = [pytracks.solve(puzzle) for puzzle in pytracks.read("course.txt")]
    assert marked(pytracks.write(solved, format)).right == 3


def test_a_wrong_answer_has_its_rule_and_place():
    sheet = marked(course(TRACKS_ANSWER, LIGHTS_CLASH, LIGHTS_CLASH, "size 1x1\n*\n"))
    wrong = sheet.answers[1]
    assert (wrong.rule, wrong.places, wrong.line) == ("lights_see_each_other", ((3, 2), (3, 4)), 8)
    assert sheet.notes == ("answers.txt:12: answers puzzle 2 again",)
    assert pickle.loads(pickle.dumps(sheet)) == sheet


@pytest.fixture
def students():
    put("class/ann.txt", course(*ANSWERS))
    put("class/bob.txt", course(LIGHTS_CLASH, TRACKS_ANSWER))
    Path("class/cy.txt").write_bytes(course(*ANSWERS).replace("\n", "\r\n").encode("utf-16"))
    Path("class/di.pdf").write_bytes(b"%PDF-1.4\n\0\1")
    put("class/ed.txt", "")
    put("class/.DS_Store", "\0")
    Path("class/flo").mkdir()


def test_every_file_has_a_line(students):
    ran = mark("class")
    assert [line.split(None, 2) for line in ran.out.splitlines()] == [
        ["class/ann.txt", "3/3"],
        ["class/bob.txt", "1/3", "1 wrong, 1 missing"],
        ["class/cy.txt", "3/3"],
        ["class/di.pdf", "0/3", "unreadable: the PDF is damaged, or needs a password"],
        ["class/ed.txt", "0/3", "unreadable: found no text, expected a puzzle"],
        ["class/flo", "0/3", "unreadable: found no puzzle files in this folder"],
    ]
    assert (ran.status, ran.err) == (0, "6 files: mean 1.2 of 3, 3 unreadable\n")
    assert mark("class", "--jobs", 2) == ran


def test_details(students):
    _, wrong, missing = mark("class/bob.txt", "--details").out.splitlines()
    assert wrong.startswith("  puzzle 2, line 2: wrong: ")
    assert "r3c4" in wrong
    assert wrong.endswith("[lights_see_each_other]")
    assert missing == "  puzzle 3: missing"


def test_json(students):
    sheets = mark("class", "--json").objects
    assert [(sheet["status"], sheet["right"], sheet["total"]) for sheet in sheets[1:4]] == [
        ("ok", 1, 3),
        ("ok", 3, 3),
        ("error", 0, 3),
    ]
    assert sheets[1]["answers"][1]["places"] == [[3, 2], [3, 4]]


@pytest.mark.parametrize("name", ["=SUM(1,2).txt", "+1.txt", "@a.txt", "-2+3.txt"])
def test_in_csv_a_name_is_never_a_formula(name):
    put(name, course(LIGHTS_CLASH, TRACKS_ANSWER))
    [row] = csv.DictReader(io.StringIO(run("mark", "--csv", "--puzzle", "course.txt", "--", name).out))
    assert (row["file"], row["right"], row["total"], row["wrong"]) == ("'" + name, "1", "3", "1")


def test_csv_details_have_a_row_for_each_answer(students):
    rows = list(csv.DictReader(io.StringIO(mark("class/bob.txt", "--csv", "--details").out)))
    assert [(row["verdict"], row["places"]) for row in rows] == [("right", ""), ("wrong", "r3c2 r3c4"), ("missing", "")]


def test_a_name_cannot_forge_a_line_of_the_table():
    assert len(mark(put("a  3-3\nb\x1b.txt", "")).out.splitlines()) == 1


def test_a_folder_for_each_student():
    for number, answer in enumerate(ANSWERS):
        put(f"class/ann/out/{number}.txt", answer)
    put("class/ann/main.pl", "solve(X) :- guess(X).")
    put("class/bob/1.txt", ANSWERS[1])
    put("class/cy.txt", ANSWERS[0] + ANSWERS[2])
    lines = mark("class", "--by-folder").out.splitlines()
    assert [line.split()[:2] for line in lines] == [["class/ann", "3/3"], ["class/bob", "1/3"], ["class/cy.txt", "2/3"]]
    assert "--by-folder" in mark("class").err


def test_the_teachers_own_mistakes_are_errors(students):
    assert mark("class/ann.txt", "class/an.txt").status == 2
    assert mark("class", "--json", "--csv").status == 2
    put("course.txt", course(TRACKS, "size 2x2\n_\n"))
    ran = mark("class", "--csv")
    assert (ran.status, ran.out) == (2, "")
    assert "course.txt:9" in ran.err


def test_check_points_to_mark(students):
    assert "pytracks mark" in run("check", "class", "--puzzle", "course.txt").err


def test_marking_can_be_cancelled(students):
    cancel = threading.Event()
    sheets = pytracks.mark(Path("class"), "course.txt", cancel=cancel)
    assert next(sheets).right == 3
    cancel.set()
    with pytest.raises(pytracks.Cancelled):
        next(sheets)
