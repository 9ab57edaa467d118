"""What the home page offers, and where rooms with no host show."""

import re

from tests.support.daily import GRID, SPRINT, daily_code, finish_daily, play_daily, start_daily
from tests.support.short_games import game_page
from tests.web.browsers import links


def forms(browser):
    return set(re.findall(r'method="post" action="/(\w+)/', browser.page("/")))


def test_a_server_for_the_invited_offers_others_only_what_they_may_do(server, browse):
    everything = {"daily", "play", "host", "alone", "magazines"}
    assert forms(browse(server)) == everything
    server.set_up(invited_only=True)
    assert forms(browse(server, server.operator("Olga"))) == everything
    for visitor in (browse(server), browse(server, server.guest("Ada"))):
        assert forms(visitor) == set()
        assert re.search("Got a room code.* Acuity .*Only invited people", visitor.read("/"))


def test_it_follows_a_daily_from_unopened_to_done_and_keeps_the_streak(server, browse):
    ada = server.guest("Ada")
    browser = browse(server, ada)
    daily_code(ada, SPRINT)
    assert links(browser.page("/"), r"/rooms/\w+") == []
    seat = start_daily(ada, GRID)
    way_back = "The daily: Speed Painting Your game is under way. Back to Speed Painting"
    assert way_back in browser.read("/")
    assert links(browser.page("/"), r"/rooms/\w+") == [f"/rooms/{seat.code}"]
    finish_daily(seat, 75)
    assert links(browser.page("/"), r"/rooms/\w+") == []
    assert "Today’s daily 1-day streak Speed Painting Done in 1:15" in browser.read("/")
    server.clock.advance(24 * 3600)
    assert "Keep your 1-day streak Today’s Speed Painting" in browser.read("/")


def test_a_room_with_no_host_is_no_night(server, browse):
    ada, operator = server.guest("Ada"), browse(server, server.operator("Olga"))
    browser = browse(server, ada)
    room = browser.post(f"{game_page(play_daily(ada, GRID))}/ghosts").url.path
    race = ada.join(room.removeprefix("/rooms/"))
    race.until(lambda view: view["phase"] != "lobby")
    night = (
        "/nights/" + server.sql("SELECT night_id FROM rooms WHERE code = :it", it=race.code)[0][0]
    )
    assert browser.get(night).status_code == 404
    race.wait(10)
    game = game_page(finish_daily(race))

    assert links(browser.page("/nights") + browser.page(game), r"/nights/\w+") == []
    assert (browser.get(night).url.path, browse(server).get(night).status_code) == (game, 404)
    of_a_night = f"{night}/picture.png", f"{night}/players.csv", f"/clubs/new?night={night[8:]}"
    assert {browser.get(path).status_code for path in of_a_night} == {404}
    assert "2 rooms with no host are in use" in operator.read("/operator")
    assert race.code not in operator.read("/operator")
    lists = "/operator/games", f"/operator/games?player={ada.id}"
    assert [f"{game}/void" in operator.page(path) for path in lists] == [False, True]
