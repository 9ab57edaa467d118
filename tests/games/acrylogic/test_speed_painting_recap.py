"""What is told of a race afterwards, and the margins of close finishes."""

import pytest

from server.games.refusal import Refusal
from server.games.results import Form
from tests.support.speed_painting import Race


@pytest.mark.parametrize(
    ("gap_s", "message"),
    [(0.04, "This round is over. You missed it by 0.04 s."), (0.5, "This round is over.")],
)
def test_the_last_painter_is_told_how_narrowly_an_announcement_came_too_late(gap_s, message):
    race = Race(("ada", "ben"))
    race.fill("ben")
    race.wait(20)
    race.finish("ada")
    race.wait(gap_s)
    with pytest.raises(Refusal) as caught:
        race.do("ben", "announce")
    assert caught.value.message == message


def test_the_review_times_each_announcement_to_the_millisecond():
    race = Race()
    race.wait(20)
    race.finish("cy")
    race.wait(0.04)
    race.finish("ada")
    times = [(grid["player"], grid["took_ms"]) for grid in race.view()["review"]["verdicts"]]
    assert times == [("cy", 20_000), ("ada", 20_040)]


def test_the_review_shows_which_marks_a_wrong_grid_broke():
    race = Race()
    race.finish("ada", errors=1)
    race.finish("ben")
    broken = [grid["broken"] for grid in race.view()["review"]["verdicts"]]
    assert broken == [[[[0, 0], [0, 1]], [[0, 0], [1, 0]]], []]


def test_the_recap_and_each_players_form_cover_every_round():
    race = Race(("ada", "ben"))
    for errors in (0, 3):
        race.wait(10)
        race.finish("ben", errors=errors)
        race.do("ada", "next")
    assert race.recap["scores"] == [{"ben": 1}, {"ben": -2}]
    assert [one.form for one in race.result.standings] == [Form(), Form(15, 3, 20_000)]


def test_the_recap_leaves_out_a_grid_that_was_never_shown():
    race = Race(("ada", "ben"), countdown_s=3)
    race.wait(3)
    race.finish("ben")
    race.do("ada", "next")
    race.abandon()
    assert len(race.recap["rounds"]) == 1
