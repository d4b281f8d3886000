"""A Python program written against 0.1.0."""

import builtins
import inspect
import json
import operator
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

import pytracks
from pytracks import Fact, LightUp, Tracks

INTERFACE = json.loads((Path(__file__).parent / "written" / "0.2.0" / "interface.json").read_text(encoding="utf-8"))
NOW_REQUIRED = [("Violation", "broken")]  # CHANGELOG.md gives the upgrade step.
TIERS = ("easy", "tricky", "hard", "expert")

TRACKS = Tracks(column_hints=[1, 3, 2, 0], row_hints=[0, 2, 2, 2], givens=["____", "═___", "____", "_╔__"])
TRACKS_ANSWER = ("xxxx", "═╗xx", "x╚╗x", "x╔╝x")
LIGHT_UP = LightUp(givens=["_1__", "___X", "2___"])
LIGHT_UP_ANSWER = ("_1*_", "*__X", "2*__")
SIX_WAYS, UNSOLVABLE, ENDLESS = LightUp(["___"] * 3), LightUp(["2_"]), LightUp(["_" * 30] * 30)
BOTH = pytest.mark.parametrize(
    ("puzzle", "answer"), [(TRACKS, TRACKS_ANSWER), (LIGHT_UP, LIGHT_UP_ANSWER)], ids=["tracks", "lightup"]
)


def test_every_name_is_still_exported():
    imported = {}
    exec("from pytracks import *", imported)
    assert set(INTERFACE["names"]) <= imported.keys() & set(dir(pytracks))


@pytest.mark.parametrize("name", INTERFACE["functions"])
def test_every_call_that_fitted_a_signature_still_does(name):
    present = inspect.signature(operator.attrgetter(name)(pytracks)).parameters
    for place, old in enumerate(INTERFACE["functions"][name]):
        if old["kind"] == "VAR_KEYWORD":
            assert any(new.kind is new.VAR_KEYWORD for new in present.values())
            continue
        new = present[old["name"]]
        if old["kind"] == "POSITIONAL_OR_KEYWORD":
            assert (list(present).index(new.name), new.kind) == (place, new.POSITIONAL_OR_KEYWORD)
        assert "default" not in old or new.default is not new.empty or (name, new.name) in NOW_REQUIRED
    added = present.keys() - {old["name"] for old in INTERFACE["functions"][name]}
    assert all(new.default is not new.empty or new.kind is new.VAR_KEYWORD for new in map(present.get, added))


def test_classes_keep_their_members_and_errors_their_bases():
    for name, members in INTERFACE["members"].items():
        kind = getattr(pytracks, name)
        assert set(members) <= {*dir(kind), *inspect.signature(kind).parameters}
    for name, bases in INTERFACE["bases"].items():
        for base in bases:
            assert issubclass(getattr(pytracks, name), getattr(builtins, base, None) or getattr(pytracks, base))


def test_puzzles_are_immutable_values():
    assert (TRACKS.kind, TRACKS.width, TRACKS.height, LIGHT_UP.kind) == ("tracks", 4, 4, "lightup")
    assert (LIGHT_UP.width, LIGHT_UP.height, LIGHT_UP.marks) == (4, 3, ("____",) * 3)
    assert (TRACKS.column_hints, TRACKS.sides, TRACKS.ends()) == ((1, 3, 2, 0), frozenset(), [(2, 1, "W"), (4, 2, "S")])
    assert LIGHT_UP.contains(row=3, column=4) and not LIGHT_UP.contains(4, 3)
    assert {LightUp(("_1__", "___X", "2___"), ()), LIGHT_UP} == {LIGHT_UP}
    assert replace(TRACKS, row_hints=[None] * 4).row_hints == (None,) * 4
    for puzzle in (TRACKS, LIGHT_UP):
        assert isinstance(puzzle, pytracks.Puzzle) and isinstance(puzzle, pytracks.Puzzle | None)
        assert "<svg" in puzzle._repr_svg_() and str(puzzle).count("\n") >= puzzle.height
        with pytest.raises(FrozenInstanceError):
            puzzle.marks = ()
    match LIGHT_UP:
        case LightUp(givens, _):
            assert givens == LIGHT_UP.rows
        case _:
            pytest.fail("a puzzle no longer matches by position")


def test_marks_are_made_and_rubbed_out():
    about, row, column, value = light = Fact(about="light", row=1, column=3, value=True)
    assert (about, row, column, value) == light
    played = LIGHT_UP.marked(facts=[light, Fact("light", 2, 2, False)])
    assert (played.rows, played.fresh()) == (("_1*_", "_+_X", "2___"), LIGHT_UP)
    assert played.unmarked(row=1, column=3).marks == ("____", "_+__", "____")
    side = Fact("east", 3, 3, False)
    played = TRACKS.marked([Fact("south", 2, 2, True), Fact("track", 1, 1, False), Fact("piece", 4, 3, "╝"), side])
    assert (played.rows, played.sides, played.fresh()) == (("x___", "═╗__", "____", "_╔╝_"), {side}, TRACKS)
    assert played.unmarked(3, 3).sides == frozenset()
    assert TRACKS.marked([Fact("piece", 2, 1, "║")]) == TRACKS


@BOTH
def test_solving_and_checking(puzzle, answer):
    solved = pytracks.solve(puzzle=puzzle, timeout=None)
    assert (solved.rows, solved.fresh()) == (answer, puzzle)
    assert list(pytracks.solutions(puzzle, limit=None, timeout=30)) == [solved]
    done, begun = pytracks.check(solved, timeout=30), pytracks.check(puzzle=puzzle)
    assert done and (done.solved, done.right_so_far, done.violations, done.wrong) == (True, True, (), ())
    assert not begun and begun.right_so_far and begun.text
    assert all(violation.text and violation.places and not violation.broken for violation in begun.violations)
    assert pytracks.attempt(original=puzzle, board=pytracks.parse(pytracks.write(solved))[0]) == solved


def test_counting():
    assert (pytracks.count(SIX_WAYS), pytracks.count(puzzle=SIX_WAYS, limit=4, timeout=30)) == (6, 4)
    assert len(set(pytracks.solutions(puzzle=SIX_WAYS))) == 6
    assert len(list(pytracks.solutions(ENDLESS, limit=3))) == 3 and pytracks.check(next(pytracks.solutions(ENDLESS)))
    assert (pytracks.count(UNSOLVABLE), list(pytracks.solutions(UNSOLVABLE))) == (0, [])


@BOTH
def test_steps_lead_to_the_answer(puzzle, answer):
    explanation = pytracks.explain(puzzle=puzzle, timeout=30)
    assert (explanation.puzzle, explanation.solved, explanation.choice) == (puzzle, True, ())
    hint = pytracks.hint(puzzle=puzzle, timeout=30)
    why = pytracks.why(puzzle=puzzle, row=3, column=2, timeout=30)
    for told in (explanation, hint, why):
        assert told.text and told.steps
        for step in told.steps:
            assert isinstance(step, pytracks.Step) and step.rule and step.text and step.tier in TIERS
            assert all(isinstance(fact, Fact) for fact in step.premises + step.conclusions) and step.steps == ()
        played = puzzle.marked(fact for step in told.steps for fact in step.conclusions)
        assert played != puzzle and pytracks.solve(played).rows == answer
    assert (hint.wrong, hint.choice) == ((), ())
    assert pytracks.check(puzzle.marked(fact for step in explanation.steps for fact in step.conclusions))


def test_a_wrong_mark_and_a_free_choice_are_told():
    wrong = LIGHT_UP.marked([Fact("light", 2, 2, True)])
    check = pytracks.check(wrong)
    assert (check.right_so_far, check.wrong, pytracks.hint(wrong).wrong) == (False, ((2, 2),), ((2, 2),))
    clashing = pytracks.check(LightUp(["__"], ["**"])).violations
    assert [(violation.broken, set(violation.places)) for violation in clashing] == [(True, {(1, 1), (1, 2)})]
    assert pytracks.hint(SIX_WAYS).choice and not pytracks.explain(SIX_WAYS).solved


@BOTH
def test_grading_and_analysing(puzzle, answer):
    grade = pytracks.grade(puzzle=puzzle, timeout=30)
    assert grade.tier in TIERS and grade.techniques
    assert all(used.rule and used.tier in TIERS and used.uses > 0 for used in grade.techniques)
    analysis = pytracks.analyze(puzzle=puzzle, timeout=30)
    assert (analysis.puzzle, analysis.verdict, analysis.unproved) == (puzzle, "one", ())
    assert [solution.rows for solution in analysis.solutions] == [answer]
    assert all(isinstance(clue, Fact) for clue in analysis.spare)


def test_analysing_drafts():
    none, many = pytracks.analyze(UNSOLVABLE), pytracks.analyze(LightUp(["__", "_X"]))
    assert (none.verdict, none.clash) == ("none", (Fact("number", 1, 1, 2),)) and none.cause
    assert (many.verdict, len(set(many.solutions)), many.shared.fresh()) == ("many", 2, many.puzzle)
    assert [clue[:3] for clue in many.additions] == [("number", 2, 2)]


def test_results_can_be_built_by_hand():
    step = pytracks.Step("rule", "easy", (), (), "Text.")
    assert pytracks.Hint("Text.", (step,), (), ()).steps[0].steps == ()
    assert pytracks.Explanation(TRACKS, (step,), False, "Text.").choice == ()
    assert pytracks.Grade("easy", (pytracks.Technique("rule", "easy", 1),)).techniques[0].uses == 1
    assert not pytracks.Check((pytracks.Violation("dark", ((1, 1),), "Text.", False),), None, "Text.")
    assert pytracks.Analysis(TRACKS, "unknown").shared is None
    assert str(pytracks.ReadError(problem="bad", line=3, source="a.txt")) == "a.txt:3: bad"


@pytest.mark.parametrize("name", ["solve", "count", "check", "analyze", "hint", "explain", "grade"])
def test_a_batch_gives_what_a_loop_gives(name):
    function, puzzles = getattr(pytracks, name), [TRACKS, LIGHT_UP]
    looped = list(map(function, puzzles))
    assert list(pytracks.batch(function=function, puzzles=iter(puzzles), timeout=30)) == looped
    with ThreadPoolExecutor(2) as executor:
        assert list(pytracks.batch(function, puzzles, executor=executor)) == looped


def test_a_batch_takes_options_and_holds_errors():
    assert list(pytracks.batch(pytracks.count, [SIX_WAYS, LIGHT_UP], limit=2)) == [2, 1]
    failure, solved = pytracks.batch(pytracks.solve, [UNSOLVABLE, LIGHT_UP])
    assert isinstance(failure, pytracks.NoSolution) and solved.rows == LIGHT_UP_ANSWER


def test_any_thread_may_call():
    counts = []
    thread = threading.Thread(target=lambda: counts.append(pytracks.count(SIX_WAYS)))
    thread.start()
    thread.join()
    assert counts == [6]


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_generating(kind):
    options = {"difficulty": "tricky", "count": 2, "seed": 3, "symmetry": "none", "density": 25, "timeout": None}
    made = list(pytracks.generate(kind=kind, width=7, height=6, **options))
    assert len(set(made)) == 2
    assert {(new.kind, new.width, new.height, pytracks.grade(new).tier) for new in made} == {(kind, 7, 6, "tricky")}
    with ThreadPoolExecutor(2) as executor:
        assert list(pytracks.generate(kind, 7, 6, executor=executor, **options)) == made
    [default] = pytracks.generate(kind, 5, 5)
    assert pytracks.grade(default).tier == "easy"


def test_reading_and_writing(tmp_path):
    assert pytracks.write(LIGHT_UP) == "puzzles 1\nsize 4x3\n_1__\n___X\n2___\n"
    assert pytracks.write(puzzles=iter([TRACKS]), format="tatham") == "4x4:d5h9b,1,S3,2,0,0,S2,2,2\n"
    assert pytracks.read("4x3:a1eB2c") == pytracks.read("https://puzz.link/p?akari/4/3/gbi.cg") == [LIGHT_UP]
    for format in ("text", "facts", "grid", "janko", "tatham", "puzzlink", "pzprv3", "json"):
        (tmp_path / format).write_text(text := pytracks.write([LIGHT_UP], format), encoding="utf-8")
        assert pytracks.parse(text=text, format=format) == [LIGHT_UP]
        assert pytracks.read(source=tmp_path / format, format=format) == [LIGHT_UP]
    assert pytracks.read(str(tmp_path)) == [LIGHT_UP] * 8
    with pytest.warns(pytracks.PuzzleWarning):
        pytracks.write(pytracks.solve(LIGHT_UP), "tatham")


def test_drawing(tmp_path):
    pytracks.draw(TRACKS, str(tmp_path / "a.svg"), title="Monday")
    pytracks.draw(subject=LIGHT_UP, path=tmp_path / "a.png")
    answers = pytracks.batch(pytracks.solve, puzzles := [TRACKS, UNSOLVABLE])
    pytracks.draw(puzzles, tmp_path / "a.pdf", title="Week", answers=answers, paper="letter", per_page=2)
    pytracks.draw(pytracks.explain(TRACKS), tmp_path / "a.html")
    for suffix, sign in {"svg": b"Monday", "png": b"\x89PNG", "pdf": b"%PDF", "html": b"<html"}.items():
        assert sign in (tmp_path / f"a.{suffix}").read_bytes()


FAILURES = {
    "InvalidPuzzle": (2, lambda: pytracks.why(LIGHT_UP, 9, 9)),
    "ReadError": (2, lambda: pytracks.read("no such file.txt")),
    "WriteError": (2, lambda: pytracks.write(TRACKS, "puzzlink")),
    "NoSolution": (1, lambda: pytracks.solve(UNSOLVABLE)),
    "NotUnique": (1, lambda: pytracks.grade(SIX_WAYS)),
    "CannotGenerate": (1, lambda: list(pytracks.generate("lightup", 2, 2, difficulty="expert", seed=1))),
    "LimitReached": (3, lambda: pytracks.count(ENDLESS, timeout=0.05)),
}


@pytest.mark.parametrize("name", FAILURES)
def test_each_failure_has_its_error_and_status(name):
    status, fail = FAILURES[name]
    with pytest.raises(getattr(pytracks, name)) as raised:
        fail()
    assert raised.value.status == status


def test_bad_arguments_are_refused_as_before():
    assert pytracks.EngineError.status == 4
    for refused in (
        lambda: LightUp(["!"]),
        lambda: Tracks([1], [1], ["_"]),
        lambda: pytracks.solve(TRACKS, timeout=0),
        lambda: pytracks.count(TRACKS, limit=0),
        lambda: pytracks.generate("tracks", 1, 5),
        lambda: pytracks.attempt(TRACKS, LIGHT_UP),
    ):
        with pytest.raises(pytracks.InvalidPuzzle):
            refused()
    for mistyped in (lambda: pytracks.solve("4x3:a1eB2c"), lambda: pytracks.batch(print, [TRACKS])):
        with pytest.raises(TypeError):
            mistyped()
    with pytest.raises(pytracks.ReadError) as raised:
        pytracks.parse("size 2x2\n_!\n__\n")
    assert (raised.value.line, raised.value.source) == (2, "") and raised.value.problem
