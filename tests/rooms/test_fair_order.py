"""The parts that order commands fairly: the inbox, and the measure of a line."""

import pytest

from server.rooms.runtime.inbox import Inbox, QueuedCommand
from server.rooms.sync.latency import Latency
from server.rooms.sync.round_trip import Pings, ping_number


def inbox_with(*batch):
    inbox = Inbox()
    for player, kind, stamp in batch:
        inbox.put(QueuedCommand(player, kind, None, {}, print, stamp=stamp, races=kind == "call"))
    return inbox


def ping(pings):
    pings.ping(number := ping_number(), now=0)
    return number


def taken(inbox, horizon):
    return [(queued.player, queued.id, queued.stamp) for queued in inbox.take(horizon)]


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


def test_a_stroke_that_was_held_up_with_an_announcement_takes_none_of_its_credit():
    inbox = inbox_with(("ada", "paint", 290), ("ada", "call", 100), ("ben", "call", 150))
    assert [one[:2] for one in taken(inbox, 300)] == [
        ("ada", "paint"),
        ("ada", "call"),
        ("ben", "call"),
    ]


@pytest.mark.parametrize(
    ("samples", "median"), [([80], 80), ([20, 900, 30], 30), ([200] * 9 + [10] * 3, 10)]
)
def test_a_round_trip_is_the_median_of_the_last_few(samples, median):
    pings = Pings()
    assert [pings.pong(ping(pings), now=sample) for sample in samples][-1] == median


def test_a_guessed_repeated_or_long_forgotten_pong_counts_for_nothing():
    pings = Pings()
    forgotten, *_, number = (ping(pings) for _ in range(6))
    assert pings.pong(number, now=10) == 10
    for forged in (number, number + 1, forgotten, None, [number]):
        assert pings.pong(forged, now=300) is None


@pytest.mark.parametrize(("reaction_ms", "is_explained"), [(1650, True), (1000, False)])
def test_one_slow_ping_explains_a_spike_but_not_any_claim_at_all(reaction_ms, is_explained):
    latency = Latency()
    latency.pings.pong(ping(latency.pings), now=250)
    latency.show("a tile", steady=0)
    delay = latency.claimed_in({"reaction_ms": reaction_ms}, steady=2000)
    assert latency.explains(delay) == is_explained
