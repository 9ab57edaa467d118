"""A host who walks off holds nobody up, and one who was only away gets the room back."""

from tests.support.playing import TWO, acuity, vanish, win_tile

HOST_GRACE_S = 30
SEAT_GRACE_S = 120


def lose_by_being_away(host, witness):
    vanish(host, witness)
    assert witness.wait(HOST_GRACE_S)["host"] != host.id


def test_a_host_who_was_away_gets_the_room_back_and_everyone_sees_it(server):
    ada, ben, cy = acuity(server, start=False)
    lose_by_being_away(ada, cy)
    assert ada.rejoin().view["host"] == cy.catch_up()["host"] == ada.id
    assert ben.refused("start") == "not-host"


def test_that_outlasts_their_seat_a_lock_a_game_and_a_restart(server):
    ada, ben, cy = acuity(server, start=False)
    lose_by_being_away(ada, cy)
    assert len(cy.wait(SEAT_GRACE_S)["players"]) == 2
    ben.do("set_door", locked=True)
    ben.do("start")
    server.restart()
    ada = ada.rejoin()
    assert (ada.view["host"], [one["name"] for one in ada.view["waiting"]]) == (ada.id, ["Ada"])


def test_a_stand_in_who_was_away_gets_it_back_only_until_the_first_host_returns(server):
    ada, ben, cy = acuity(server, start=False)
    lose_by_being_away(ada, cy)
    lose_by_being_away(ben, cy)
    ben = ben.rejoin()
    assert ben.view["host"] == ben.id
    lose_by_being_away(ben, cy)
    ada.rejoin()
    assert ben.rejoin().view["host"] == ada.id


def test_a_host_with_no_seat_gets_the_room_back_too(server):
    ada = server.guest("Ada")
    screen = ada.join(ada.open_room("acuity"), watch=True)
    ben = server.guest("Ben").join(screen.code)
    screen.close()
    ben.wait(1.5)
    assert ben.wait(HOST_GRACE_S)["host"] == ben.id
    view = ada.join(ben.code, watch=True).view
    assert (view["host"], len(view["players"])) == (ada.id, 1)


def test_a_host_who_left_or_handed_over_does_not_get_it_back(server):
    ada, ben, cy = acuity(server, start=False)
    ada.do("hand_over", player=ben.id)
    ben.do("leave")
    assert cy.catch_up()["host"] == ada.id
    assert ben.rejoin().view["host"] == ada.id
    ada.do("hand_over", player=cy.id)
    vanish(ada, cy)
    assert ada.rejoin().view["host"] == cy.id


def test_a_stand_in_cannot_remove_the_host_who_is_away(server):
    ada, ben, _ = acuity(server, start=False)
    lose_by_being_away(ada, ben)
    answer = ben.ask("remove", player=ada.id)
    assert answer["reason"] == "bad-player"
    assert "standing in for them until they return" in answer["message"]
    assert ada.rejoin().view["host"] == ada.id


def test_whoever_asks_gets_the_controls_from_a_host_who_does_not_answer(server):
    ada, ben, cy = acuity(server, pile=1)
    win_tile(ben)
    cy.do("ask_to_host")
    assert ada.catch_up()["host_request"] == {"player": cy.id, "ends_in_ms": 30_000}
    assert ben.refused("ask_to_host") == "already-asked"
    assert cy.wait(HOST_GRACE_S - 0.001)["host"] == ada.id
    view = cy.wait(0.001)
    assert (view["host"], view["host_request"]) == (cy.id, None)
    assert ada.rejoin().view["host"] == cy.id
    cy.do("start")


def test_any_command_of_the_hosts_is_an_answer_and_buys_half_a_minutes_peace(server):
    ada, ben = acuity(server, TWO, start=False)
    for answer in ("stay_host", "add_bot"):
        ben.do("ask_to_host")
        ada.do(answer)
        assert ben.catch_up()["host_request"] is None
        assert ben.refused("ask_to_host") == "already-asked"
        assert ben.wait(HOST_GRACE_S)["host"] == ada.id


def test_a_request_outlasts_a_restart(server):
    ada, ben = acuity(server, TWO, start=False)
    ben.do("ask_to_host")
    server.restart()
    ada, ben = ada.rejoin(), ben.rejoin()
    assert ben.wait(HOST_GRACE_S)["host"] == ben.id


def test_a_request_from_someone_who_has_gone_comes_to_nothing(server):
    ada, ben, cy = acuity(server, start=False)
    ben.do("ask_to_host")
    vanish(ben, cy)
    view = cy.wait(HOST_GRACE_S)
    assert (view["host"], view["host_request"]) == (ada.id, None)


def test_a_game_paused_by_a_host_who_then_walked_off_can_be_resumed(server):
    ada, ben = server.seat_players("speed-painting", TWO, grids="3x3:1")
    assert ben.refused("ask_to_host") == "wrong-phase"
    ada.do("pause")
    ben.wait(100)
    ben.do("ask_to_host")
    ben.wait(10)
    assert ben.fetch()["host_request"]["ends_in_ms"] == 20_000
    ben.wait(20)
    ben.do("resume")
    assert ben.view["ends_in_ms"] == 600_000


def test_nobody_can_take_the_room_from_a_host_who_is_only_thinking(server):
    ada, ben = acuity(server, TWO)
    win_tile(ada)
    ben.wait(119)
    assert ben.refused("ask_to_host") == "wrong-phase"
    ben.wait(1)
    ben.do("ask_to_host")


def test_a_host_who_left_has_still_left_after_a_restart(server):
    ada, ben = acuity(server, TWO, start=False)
    vanish(ben, ada)
    ada.do("leave")
    server.restart()
    ben = ben.rejoin()
    assert ben.catch_up()["host"] == ada.rejoin().view["host"] == ben.id


def test_a_watcher_cannot_ask_to_host(server):
    ada, _ = acuity(server, TWO, start=False)
    assert server.guest("Cy").join(ada.code, watch=True).refused("ask_to_host") == "not-seated"
