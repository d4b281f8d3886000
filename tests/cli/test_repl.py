"""The prompt, from a pipe and at a terminal."""

import fcntl
import termios
from contextlib import contextmanager
from pathlib import Path

import pytest
from commands import (
    ENDLESS,
    LIGHT_UP,
    LIGHT_UP_ANSWER,
    LIGHT_UP_ID,
    PATIENCE,
    TRACKS,
    TRACKS_ANSWER,
    TRACKS_ID,
    UNREADABLE,
    UNSOLVABLE,
    course,
    open_board,
    put,
    read_until,
    run,
    started,
    terminal,
    text_of,
)

import pytracks


def session(source, *lines):
    return run("repl", source, stdin="\n".join(lines))


def marks_after(source, *lines):
    assert session(source, *lines, "save now.json").status == 0
    return pytracks.read("now.json")[0].marks


@pytest.mark.parametrize("source", [TRACKS_ID, LIGHT_UP_ID])
@pytest.mark.parametrize(
    "script",
    [
        "solved.\nsolve.\nsolved.\nprint.\n",
        "solved\n\nSOLVE\r\n  solved\nprint",
        "?- solved. solve, solved. print. % solve. again\n% and again\nhalt.\nprint.",
    ],
)
def test_solve_solved_and_print(source, script):
    answer = pytracks.solve(*pytracks.read(source))
    assert session(source, script) == (0, f"false.\nSolved.\ntrue.\n{answer}\n", "Puzzle 1 of 1.\n")


def test_a_puzzle_without_a_solution_stays_as_it_is():
    status, out, _ = session(put("bad.txt", UNSOLVABLE), "solve.", "solved.")
    assert (status, out.startswith("No solution."), out.endswith("\nfalse.\n")) == (0, True, True)


def test_playing_to_the_end():
    assert session(LIGHT_UP_ID, "place 1 3", "light(2, 1).", "place r3c2", "solved").out == "true.\n"
    moves = ["place 2 2 sw", "place 3 2 right", "place(3, 3, ╗).", "place 4 3 nw"]
    assert session(TRACKS_ID, *moves, "solved").out == "true.\n"


def test_remove_undo_reset_and_fresh():
    begun, moves = put("begun.txt", LIGHT_UP.replace("_1__", "_1*_")), ["place 2 1", "place 2 2 x"]
    assert marks_after(begun, *moves) == ("__*_", "*+__", "____")
    assert marks_after(begun, *moves, "remove 1 3") == ("____", "*+__", "____")
    assert marks_after(begun, *moves, "solve", "undo", "undo") == ("__*_", "*___", "____")
    assert marks_after(begun, *moves, "reset") == ("__*_", "____", "____")
    assert marks_after(begun, *moves, "fresh") == ("____", "____", "____")
    assert marks_after(begun, *moves, f"load {TRACKS_ID}", "undo") == ("__*_", "*+__", "____")


def test_redo_follows_undo_across_puzzles_and_loads():
    two, moves = put("two.txt", course(LIGHT_UP, LIGHT_UP)), ["place 1 1", "next", "place 2 2", "undo", "undo"]
    assert marks_after(two, *moves, "redo") == ("*___", "____", "____")
    assert marks_after(two, *moves, "redo", "redo", f"load {TRACKS_ID}", "undo") == ("*___", "____", "____")
    assert marks_after(two, f"load {TRACKS_ID}", "place 1 1", "undo", "undo", "redo", "redo")[0] == "+___"
    assert "nothing to redo" in session(two, *moves, "place 3 3", "redo").err


@pytest.mark.parametrize("source", [TRACKS_ID, LIGHT_UP_ID])
def test_steps_lead_to_the_solution(source):
    status, out, _ = session(source, *["step."] * 20, "solved.")
    assert (status, out.endswith("\ntrue.\n")) == (0, True)


@pytest.mark.parametrize("command", ["hint", "explain", "grade", "count", "analyze", "check"])
def test_questions_are_answered_as_on_the_command_line(command):
    assert session(TRACKS_ID, command)[:2] == (0, run(command, TRACKS_ID).out)


def test_why_count_and_solutions():
    assert "conclusion" in session(LIGHT_UP_ID, "why 2 1.").out
    status, out, _ = session(put("open.txt", open_board(3)), "count 4", "place 1 1", "count", "solutions")
    assert (status, out.startswith("4+\n2\nSolution 1:"), out.count("☼")) == (0, True, 6)


def test_moving_through_a_file_and_saving_all_of_it():
    put("week.txt", course(TRACKS, UNREADABLE, LIGHT_UP))
    status, out, err = session("week.txt", "solve", "next", "print", "goto 3", "solve", "previous", "goto 1")
    assert (status, out, err.count("week.txt:9: found '!'")) == (2, "Solved.\nSolved.\n", 2)
    assert session("week.txt", "solve. goto 3. solve. save week.txt.").status == 0
    assert text_of("week.txt") == course(TRACKS_ANSWER, UNREADABLE, LIGHT_UP_ANSWER)


@pytest.mark.parametrize(
    ("typed", "name", "start"),
    [
        ("save a.pl.", "a.pl", "size(3,4)."),
        ("save('No. 1, print 50%.txt').", "No. 1, print 50%.txt", "puzzles 1"),
        ("save it's a\\b as grid", "it's a\\b", "3 4"),
        ('save "a b.svg"', "a b.svg", "<"),
    ],
)
def test_names_to_save_under(typed, name, start):
    assert session(LIGHT_UP_ID, typed).status == 0
    assert text_of(name).startswith(start)


def test_a_save_keeps_marks_that_the_files_own_format_cannot():
    assert "as json" in session(put("mine.txt", TRACKS), "place 1 1 se", "save mine.txt").out
    assert pytracks.read("mine.txt")[0].marks[0] == "╔___"
    assert text_of("mine.txt.bak") == TRACKS


def test_a_save_that_is_told_to_drop_marks_warns_and_keeps_the_original():
    ran = session(put("mine.txt", TRACKS), "place 2 2 sw", "save mine.txt as Text", "save other.txt as text")
    assert ran.err.count("will read back as givens") == 2
    assert text_of("mine.txt.bak") == TRACKS


def test_an_unknown_format_is_not_taken_for_part_of_the_name():
    assert "found the format 'foo'" in session(TRACKS_ID, "save z.txt as foo").err
    assert list(Path().iterdir()) == []


def test_with_the_original_a_piece_that_points_off_the_board_is_a_wrong_mark():
    played = put("played.txt", TRACKS.replace("_ _ _ _ 0", "_ _ _ ═ 0"))
    assert "Your mark at row 1, column 4 is wrong" in run("repl", played, "--puzzle", TRACKS_ID, stdin="hint").out
    assert "Your mark at row 1, column 4 is wrong" in run("hint", played, "--puzzle", TRACKS_ID).out


def test_marks_are_typed_as_in_files():
    assert marks_after(TRACKS_ID, "place 2 2 7", "place 3 2 L", "place 4 3 j") == ("____", "_╗__", "_╚__", "__╝_")
    assert marks_after(LIGHT_UP_ID, "place 1 3 O")[0] == "__*_"


def test_loading_says_how_to_get_unsaved_marks_back():
    assert "unsaved marks; undo" in session(LIGHT_UP_ID, "place 1 3", f"load {TRACKS_ID}").err
    assert "unsaved" not in session(LIGHT_UP_ID, f"load {TRACKS_ID}").err


def test_the_original_makes_the_pieces_of_a_text_file_marks_again():
    played = put("played.txt", TRACKS.replace("═ _ _", "═ ═ _"))
    ran = run("repl", played, "--puzzle", TRACKS_ID, stdin="check. remove 2 2. solve. solved.")
    assert "Your mark at row 2, column 2 is wrong" in ran.out
    assert ran.out.endswith("true.\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("shell(ls).", "unknown command 'shell'"),
        (":- halt.", "unknown command ':-'"),
        ("solve(X).", "takes no arguments"),
        ("place 1", "usage: place ROW COLUMN"),
        ("place 9 9", "off the 4x4 board"),
        ("place 2 1 x", "is given"),
        ("place 1 1 up", "leaves the board"),
        ("place 1 1 light", "expected one of horiz"),
        ("undo", "nothing to undo"),
        ("next", "no puzzle 2"),
        ("count 0", "usage: count"),
        ("load absent.txt. solve.", "no such file"),
        ("save a.txt as grid", "holds only Light Up"),
        ("save .. as text", "is a folder"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(line, message):
    status, out, err = session(TRACKS_ID, line, "print")
    assert (status, out) == (2, run("print", TRACKS_ID).out)
    assert message in err


def test_help_works_before_a_puzzle_is_loaded():
    status, out, err = run("repl", stdin="help undo\nsolve\nhelp")
    assert (status, err) == (2, "pytracks: no puzzle is loaded; try: load FILE\n")
    assert [line.split()[0] for line in out.splitlines()][:4] == ["undo", "solve", "solved", "print"]


@contextmanager
def at_a_terminal(*arguments):
    """A function that types keys and returns the screen's text up to the next prompt, or other awaited text."""

    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # Then the key Ctrl-C sends the signal.

    def press(keys, awaited="\n?- "):
        user.write(keys.encode())
        return read_until(user, awaited)

    env = {"TERM": "dumb", "HOME": str(Path.cwd()), "XDG_CONFIG_HOME": str(Path.cwd())}
    with terminal() as (user, program):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), program)
        with started("repl", *arguments, env=env, preexec_fn=take_terminal, **streams) as child:
            press("")
            yield press
            assert child.wait(PATIENCE) == 0


def test_completion_and_history():
    put("weekly.txt", LIGHT_UP)
    with at_a_terminal() as press:
        assert "Puzzle 1 of 1" in press("loa\t wee\t\n")
        assert "☼" in press("solve.\n")
        press("halt.\n", "\n")
    with at_a_terminal(TRACKS_ID) as press:
        assert "Solved." in press("\x10\x10\n")  # Ctrl-P goes back a line.
        press("\x04", "\n")


def test_control_c_stops_only_the_command():
    with at_a_terminal(put("endless.txt", ENDLESS), "--timeout", 0) as press:
        press("solved, count.\n", "false.")
        assert "Interrupted" in press("\x03")
        assert "\n3+" in press("count 3\n")
        press("quit\n", "\n")


def test_unsaved_marks_take_a_second_quit():
    with at_a_terminal(LIGHT_UP_ID) as press:
        assert "☼" in press("place 1 3\n")
        assert "unsaved marks" in press("quit\n")
        press("quit\n", "\n")
