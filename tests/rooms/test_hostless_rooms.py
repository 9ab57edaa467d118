"""Rooms that run by their policy, with an `AutoHost` that only seats a bot beside a lone player."""

from dataclasses import replace

import pytest

from server.rooms.runtime.auto_host import AutoHost, Opening
from server.rooms.runtime.services import RoomServices
from server.storage.live.hostless_rooms import Policy, add_hostless_room
from server.storage.live.rooms import UPDATE_ROOM
from server.storage.people.players import new_bot
from tests.support.playing import turned_away, vanish
from tests.support.short_games import guests_of
from tests.support.waiting import eventually

SPRINT = {"variation": "sprint", "pile": 1, "pause_s": 0, "countdown_s": 0}


@pytest.fixture
def notes():
    return []


@pytest.fixture(autouse=True)
def auto_host(monkeypatch, notes):
    def opening(_, room):
        return Opening(rivals=(new_bot("Dot", "easy"),) if len(room.members) == 1 else ())

    def with_ours(*args):
        ours = AutoHost(
            opening=opening,
            note_start=lambda _db, room, _now: notes.append(("start", room.game_number)),
            note_end=lambda _db, room, _now: notes.append(("end", room.game_number)),
        )
        return replace(RoomServices(*args), auto_hosts={"test": ours})

    monkeypatch.setattr("server.app.RoomServices", with_ours)


def open_room(server, opener, game="acuity", settings=SPRINT, **policy):
    with server.transaction() as db:
        room = game, settings, opener.id, server.clock.date()
        return add_hostless_room(db, *room, policy=Policy("test", **policy), audience="public")


def gathered(server, *names, **policy):
    guests = guests_of(server, *names)
    code = open_room(server, guests[0], **{"gather_ms": 10_000, **policy})
    return [guest.join(code) for guest in guests]


def until_begun(seat, seconds):
    seat.wait(seconds)
    seat.until(lambda view: view["phase"] == "looking")


def play_out(seats):
    until_begun(seats[0], 10)
    for seat in seats:
        seat.do("pass", tile_number=1)
    return seats[0].until(lambda view: view["phase"] == "finished")


def test_it_starts_by_itself_with_whoever_is_still_there(server, notes):
    ada, ben, cy = gathered(server, "Ada", "Ben", "Cy")
    vanish(cy, ada)
    assert (ada.view["host"], ada.view["phase"]) == (None, "lobby")
    assert ada.wait(8)["phase"] == "lobby"
    until_begun(ada, 0.5)
    assert ada.each("id") == [ada.id, ben.id]
    assert (ada.view["unrated"], notes) == (None, [("start", 1)])


def test_nobody_has_a_hosts_powers_or_view(server):
    ada, ben = gathered(server, "Ada", "Ben")
    assert ada.refused("add_bot") == ada.refused("remove", player=ben.id) == "not-host"
    assert ada.refused("ask_to_host") == "no-host"
    until_begun(ada, 10)
    assert ada.refused("pause") == ada.refused("abandon") == "not-host"
    assert '"hosting"' not in server.socket(ada.code, watch=True).recv()


def test_a_wait_goes_on_after_a_restart_and_a_fresh_grid_is_dealt(server):
    guest = server.guest("Ada")
    settings = {"grids": "4x4", "level": "beginner", "countdown_s": 0}
    policy = {"gather_ms": 10_000, "has_fresh_deal": True}
    ada = guest.join(open_room(server, guest, "speed-painting", settings, **policy))
    server.restart()
    ada = ada.rejoin()
    ada.wait(10)
    assert ada.until(lambda view: view["phase"] == "painting")["host"] is None
    assert ada.each("bot") == [None, "easy"]


def test_a_restart_does_not_stretch_the_wait(server):
    """A lobby stores no time, so its clock begins again from nothing."""
    guest = server.guest("Ada")
    code = open_room(server, guest, gather_ms=10_000)
    guest.join(code, watch=True).wait(100)
    ada = guest.join(code)
    ada.catch_up()
    server.restart()
    ada = ada.rejoin()
    assert ada.catch_up()["policy"]["starts_in_ms"] == 10_000
    until_begun(ada, 10)


def test_it_does_not_start_until_it_knows_whether_a_closed_socket_is_a_reload(server):
    ada, ben = gathered(server, "Ada", "Ben")
    ben.wait(9.5)
    ben.close()
    eventually(lambda: server.app.state.site.rooms._rooms[ada.code]._presence.expected_back)
    assert ada.wait(1)["phase"] == "lobby"
    until_begun(ada, 0.5)
    assert ada.each("bot") == [None, "easy"]


def test_a_wait_that_was_over_starts_nothing_once_its_people_are_deleted(server, notes):
    guest = server.guest("Ada")
    code = open_room(server, guest)
    with server.transaction() as db:
        db.execute(UPDATE_ROOM, {"room": code, "gathering": {"starts_at": 0, "is_over": True}})
    assert (guest.join(code, watch=True).catch_up()["phase"], notes) == ("lobby", [])


def test_a_rematch_begins_once_all_have_asked(server, notes):
    ada, ben = seats = gathered(server, "Ada", "Ben", has_rematch=True)
    play_out(seats)
    ada.do("start")
    assert (ada.view["phase"], ada.view["policy"]["willing"]) == ("finished", [ada.id])
    ben.do("start")
    assert (ben.view["phase"], ben.view["game_number"]) == ("looking", 2)
    assert notes == [("start", 1), ("end", 1), ("start", 2)]


def test_a_rematch_does_not_wait_for_someone_who_never_answers(server):
    ada, ben, _ = seats = gathered(server, "Ada", "Ben", "Cy", has_rematch=True)
    play_out(seats)
    ada.do("start")
    ben.do("start")
    assert ada.wait(10)["phase"] == "looking"
    assert ada.each("id") == [ada.id, ben.id]


def test_without_rematches_it_plays_once(server):
    ada, _ = seats = gathered(server, "Ada", "Ben")
    play_out(seats)
    assert ada.refused("start") == "no-rematch"
    assert ada.rejoin().wait(60)["phase"] == "finished"


def test_a_room_for_one_is_no_room_to_anyone_else(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    code = open_room(server, ada, only_for=ada.id)
    assert ada.join(code).view["phase"] == "looking"
    assert turned_away(ben, code) == turned_away(ben, code, watch=True) == "unknown-room"
    for path in ("", "/screen"):
        assert server.http.get(f"/rooms/{code}{path}").status_code == 404


def test_it_uses_up_none_of_the_codes_that_people_type(server):
    (ada,) = gathered(server, "Ada")
    assert len(ada.code) == 10
    found = server.http.get("/join", params={"code": f"{server.url}/rooms/{ada.code}"})
    assert found.headers["location"] == f"/rooms/{ada.code}"
