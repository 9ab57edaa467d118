"""The numbered rules of Speed Painting, and the rulings on scoring and on ending a round."""

import pytest

from server.games.acrylogic.games import SPEED_PAINTING
from tests.support.rules import GameHarness
from tests.support.speed_painting import FIRST, SpeedHarness

FOUR = ("ada", "ben", "cy", "di")


def test_everyone_gets_the_same_grid_when_the_countdown_ends():
    race = SpeedHarness(countdown_s=3)
    race.wait(2.999)
    assert race.refused("ada", "paint", row=0, column=0, number=1) == "wrong-phase"
    race.wait(0.001)
    assert race.phase == "painting"
    assert race.view("ada")["grid"] == race.view("ben")["grid"]
    assert len(race.view("ada")["grid"]["marks"]) == len(FIRST.grid.marks)


def test_a_new_game_deals_the_grids_that_the_host_asked_for():
    harness = GameHarness(SPEED_PAINTING, grids="3x3:2,4x4:1", level="beginner")
    assert [puzzle.grid.size for puzzle in harness.deal.puzzles] == [3, 3, 4]
    assert harness.view()["rounds"] == 3


def test_the_grids_are_played_first_to_last_each_on_a_blank_copy():
    race = SpeedHarness()
    race.finish("ada", "ben")
    race.do("ada", "next")
    view = race.view("ada")
    assert (view["phase"], view["round"], view["rounds"]) == ("painting", 2, 2)
    assert {"between": [[0, 0], [1, 0]], "value": 4, "crossed": False} in view["grid"]["marks"]
    assert view["squares"] == [[{"number": None, "color": None}] * 3] * 3
    assert race.who("announced") == []


def test_announcing_earns_a_point_for_each_player_who_has_not_finished():
    race = SpeedHarness(FOUR)
    race.finish("cy", "ada", "di")
    assert race.each("score") == [2, 0, 3, 1]


def test_watchers_see_each_place_and_its_points_but_no_penalty_while_others_paint():
    race = SpeedHarness(FOUR)
    race.finish("cy", "ada", errors=2)
    assert race.each("place") == [2, None, 1, None]
    assert race.each("points") == race.each("score") == [2, 0, 3, 0]


def test_a_stopwatch_runs_from_the_start_of_each_review():
    race = SpeedHarness()
    race.wait(20)
    assert race.view()["running_ms"] is None
    race.finish("ada", "ben")
    race.wait(4)
    race.do("cy", "ready")
    assert race.view()["running_ms"] == 4000
    race.do("ada", "next")
    assert (race.view()["running_ms"], race.each("place")) == (None, [None] * 3)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("paint", {"row": 0, "column": 0, "number": 1}),
        ("pencil", {"row": 0, "column": 0, "numbers": [1]}),
        ("announce", {}),
        ("give_up", {}),
    ],
)
def test_after_announcing_a_player_can_change_nothing(kind, fields):
    race = SpeedHarness()
    race.finish("ada")
    assert race.refused("ada", kind, **fields) == "grid-locked"


def test_the_round_ends_when_only_one_player_is_unfinished():
    race = SpeedHarness()
    race.finish("ada")
    assert race.phase == "painting"
    race.finish("ben")
    assert race.phase == "review"
    assert race.refused("cy", "paint", row=0, column=0, number=1) == "wrong-phase"


def test_the_last_player_earns_nothing_and_loses_nothing():
    race = SpeedHarness()
    race.fill("cy", errors=5)
    race.finish("ada", "ben")
    assert race.each("score") == [2, 1, 0]


def test_after_the_last_review_players_are_ranked_by_their_totals():
    race = SpeedHarness()
    race.finish("ben", "ada")
    race.do("ada", "next")
    race.finish("ben", "cy", errors=1)
    assert (race.phase, race.result) == ("review", None)
    race.do("ada", "next")
    assert race.phase == "finished"
    standings = [(one.player, one.score, one.rank) for one in race.result.standings]
    assert standings == [("ada", 1, 2), ("ben", 3, 1), ("cy", 0, 3)]


def test_equal_totals_share_a_rank():
    race = SpeedHarness(puzzles=(FIRST,))
    race.finish("ada", errors=1)
    race.finish("ben")
    race.do("ada", "next")
    assert [one.rank for one in race.result.standings] == race.each("rank") == [1, 1, 3]


@pytest.mark.parametrize("missing", ["number", "color"])
def test_announcing_needs_a_number_and_a_color_in_every_square(missing):
    race = SpeedHarness()
    race.fill("ada")
    race.do("ada", "paint", row=2, column=2, **{missing: None})
    assert race.refused("ada", "announce") == "incomplete"


@pytest.mark.parametrize("wrong", [{"number": 1}, {"color": "red"}, {"number": 1, "color": "red"}])
def test_a_square_that_differs_in_number_or_color_or_both_is_one_error(wrong):
    race = SpeedHarness(("ada", "ben"))
    race.fill("ada")
    race.do("ada", "paint", row=2, column=0, **wrong)
    race.do("ada", "announce")
    assert race.view()["review"]["verdicts"][0]["errors"] == [[2, 0]]
    assert race.each("score") == [0, 0]


@pytest.mark.parametrize(
    ("settings", "score"),
    [
        ({}, 3 - 5),
        ({"penalty": "per-error"}, 3 - 5),
        ({"penalty": "per-grid"}, 3 - 1),
        ({"penalty": "forfeit"}, -1),
    ],
)
def test_five_errors_cost_the_first_of_four_what_the_penalty_says(settings, score):
    race = SpeedHarness(FOUR, **settings)
    race.finish("ada", errors=5)
    race.finish("ben", "cy")
    assert race.each("score") == [score, 2, 1, 0]


def test_a_round_ends_after_ten_minutes_and_the_unfinished_get_nothing():
    race = SpeedHarness(FOUR)
    race.finish("ada", errors=1)
    race.fill("ben")
    race.wait(599.999)
    assert race.phase == "painting"
    race.wait(0.001)
    assert race.phase == "review"
    assert race.each("score") == [2, 0, 0, 0]


def test_each_round_has_the_whole_limit_after_its_countdown():
    race = SpeedHarness(round_limit_s=20, countdown_s=3)
    race.wait(100)
    race.do("ada", "next")
    race.wait(3)
    assert (race.phase, race.view()["ends_in_ms"]) == ("painting", 20_000)


def test_a_limit_of_zero_is_no_limit():
    race = SpeedHarness(round_limit_s=0)
    race.wait(1_000_000)
    assert race.phase == "painting"


def test_a_round_ends_when_all_who_are_unfinished_have_given_up():
    race = SpeedHarness()
    race.finish("ada")
    race.do("ben", "give_up")
    assert race.phase == "painting"
    race.do("cy", "give_up")
    assert race.phase == "review"
    assert race.each("score") == [2, 0, 0]


def test_one_who_gave_up_paints_no_more_but_still_counts_as_unfinished():
    race = SpeedHarness()
    race.do("cy", "give_up")
    assert race.refused("cy", "paint", row=0, column=0, number=1) == "grid-locked"
    race.finish("ada", "ben")
    assert race.each("score") == [2, 1, 0]


def test_only_the_host_moves_on_from_a_review():
    race = SpeedHarness()
    assert race.refused("ada", "next") == "wrong-phase"
    race.finish("ada", "ben")
    race.make_host("cy")
    assert race.refused("ada", "next") == "not-host"
    race.do("cy", "next")
    assert race.view()["round"] == 2


def test_a_review_ends_when_all_who_are_connected_are_ready():
    race = SpeedHarness()
    race.finish("ada", "ben")
    race.send("ada", {"type": "ready"})
    race.send("ben", {"type": "ready"})
    assert race.phase == "review"
    race.drop("cy")
    assert race.view()["round"] == 2


def test_bots_do_not_move_on_while_every_person_is_away():
    race = SpeedHarness(bots=["ben", "cy"])
    race.finish("ben", "cy")
    race.drop("ada")
    race.do("ben", "ready")
    race.do("cy", "ready")
    assert race.phase == "review"


def test_a_command_for_an_earlier_round_does_not_touch_this_one():
    race = SpeedHarness()
    race.finish("ada", "ben")
    race.do("ada", "next")
    assert race.refused("cy", "paint", round=1, row=0, column=0, number=1) == "wrong-round"
    race.finish("ada", "ben")
    assert race.refused("ada", "next", round=1) == "wrong-round"
