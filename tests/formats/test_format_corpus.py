"""The readers and writers on published files."""

import warnings

import pytest
from format_samples import results

from pytracks.formats import FORMATS, write
from pytracks.formats.sources import read_entries
from pytracks.puzzles import Puzzle

COUNTS = {"puzzlink-links-utf16.txt": 2332, "tatham-lightup-ids.txt": 70, "tatham-tracks-ids.txt": 5}
COUNTS |= {"text-lightup-packed.txt": 4, "text-lightup-spaced.txt": 2, "text-tracks-trailing-spaces.txt": 2}
WARNED_LINES = {"facts-light-outside-board.pl": ["31"], "facts-variables-and-typo.pl": ["1", "3", "26"]}


def test_every_sample_is_read_in_the_format_that_it_is_named_for(corpus):
    for path in (corpus / "formats").iterdir():
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            entries = read_entries(path)
        assert len(entries) == COUNTS.get(path.name, 1), path
        assert all(isinstance(entry.result, Puzzle) and path.name.startswith(entry.format) for entry in entries), path
        short_links = [warning for warning in caught if "cut short" in str(warning.message)]
        assert len(short_links) == (10 if path.name.startswith("puzzlink") else 0)
        lines = [str(warning.message.line) for warning in caught if warning not in short_links]
        assert lines == WARNED_LINES.get(path.name, [])


def test_course_files_are_rewritten_byte_for_byte(corpus):
    answers = list((corpus / "tracks/course/solutions").iterdir())
    assert len(answers) == 95
    for path in [*answers, *corpus.glob("tracks/*.txt"), *corpus.glob("lightup/*.txt")]:
        assert write([entry.result for entry in read_entries(path)]).encode() == path.read_bytes(), path


def test_game_ids_are_rewritten_byte_for_byte(corpus):
    for path in corpus.glob("formats/tatham-*-ids.txt"):
        assert write([entry.result for entry in read_entries(path)], "tatham") == path.read_text()


@pytest.mark.parametrize("format", FORMATS)
def test_published_boards_pass_through_every_format(corpus, format):
    boards = [entry.result for entry in read_entries(corpus / "lightup/janko.txt")][::5]
    assert results(write(boards, format)) == boards


def test_each_example_answer_belongs_to_the_next_file(corpus):
    boards = [entry.result for entry in read_entries(corpus / "lightup/examples")]
    assert [answer.givens for answer in boards[::2]] == [puzzle.givens for puzzle in boards[1::2]]
