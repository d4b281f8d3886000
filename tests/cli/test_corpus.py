"""The commands on published puzzles and on files as people saved them."""

import pytest
from commands import run, text_of

import pytracks

# For each sample: the status of `check`, the status of `solve`, and a rule that `check` finds unmet.
SAMPLES = {
    "facts-light-outside-board.pl": (1, 0, "dark"),
    "facts-many-per-line.pl": (0, 0, None),
    "facts-module-header.pl": (1, 0, "dark"),
    "facts-point-terms.txt": (1, 0, "dark"),
    "facts-variables-and-typo.pl": (1, 1, "lights_see_each_other"),
    "janko.txt": (1, 0, "dark"),
    "pzprv3-dark-cell.txt": (1, 0, "dark"),
    "pzprv3-lights-see-each-other.txt": (1, 1, "lights_see_each_other"),
    "pzprv3-solved.txt": (0, 0, None),
    "tatham-lightup-ids.txt": (1, 0, "dark"),
    "tatham-lightup.sav": (1, 0, "dark"),
    "tatham-tracks-ids.txt": (1, 0, "line_short"),
    "tatham-tracks-loose-ends.sav": (1, 1, "loose_end"),
    "tatham-tracks.sav": (1, 0, "no_piece"),
    "text-lightup-packed.txt": (1, 0, "dark"),
    "text-lightup-spaced.txt": (1, 0, "dark"),
    "text-tracks-trailing-spaces.txt": (1, 0, "line_short"),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_course_answers_match_byte_for_byte(corpus, tmp_path):
    assert run("solve", corpus / "tracks/course/puzzles", "-o", tmp_path) == (0, "", "95 puzzles: 95 solved\n")
    assert contents(tmp_path) == contents(corpus / "tracks/course/solutions")


def test_the_janko_answers_equal_the_published_ones(corpus):
    status, out, _ = run("solve", corpus / "lightup/janko.txt")
    assert (status, out.splitlines()) == (0, text_of(corpus / "lightup/janko.solved.txt").splitlines())


@pytest.mark.parametrize(("name", "count"), [("tracks/any-side.txt", 20), ("formats/puzzlink-links-utf16.txt", 2332)])
def test_whole_files_are_solved_as_they_stand(corpus, name, count):
    status, answers, _ = run("solve", corpus / name)
    checked = run("check", "-", "--puzzle", corpus / name, stdin=answers)
    *warnings, summary = checked.err.splitlines()
    assert (status, checked.status, summary) == (0, 0, f"{count} puzzles: {count} solved")
    assert ["cut short" in warning for warning in warnings] == [True] * (10 if "links" in name else 0)


def test_the_odd_examples_are_solved_and_the_even_are_not(corpus):
    ran = run("check", corpus / "lightup/examples", "--json")
    assert (ran.status, [line["solved"] for line in ran.objects]) == (1, [True, False] * 6)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_gives_its_result(corpus, name):
    check_status, solve_status, rule = SAMPLES[name]
    path = corpus / "formats" / name
    checked, fresh = run("check", path, "--json"), run("solve", path, "--fresh")
    assert (checked.status, run("solve", path).status, fresh.status) == (check_status, solve_status, 0)
    assert rule in ([violation["rule"] for violation in checked.objects[0]["violations"]] or [None])
    assert all(map(pytracks.check, pytracks.parse(fresh.out)))


def test_loose_ends_are_placed(corpus):
    status, out, _ = run("check", corpus / "formats/tatham-tracks-loose-ends.sav")
    assert (status, out.startswith("Not solved.")) == (1, True)
    assert "loose end at row 4, column 4" in out
    assert "loose end at row 4, column 5" in out
