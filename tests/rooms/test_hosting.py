"""What a host can do: lock, list, remove, hand over, pause, end a round and abandon."""

import json

import pytest

from tests.support.playing import TWO, acuity, fill_grid, turned_away, vanish, win_tile

DURING_GAMES = ("pause", "resume", "end_round", "abandon")


def is_listed(server, code):
    return code in server.http.get("/").text


def placings(*seats):
    """Each one's rank in their last game, and whether it was rated."""
    latest = [seat.guest.results()[0] for seat in seats]
    return [(one["rank"], one["rating_after"] is not None) for one in latest]


def test_a_locked_room_lets_in_only_its_members_and_watchers(server):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("set_door", locked=True)
    cy = server.guest("Cy")
    assert turned_away(cy, ada.code) == "room-locked"
    assert cy.join(ada.code, watch=True).each("name") == ["Ada", "Ben"]
    vanish(ben, ada)
    ada.wait(3600)
    assert ben.rejoin().entry()["connected"]
    ada.do("set_door", locked=False)
    assert cy.join(ada.code).each("name") == ["Ada", "Ben", "Cy"]


def test_a_room_is_on_the_home_page_only_while_listed_and_unlocked(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    seen = [is_listed(server, ada.code)]
    for door in ({"listed": True}, {"locked": True}, {"locked": False}, {"listed": False}):
        ada.do("set_door", **door)
        seen.append(is_listed(server, ada.code))
    assert seen == [False, True, False, True, False]


def test_a_listed_room_leaves_the_home_page_while_it_is_empty(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    screen = server.guest("Screen").join(ada.code, watch=True)
    ada.do("set_door", listed=True)
    vanish(ada, screen)
    assert not is_listed(server, ada.code)
    server.restart()
    ada.fetch()
    assert not is_listed(server, ada.code)
    ada.rejoin()
    assert is_listed(server, ada.code)


def test_a_removed_player_is_told_and_stays_out_even_after_a_restart(server):
    ada, ben, _ = acuity(server, start=False)
    ada.do("remove", player=ben.id)
    assert ben.answer()["reason"] == "removed"
    for _ in range(2):
        assert turned_away(ben.guest, ben.code) == "removed"
        assert turned_away(ben.guest, ben.code, watch=True) == "removed"
        assert ben.fetch()["reason"] == "removed"
        assert ada.rejoin().each("name") == ["Ada", "Cy"]
        server.restart()


@pytest.mark.parametrize("is_connected", [True, False])
def test_a_removed_player_ranks_last_and_the_game_is_unrated_if_connected(server, is_connected):
    ada, ben, cy = acuity(server, pile=2)
    win_tile(ben)
    if not is_connected:
        vanish(ben, ada)
    ada.do("remove", player=ben.id)
    win_tile(cy)
    assert placings(cy, ada, ben) == [(rank, not is_connected) for rank in (1, 2, 3)]


def test_removing_a_late_arrival_leaves_the_game_rated(server):
    ada, _ = acuity(server, TWO)
    ada.do("remove", player=server.guest("Late").join(ada.code).id)
    assert (ada.view["unrated"], ada.view["waiting"]) == (None, [])


def test_hosting_is_handed_over_only_to_a_person_who_is_there(server):
    ada, ben, cy = acuity(server, start=False)
    ada.do("add_bot")
    vanish(cy, ada)
    for heir in (cy.id, ada.each("id")[-1]):
        assert ada.refused("hand_over", player=heir) == "bad-player"
    assert ada.refused("hand_over", player="nobody") == "unknown-player"
    ada.do("hand_over", player=ben.id)
    assert ada.refused("start") == "not-host"
    ben.do("start")


def test_the_rules_obey_a_host_who_took_over_during_the_game(server):
    ada, ben = server.seat_players("speed-painting", TWO, grids="3x3:1")
    ada.do("end_round")
    ada.do("hand_over", player=ben.id)
    assert ada.refused("next") == "not-host"
    ben.do("next")


def watching_host(server, game, **settings):
    host = server.guest("Host")
    screen = host.join(host.open_room(game, countdown_s=0, **settings), watch=True)
    return screen, *(server.guest(name).join(screen.code) for name in TWO)


def test_a_host_can_run_the_night_from_the_big_screen_without_a_seat(server):
    screen, ada, _ = watching_host(server, "speed-painting", grids="3x3:1")
    assert ada.wait(600)["host"] == screen.id
    screen.do("start")
    assert (screen.each("name"), screen.view["squares"]) == (["Ada", "Ben"], None)
    fill_grid(ada)
    ada.do("announce", round=1)
    screen.do("next")
    assert screen.view["phase"] == "finished"


def test_hosting_passes_on_when_the_big_screen_goes_dark_during_a_game(server):
    screen, ada, _ = watching_host(server, "acuity")
    screen.do("start")
    screen.do("pause")
    screen.close()
    ada.wait(1.5)
    assert ada.wait(30)["host"] == ada.id
    ada.do("resume")


def test_a_host_who_never_comes_is_replaced(server):
    ben = server.guest("Ben").join(server.guest("Ada").open_room("acuity"))
    assert ben.wait(60)["host"] == ben.id


def test_only_the_host_interrupts_and_only_a_game_under_way(server):
    ada, ben = acuity(server, TWO, start=False)
    assert {ada.refused(kind) for kind in DURING_GAMES} == {"wrong-phase"}
    ada.do("start")
    assert {ben.refused(kind) for kind in DURING_GAMES} == {"not-host"}


def test_a_pause_hides_the_grid_and_the_squares_from_everyone(server):
    ada, ben = server.seat_players("speed-painting", TWO, grids="3x3:1")
    ben.do("paint", round=1, row=0, column=0, color="red")
    before = ben.view
    ada.do("pause")
    for view in (ben.catch_up(), ben.fetch(), ben.guest.join(ben.code, watch=True).view):
        assert view["phase"] == "paused"
        # A player's own color may be red too.
        sent = json.dumps({**view, "players": [one | {"color": None} for one in view["players"]]})
        assert not [word for word in ('"marks"', '"squares"', '"red"') if word in sent]
    assert ben.refused("paint", round=1, row=0, column=0, number=1) == "paused"
    ada.wait(3600)
    ada.do("resume")
    assert ben.catch_up() == before | {"has_big_screen": True}  # The watcher is still there.


def test_a_pause_stops_a_challenges_clock_and_outlasts_a_restart(server):
    ada, ben = acuity(server, TWO, pile=1)
    ben.do("challenge", tile_number=1)
    ada.wait(12)
    ada.do("pause")
    assert not {"board", "tile"} & ada.wait(100).keys()
    server.restart()
    ada, ben = ada.rejoin(), ben.rejoin()
    assert ada.wait(100)["phase"] == "paused"
    ada.do("resume")
    assert ada.view["challenge"]["ends_in_ms"] == 18_000
    assert ada.wait(17.999)["phase"] == "looking"
    assert ada.wait(0.001)["players"][1]["score"] == 1


def test_ending_a_round_on_a_connected_painter_makes_the_game_unrated(server):
    ada, ben, _ = server.seat_players("speed-painting", grids="3x3:2")
    fill_grid(ben)
    ben.do("announce", round=1)
    ada.do("end_round")
    assert (ada.view["phase"], ada.each("score")) == ("review", [0, 2, 0])
    assert ada.view["unrated"]["reason"] == "host-stepped-in"
    assert ada.refused("end_round") == "wrong-phase"


@pytest.mark.parametrize("ended_by", ["the host", "the clock"])
def test_a_round_that_two_of_four_walked_away_from_ends_and_stays_rated(server, ended_by):
    ada, ben, *gone = server.seat_players("speed-painting", "ABCD", grids="3x3:2")
    for seat in gone:
        vanish(seat, ada)
    for seat in (ada, ben):
        fill_grid(seat)
        seat.do("announce", round=1)
    assert ada.catch_up()["phase"] == "painting"
    if ended_by == "the host":
        ada.do("end_round")
    else:
        ada.wait(600)
    assert (ada.view["phase"], ada.each("score")) == ("review", [3, 2, 0, 0])
    assert ada.view["unrated"] is None
    ada.do("ready")
    ben.do("ready")
    assert ben.view["round"] == 2


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_host_who_abandons_ranks_last_in_a_rated_game_and_still_hosts(server, is_paused):
    ada, ben, cy = acuity(server)
    win_tile(ada)
    if is_paused:
        ada.do("pause")
    ada.do("abandon")
    assert placings(ada, ben, cy) == [(3, True), (1, True), (1, True)]
    ada.do("start")
    assert ada.each("left") == [False] * 3


def test_a_host_with_no_seat_cannot_pick_the_winner_by_abandoning(server):
    screen, ada, ben = watching_host(server, "acuity", pause_s=0)
    screen.do("start")
    win_tile(ada)
    screen.do("abandon")
    assert placings(ada, ben) == [(1, False), (2, False)]
