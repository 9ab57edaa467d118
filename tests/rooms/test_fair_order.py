"""The faster eye wins, not the faster line."""

import json
from types import SimpleNamespace

import pytest

from server.rooms.audience import credit
from server.rooms.inbox import Inbox, Letter
from server.rooms.round_trip import RoundTrip
from tests.support.playing import acuity


def inbox_with(*letters):
    inbox = Inbox()
    for player, kind, stamp in letters:
        inbox.put(Letter(player, kind, None, {}, print, stamp, races=kind == "call"))
    return inbox


def taken(inbox, horizon):
    return [(letter.player, letter.id, letter.stamp) for letter in inbox.take(horizon)]


def test_calls_are_taken_in_the_order_of_their_stamps():
    inbox = inbox_with(("ada", "call", 105), ("ben", "call", 100))
    assert taken(inbox, 200) == [("ben", "call", 100), ("ada", "call", 105)]


def test_a_call_is_held_until_no_earlier_one_can_be_on_its_way():
    inbox = inbox_with(("ada", "call", 100))
    assert (taken(inbox, 99), inbox.next_stamp()) == ([], 100)
    assert (taken(inbox, 100), inbox.next_stamp()) == ([("ada", "call", 100)], None)


def test_other_commands_go_at_once_and_never_ahead_of_the_horizon():
    inbox = inbox_with(("ada", "call", 100), ("ben", "paint", 110))
    assert taken(inbox, 50) == [("ben", "paint", 50)]


def test_one_players_commands_keep_their_order_even_if_their_line_slows():
    inbox = inbox_with(("ada", "call", 100), ("ada", "show", 40))
    assert taken(inbox, 50) == []
    assert taken(inbox, 100) == [("ada", "call", 100), ("ada", "show", 100)]


@pytest.mark.parametrize(
    ("samples", "owed"),
    [([], 0), ([80], 80), ([20, 900, 30], 30), ([5000] * 3, 300), ([200] * 9 + [10] * 3, 10)],
)
def test_the_credit_is_the_median_of_the_last_few_round_trips_up_to_a_cap(samples, owed):
    line = RoundTrip()
    for sample in samples:
        line.pong(line.ping(now=0), now=sample)
    assert credit(SimpleNamespace(round_trip=line.median)) == owed


def test_a_guessed_or_repeated_pong_earns_nothing():
    line = RoundTrip()
    number = line.ping(now=0)
    line.pong(number, now=10)
    for forged in (number, number, number + 1, None, [number]):
        line.pong(forged, now=300)
    assert line.median == 10


def delay_pong(seat, seconds):
    seat.wait(seconds)
    ping = next(frame for frame in seat.frames if frame["type"] == "ping")
    seat.socket.send(json.dumps({"type": "pong", "n": ping["n"]}))
    seat.catch_up()


def call_without_waiting(seat):
    seat.post("call", tile_number=1)
    seat.socket.send("")  # Refused by the socket itself, and so proof that the call is in.
    while seat.answer()["id"] is not None:
        pass


@pytest.mark.parametrize(
    ("round_trip_s", "later_by_s", "slow_line_wins"),
    [(0.2, 0.199, True), (0.2, 0.201, False), (3, 0.299, True), (3, 0.301, False)],
)
def test_a_call_counts_from_its_arrival_minus_a_capped_round_trip(
    server, clock, round_trip_s, later_by_s, slow_line_wins
):
    near, far = acuity(server, ("Near", "Far"), start=False)
    delay_pong(far, round_trip_s)
    near.do("start")
    near.wait(1)
    call_without_waiting(near)
    clock.advance(later_by_s)
    call_without_waiting(far)
    clock.advance(0.3)
    floor = near.until(lambda view: view["floor"])["floor"]
    assert floor == (far.id if slow_line_wins else near.id)


def test_a_deadline_waits_for_a_call_that_may_be_on_its_way(server):
    near, far = acuity(server, ("Near", "Far"), start=False)
    delay_pong(far, 0.2)
    near.do("start")
    near.wait(1)
    near.post("challenge", tile_number=1)
    near.socket.send("")
    near.answer()
    far.wait(30.1)
    far.do("call", tile_number=1)
    assert far.view["floor"] == far.id


def test_eight_calls_in_one_instant_are_all_answered_and_every_screen_agrees(server):
    seats = acuity(server, "ABCDEFGH")
    for seat in seats:
        seat.post("call", tile_number=1)
    assert [seat.answer()["type"] for seat in seats] == ["ok"] * 8
    (floor,) = {seat.catch_up()["floor"] for seat in seats}
    assert floor in {seat.id for seat in seats}
