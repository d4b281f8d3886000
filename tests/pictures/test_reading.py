"""Boards are found and read in pictures of many sorts, and nothing else is taken for one."""

import random
from dataclasses import replace

import numpy as np
import pytest
from benchmarks.pictures import judged
from picture_maker import cell_examples, fonts, number_examples, others, samples, wear
from picture_maker.sheets import Sheet
from picture_samples import LIGHT_UP, TRACKS, drawn, read, side_by_side
from PIL import Image, ImageDraw, ImageOps
from render.render_samples import find_program

import pytracks
from pytracks import Fact, ReadError

GAMES = pytest.mark.parametrize("game", [LIGHT_UP, TRACKS], ids=["lightup", "tracks"])
ONE_FONT = {"fonts-dejavu-core": ["DejaVuSans"]}


@GAMES
def test_a_screenshot_gives_the_clues_and_the_marks(game):
    assert read(drawn(game)) == ([game], [])


@GAMES
@pytest.mark.parametrize("seed", range(3))
def test_a_photo_is_straightened(game, seed):
    boards, _ = read(wear.as_photo(random.Random(seed), drawn(game.fresh(), cell=56)), "JPEG")
    assert boards == [game.fresh()]


@GAMES
@pytest.mark.parametrize("degrees", [30, 90, 180, 255])
def test_a_board_is_turned_upright(game, degrees):
    turned = drawn(game.fresh()).rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    assert read(turned)[0] == [game.fresh()]


@GAMES
def test_a_dark_board_is_read(game):
    assert read(ImageOps.invert(drawn(game.fresh())))[0] == [game.fresh()]


def test_marks_on_sides_and_vague_marks_are_read():
    game = TRACKS.fresh().marked([Fact("east", 5, 7, True), Fact("south", 2, 2, False), Fact("track", 6, 5, True)])
    assert read(drawn(game))[0] == [game]


def test_numbers_of_two_digits_are_read_beyond_the_names_of_the_ends():
    [puzzle] = pytracks.generate("tracks", 16, 14, difficulty="easy", seed=1)
    rows = tuple(row.translate(str.maketrans("╚╝╔╗", "╗╔╝╚"))[::-1] for row in reversed(puzzle.givens))
    turned = pytracks.Tracks(puzzle.column_hints[::-1], puzzle.row_hints[::-1], rows)
    assert max(turned.row_hints) > 9 and {side for _, _, side in turned.ends()} == {"N", "E"}
    assert read(drawn(turned))[0] == [turned]


def test_several_boards_come_in_reading_order():
    games = [TRACKS, LIGHT_UP, LIGHT_UP.fresh(), TRACKS.fresh()]
    assert read(side_by_side(list(map(drawn, games)), across=2))[0] == games


def test_a_wrong_mark_is_read_as_it_stands():
    game = LIGHT_UP.played([Fact("light", 5, 1, True), Fact("light", 5, 3, True)])
    assert read(drawn(game)) == ([game], [])


@pytest.mark.parametrize(("first_row", "fault"), [("__31___", "no solution"), ("__XX___", "more than one solution")])
def test_a_faulty_puzzle_that_is_clearly_drawn_is_not_mended(first_row, fault):
    faulty = replace(LIGHT_UP.fresh(), givens=(first_row, *LIGHT_UP.givens[1:]))
    boards, [warning] = read(drawn(faulty))
    assert boards == [faulty]
    assert f"has {fault} as it was read; check r" in warning


def test_track_in_pencil_is_not_taken_for_a_clue():
    image = drawn(TRACKS.fresh(), cell=48)
    left, top = np.argwhere(np.asarray(image.convert("L"))[image.height // 3] < 100)[0, 0], image.height // 2
    course = [(left + 48 * across, top + 48 * down) for across, down in [(4.5, -1.5), (4.5, 0.5), (7.5, 0.55)]]
    ImageDraw.Draw(image).line(course, (110, 110, 115), 2)
    [board], _ = read(image)
    assert board.fresh() == TRACKS.fresh()


@pytest.mark.parametrize("painter", others.PAINTERS)
@pytest.mark.parametrize("seed", range(2))
def test_another_puzzle_is_refused(painter, seed):
    painter(sheet := Sheet(random.Random(seed), 9, 9, ONE_FONT, 80))
    [error], _ = read(sheet.pen.image.reduce(2))
    assert isinstance(error, ReadError) and "found no Tracks or Light Up board" in str(error)


@pytest.mark.parametrize("size", [(1, 1), (40, 40), (3000, 33), (500, 400)])
@pytest.mark.parametrize("noise", [0, 255])
def test_a_picture_of_nothing_is_refused(size, noise):
    pixels = np.random.default_rng(1).integers(0, noise, (*size, 3), np.uint8, endpoint=True)
    [error], _ = read(Image.fromarray(pixels))
    assert "found no Tracks or Light Up board" in str(error)


@GAMES
def test_a_board_that_is_cut_off_is_not_read_in_silence(game):
    image = drawn(game)
    [result], warnings = read(image.crop((0, 0, image.width, image.height - 100)))
    assert warnings or isinstance(result, ReadError)


def test_tathams_own_windows_are_read():
    find_program("Xvfb"), find_program("/usr/games/sgt-tracks")
    for sample in samples.games(range(4), ["tatham_screen"]):
        if sample.sort == "screenshot":
            assert [board.fresh() for board in read(sample.image)[0]] == [sample.board.fresh()], sample.name


def test_real_pictures_are_read(corpus):
    paths = [path for path in sorted((corpus / "pictures").iterdir()) if path.suffix in (".png", ".jpg", ".gif")]
    outcomes = {path.name: judged(path.read_bytes(), pytracks.read(path.with_suffix(".jsonl"))) for path in paths}
    missed = {name: outcome for name, outcome in outcomes.items() if "Exact" not in outcome}
    assert len(missed) <= 2 and "tracks-05.jpg" not in missed, missed
    assert not any("Wrong in silence" in outcome for outcome in missed.values())


def test_the_examples_for_training_can_still_be_painted(monkeypatch):
    if fonts.missing(fonts.SYMBOLS | fonts.EMOJI):
        pytest.skip("the fonts for training are not installed")
    monkeypatch.setattr(fonts, "FOR_TRAINING", ONE_FONT)
    assert {cell_examples.example(seed, 8)[1].shape for seed in range(20)} == {(5, 8, 8)}
    assert {picture.shape for picture, _ in number_examples.examples(1)} == {(48, 48, 3)}
