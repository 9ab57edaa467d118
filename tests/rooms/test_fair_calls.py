"""The faster eye wins, not the faster line."""

import pytest

from tests.support.answers import right_matches, wrong_match
from tests.support.playing import acuity, delay_pong, fill_grid, race, send


def near_and_far(server, round_trip_s=0.2, game="acuity", **settings):
    """Two players on lines of different length, in a game that a third keeps from ending."""
    settings |= {"pause_s": 0} if game == "acuity" else {"grids": "3x3:1"}
    near, far, _ = server.seat_players(game, ("Near", "Far", "Idle"), start=False, **settings)
    if round_trip_s:
        delay_pong(far, round_trip_s)
    near.do("start")
    near.wait(1)
    return near, far


@pytest.mark.parametrize(
    ("round_trip_s", "later_by_s", "slow_line_wins"),
    [
        (0.2, 0.199, True),
        (0.2, 0.201, False),
        (3, 0.299, True),
        (3, 0.301, False),
        (None, 0.001, False),
    ],
)
def test_a_call_counts_from_its_arrival_minus_a_capped_round_trip(
    server, round_trip_s, later_by_s, slow_line_wins
):
    near, far = near_and_far(server, round_trip_s)
    floor = race(near, far, later_by_s, "call", tile_number=1)["floor"]
    assert floor == (far.id if slow_line_wins else near.id)


def test_the_earlier_challenge_on_the_slower_line_wins(server):
    near, far = near_and_far(server)
    assert race(near, far, 0.15, "challenge", tile_number=1)["challenge"]["by"] == far.id


def test_the_earlier_announcement_on_the_slower_line_earns_more(server):
    near, far = near_and_far(server, game="speed-painting")
    fill_grid(near)
    fill_grid(far)
    view = race(near, far, 0.15, "announce", round=1)
    assert [player["score"] for player in view["players"]] == [1, 2, 0]


def test_with_fair_calls_off_the_first_to_arrive_wins_at_once(server):
    near, far = near_and_far(server, fair_calls=False)
    near.do("call", tile_number=1)
    far.do("call", tile_number=1)
    assert far.view["floor"] == near.id


def test_a_watchers_slow_line_holds_up_nobody(server):
    near, _ = near_and_far(server, round_trip_s=None)
    delay_pong(server.guest("Wes").join(near.code, watch=True), 0.3)
    near.do("call", tile_number=1)
    assert near.view["floor"] == near.id


def test_a_close_call_shows_its_margin(server):
    near, far = near_and_far(server)
    assert race(near, far, 0.16, "call", tile_number=1)["call"]["behind_ms"] == 40


def test_everyone_sees_each_players_ping_uncapped(server):
    near, _ = near_and_far(server, round_trip_s=0.8)
    assert near.each("ping_ms") == [None, 800, None]


def test_a_deadline_waits_for_a_call_that_may_be_on_its_way(server):
    near, far = near_and_far(server)
    send(near, "challenge", tile_number=1)
    far.wait(30.199)
    far.do("call", tile_number=1)
    assert far.view["floor"] == far.id


def test_a_deadline_waits_no_longer_than_the_slowest_line(server, clock):
    near, far = near_and_far(server)
    send(near, "challenge", tile_number=1)
    clock.advance(30.2)
    far.until(lambda view: view.get("tile_number") == 2)
    assert far.refused("call", tile_number=1) == "wrong-tile"


def test_a_script_can_neither_claim_a_time_nor_a_match(server):
    ada, _, _ = acuity(server)
    assert ada.refused("call", tile_number=1, stamp=0) == "bad-command"
    ada.do("call", tile_number=1)
    ada.do("show", tile_number=1, **wrong_match(ada.view))
    assert (ada.entry()["score"], ada.entry()["sitting_out"]) == (0, True)


def test_of_two_who_call_5_ms_apart_one_wins_and_the_other_loses_nothing(server):
    seats = ada, ben, _ = acuity(server)
    match = right_matches(ada.view)[0]
    ada.do("call", tile_number=1)
    ada.wait(0.005)
    ben.do("call", tile_number=1)
    ben.do("show", tile_number=1, **match)
    ada.do("show", tile_number=1, **match)
    for seat in seats:
        assert seat.catch_up()["tile_number"] == 2
        assert (seat.each("tiles"), seat.each("sitting_out")) == ([1, 0, 0], [False] * 3)


def test_eight_calls_in_one_instant_are_all_answered_and_every_screen_agrees(server):
    seats = acuity(server, "ABCDEFGH")
    for seat in seats:
        seat.post("call", tile_number=1)
    assert [seat.answer()["type"] for seat in seats] == ["ok"] * 8
    (floor,) = {seat.catch_up()["floor"] for seat in seats}
    assert floor in {seat.id for seat in seats}


def test_eight_announcements_in_one_instant_are_all_answered_and_scored_in_one_order(server):
    seats = server.seat_players("speed-painting", "ABCDEFGH", grids="3x3:1")
    for seat in seats:
        fill_grid(seat)
    for seat in seats:
        seat.post("announce", round=1)
    assert sorted(seat.answer()["type"] for seat in seats) == ["ok"] * 7 + ["refused"]
    (scores,) = {tuple(one["score"] for one in seat.catch_up()["players"]) for seat in seats}
    assert sorted(scores) == list(range(8))
    server.restart()
    assert tuple(seats[0].rejoin().each("score")) == scores
