"""A player with a planted weakness is told of it, and one with none is seldom told anything."""

from collections import Counter
from random import Random

import pytest

from server.games.acuity.coaching import chance
from server.games.acuity.coaching.coach import advise
from server.games.acuity.coaching.looks import KINDS
from server.games.acuity.coaching.weakness import FEWEST_TILES, MOST_TILES, profile_of
from server.games.acuity.game import ACUITY
from tests.support.coaching import lingering, pages_for, scanning, simulated_looks


def told(eye, tiles, players):
    """How many of these players are told of each kind."""
    looks = (simulated_looks(eye, tiles, Random(seed)) for seed in range(players))
    return Counter(one.weakness.kind for one in map(profile_of, looks) if one.weakness)


@pytest.mark.parametrize("kind", KINDS)
def test_a_player_who_is_slow_on_one_kind_is_told_so(kind):
    kinds = told(lingering(kind, by=3), MOST_TILES, players=10)
    assert kinds.keys() == {kind}
    assert kinds[kind] >= 8


@pytest.mark.parametrize("kind", KINDS)
def test_a_player_who_hardly_ever_sees_one_kind_is_most_often_told_so(kind):
    assert told(scanning(**{"turn": 3, kind: 30}), MOST_TILES, players=20)[kind] > 10


@pytest.mark.parametrize("eye", [lingering(), scanning()], ids=["lingering", "scanning"])
def test_a_player_with_an_even_eye_is_seldom_told_anything(eye):
    assert told(eye, 40, players=60).total() <= 3


def test_it_is_too_early_to_tell_from_a_few_tiles_however_plain_they_seem():
    assert not told(lingering("turn", by=4), FEWEST_TILES - 1, players=10)
    assert told(lingering("turn", by=4), FEWEST_TILES, players=10)


def test_a_weakness_that_has_been_mended_is_forgotten():
    rng = Random(1)
    lately, before = (simulated_looks(lingering("turn", by), MOST_TILES, rng) for by in (1, 3))
    assert profile_of([*lately, *before]) == profile_of(lately) != profile_of(before)


@pytest.mark.parametrize(
    ("eye", "sentence"),
    [
        (lingering("edge", by=3), "You are slower on edges"),
        (scanning(turn=30), "Turns get away from you"),
        (scanning(turn=3, corner=1000), "You seem to overlook corners"),
    ],
)
def test_a_weakness_is_told_with_its_figures_and_its_drill(eye, sentence):
    advice = advise([], [simulated_looks(eye, MOST_TILES, Random(2))], 0)
    english, _ = pages_for(ACUITY, {"variation": "sprint"}, advice, ())
    assert sentence in english
    assert f"Drill: {advice.profile.weakness.kind.title()}" in english


def test_the_chances_are_those_in_the_textbooks():
    assert chance.of_so_many(4, 4, total=4, among_all=8) == pytest.approx(1 / 70)
    assert chance.of_so_few(1, 4, 0.5) == pytest.approx(5 / 16)
    assert chance.of_being_slower(range(5, 10), range(5)) == pytest.approx(0.0045, abs=1e-4)
