"""A user's own techniques, and leaving ours out."""

import multiprocessing
import warnings
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from oracle import oracle_for

import pytracks
from pytracks import LightUp, LimitReached, PuzzleWarning, RuleError

ROOT = Path(__file__).parent.parent.parent
REWRITTEN = {"lightup": ["starves_number", "darkens_cell"], "tracks": ["shared_fate"]}
STARVED = LightUp(["____", "_3__", "____", "__1_"])
HEAD = 'technique(lightup, mine, tricky, "No light goes at {Cell}.").\n'
WRONG = HEAD + "mine(no_light(Cell)) :- number(Wall, 2), diagonal(Wall, Cell), white(Cell).\n"
NEVER = HEAD + "mine(no_light(Cell)) :- number(Cell, 7), "  # What follows is not reached on any board.


@pytest.fixture
def written(tmp_path):
    def write(text, name="my rules.pl"):
        (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return tmp_path / name

    return write


def collection(kind, tier, count=10):
    return pytracks.read(min(ROOT.glob(f"puzzles/{kind}/graded/{tier}-?x?.txt")))[:count]


def rewritten(kind):
    return {
        "rules": ROOT / "tests" / "release" / "written" / "0.2.0" / "rules" / f"{kind}.pl",
        "without": REWRITTEN[kind],
    }


def tiers(puzzles, **options):
    return [grade.tier for grade in pytracks.batch(pytracks.grade, puzzles, **options)]


@pytest.mark.parametrize("kind", REWRITTEN)
def test_techniques_written_in_the_vocabulary_give_the_same_grades(kind):
    puzzles = [puzzle for tier in ("easy", "tricky", "hard") for puzzle in collection(kind, tier)]
    puzzles += [*pytracks.read(ROOT / "puzzles" / "benchmarks" / kind / "graded.txt")[:40]]
    original = tiers(puzzles)
    assert tiers(puzzles, **rewritten(kind)) == original
    assert tiers(puzzles, without=REWRITTEN[kind]) != original


@pytest.mark.parametrize("kind", REWRITTEN)
def test_the_premises_that_are_gathered_imply_the_conclusion(kind):
    checked = 0
    for puzzle in collection(kind, "tricky") + collection(kind, "hard", 4):
        oracle = oracle_for(puzzle)
        for step in pytracks.explain(puzzle, **rewritten(kind)).steps:
            if step.rule in REWRITTEN[kind]:
                assert all(oracle.implies(step.premises, fact) for fact in step.conclusions), (puzzle, step)
                checked += 1
    assert checked >= 10


@pytest.mark.parametrize(
    "test",
    [
        "findall(S, (neighbour(Wall, S), undecided(S)), [_, _, _])",
        "\\+ undecided(1-2)",
        "( undecided(1-2) -> fail ; true )",
        "is_decided(1-2)",
    ],
)
def test_what_a_failed_goal_saw_is_a_premise_but_what_was_tried_in_vain_is_not(written, test):
    rules = written(
        'technique(lightup, mine, easy, "{Wall} rules out {Cell}.").\n'
        f"mine(no_light(Cell)) :- number(Wall, N), N == 2, {test}, Cell = 3-1.\n"
        "is_decided(Cell) :- undecided(Cell), !, fail.\nis_decided(_).\n"
    )
    played = LightUp(["___X0", "_2_XX", "___XX"], ["_+___", "_____", "_____"])
    step = next(step for step in pytracks.why(played, 3, 1, rules=rules).steps if step.rule == "mine")
    assert set(step.premises) == {("number", 2, 2, 2), ("light", 1, 2, False)}
    assert step.text == "Row 2, column 2 rules out row 3, column 1."


def test_rules_reach_the_workers_and_do_not_outlast_the_question():
    puzzles = collection("lightup", "tricky", 4)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert "tricky" not in tiers(puzzles, without=REWRITTEN["lightup"], executor=pool)
        assert tiers(puzzles, executor=pool, **rewritten("lightup")) == ["tricky"] * 4
    assert tiers(puzzles) == ["tricky"] * 4


@pytest.mark.parametrize("ask", [pytracks.explain, pytracks.grade])
def test_a_rule_that_contradicts_the_solution_is_named_with_the_cell(written, ask):
    [puzzle] = collection("lightup", "tricky", 1)
    rules = written('technique(lightup, mine, easy, "Why not {Cell}?").\nmine(light(Cell)) :- undecided(Cell).\n')
    with pytest.raises(RuleError, match=r"my rules.pl:2: the rule mine is wrong.* row \d, column \d holds a light"):
        ask(puzzle, rules=rules)


def test_a_rule_that_only_guesses_well_cannot_give_a_loose_board_a_grade(written):
    rules = written('technique(lightup, mine, easy, "Try {Cell}.").\nmine(light(Cell)) :- undecided(Cell).\n')
    with pytest.raises(RuleError, match="mine is wrong"):
        pytracks.grade(LightUp(["__", "__"]), rules=rules)


def test_a_trial_draws_a_small_board_on_which_the_rule_is_wrong(written):
    [trial] = pytracks.try_rules(written(WRONG))
    assert not trial.sound and trial.position.width * trial.position.height <= 9
    [conclusion] = trial.step.conclusions
    assert pytracks.check(trial.solution).solved and trial.solution.givens == trial.position.givens
    assert trial.solution.rows[conclusion.row - 1][conclusion.column - 1] == "*"
    assert pytracks.check(trial.position.marked([conclusion._replace(value=True)])).right_so_far


def test_a_trial_finds_a_wrong_tracks_rule(written):
    rules = written(
        'technique(tracks, mine, tricky, "{Cell} is empty.").\n'
        "mine(empty(Cell)) :- needs(Line, 1), places(Line, [Cell, _, _|_]).\n"
    )
    [trial] = pytracks.try_rules(rules)
    [conclusion] = trial.step.conclusions
    assert not trial.sound and trial.solution.rows[conclusion.row - 1][conclusion.column - 1] != "x"
    assert pytracks.check(trial.solution).solved


@pytest.mark.parametrize("kind", REWRITTEN)
def test_a_trial_counts_how_often_a_right_rule_fires(kind):
    trials = pytracks.try_rules(rewritten(kind)["rules"], timeout=None)
    assert [trial.rule for trial in trials] == REWRITTEN[kind]
    assert all(trial.sound and 20 < trial.fired < trial.positions for trial in trials)


def test_a_rule_changes_no_score_of_a_puzzle_where_it_never_fires(written):
    puzzles = collection("lightup", "hard", 4)
    idle = written(NEVER + "true.\n")
    assert list(pytracks.batch(pytracks.grade, puzzles, rules=idle)) == list(pytracks.batch(pytracks.grade, puzzles))


def test_a_weight_sets_a_rules_turn_and_what_it_adds_to_the_score(written):
    source = (ROOT / "prolog" / "lightup" / "techniques" / "darkens_cell.pl").read_text()
    [puzzle] = pytracks.read(ROOT / "puzzles" / "lightup" / "techniques" / "darkens_cell.txt")
    scores = []
    for weight, first in [(2, "darkens_cell"), (20, "starves_number")]:
        options = {"without": "darkens_cell", "rules": written(source.replace("11.2", str(weight)))}
        assert next(rule.name for rule in pytracks.rules("lightup", **options).rules if rule.tier == "tricky") == first
        scores.append(pytracks.grade(puzzle, **options).score)
    assert scores[0] < scores[1]


@pytest.mark.parametrize(
    ("goal", "premises"),
    [
        ("findall(S, (neighbour(Wall, S), undecided(S)), _)", {("light", 1, 2, False)}),
        ("gather(S, (neighbour(Wall, S), undecided(S)), _)", set()),
        ("gather(S, (neighbour(Wall, S), \\+ undecided(S), white(S)), _)", {("light", 1, 2, False)}),
        ("aside(places(Wall, _))", set()),
    ],
)
def test_gather_and_aside_leave_out_the_premises_that_the_argument_does_not_need(written, goal, premises):
    rules = written(f'technique(lightup, mine, easy, "So.").\nmine(no_light(3-1)) :- number(Wall, 2), {goal}.\n')
    played = LightUp(["___X0", "_2_XX", "___XX"], ["_+___", "_____", "_____"])
    step = next(step for step in pytracks.why(played, 3, 1, rules=rules).steps if step.rule == "mine")
    assert set(step.premises) == {("number", 2, 2, 2)} | premises


def test_a_sentence_tells_lists_choices_and_what_is_marked(written):
    rules = written(
        'technique(lightup, mine, easy, "{the Wall} {Corners|rules|rule} out {or Corners}{Why}, so {so}.").\n'
        'mine(no_light(Corners)) :- number(Wall, 3), findall(C, diagonal(Wall, C), Corners), Why = [" by ", Wall].\n'
    )
    played = LightUp(STARVED.givens, ["+___", "____", "__+_", "____"])
    step = next(step for step in pytracks.why(played, 1, 3, rules=rules).steps if step.rule == "mine")
    assert step.text == "The 3 at r2c2 rule out r1c1, r1c3, r3c1 or r3c3 by r2c2, so no light goes in r1c3 and r3c1."


def test_a_cell_far_off_the_board_is_no_cell(written):
    rules = written(
        'technique(lightup, mine, easy, "So.").\n'
        "mine(no_light(C)) :- number(R-K, 3), Up is R - 5, \\+ white(Up-K), diagonal(R-K, C), undecided(C).\n"
    )
    assert "mine" in [step.rule for step in pytracks.explain(STARVED, rules=rules).steps]


def test_a_helper_may_have_the_name_of_a_word(written):
    rules = written(
        'technique(lightup, mine, easy, "So.").\nmine(no_light(C)) :- number(W, 3), beside(W, C), undecided(C).\n'
        "beside(W, C) :- diagonal(W, C).\nbeside(none, _).\n"
    )
    assert "mine" in [step.rule for step in pytracks.explain(STARVED, rules=rules).steps]


@pytest.mark.parametrize(
    "body",
    [
        "once(end(End)), flood(End, Area), undecided(Cell), \\+ memberchk(Cell, Area)",
        "undecided(Cell), flood(Cell, Area), \\+ (end(End), memberchk(End, Area))",
    ],
)
def test_the_premises_of_a_flood_imply_its_conclusion(written, body):
    rules = written(f'technique(tracks, mine, easy, "So.").\nmine(empty(Cell)) :- {body}.\n')
    puzzle = pytracks.Tracks([None] * 6, [None] * 3, ["═__x__", "___x__", "═__x__"])
    step = next(step for step in pytracks.why(puzzle, 1, 5, rules=rules).steps if step.rule == "mine")
    assert oracle_for(puzzle).implies(step.premises, step.conclusions[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "\nmine(no_light(Cell)) :-\n  number(W, 2)\n  diagonal(W, Cell).\n", "rules.pl:4: .* comma missing"),
        (HEAD + "mine(no_light(Cell)) :-\n  number(W, 2).\n  diagonal(W, Cell).\n", "rules.pl:4: .* be a comma"),
        (HEAD + "mine(no_light(Cell)) :-\n  wall(W).\n  sees(W, Cell),\n  dark(Cell).\n", "rules.pl:4: .* be a comma"),
        (HEAD + "mine(no_light(Cell)) :-\n  dark(Cell)\n", "rules.pl:3: .* full stop missing"),
        (HEAD + "mine(no_light(Cell)) :-\n  dark(Cell)\n\nlimit(3).\n", "rules.pl:3: .* full stop missing"),
        (WRONG.replace(").\n", ")\n", 1), "rules.pl:1: .* full stop missing"),
        (HEAD + "mine(no_light(Cell)) :-\n  dark(Cell),\n\nfar(C) :- dark(C).\n", "rules.pl:3: .* end with a full"),
        ("technique(lightup, mine, easy, \u201cSo. Yes.\u201d).\n", "rules.pl:1: .* straight quotes"),
        ("technique(lightup, mine, tricky).\n", r"rules.pl:1: expected technique.* with its sentence"),
        ('technique(lightup, mine, simple, "So.").\n', "must be easy, tricky or hard"),
        ('technique(akari, mine, easy, "So.").\n', "must be lightup or tracks"),
        ('technique(lightup, mine, easy, "").\n', "needs a sentence"),
        ("", "found no technique"),
        (HEAD, r"rules.pl:1: found no clause mine\(Conclusion\)"),
        (HEAD + HEAD + "mine(Cell) :- white(Cell).\n", "rules.pl:2: mine is declared twice"),
        (HEAD + "mine(no_light(C)) :- white(C).\n", r"rules.pl:2: the sentence has \{Cell\}"),
        (NEVER + "whit(Cell).\n", r"rules.pl:2: whit/1 is not defined. Did you mean white/1\?"),
        (NEVER + "forall(wall(W), sees(W)).\n", r"rules.pl:2: sees/1 is not defined. Did you mean sees/2\?"),
        (NEVER + "maplist([C]>>helper(C), [Cell]).\n", "rules.pl:2: helper/1 is not defined, and is not a word"),
        (NEVER + "track(Cell).\n", "rules.pl:2: track/1 is a word of Tracks, not of Light Up"),
        (NEVER + "sees(Cell, (3, 4)).\n", r"rules.pl:2: \(3,4\) is not a cell"),
        (HEAD + "mine(Cell, light) :- dark(Cell).\n", "rules.pl:2: mine has 2 arguments here"),
        (HEAD + "mien(light(Cell)) :- dark(Cell).\n", "rules.pl:2: .* for mien, but the technique is called mine"),
        (HEAD + "mine(lamp(Cell)) :- number(Cell, 7).\n", r"rules.pl:2: lamp\(_\) is not a conclusion. .* no_light"),
        (HEAD + "mine(What) :- dark(Cell), What = lamp(Cell).\n", r"rules.pl:2: .* lamp\(1-1\) is not a conclusion"),
        (HEAD + "mine(light(_)) :- dark(Cell).\n", "rules.pl:2: .* a variable still unbound"),
        (NEVER + "true.\nmine(light(Cell)) :- dark(Cell), _ > 1.\n", "rules.pl:3: in the rule mine, a variable is"),
        (HEAD + "mine(light(Cell)) :- far(Cell).\nfar(C) :- dark(C), C > a.\n", "rules.pl:3: in the rule mine, Arith"),
        (HEAD + "mine(no_light(Cell)) :- wall(Cell).\n", r"concludes no_light\(\d-\d\), which cannot be marked"),
        (HEAD + "mine(no_light(Cell)) :- white(Cell), _ is Cell + a.\n", "in the rule mine, Arithmetic"),
        (HEAD + "mine(Cell) :- white(Cell), halt.\n", "halt is of no use"),
        (WRONG + "weight(mine, heavy).\n", "rules.pl:3: a weight is a number"),
        (WRONG.replace("{Cell}", "{near Cell}"), r"rules.pl:1: the sentence has \{near"),
        (":- fail.\n" + WRONG, "rules.pl:1: this directive fails"),
        ("atom_length(a, 1).\n" + WRONG, "rules.pl:1: No permission"),
        (WRONG.replace("mine", "starves_number"), "built in; .* --without starves_number"),
        (WRONG.replace("mine", "only_place"), "name of a rule of the game"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(written, text, message):
    with pytest.raises(RuleError, match=message):
        pytracks.grade(STARVED, rules=written(text.replace("tricky,", "easy,")))


def test_a_variable_that_appears_once_gets_a_warning_unless_the_sentence_names_it(written):
    rules = written(
        'technique(lightup, mine, easy, "{Wall} says so.").\n'
        "mine(no_light(Cell)) :- number(Wall, 7), sees(Cell, Ohter), wall(_Any).\n"
    )
    with pytest.warns(PuzzleWarning) as caught:
        pytracks.rules("lightup", rules=rules)
    [warning] = caught
    assert "rules.pl:2: the variable Ohter appears only once" in str(warning.message)


def test_a_file_for_the_other_kind_gets_a_warning_even_from_a_worker():
    puzzles, ours, theirs = collection("tracks", "easy", 1), rewritten("tracks"), rewritten("lightup")
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    with pool, pytest.warns(PuzzleWarning, match="lightup.pl: its techniques are for Light Up, so they do nothing"):
        assert tiers(puzzles, executor=pool, **theirs) == ["easy"]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        both = {"rules": [ours["rules"], theirs["rules"]], "without": ours["without"] + theirs["without"]}
        assert tiers(puzzles, **both) == ["easy"]


def test_a_file_as_windows_saves_it_works_and_is_read_again_when_it_changes(written):
    text = "\ufeff% Ren\u00e9e's rules\r\n" + WRONG.replace("\n", "\r\n").replace("tricky", "hard")
    assert ("mine", "hard") in [(rule.name, rule.tier) for rule in pytracks.rules("lightup", rules=written(text)).rules]
    rules = written(text.replace("hard", "tricky"))
    listed = [rule.name for rule in pytracks.rules("lightup", rules=rules).rules if rule.tier == "tricky"]
    assert listed[-1] == "mine"


def test_a_rule_that_loops_meets_the_time_limit(written):
    pytracks.try_rules(written(WRONG))  # Loading the Prolog source is not to use up the time.
    rules = written(HEAD.replace("tricky", "easy") + "mine(no_light(Cell)) :- repeat, white(Cell), fail.\n")
    with pytest.raises(LimitReached, match="time limit"):
        pytracks.grade(STARVED, rules=rules, timeout=1)
    with pytest.raises(LimitReached, match="time limit.*mine"):
        pytracks.try_rules(rules, timeout=3)


@pytest.mark.parametrize(
    ("name", "message"),
    [("only_place", "part of the game"), ("what_if", "cannot be removed"), ("x'), halt, ('", "no technique called")],
)
def test_a_rule_that_cannot_be_removed_says_so(name, message):
    with pytest.raises(RuleError, match=message):
        pytracks.hint(STARVED, without=name)


@pytest.mark.parametrize("kind", REWRITTEN)
def test_every_rule_is_listed_with_a_line_on_it(kind):
    book = pytracks.rules(kind)
    assert book.game and all(rule.text for rule in book.rules)
    assert {rule.role for rule in book.rules} == {"game", "technique"}
