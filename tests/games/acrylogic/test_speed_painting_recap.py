"""What is told of a race afterwards, and the margins of close finishes."""

import pytest

from server.errors import Refusal
from server.games.kit.results import Accuracy
from server.i18n.catalog import language
from tests.support.speed_painting import FIRST, SpeedHarness


@pytest.mark.parametrize(
    ("gap_s", "message"),
    [(0.04, "This round is over. You missed it by 0.04 s."), (0.5, "This round is over.")],
)
def test_the_last_painter_is_told_how_narrowly_an_announcement_came_too_late(gap_s, message):
    race = SpeedHarness(("ada", "ben"))
    race.fill("ben")
    race.wait(20)
    race.finish("ada")
    race.wait(gap_s)
    with pytest.raises(Refusal) as caught:
        race.do("ben", "announce")
    assert language().text(caught.value.message) == message


@pytest.mark.parametrize(("gap_ms", "is_close"), [(40, True), (499, True), (500, False)])
def test_everyone_sees_how_narrowly_the_last_painter_first_missed(gap_ms, is_close):
    race = SpeedHarness(("ada", "ben"))
    race.fill("ben")
    race.wait(20)
    race.finish("ada")
    scores = race.each("score")
    for wait_ms in (gap_ms, 10):
        race.wait(wait_ms / 1000)
        race.refused("ben", "announce")
    missed = {"player": "ben", "behind_ms": gap_ms} if is_close else None
    assert race.view("ada")["review"]["just_missed"] == missed
    assert race.recap["rounds"][0]["just_missed"] == missed
    assert race.each("score") == scores


def test_the_review_times_each_announcement_to_the_millisecond():
    race = SpeedHarness()
    race.wait(20)
    race.finish("cy")
    race.wait(0.04)
    race.finish("ada")
    times = [(grid["player"], grid["took_ms"]) for grid in race.view()["review"]["verdicts"]]
    assert times == [("cy", 20_000), ("ada", 20_040)]


def test_the_review_shows_which_marks_a_wrong_grid_broke():
    race = SpeedHarness()
    race.finish("ada", errors=1)
    race.finish("ben")
    broken = [grid["broken"] for grid in race.view()["review"]["verdicts"]]
    assert broken == [[[[0, 0], [0, 1]], [[0, 0], [1, 0]]], []]


def test_the_recap_and_each_players_form_cover_every_round():
    race = SpeedHarness(("ada", "ben"))
    for errors in (0, 3):
        race.wait(10)
        race.finish("ben", errors=errors)
        race.do("ada", "next")
    assert race.recap["scores"] == [{"ben": 1}, {"ben": -2}]
    assert [one.accuracy for one in race.result.standings] == [Accuracy(), Accuracy(15, 3, 20_000)]


def test_the_recap_leaves_out_a_grid_that_was_never_shown():
    race = SpeedHarness(("ada", "ben"), countdown_s=3)
    race.wait(3)
    race.finish("ben")
    race.do("ada", "next")
    race.abandon()
    assert len(race.recap["rounds"]) == 1


def test_the_review_and_the_recap_say_where_each_unfinished_player_stood():
    race = SpeedHarness(("ada", "ben", "cy", "di", "ed"))
    race.finish("ada")
    race.do("ben", "give_up")
    race.drop("cy")
    race.leave("di")
    race.wait(600)
    unfinished = [
        {"player": "ben", "outcome": "gave-up"},
        {"player": "cy", "outcome": "away"},
        {"player": "di", "outcome": "left"},
        {"player": "ed", "outcome": "painting"},
    ]
    race.connect("cy")
    assert race.view()["review"]["unfinished"] == unfinished
    race.do("ada", "next")
    assert race.recap["rounds"][0]["unfinished"] == unfinished
    assert [race.view(one)["outcomes"] for one in ("ada", "cy")] == [["announced"], ["away"]]


@pytest.mark.parametrize(("grids", "length"), [(1, 1 / 3), (2, 2 / 3), (3, 1), (4, 1)])
def test_a_game_shorter_than_three_grids_counts_in_proportion(grids, length):
    race = SpeedHarness(("ada", "ben"), (FIRST,) * grids)
    for _ in range(grids):
        race.finish("ben")
        race.do("ada", "next")
    assert race.result.length == length


@pytest.mark.parametrize(("after_s", "length"), [(0, 1 / 3), (3, 2 / 3)])
def test_only_the_grids_that_were_shown_count_toward_a_games_length(after_s, length):
    race = SpeedHarness(("ada", "ben"), (FIRST,) * 5, countdown_s=3)
    race.wait(3)
    race.finish("ben")
    race.do("ada", "next")
    race.wait(after_s)
    race.abandon()
    assert race.result.length == length
