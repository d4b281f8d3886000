"""Volumes that share no puzzle, bands of scores, and runs that rise. No real score is written here."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

import pytracks
from pytracks import CannotGenerate, LightUp, LimitReached, Tracks, canonical_key
from pytracks.puzzles.symmetry import images

KINDS = ["tracks", "lightup"]


def generated(kind, side, **options):
    return list(pytracks.generate(kind, side, side, **{"seed": 1, **options}))


def scores(puzzles):
    return [grade.score for grade in pytracks.batch(pytracks.grade, puzzles)]


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_is_shared_by_turns_flips_and_marks_and_by_nothing_else(kind):
    puzzles = generated(kind, 4, count=25)
    keys = [{canonical_key(each) for each in (*images(puzzle), pytracks.solve(puzzle))} for puzzle in puzzles]
    assert [len(own) for own in keys] == [1] * 25 and len(set.union(*keys)) == 25


def test_the_key_is_the_same_in_every_version():
    assert canonical_key(LightUp(("_1", "__"))) == "353e1712441a5aaee3843dfb3d5d1c51"
    assert canonical_key(Tracks((1, None), (2, 0), ("══", "__"))) == "afca5fe3f33f3cf074625f0441e18f3f"


@pytest.mark.parametrize("kind", KINDS)
def test_a_second_volume_avoids_the_first_however_it_is_turned(kind):
    first = generated(kind, 4, count=25)
    keys, turned = set(map(canonical_key, first)), [list(images(puzzle))[n % 8] for n, puzzle in enumerate(first)]
    assert keys & set(map(canonical_key, generated(kind, 4, count=25, seed=2)))
    second = generated(kind, 4, count=25, seed=2, exclude=iter(turned))
    assert len(second) == 25 and not keys & set(map(canonical_key, second))


def test_a_long_volume_can_be_excluded_under_its_own_seed():
    both = generated("tracks", 6, count=260)
    assert generated("tracks", 6, count=10, exclude=both[:250]) == both[250:]


def test_a_size_that_is_used_up_is_refused():
    used = []
    with pytest.raises(CannotGenerate):
        used.extend(pytracks.generate("tracks", 2, 2, count=50, seed=1))
    with pytest.raises(CannotGenerate, match="no easy 2x2 tracks puzzle beside those excluded"):
        generated("tracks", 2, exclude=used)


@pytest.mark.parametrize("kind", KINDS)
def test_a_band_holds_every_score_however_the_work_is_shared(kind):
    usual = sorted(scores(generated(kind, 7, difficulty="tricky", count=12)))
    low, high = usual[7], usual[10]
    puzzles = generated(kind, 7, score=(low, high), count=5)
    assert len(puzzles) == 5 and all(low <= score <= high for score in scores(puzzles))
    with ThreadPoolExecutor(2) as executor:
        assert generated(kind, 7, score=(low, high), count=5, executor=executor) == puzzles


def test_the_tiers_of_a_band_share_its_count_and_make_up_for_one_another():
    assert [score // 1000 for score in scores(generated("tracks", 6, score=(1000, 2999), count=5))] == [1, 1, 1, 2, 2]
    assert [score // 1000 for score in scores(generated("tracks", 6, score=(1990, 3001), count=4))] == [2] * 4


def test_a_band_out_of_reach_is_refused_with_the_scores_that_were_reached():
    with pytest.raises(CannotGenerate, match=r"with a score of 1990-1999 .* scored from 1\d+ to 1\d+"):
        generated("tracks", 6, score=(1990, 1999))


def test_the_search_for_a_band_keeps_to_the_time_limit(monkeypatch):
    ticks = iter(range(0, 10**6, 25))
    monkeypatch.setattr("pytracks.engine.orders.monotonic", lambda: next(ticks))
    with pytest.raises(LimitReached, match="within the time limit"):
        generated("tracks", 6, score=(1990, 1999))


@pytest.mark.parametrize("kind", KINDS)
def test_each_week_rises_through_the_difficulties(kind):
    puzzles = generated(kind, 6, difficulty=["hard", "easy", "easy", "tricky"], rise=7, count=3)
    assert len(set(puzzles)) == 21
    for first in (0, 7, 14):
        week = scores(puzzles[first : first + 7])
        assert week == sorted(week) and [score // 1000 for score in week] == [1, 1, 1, 1, 2, 2, 3]


def test_a_rise_is_more_even_than_a_sort():
    def longest_step(**options):
        ordered = scores(generated("tracks", 8, **options))
        return max(later - earlier for earlier, later in pairwise(ordered)) / (ordered[-1] - ordered[0])

    seeds = range(5)
    risen = sum(longest_step(rise=7, seed=seed) for seed in seeds)
    assert risen < 0.8 * sum(longest_step(count=7, sort="score", seed=seed) for seed in seeds)


def test_a_rise_that_lacks_a_difficulty_says_so():
    with pytest.raises(CannotGenerate, match="no hard 2x2"):
        generated("lightup", 2, difficulty=["easy", "hard"], rise=2, density=25, symmetry="none")
