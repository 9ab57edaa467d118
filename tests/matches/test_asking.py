"""From asking for a match to its start."""

import re

import pytest

from server.games.catalog import GAMES
from server.matches import seating
from server.names import public_name
from server.storage.people.accounts import delete_player
from tests.support.matches import ask, find, looking, pass_every_tile, playing, rate, start_after
from tests.support.playing import turned_away
from tests.support.short_games import guests_of, seated
from tests.web.browsers import Browser, problem, reason

sqlite_only = pytest.mark.sqlite_only


def test_two_who_ask_get_one_rated_game_that_starts_within_seconds(server):
    ada, ben = looking(server, "Ada", "Ben")
    assert (ben.code, ben.view["host"], ask(ada.guest)) == (ada.code, None, ada.code)
    assert ask(ada.guest, "speed-painting") != ada.code
    view = start_after(ada, 4)
    assert (ada.each("id"), view["unrated"]) == ([ada.id, ben.id], None)
    assert ask(ben.guest) == ada.code

    ada.wait(6)
    view = pass_every_tile(ada, ben)
    assert (view["unrated"], view["summary"]["length"]) == (None, 1)
    assert ask(ada.guest) == ask(ben.guest) != ada.code


def test_a_crowd_that_asks_together_is_grouped_by_rating(server):
    guests, game, now = guests_of(server, *"ABCDEFGHIJ"), GAMES["acuity"], server.clock.date()
    for guest in guests[::2]:
        rate(server, guest, 1900)
    with server.transaction() as db:
        for guest in guests:
            seating.queue_up(db, guest.id, game, now)
    codes = [ask(guest) for guest in guests]
    assert codes == codes[:2] * 5
    assert codes[0] != codes[1]


def test_alone_it_is_bots_after_ten_seconds_which_one_may_leave_for_a_person(server):
    (ada,) = looking(server, "Ada")
    rate(server, ada.guest, 2000)
    assert ada.wait(9.9)["phase"] == "lobby"
    view = start_after(ada, 0.1)
    assert ada.each("bot") == [None, "hard", "hard"]
    assert view["unrated"]["reason"] == "too-few-people"

    with Browser(server, ada.guest) as browser:
        assert browser.get("/play/acuity/looking").json() is False
        (ben,) = looking(server, "Ben")
        assert browser.get("/play/acuity/looking").json() is True
        assert browser.post("/play/acuity").url.path == f"/rooms/{ada.code}"
        assert browser.post(f"/play/acuity?leaving={ada.code}").url.path == f"/rooms/{ben.code}"


@sqlite_only
def test_a_lone_player_waits_a_little_for_someone_who_has_just_asked(server):
    (ada,) = looking(server, "Ada")
    ada.wait(9)
    ben = server.guest("Ben")
    assert ask(ben) == ada.code
    ada.wait(1)
    ada.until(lambda view: view["policy"]["starts_in_ms"] == 4000)
    ben.join(ada.code)
    start_after(ada, 4)
    assert ada.each("id") == [ada.id, ben.id]


@sqlite_only
def test_a_seat_is_kept_for_whoever_connects_late_and_is_nothing_to_one_who_never_does(server):
    (ada,) = looking(server, "Ada")
    ben, cy = guests_of(server, "Ben", "Cy")
    assert ask(ben) == ask(cy) == ada.code
    assert start_after(ada, 10)["unrated"]["reason"] == "too-few-people"
    assert ask(ben) == ada.code
    ben = ben.join(ada.code)
    assert (ben.entry()["connected"], ben.view["unrated"]) == (True, None)

    ada.wait(6)
    ben.do("leave")
    ada.do("leave")
    ada.wait(120 + 15)
    assert ada.view["absent"] == ["Cy"]
    assert (len(ben.guest.results()), cy.results()) == (1, [])


def test_whoever_leaves_is_not_expected_and_whoever_is_deserted_is_found_again(server):
    ada, ben, cy = looking(server, "Ada", "Ben", "Cy")
    cy.do("leave")
    start_after(ada, 4)
    assert ada.each("id") == [ada.id, ben.id]
    ben.do("leave")
    ada.until(lambda view: view["phase"] == "lobby")
    assert ask(cy.guest) == ada.code


@sqlite_only
def test_games_that_are_called_off_fill_a_room_as_any_others_do(server, monkeypatch):
    monkeypatch.setattr("server.rooms.model.lobby.MAX_GAMES_A_NIGHT", 2)
    ada, ben = looking(server, "Ada", "Ben")
    start_after(ada, 4)
    ben.do("leave")
    ada.until(lambda view: view["phase"] == "lobby")
    ben = ben.rejoin()
    start_after(ada, 4)
    ben.do("leave")
    assert (ada.refused("start"), turned_away(ben.guest, ada.code)) == ("night-too-long",) * 2
    assert (ada.wait(10)["phase"], server.sql("SELECT count(*) FROM games")) == ("finished", [(2,)])
    assert ask(ada.guest) != ada.code


@sqlite_only
def test_a_lesson_holds_the_start_for_someone_who_is_alone(server):
    (ada,) = looking(server, "Ada")
    ada.do("set_readiness", game="acuity", readiness="learning")
    assert (ada.wait(100)["phase"], ada.view["policy"]["is_held"]) == ("lobby", True)
    assert server.http.get("/play/acuity/looking").json() is False
    ada.do("set_readiness", game="acuity", readiness="ready")
    assert ada.view["policy"]["starts_in_ms"] == 10_000
    assert ask(server.guest("Ben")) == ada.code


def test_beating_the_bots_brings_harder_ones(server):
    (host,) = seated(guests_of(server, "Ada"), variation="sprint")
    host.do("add_bot", strength="medium")
    host.do("start")
    find(host)
    assert host.wait(30)["phase"] == "finished"
    ada = host.guest.join(ask(host.guest))
    start_after(ada, 10)
    assert ada.each("bot") == [None, "medium", "hard"]


def test_a_ticket_is_in_its_holders_data_and_goes_when_they_do(server):
    ada = server.guest("Ada")
    ask(ada)
    data = server.http.get("/account/data.json", headers=ada.headers).json()
    assert [one["game"] for one in data["under_way"]["matches"]] == ["acuity"]
    with server.transaction() as db:
        delete_player(db, ada.id, server.clock.date())
    assert server.sql("SELECT * FROM match_tickets") == []


@sqlite_only
def test_strangers_read_no_rude_name_and_can_only_cheer(server):
    ada, rude = looking(server, "Ada", "Fuck you")
    assert rude.each("name") == ["Ada", public_name(rude.id, "Fuck you")] != ["Ada", "Fuck you"]
    assert ada.refused("say", text="Hello") == "switched-off"
    ada.do("cheer", emoji="🎉")


@sqlite_only
def test_one_who_asked_for_a_rematch_is_not_given_bots_the_moment_that_the_other_goes(server):
    ada, ben = playing(server, "Ada", "Ben")
    pass_every_tile(ada, ben)
    ada.do("start")
    ben.do("leave")
    assert ada.wait(9)["phase"] == "finished"
    start_after(ada, 1)
    assert ada.each("bot") == [None, "easy", "medium"]


@sqlite_only
def test_a_first_visitor_is_offered_a_name_and_is_then_in_a_room(server):
    with Browser(server) as browser:
        page = browser.post("/play/speed-painting")
        offered = re.search('name="name" value="(.+?)"', page.text)[1]
        assert problem(browser.submit("/play/speed-painting", name="\0"))[0] == 422
        room = browser.submit("/play/speed-painting", name=offered).url.path
        assert browser.guest.name == offered
        assert room == f"/rooms/{ask(browser.guest, 'speed-painting')}"


@sqlite_only
def test_what_cannot_be_matched_is_refused(server):
    def answer(game):
        return reason(server.http.post("/api/v1/matches", json={"game": game}, headers=ada.headers))

    ada = server.guest("Ada")
    assert answer("chess\0") == (404, "unknown-game")
    assert answer("relax-painting") == (422, "no-matches")
    server.set_up(invited_only=True)
    assert answer("acuity") == (403, "not-invited")


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.matching])
def test_each_games_match_is_rated_in_full(game):
    settings = game.read_settings(game.matching.settings)
    assert game.rules(settings).unrated(settings, ["Ada", "Ben"]) is None
    assert game.pacing.length(settings, 2) >= 1
