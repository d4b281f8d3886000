"""Files, folders, standard input, game IDs and links as sources."""

import os
import subprocess
import sys

import pytest
from format_samples import LIGHT_UP, LIGHT_UP_ID, LINK, TRACKS, TRACKS_ID, TRACKS_TEXT, save

from pytracks.formats import MAX_SOURCE_BYTES, write
from pytracks.formats.sources import read_entries
from pytracks.puzzles import LightUp


def test_a_folder_is_read_in_natural_order_without_its_clutter(tmp_path):
    wanted = ["more/1.txt", "puzzle_2.csv", "Puzzle_3", "puzzle_10.txt"]
    for name in [*wanted, ".hidden", ".git/config", "README", "notes.md", "board.PNG", "puzzle_2.txt.bak", "old~"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(LINK)
    (tmp_path / "cycle").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    notes = []
    assert [entry.source for entry in read_entries(tmp_path, notes=notes)] == [str(tmp_path / name) for name in wanted]
    assert notes == [f"{tmp_path}: skipped 2 files of other sorts, such as 'board.PNG'"]


def test_an_unreadable_file_costs_only_itself(tmp_path):
    (tmp_path / "1").write_bytes(b"\x89\0\1")
    (tmp_path / "2").symlink_to("gone")
    (tmp_path / "3").write_text(LINK)
    binary, broken, good = read_entries(tmp_path)
    assert str(binary.result).startswith(f"{tmp_path / '1'}: found binary data")
    assert "no such file" in broken.result.problem
    assert (binary.format, good.result) == ("", LIGHT_UP)


@pytest.mark.parametrize(
    ("name", "problem"),
    [("", "no puzzle files"), ("8x8.txt", "no such file"), ("a\0", "null"), ("a" * 300, "too long")],
)
def test_failures_are_entries(tmp_path, name, problem):
    [entry] = read_entries(tmp_path / name)
    assert problem in entry.result.problem


def test_quotes_and_backslashes_in_paths(tmp_path):
    path = tmp_path / "it's \"a\\b'), halt.txt"
    path.write_text(TRACKS_TEXT, encoding="utf-8")
    assert [(entry.source, entry.result) for entry in read_entries(str(path))] == [(str(path), TRACKS)]


def test_ids_and_links():
    large = LightUp(("1_X" * 30,) * 30)
    for source, puzzle in [(TRACKS_ID, TRACKS), (LINK, LIGHT_UP), (write([large], "puzzlink").strip(), large)]:
        assert [entry.result for entry in read_entries(source)] == [puzzle]


def test_a_file_named_like_an_id_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / TRACKS_ID).write_text(LINK)
    assert read_entries(TRACKS_ID)[0].result == LIGHT_UP


def test_a_named_format_overrides_recognition(tmp_path):
    (tmp_path / "walls").write_text("00\n00\n")
    assert "only numbers" in read_entries(tmp_path)[0].result.problem
    assert read_entries(tmp_path, "grid")[0].result == LightUp(("00", "00"))


def test_standard_input():
    script = (
        "from pytracks.formats.sources import read_entries; [e] = read_entries('-'); print(e.source, e.result.kind)"
    )
    run = subprocess.run([sys.executable, "-c", script], input=TRACKS_TEXT.encode("utf-16"), capture_output=True)
    assert run.stdout.split() == [b"<stdin>", b"tracks"]


def test_a_source_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MAX_SOURCE_BYTES + 1)
    assert "limit of 50 MB" in read_entries(tmp_path)[0].result.problem


def test_a_list_may_mix_ids_and_links(tmp_path):
    (tmp_path / "list").write_text(f"To do\n{TRACKS_ID}\n{LINK}\n\n{LINK}\n{save(LIGHT_UP_ID)}{TRACKS_ID}\n")
    found = [(entry.line, entry.result) for entry in read_entries(tmp_path)]
    assert found == [(2, TRACKS), (3, LIGHT_UP), (5, LIGHT_UP), (6, LIGHT_UP), (14, TRACKS)]


def test_a_long_file_of_short_boards_keeps_its_line_numbers(tmp_path):
    (tmp_path / "many").write_text("..#\n...\n.1.\n\n" * 17_000)
    assert [entry.line for entry in read_entries(tmp_path)] == list(range(1, 68_000, 4))
