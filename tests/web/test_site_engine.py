"""The engine in WebAssembly: it answers as the installed one does, keeps to its limits, and can be interrupted."""

import json
from itertools import product

import pytest
from browsing import Visitor
from hosting import ask, hosting
from web_samples import LIGHT_UP

import pytracks
from pytracks.web.answers import answer

BOARD = pytracks.to_json(LIGHT_UP)
ENDLESS = {"kind": "tracks", "width": 100, "height": 100, "tier": "expert"}
# Asks a question that would run to its time limit, and notes how it ends.
BEGIN = """async (order) => {
    const {ask} = await import("./app/server.js");
    Object.assign(window, {stop: new AbortController(), outcome: "running"});
    ask("new", order, stop.signal).then(() => (outcome = "answered"), (error) => (outcome = error.name));
    await new Promise((resume) => setTimeout(resume, 200));
}"""


@pytest.fixture(scope="module")
def page(browser, site_folder):
    """A page with workers of its own, which has one at first."""
    with hosting(site_folder) as host:
        visitor = Visitor(browser)
        visitor.page.add_init_script("Worker.prototype.terminate = () => console.error('A worker was given up.')")
        visitor.visit(host.address)
        yield visitor.page
        visitor.context.close()
    assert visitor.errors == []


def assert_same(page, question, **details):
    installed = json.loads(json.dumps(answer({"ask": question, **details})))
    assert "error" not in installed
    assert ask(page, question, **details) == installed


def assert_same_help(page, puzzle):
    facts = [fact for step in pytracks.explain(puzzle).steps for fact in step.conclusions]
    assert_same(page, "grade", board=pytracks.to_json(puzzle))
    for done, level in ((0, 1), (len(facts) // 3, 3), (2 * len(facts) // 3, 3)):
        assert_same(page, "hint", board=pytracks.to_json(puzzle.marked(facts[:done])), level=level)


def test_neither_a_move_nor_a_hint_waits_behind_a_slow_question(page):
    ask(page, "check", board=BOARD)
    page.evaluate(BEGIN, ENDLESS)
    assert ask(page, "move", board=BOARD, moves=[["light", 1, 3, True]])["board"]["marks"][0] == "__*_"
    assert ask(page, "hint", board=BOARD, level=1)["text"]
    assert page.evaluate("outcome") == "running"
    page.evaluate("stop.abort()")
    assert ask(page, "check", board=BOARD)["right"]
    assert page.evaluate("outcome") == "AbortError"


def test_a_question_that_is_interrupted_gets_its_answer_later(page):
    order = {"kind": "tracks", "width": 25, "height": 25, "tier": "hard", "seed": 1}
    script = """async ([order, board]) => {
        const {ask} = await import("./app/server.js");
        const finished = [];
        const slow = ask("new", order).finally(() => finished.push("new"));
        await ask("check", {board}).finally(() => finished.push("check"));
        return [await slow, finished];
    }"""
    ask(page, "check", board=BOARD)
    assert page.evaluate(script, [order, BOARD]) == [answer({"ask": "new", **order}), ["check", "new"]]


def test_the_verdict_comes_alone_and_a_time_limit_gives_what_is_proved(page):
    rows = ["_" * 60] * 60
    [puzzle] = pytracks.generate("lightup", 60, 60, seed=1)
    walls = [row.translate(str.maketrans("01234", "XXXXX")) for row in puzzle.givens]
    board = pytracks.to_json(puzzle) | {"givens": walls, "marks": rows}
    verdict = ask(page, "verdict", board=board)
    assert (verdict["verdict"], verdict["final"], verdict["repairs"]) == ("many", False, [])
    assert ask(page, "analyze", board=board, patient=False)["final"] is False


@pytest.mark.parametrize(("kind", "tier"), list(product(("tracks", "lightup"), ("easy", "tricky", "hard", "expert"))))
def test_a_seed_gives_the_same_puzzle_with_the_same_hints_and_grade(page, kind, tier):
    assert_same(page, "new", kind=kind, width=10, height=9, tier=tier, seed=7)
    assert_same_help(page, next(pytracks.generate(kind, 10, 9, difficulty=tier, seed=7)))


@pytest.mark.parametrize(
    "name", ["tracks/graded.txt", "tracks/any-side.txt", "tracks/expert.txt", "lightup/graded.txt", "lightup/janko.txt"]
)
def test_published_puzzles_get_the_same_hints_and_grades(page, corpus, name):
    puzzles = [puzzle.fresh() for puzzle in pytracks.read(corpus / name) if puzzle.width * puzzle.height <= 400]
    for puzzle in puzzles[:: len(puzzles) // 4]:
        assert_same_help(page, puzzle)
