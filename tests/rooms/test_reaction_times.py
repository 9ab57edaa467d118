"""A client that times its own player is credited with each command's real delay."""

import json

import pytest

from tests.support.answers import right_matches
from tests.support.playing import acuity, delay_pong, fill_grid, pong, send, win_tile


def pings(seat):
    return [frame for frame in seat.frames if frame["type"] == "ping"]


def report(seat, reaction_ms):
    """Answers the latest ping as our pages do."""
    seat.catch_up()
    pong(seat, reaction_ms=reaction_ms)
    seat.catch_up()


def with_pages(server, game="acuity", names=("Ada", "Ben", "Cy"), **settings):
    """The first two play in pages, on connections with no delay. The tile is shown at time 0."""
    settings |= {"pause_s": 0} if game == "acuity" else {"grids": "3x3:1"}
    seats = server.seat_players(game, names, start=False, **settings)
    for seat in seats[:2]:
        report(seat, None)
    seats[0].do("start")
    return seats[:2]


def floor(seat):
    return seat.rejoin().catch_up()["floor"]


@pytest.mark.parametrize(
    ("arrives_at_s", "reaction_ms", "ben_wins"),
    [(1.2, 980, True), (1.2, 1020, False), (1.299, 0, True), (1.301, 0, False)],
)
def test_a_call_counts_from_its_reaction_time_but_gains_at_most_300_ms(
    server, clock, arrives_at_s, reaction_ms, ben_wins
):
    ada, ben = with_pages(server)
    ada.wait(1)
    send(ada, "call", tile_number=1, reaction_ms=1000)
    clock.advance(arrives_at_s - 1)
    send(ben, "call", tile_number=1, reaction_ms=reaction_ms)
    clock.advance(0.3)
    assert floor(ada) == (ben.id if ben_wins else ada.id)


@pytest.mark.parametrize(("arrives_at_s", "is_cy_next"), [(1.399, True), (1.401, False)])
@pytest.mark.parametrize("claim", [{"credit_left": 1000}, {"reaction_ms": 0}])
def test_a_press_behind_another_on_its_device_gains_at_most_300_ms_in_all(
    server, clock, arrives_at_s, is_cy_next, claim
):
    ada, ben, cy = acuity(server)
    call = {"tile_number": 1, "press": {"device": "tablet", "at_ms": 0}}
    ada.wait(1)
    send(ada, "call", **call)
    clock.advance(0.1)
    send(ben, "call", tile_number=1)
    clock.advance(arrives_at_s - 1.1)
    send(cy, "call", **call, **claim)
    clock.advance(0.3)
    ada = ada.rejoin()
    ada.do("leave")
    assert floor(ben) == (cy.id if is_cy_next else ben.id)


def test_a_call_never_counts_from_after_it_arrived(server, clock):
    ada, ben = with_pages(server)
    ada.wait(1)
    send(ada, "call", tile_number=1, reaction_ms=1e300)
    clock.advance(0.04)
    send(ben, "call", tile_number=1, reaction_ms=1040.0)
    clock.advance(0.3)
    assert ben.until(lambda view: view.get("call"))["call"]["behind_ms"] == 40


def test_a_programs_first_claim_is_waited_for_though_its_pongs_are_plain(server, clock):
    ada, ben, _ = acuity(server)
    delay_pong(ben, 0)
    ada.wait(1)
    send(ada, "call", tile_number=1, reaction_ms=1000)
    clock.advance(0.25)
    send(ben, "call", tile_number=1, reaction_ms=990)
    clock.advance(0.3)
    assert floor(ada) == ben.id


def test_a_call_is_answered_as_soon_as_each_rival_reports_a_later_time(server):
    ada, ben = with_pages(server)
    ada.wait(1)
    send(ada, "call", tile_number=1, reaction_ms=1000)
    report(ben, 1000)
    assert ada.until(lambda view: view["floor"])["floor"] == ada.id


def test_a_rival_who_was_shown_the_tile_late_is_asked_again(server):
    ada, ben = with_pages(server)
    ada.wait(1)
    send(ada, "call", tile_number=1, reaction_ms=1000)
    report(ben, 900)
    asked = len(pings(ben))
    assert ben.wait(0.1)["floor"] is None
    assert len(pings(ben)) == asked + 1
    report(ben, 1000)
    assert ben.view["floor"] == ada.id


def test_a_report_about_an_earlier_tile_lets_no_call_through(server):
    ada, ben = with_pages(server)
    ben.wait(5)
    about_the_first = pings(ben)[-1]["n"]
    ada.do("end_round")
    assert ben.catch_up()["phase"] == "finished"
    ada.do("start")
    ada.wait(0.1)
    ben.socket.send(json.dumps({"type": "pong", "n": about_the_first, "reaction_ms": 5000}))
    ben.catch_up()
    send(ada, "call", tile_number=1, reaction_ms=100)
    assert ben.catch_up()["floor"] is None


def test_a_call_made_before_the_challenge_ran_out_is_heard_after_a_spike(server, clock):
    ada, ben = with_pages(server)
    send(ada, "challenge", tile_number=1, reaction_ms=0)
    ben.wait(30.2)
    send(ben, "call", tile_number=1, reaction_ms=29_950)
    clock.advance(0.3)
    assert floor(ada) == ben.id


def test_a_challenge_ends_on_time_when_everyone_reports(server):
    ada, ben = with_pages(server)
    send(ada, "challenge", tile_number=1, reaction_ms=0)
    ben.wait(0.3)
    assert ada.answer()["type"] == "ok"
    assert ben.wait(29.7)["tile_number"] == 1
    report(ada, 30_000)
    report(ben, 30_000)
    assert ben.view["tile_number"] == 2


def test_reactions_count_anew_after_a_pause(server, clock):
    ada, ben = with_pages(server)
    ada.do("pause")
    ada.wait(60)
    ada.do("resume")
    ada.wait(1)
    send(ada, "call", tile_number=1, reaction_ms=1000)
    clock.advance(0.1)
    send(ben, "call", tile_number=1, reaction_ms=1010)
    clock.advance(0.3)
    assert ben.until(lambda view: view.get("call"))["call"]["behind_ms"] == 10


def test_the_announcement_that_was_held_up_on_its_way_earns_more(server, clock):
    ada, ben = with_pages(server, "speed-painting")
    fill_grid(ada)
    fill_grid(ben)
    ada.wait(20)
    send(ada, "announce", round=1, reaction_ms=20_000)
    clock.advance(0.2)
    send(ben, "announce", round=1, reaction_ms=19_980)
    clock.advance(0.3)
    assert ada.rejoin().catch_up()["players"][1]["score"] == 2


def test_with_fair_calls_off_a_reaction_time_counts_for_nothing(server):
    ada, ben = with_pages(server, fair_calls=False)
    ada.wait(1)
    ada.do("call", tile_number=1, reaction_ms=1000)
    ben.do("call", tile_number=1, reaction_ms=900)
    assert ben.view["floor"] == ada.id


@pytest.mark.parametrize("reaction_ms", [-1, "5", True, [5]])
def test_a_reaction_time_is_a_number_of_milliseconds(server, reaction_ms):
    ada, _, _ = acuity(server)
    assert ada.refused("call", tile_number=1, reaction_ms=reaction_ms) == "bad-command"


@pytest.mark.parametrize(
    ("delays_ms", "is_rated"),
    [([250] * 5, False), ([250] * 4, True), ([100] * 6, True), ([250, 0] * 5, True)],
)
def test_claims_that_keep_exceeding_the_pings_leave_a_player_unrated(server, delays_ms, is_rated):
    ada, ben, cy = acuity(server, pile=14, challenge_s=30)
    for delay in delays_ms:
        while not right_matches(ada.catch_up()):
            win_tile(ben)
        view = ada.wait(2)
        this = {"tile_number": view["tile_number"]}
        ada.do("call", **this, reaction_ms=2000 - delay)
        ada.do("show", **this, **right_matches(view)[0])
    ada.close()
    server.restart()
    ada, ben, cy = (seat.rejoin() for seat in (ada, ben, cy))
    ada.do("abandon")
    rated = [seat.guest.results()[0]["rating_after"] is not None for seat in (ada, ben, cy)]
    assert rated == [is_rated, True, True]
