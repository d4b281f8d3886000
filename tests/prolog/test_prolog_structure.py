"""How the Prolog source hangs together."""

import os
import re
import shutil
from graphlib import TopologicalSorter

import pytest
from swi import ROOT, swipl

PROLOG = ROOT / "prolog"
SOURCES = {path: re.sub(r"%.*|/\*[\s\S]*?\*/", "", path.read_text()) for path in sorted(PROLOG.rglob("*.pl"))}


def imports(path):
    names = re.findall(r"^:- (?:use_module|autoload|reexport)\('?(?!library\()([\w./]+)", SOURCES[path], re.MULTILINE)
    return {type(path)(os.path.normpath(path.parent / name)).with_suffix(".pl") for name in names}


def test_there_is_no_import_cycle_even_through_an_autoload():
    graph = {path: imports(path) for path in SOURCES}
    assert set().union(*graph.values()) <= set(SOURCES)
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


def test_the_core_knows_no_puzzle():
    core = [path for path in SOURCES if PROLOG / "core" in path.parents]
    assert [other for path in core for other in imports(path) if other not in core] == []
    assert [path.name for path in core if re.search(r"\b(tracks|lightup)\b", SOURCES[path])] == []


@pytest.mark.parametrize("kind", ["tracks", "lightup"])
def test_the_checker_and_the_spec_share_no_code_with_the_solver(kind):
    assert imports(PROLOG / kind / "check.pl") == imports(PROLOG / kind / "spec.pl") == set()


def test_every_hook_is_declared_in_one_file():
    hooks = PROLOG / "core" / "hooks.pl"
    used = {name for source in SOURCES.values() for name in re.findall(r"\bhooks:(\w+)", source)}
    assert used <= set(re.findall(r"(\w+)//?\d", SOURCES[hooks]))
    assert [path.name for path, source in SOURCES.items() if re.search(r"multifile[^.]*hooks:", source)] == []


def test_no_rule_changes_a_term_in_place():
    """Only a kind's board.pl and layout.pl, which say how a board is held, may do so."""
    folders = ("tracks", "lightup", "vocabulary", "techniques")
    rules = [path for path in SOURCES if path.parent.name in folders and path.name not in ("board.pl", "layout.pl")]
    in_place = r"\b(?:set_field|link_field|(?:nb_)?setarg|nb_linkarg)\("
    assert re.search(in_place, SOURCES[PROLOG / "lightup" / "board.pl"])
    assert [path.name for path in rules if re.search(in_place, SOURCES[path])] == []


def test_no_predicate_has_ten_arguments():
    goal = (
        "current_prolog_flag(argv, Files), forall(member(F, Files), load_files(F, [if(not_loaded), imports([])])),"
        "forall((member(F, Files), source_file(_:Head, F), functor(Head, Name, N), N >= 10), writeln(Name/N))"
    )
    modules = [path for path in SOURCES if path.parent.name != "techniques"]
    result = swipl("-g", goal, "-t", "halt", "--", *modules)
    assert (result.stdout, result.stderr) == ("", "")


def altered(folder, file, old, new):
    shutil.copytree(PROLOG, folder / "prolog")
    source, count = re.subn(old, new, (folder / "prolog" / file).read_text(), flags=re.MULTILINE)
    assert count
    (folder / "prolog" / file).write_text(source)
    return folder / "prolog"


@pytest.mark.parametrize("command", ["explain", "grade"])
def test_a_rule_with_no_row_is_an_error_that_names_it(command, tmp_path):
    prolog = altered(tmp_path, "tracks/rules.pl", r"^hooks:rule\(tracks, two_ways,.*\n", "")
    result = swipl(prolog / "tracks.pl", ROOT / "puzzles/tracks/facts/first.pl", typed=f"{command}.\n")
    assert "The rule two_ways has no row" in result.stderr


def test_a_rule_with_no_sentence_is_an_error_that_names_it(tmp_path):
    prolog = altered(tmp_path, "lightup/wording.pl", r"^sentence\(number_needs_all,", "sentence(misspelt,")
    result = swipl(prolog / "solver.pl", ROOT / "puzzles/lightup/facts/first.pl", typed="explain.\n")
    assert "The rule number_needs_all of lightup has no sentence" in result.stderr


def test_a_wrong_answer_is_stopped_by_the_checker(tmp_path):
    prolog = altered(tmp_path, "lightup/layout.pl", r"tally\(Clue, Number,", "tally(Clue, 0,")
    (tmp_path / "board.pl").write_text("size(3, 3). wall_num(2, 2, 4).\n")
    result = swipl(prolog / "solver.pl", tmp_path / "board.pl", typed="solve.\nlight(_, _).\n")
    assert "wrong_answer" in result.stderr and "number_short" in result.stderr
    assert result.stdout.split() == ["false."]
