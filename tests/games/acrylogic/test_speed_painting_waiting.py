"""Nobody who walks off holds up a round of Speed Painting, or its review."""

import pytest

from server.errors import Refusal
from server.games.acrylogic.games import SPEED_PAINTING
from tests.support.speed_painting import FIRST, SpeedHarness

FOUR = ("ada", "ben", "cy", "di")


def assert_phase_lasts(race, seconds):
    phase = race.phase
    assert race.view()["ends_in_ms"] == seconds * 1000
    race.wait(seconds - 0.001)
    assert race.phase == phase
    race.wait(0.001)
    assert race.phase != phase


@pytest.mark.parametrize("round_limit_s", [600, 0])
def test_a_round_ends_once_its_last_painters_have_all_been_away_for_30_seconds(round_limit_s):
    race = SpeedHarness(FOUR, round_limit_s=round_limit_s)
    race.drop("cy")
    race.wait(20)
    race.drop("di")
    race.wait(5)
    race.finish("ada", "ben")
    assert_phase_lasts(race, 25)
    assert (race.view()["review"]["ending"], race.each("score")) == ("away", [3, 2, 0, 0])


def test_giving_up_ends_the_round_at_once_if_the_others_are_long_gone():
    race = SpeedHarness()
    race.drop("ben")
    race.drop("cy")
    race.wait(100)
    assert race.phase == "painting"
    race.do("ada", "give_up")
    assert (race.phase, race.each("score")) == ("review", [0, 0, 0])


def test_a_round_goes_on_for_someone_who_is_painting_however_long_the_others_are_away():
    race = SpeedHarness(FOUR)
    race.drop("cy")
    race.drop("di")
    race.finish("ada")
    assert_phase_lasts(race, 600)


def test_coming_back_starts_the_30_seconds_afresh():
    race = SpeedHarness()
    race.finish("ada")
    race.do("ben", "give_up")
    race.drop("cy")
    race.wait(29)
    race.connect("cy")
    race.wait(60)
    race.drop("cy")
    assert_phase_lasts(race, 30)


def test_the_rounds_own_limit_is_not_stretched_for_someone_who_is_away():
    race = SpeedHarness()
    race.finish("ada")
    race.wait(590)
    race.drop("ben")
    race.drop("cy")
    assert_phase_lasts(race, 10)
    assert race.view()["review"]["ending"] == "time"


@pytest.mark.parametrize("round_limit_s", [600, 0])
def test_the_closing_clock_starts_when_half_have_announced(round_limit_s):
    race = SpeedHarness((*FOUR, "ed", "flo", "gus"), closing_s=60, round_limit_s=round_limit_s)
    race.finish("ada", "ben", "cy")
    race.wait(100)
    race.finish("di")
    race.wait(20)
    race.finish("ed")
    assert_phase_lasts(race, 40)
    assert (race.view()["review"]["ending"], race.each("score")) == ("time", [6, 5, 4, 3, 2, 0, 0])


def test_exactly_half_is_enough_and_those_who_left_do_not_count():
    race = SpeedHarness((*FOUR, "ed"), closing_s=60)
    race.finish("ada", "ben")
    race.wait(100)
    race.leave("ed")
    assert_phase_lasts(race, 60)
    race.do("ada", "next")
    assert_phase_lasts(race, 600)


@pytest.mark.parametrize("settings", [{}, {"closing_s": 0}, {"closing_s": 900}])
def test_without_a_shorter_closing_clock_the_round_keeps_its_limit(settings):
    race = SpeedHarness(FOUR, **settings)
    race.finish("ada", "ben")
    assert_phase_lasts(race, 600)


def test_a_closing_clock_leaves_the_game_rated_and_cannot_be_negative():
    assert SpeedHarness(closing_s=30).unrated is None
    with pytest.raises(Refusal):
        SPEED_PAINTING.read_settings({"closing_s": -1})


def test_each_review_moves_on_45_seconds_after_the_first_person_is_ready():
    race = SpeedHarness()
    for following in ("painting", "finished"):
        race.finish("ada", "ben")
        race.wait(1000)
        assert (race.phase, race.view()["ends_in_ms"]) == ("review", None)
        race.do("ben", "ready")
        race.wait(10)
        race.do("cy", "ready")
        assert_phase_lasts(race, 35)
        assert race.phase == following


def test_a_bot_that_is_ready_starts_no_clock():
    race = SpeedHarness(bots=["cy"])
    race.finish("ada", "cy")
    race.do("cy", "ready")
    race.wait(1000)
    race.do("ben", "ready")
    assert_phase_lasts(race, 45)


def test_one_active_player_gets_to_the_end_past_an_idle_host_and_an_absent_friend():
    race = SpeedHarness()
    race.drop("cy")
    for _ in race.deal.puzzles:
        race.finish("ben")
        race.wait(600)
        race.do("ben", "ready")
        race.wait(45)
    assert race.ranks == [2, 1, 2]


def test_in_a_review_an_unfinished_player_has_their_own_grid_and_cannot_score_with_it():
    race = SpeedHarness(puzzles=(FIRST,))
    race.fill("cy", errors=1)
    painted = race.view("cy")["squares"]
    race.finish("ada", "ben")
    race.wait(1)
    assert race.view("cy")["squares"] == painted
    assert race.refused("cy", "paint", row=0, column=0, number=3) == "wrong-phase"
    assert race.refused("cy", "announce") == "wrong-phase"
