"""Calling "I see it!": the floor, the clocks for pointing and showing, and Woops."""

import pytest

from tests.support.acuity import RIGHT, TILE, TURNING, TURNING_TILE, WRONG, StandardHarness


def test_a_correct_match_earns_the_tile_and_the_next_flip():
    hunt = StandardHarness()
    hunt.claim("ben", RIGHT)
    assert hunt.each("tiles") == hunt.each("score") == [0, 1, 0]
    assert hunt.refused("ada", "flip") == "not-flipper"
    hunt.do("ben", "flip")
    assert (hunt.phase, hunt.view()["tile_number"]) == ("looking", 2)


def test_a_tile_turned_for_a_correct_match_stays_turned():
    hunt = StandardHarness(tiles=[TURNING_TILE, TILE])
    before = hunt.view()["board"]
    hunt.claim("ben", TURNING)
    assert hunt.view()["board"] == [{"row": 0, "column": 0, "tile": "RRRG"}, *before[1:]]


def test_a_wrong_attempt_leaves_the_board_as_it_was():
    hunt = StandardHarness()
    before = hunt.view()["board"]
    hunt.claim("ben", TURNING)
    assert (hunt.who("sitting_out"), hunt.view()["board"]) == (["ben"], before)


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ({"row": 0, "column": 0}, "not-a-place"),
        ({"row": 0, "column": 3}, "out-of-range"),
        ({"row": -1, "column": 1}, "out-of-range"),
        ({**RIGHT, "turn": {"row": 1, "column": 0, "direction": "clockwise"}}, "bad-turn"),
        ({**RIGHT, "turn": {"row": 0, "column": 0, "direction": "half"}}, "bad-command"),
        ({**RIGHT, "turn": [TURNING["turn"], TURNING["turn"]]}, "bad-command"),
    ],
)
def test_what_could_never_be_a_match_is_refused_and_the_caller_may_try_again(place, reason):
    hunt = StandardHarness()
    hunt.do("ben", "call")
    assert hunt.refused("ben", "show", **place) == reason
    hunt.do("ben", "show", **RIGHT)
    assert hunt.who("tiles") == ["ben"]


@pytest.mark.parametrize("kind", ["point", "show"])
def test_a_player_must_call_before_showing_where(kind):
    assert StandardHarness().refused("ben", kind, **RIGHT) == "not-called"


def test_a_wrong_caller_sits_out_while_the_others_go_on_looking():
    hunt = StandardHarness()
    hunt.miss("ben")
    assert hunt.refused("ben", "call") == hunt.refused("ben", "challenge") == "sitting-out"
    hunt.claim("cy", RIGHT)
    assert hunt.each("score") == [0, 0, 1]


def test_sitting_out_lasts_for_that_tile_only():
    hunt = StandardHarness()
    hunt.miss("ben")
    hunt.win("cy", "ben")
    assert hunt.each("score") == [0, 1, 1]


def test_a_caller_who_does_not_point_in_time_is_wrong():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.wait(2.499)
    assert hunt.view()["floor"] == "ben"
    hunt.wait(0.001)
    assert (hunt.view()["floor"], hunt.who("sitting_out")) == (None, ["ben"])


def test_pointing_gives_six_seconds_from_the_call_to_show():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.wait(2)
    hunt.do("ben", "point", **RIGHT)
    hunt.wait(3.999)
    assert hunt.view()["floor"] == "ben"
    hunt.wait(0.001)
    assert hunt.who("sitting_out") == ["ben"]


def test_the_exact_place_must_be_within_one_symbol_of_the_pointing():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.do("ben", "point", row=1, column=2)
    assert hunt.refused("ben", "show", row=1, column=0) == "too-far"
    hunt.do("ben", "show", **RIGHT)
    assert hunt.who("tiles") == ["ben"]


def test_a_caller_calls_once_and_points_once_and_at_the_board():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    assert hunt.refused("ben", "call") == "already-called"
    assert hunt.refused("ben", "point", row=4, column=0) == "out-of-range"
    hunt.do("ben", "point", **WRONG)
    assert hunt.refused("ben", "point", **RIGHT) == "already-pointed"


def test_a_later_caller_loses_nothing_if_an_earlier_one_is_right():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.miss("cy")
    assert (hunt.view()["floor"], hunt.who("sitting_out")) == ("ben", [])
    hunt.do("ben", "show", **RIGHT)
    assert (hunt.each("score"), hunt.who("sitting_out")) == ([0, 1, 0], [])


def test_later_callers_are_judged_in_order_of_calling_not_of_showing():
    hunt = StandardHarness()
    for player in ("ada", "ben", "cy"):
        hunt.do(player, "call")
    hunt.do("cy", "show", **RIGHT)
    hunt.do("ben", "show", **RIGHT)
    hunt.do("ada", "show", **WRONG)
    assert hunt.each("score") == [0, 1, 0]


def test_a_caller_in_line_cannot_change_what_they_showed():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.miss("cy")
    assert hunt.refused("cy", "show", **RIGHT) == "already-shown"


def test_waiting_in_line_buys_no_time():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.do("ben", "point", **WRONG)
    hunt.do("cy", "call")
    hunt.wait(2.5)
    assert hunt.refused("cy", "show", **RIGHT) == "too-late"
    hunt.do("ben", "show", **WRONG)
    assert hunt.who("sitting_out") == ["ben", "cy"]


def test_a_match_shown_in_time_is_heard_however_long_the_floor_takes():
    hunt = StandardHarness()
    hunt.do("ben", "call")
    hunt.do("ben", "point", **WRONG)
    hunt.claim("cy", RIGHT)
    hunt.wait(6)
    assert hunt.each("score") == [0, 0, 1]


def test_everyone_is_back_in_when_all_have_been_wrong():
    hunt = StandardHarness()
    hunt.miss("ada", "ben")
    assert hunt.who("sitting_out") == ["ada", "ben"]
    hunt.miss("cy")
    assert (hunt.phase, hunt.who("sitting_out")) == ("looking", [])


def test_endless_woopses_on_one_tile_are_all_counted_but_not_all_told(monkeypatch):
    monkeypatch.setattr("server.games.acuity.standard.hunt.MOST_WOOPSES_TOLD", 4)
    hunt = StandardHarness()
    for _ in range(3):
        hunt.miss("ada", "ben", "cy")
    assert (len(hunt.view()["woopses"]), sum(hunt.state.misses.values())) == (4, 9)


def test_everyone_is_back_in_when_the_last_looker_drops_out():
    hunt = StandardHarness()
    hunt.miss("ada", "ben")
    hunt.drop("cy")
    assert hunt.who("sitting_out") == []


def test_everyone_is_back_in_when_a_tile_has_lain_for_two_minutes():
    hunt = StandardHarness()
    hunt.wait(100)
    hunt.miss("ben")
    hunt.wait(19.999)
    assert hunt.who("sitting_out") == ["ben"]
    hunt.wait(0.001)
    assert hunt.who("sitting_out") == []


@pytest.mark.parametrize("kind", ["call", "challenge"])
def test_what_arrives_after_its_tile_is_gone_is_refused_without_penalty(kind):
    hunt = StandardHarness()
    hunt.win("ada")
    assert hunt.refused("ben", kind, tile_number=1) == "wrong-tile"
    hunt.win("ben")
    assert hunt.each("score") == [1, 1, 0]
