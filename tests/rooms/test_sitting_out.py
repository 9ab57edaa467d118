"""A host can run a room without playing, and anyone can sit a game out and come back."""

import pytest

from tests.support.playing import TWO, acuity, win_tile


def names(view, field):
    return [one["name"] for one in view[field]]


def test_a_host_who_sits_out_runs_the_game_and_has_no_result(server):
    ada, ben, cy = acuity(server, start=False, pile=1)
    ada.do("set_seat", playing=False)
    assert (names(ada.view, "players"), names(ada.view, "spectators")) == (["Ben", "Cy"], ["Ada"])
    ada.do("start")
    ada.do("pause")
    ada.do("resume")
    assert ada.refused("call", tile_number=1) == "not-seated"
    ben.catch_up()
    win_tile(ben)
    view = ada.until(lambda view: view["phase"] == "finished")
    assert (view["host"], view["waiting"], view["unrated"]) == (ada.id, [], None)
    assert names(view["night"], "standings") == ["Ben", "Cy"]
    assert (ada.guest.results(), len(cy.guest.results())) == ([], 1)


def test_sitting_out_outlasts_a_long_absence_a_lock_and_a_restart(server):
    ada, ben, cy = acuity(server, start=False)
    cy.do("set_seat", playing=False)
    ada.do("set_seat", playing=False)
    cy.close()
    assert names(ben.wait(600), "spectators") == ["Ada"]
    ada.do("set_door", locked=True)
    server.restart()
    ben, ada, cy = ben.rejoin(), ada.rejoin(), cy.rejoin()
    assert (cy.view["host"], names(cy.view, "spectators")) == (ada.id, ["Ada", "Cy"])
    cy.do("set_seat", playing=True)
    assert (names(cy.view, "players"), names(cy.view, "spectators")) == (["Ben", "Cy"], ["Ada"])


def test_a_seat_changes_only_between_games_and_asking_twice_changes_nothing(server):
    ada, ben, cy = acuity(server, pile=1)
    assert cy.refused("set_seat", playing=False) == "wrong-phase"
    win_tile(ben)
    for playing in (False, False, True, True, False):
        cy.do("set_seat", playing=playing)
    assert cy.entry()["connected"]  # She keeps her place on the podium.
    ada.do("start")
    assert (names(ada.view, "players"), names(ada.view, "spectators")) == (["Ada", "Ben"], ["Cy"])


def test_a_host_runs_the_room_from_the_big_screen_alone(server):
    teacher = server.guest("Teacher")
    screen = teacher.join(teacher.open_room("acuity", countdown_s=0), watch=True)
    screen.do("set_seat", playing=False)
    ben, cy = (server.guest(name).join(screen.code) for name in ("Ben", "Cy"))
    assert ben.wait(600)["host"] == teacher.id
    assert screen.refused("set_seat", playing=True) == "not-seated"
    assert names(teacher.join(screen.code).view, "players") == ["Ben", "Cy"]
    screen.do("start")
    assert ("hosting" in screen.view, "hosting" in cy.catch_up()) == (True, False)


def test_a_host_who_sits_out_and_walks_off_holds_nobody_up(server):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("set_seat", playing=False)
    ada.close()
    ben.wait(2)
    assert ben.wait(30)["host"] == ben.id
    ada = ada.rejoin()
    assert (ada.view["host"], names(ada.view, "players")) == (ada.id, ["Ben"])


def test_someone_who_sits_out_can_be_made_host_or_removed_and_can_leave(server):
    ada, ben, cy = acuity(server, start=False)
    for one in (ben, cy):
        one.do("set_seat", playing=False)
    ada.do("hand_over", player=ben.id)
    ben.do("remove", player=cy.id)
    ben.do("leave")
    assert (ada.catch_up()["host"], ada.view["spectators"]) == (ada.id, [])


def test_an_open_big_screen_keeps_a_host_present_but_holds_nobody_up(server):
    ada, ben, _ = acuity(server, start=False)
    ada.do("set_seat", playing=False)
    server.guest("Someone’s TV").join(ada.code, watch=True)
    assert not ben.catch_up()["is_run_from_screen"]
    screen = ada.guest.join(ada.code, watch=True)
    ada.close()
    assert (ben.wait(600)["host"], ben.view["is_run_from_screen"]) == (ada.id, True)
    ben.do("ask_to_host")
    assert (ben.wait(30)["host"], ben.view["stands_in_for"]) == (ben.id, ada.id)
    screen.do("ask_to_host")
    assert ben.catch_up()["host"] == ada.id


def test_a_stand_in_keeps_the_games_going_and_leaves_the_people_to_the_organizer(server):
    ada, ben, cy = acuity(server, start=False)
    ada.do("set_seat", playing=False)
    ada.do("set_options", approve_arrivals=True)
    server.guest("Di").join(ada.code)
    ada.close()
    ben.wait(2)
    view = ben.wait(30)
    assert (view["host"], view["stands_in_for"]) == (ben.id, ada.id)
    assert view["hosting"]["applicants"] == []
    reserved = {
        "set_options": {"approve_arrivals": False},
        "set_door": {"listed": True},
        "rename": {"player": cy.id, "name": "Smelly"},
        "mute": {"player": cy.id},
        "set_younger": {"player": cy.id, "younger": True},
        "remove": {"player": cy.id},
        "end_night": {},
    }
    assert {ben.refused(kind, **fields) for kind, fields in reserved.items()} == {"standing-in"}
    ben.do("add_bot")
    ben.do("remove", player=ben.view["players"][-1]["id"])
    ben.do("start")
    ben.do("abandon")
    ben.wait(560)
    assert ben.refused("end_night") == "standing-in"
    ben.wait(10)
    ben.do("end_night")


def test_an_organizer_who_missed_a_request_takes_the_room_back_at_once(server):
    ada, ben, _ = acuity(server, start=False)
    ada.do("set_seat", playing=False)
    ben.do("ask_to_host")
    assert ben.wait(30)["host"] == ben.id
    ben.do("start")
    ada.do("ask_to_host")
    assert (ada.view["host"], ada.view["stands_in_for"]) == (ada.id, None)


def test_an_organizer_keeps_their_name_and_alone_knows_who_is_behind_a_generated_one(server):
    ada, ben, cy = acuity(server, start=False)
    ada.do("set_options", generated_names=True)
    assert ada.view["hosting"]["own_names"] == {}
    ada.do("set_seat", playing=False)
    assert names(ada.rejoin().view, "spectators") == ["Ada"]
    assert ada.view["hosting"]["own_names"] == {ben.id: "Ben", cy.id: "Cy"}
    assert ada.guest.join(ada.code, watch=True).view["hosting"]["own_names"] == {}


def test_a_host_who_has_never_come_in_or_has_left_can_neither_cheer_nor_leave(server):
    teacher = server.guest("Teacher")
    screen = teacher.join(teacher.open_room("acuity"), watch=True)
    (alone,) = acuity(server, ["Ada"], start=False)
    alone.do("leave")
    for host in (screen, alone):
        assert {host.refused("cheer", emoji="🎉"), host.refused("leave")} == {"not-seated"}
    alone.do("set_seat", playing=True)
    assert server.guest("Ben").join(alone.code).view["host"] == alone.id


def test_a_host_who_only_ever_had_the_big_screen_has_a_name_and_is_missed_on_going(server):
    teacher = server.guest("Teacher")
    screen = teacher.join(teacher.open_room("acuity"), watch=True)
    screen.do("set_seat", playing=False)
    ben = server.guest("Ben").join(screen.code)
    screen.do("hand_over", player=ben.id)
    assert names(ben.catch_up(), "spectators") == ["Teacher"]
    screen.close()
    assert names(ben.wait(2), "spectators") == []
    ben.do("remove", player=teacher.id)


def test_a_host_who_closes_their_phone_and_sits_out_from_the_big_screen_stays_host(server):
    ada, ben = acuity(server, TWO, start=False)
    screen = ada.guest.join(ada.code, watch=True)
    ada.close()
    screen.do("set_seat", playing=False)
    ben.wait(2)
    assert ben.wait(60)["host"] == ada.id


@pytest.mark.parametrize("how", ["handed back", "walked off"])
def test_an_organizer_who_gets_the_room_from_their_stand_in_has_all_of_it(server, how):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("set_seat", playing=False)
    ben.do("ask_to_host")
    assert ben.wait(30)["host"] == ben.id
    if how == "handed back":
        ben.do("hand_over", player=ada.id)
    else:
        ben.close()
        ada.wait(2)
    assert (ada.wait(30)["host"], ada.view["stands_in_for"]) == (ada.id, None)
    ada.do("end_night")


def test_a_stand_in_is_shown_who_waits_once_they_may_let_them_in(server):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("set_seat", playing=False)
    ada.do("set_options", approve_arrivals=True)
    cy = server.guest("Cy").join(ada.code)
    ada.close()
    ben.wait(2)
    view = ben.wait(600)
    assert (view["stands_in_for"], names(view["hosting"], "applicants")) == (None, ["Cy"])
    ben.do("admit", player=cy.id)
    ada = ada.rejoin()
    assert ada.view["host"] == ada.id
    ada.close()
    ben.wait(2)
    assert ben.wait(30)["stands_in_for"] == ada.id


def test_a_big_screen_that_was_left_open_limits_a_stand_in_for_ten_minutes_only(server):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("set_seat", playing=False)
    for _ in range(2):
        ben.do("ask_to_host")
        ben.wait(30)
        assert ben.wait(599)["stands_in_for"] == ada.id
        assert ben.wait(1)["stands_in_for"] is None
        ben.do("set_options", chat=False)
        ada.do("ask_to_host")
        assert ada.view["host"] == ada.id


def test_after_a_restart_no_game_waits_for_someone_who_sits_out(server):
    ada, ben, cy = acuity(server, start=False, countdown_s=3)
    cy.do("set_seat", playing=False)
    cy.close()
    ada.wait(2)
    ada.do("start")
    server.restart()
    ada, ben = ada.rejoin(), ben.rejoin()
    assert (names(ben.view, "spectators"), ben.wait(3.5)["phase"]) == ([], "looking")


def test_only_so_many_sit_out_and_neither_they_nor_watchers_keep_a_host_out(server, monkeypatch):
    monkeypatch.setattr("server.rooms.model.membership.MAX_SPECTATORS", 2)
    monkeypatch.setattr("server.rooms.sync.viewers.MAX_WATCHERS", 1)
    monkeypatch.setattr("server.rooms.sync.viewers.MAX_SEATS", 1)
    ada, ben, cy = (server.guest(name) for name in ("Ada", "Ben", "Cy"))
    host = ada.join(ada.open_room("acuity"))
    host.do("set_seat", playing=False)
    first = ben.join(host.code)
    first.do("set_seat", playing=False)
    assert cy.join(host.code).refused("set_seat", playing=False) == "room-full"
    assert host.rejoin().view["host"] == ada.join(host.code, watch=True).view["host"] == ada.id
