"""Reloads, second tabs, late arrivals, lost hosts and leaving."""

from tests.support.playing import TWO, acuity, miss_tile, vanish, win_tile

HOST_GRACE_S = 30
SEAT_GRACE_S = 120


def test_a_reload_finds_the_same_seat_and_lockout_and_nobody_notices(server):
    ada, ben, _ = acuity(server)
    miss_tile(ben)
    ben.close()
    assert ada.wait(1)["players"][1]["connected"]
    ben = ben.rejoin()
    assert ben.refused("call", tile_number=1) == "sitting-out"
    ada.wait(10)
    assert ada.each("connected") == [True] * 3


def test_a_second_tab_shares_the_seat_and_outlives_the_first(server):
    ada, ben, _ = acuity(server)
    second_tab = ben.rejoin()
    ben.do("call", tile_number=1)
    assert second_tab.catch_up()["call"] == ben.view["call"] is not None
    ben.close()
    ada.wait(10)
    assert ada.each("connected") == [True] * 3


def test_a_player_who_was_offline_returns_to_the_current_tile(server):
    ada, ben, cy = acuity(server)
    vanish(ben, ada)
    win_tile(ada)
    win_tile(cy)
    ben = ben.rejoin()
    assert ben.refused("call", tile_number=1) == "wrong-tile"
    assert (ben.view["tile_number"], ben.each("sitting_out")) == (3, [False] * 3)
    assert ben.entry()["connected"]


def test_the_rules_hear_who_has_dropped_out(server):
    ada, ben, cy = acuity(server)
    miss_tile(ada)
    miss_tile(ben)
    vanish(cy, ada)
    assert ada.each("sitting_out") == [False] * 3


def test_someone_present_becomes_host_after_a_short_grace(server):
    ada, ben, cy = acuity(server, start=False)
    vanish(ben, cy)
    vanish(ada, cy)
    assert cy.wait(HOST_GRACE_S - 1)["host"] == ada.id
    assert cy.wait(1)["host"] == cy.id
    cy.do("start")


def test_a_host_who_is_back_in_time_stays_host(server):
    ada, ben, _ = acuity(server, start=False)
    vanish(ada, ben)
    ada.rejoin()
    assert ben.wait(HOST_GRACE_S)["host"] == ada.id


def test_a_host_who_leaves_hands_over_at_once_and_never_to_a_bot(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    ada.do("add_bot")
    ben = server.guest("Ben").join(ada.code)
    ada.do("leave")
    assert ben.catch_up()["host"] == ben.id


def test_a_room_that_its_host_left_empty_gets_a_new_host(server):
    (ada,) = acuity(server, ["Ada"], start=False)
    ada.do("leave")
    ada.close()
    ben = server.guest("Ben").join(ada.code)
    assert ben.wait(HOST_GRACE_S)["host"] == ben.id


def test_a_host_whose_guests_arrive_first_still_gets_a_seat_and_hosts(server):
    ada = server.guest("Ada")
    ben = server.guest("Ben").join(ada.open_room("acuity"))
    ben.wait(HOST_GRACE_S - 1)
    ada.join(ben.code)
    assert ben.wait(SEAT_GRACE_S)["host"] == ada.id
    assert (ben.each("name"), ben.each("connected")) == (["Ben", "Ada"], [True, True])


def test_a_seat_in_the_lobby_is_freed_after_two_minutes_away(server):
    ada, ben, _ = acuity(server, start=False)
    vanish(ben, ada)
    ada.wait(SEAT_GRACE_S - 1)
    assert ada.each("name") == ["Ada", "Ben", "Cy"]
    ada.wait(1)
    assert ada.each("name") == ["Ada", "Cy"]


def test_a_seat_in_a_game_is_kept_however_long_its_player_is_away(server):
    ada, ben, _ = acuity(server)
    vanish(ben, ada)
    ada.wait(3600)
    ben.rejoin().do("call", tile_number=1)


def test_a_late_arrival_watches_and_has_a_seat_in_the_next_game(server):
    ada, _ = acuity(server, TWO, pile=1)
    late = server.guest("Late").join(ada.code)
    assert late.each("name") == ["Ada", "Ben"]
    assert late.refused("call", tile_number=1) == "not-seated"
    win_tile(ada)
    ada.do("start")
    late.do("call", tile_number=1)


def test_leaving_is_for_good_and_ranks_last(server):
    ada, ben, cy = acuity(server, pile=2)
    win_tile(ben)
    ben.do("leave")
    assert ben.rejoin().refused("call", tile_number=2) == "not-seated"
    win_tile(cy)
    assert [seat.guest.results()[0]["rank"] for seat in (ada, ben, cy)] == [2, 3, 1]


def test_a_game_that_everyone_left_is_kept_unrated(server):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("add_bot")
    ada.do("start")
    ada.do("leave")
    ben.do("leave")
    assert (ben.view["phase"], ben.view["unrated"]["reason"]) == ("finished", "everyone-left")
    assert [one["rating_after"] for one in ada.guest.results()] == [None]


def test_the_floor_of_a_caller_who_closes_the_tab_runs_out(server):
    ada, ben, _ = acuity(server)
    ben.do("call", tile_number=1)
    ben.do("point", tile_number=1, row=1, column=1)
    vanish(ben, ada)
    assert ada.wait(4.499)["floor"] == ben.id
    assert ada.wait(0.001)["floor"] is None
    win_tile(ada)
    assert ada.each("score") == [1, 0, 0]


def test_the_game_goes_on_when_one_is_wrong_and_goes_and_the_other_is_wrong_too(server):
    ada, ben = acuity(server, TWO)
    miss_tile(ben)
    vanish(ben, ada)
    ada.wait(60)
    miss_tile(ada)
    win_tile(ada)
    assert ada.each("score") == [1, 0]


def test_a_reload_finds_the_same_grid_and_squares(server):
    _, ben = server.seat_players("speed-painting", TWO, grids="3x3:1")
    ben.do("paint", round=1, row=0, column=1, number=2, color="blue")
    ben.close()
    assert ben.rejoin().view == ben.view
