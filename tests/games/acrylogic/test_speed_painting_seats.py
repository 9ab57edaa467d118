"""Arriving late, dropping out and leaving, in Speed Painting."""

import pytest

from tests.support.speed_painting import FIRST, SpeedHarness

FOUR = ("ada", "ben", "cy", "di")


def test_a_late_arrival_only_watches():
    race = SpeedHarness()
    assert race.refused("late", "paint", row=0, column=0, number=1) == "not-seated"
    assert race.view("late") == race.view()


def test_a_disconnected_player_keeps_seat_and_grid():
    race = SpeedHarness()
    race.fill("cy")
    race.drop("cy")
    race.wait(300)
    race.connect("cy")
    race.do("cy", "announce")
    assert race.each("score") == [0, 0, 2]


def test_a_disconnected_player_counts_as_unfinished():
    race = SpeedHarness()
    race.drop("cy")
    race.finish("ada")
    assert (race.phase, race.each("score")) == ("painting", [2, 0, 0])


def test_one_who_leaves_counts_no_more():
    race = SpeedHarness(FOUR)
    race.leave("di")
    assert race.refused("di", "paint", row=0, column=0, number=1) == "not-seated"
    race.finish("ada", "ben")
    assert (race.phase, race.each("score")) == ("review", [2, 1, 0, 0])


def test_leaving_ends_the_round_if_only_one_is_then_unfinished():
    race = SpeedHarness()
    race.finish("ada")
    race.leave("cy")
    assert race.phase == "review"


def test_one_who_leaves_ranks_last_whatever_the_score():
    race = SpeedHarness(puzzles=(FIRST,))
    race.finish("cy")
    race.finish("ben", errors=9)
    race.leave("cy")
    race.do("ada", "next")
    assert [(one.score, one.rank) for one in race.result.standings] == [(0, 1), (-8, 2), (2, 3)]


@pytest.mark.parametrize("countdown_s", [0, 3])
def test_with_one_seat_left_the_game_ends(countdown_s):
    race = SpeedHarness(countdown_s=countdown_s)
    race.leave("ada")
    assert race.result is None
    race.leave("ben")
    assert (race.phase, race.each("rank")) == ("finished", [2, 2, 1])


def test_a_game_that_ends_early_still_verifies_what_was_announced():
    race = SpeedHarness()
    race.finish("ada", errors=3)
    race.leave("ben")
    race.leave("cy")
    assert (race.phase, race.each("score")) == ("finished", [-1, 0, 0])


def test_bots_do_not_play_on_after_the_last_person_leaves():
    race = SpeedHarness(bots=["ben", "cy"])
    race.leave("ada")
    assert race.phase == "finished"
