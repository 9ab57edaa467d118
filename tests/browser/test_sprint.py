"""Acuity's sprint, on a phone and on the big screen."""

import json

from playwright.sync_api import expect

from tests.support.answers import right_matches, wrong_match
from tests.support.big_screen import BigScreen, short_names
from tests.support.short_games import HUMAN_S, guests_of, seated

POINTS_LAND_S = 3


def find(seat):
    view = seat.catch_up()
    seat.do("show", tile_number=view["tile_number"], **right_matches(view)[0])


def test_a_crowd_is_offered_the_sprint_and_everyone_plays_its_tile(person, server):
    *guests, eleventh = guests_of(server, *short_names(11))
    host, *others = seated(guests[:8])
    sent = []
    ada = person("Ada", "phone")
    ada.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    ada.sits_at(host)
    start, offer = ada.button("Start the game"), ada.button("Switch to Sprint")
    expect(offer).to_have_count(0)
    where = start.bounding_box()
    others += [guest.join(host.code) for guest in (*guests[8:], eleventh)]
    expect(offer).to_be_visible()
    assert start.bounding_box() == where
    ada.hit(offer)
    ada.sees("Everyone hunts every tile at once")
    expect(offer).to_have_count(0)

    ada.settle()
    host.do("configure", settings={"pile": 1, "pause_s": 6, "countdown_s": 0, "tile_s": 30})
    screen = BigScreen(person("TV", "tv"), host.code)
    host.do("start")
    ada.sees("Find each tile")
    host.wait(6)
    ada.hears("Find:")
    host.wait(HUMAN_S)
    for seat in others[:5]:
        find(seat)
    screen.shows("text=Farah too! That makes 5.")
    expect(screen.page.locator(".tallied")).to_have_count(5)
    expect(screen.page.locator(".place, .pin")).to_have_count(0)
    screen.check("sprint-hunt")

    ada.show(wrong_match(host.catch_up()))
    ada.sees("Woops! Back in")
    ada.wait(3)
    ada.hears("You can try again.")
    ada.show(right_matches(host.view)[0])
    ada.sees("You found it 6th: 6")
    ada.sees("5 players are still looking.")
    expect(ada.page.locator(".place")).to_have_count(0)
    shows = [frame for frame in map(json.loads, sent) if frame["type"] == "show"]
    assert [type(show["reaction_ms"]) for show in shows] == [int, int]

    for seat in others[5:]:
        seat.do("pass", tile_number=1)
    expect(ada.page.locator(".sprint-summary li bdi")).to_have_text(["Ben", "Cy", "Dee", "Ada"])
    expect(ada.page.locator(".pin text")).to_have_text("6")
    ada.looks_at("sprint-finds")
    screen.shows("text=Ben was fastest!")
    rows = screen.page.locator(".leaderboard li")
    expect(rows.locator(".figure")).to_have_text(["0"] * 6)
    screen.after(POINTS_LAND_S)
    expect(rows.locator(".figure")).to_have_text(["11", "10", "9", "8", "7", "6"])
    screen.check("sprint-finds")
    ada.wait(6)
    ada.sees("You came 6th of 11.")


def test_alone_a_sprint_is_against_the_clock_and_can_be_played_by_keyboard(person, server):
    (seat,) = seated(guests_of(server, "Ada"), variation="sprint", pile=2, pause_s=2)
    ada = person("Ada", "laptop")
    ada.sits_at(seat)
    seat.do("start")
    ada.sees("Find each tile")
    seat.wait(2)
    ada.hears("Find:")
    ada.wait(HUMAN_S)
    ada.pick(right_matches(seat.catch_up())[0])
    ada.page.keyboard.press("Space")
    ada.sees("Your time so far is 0:10.")
    ada.wait(2)
    expect(ada.button("Pass")).to_be_enabled()
    ada.page.keyboard.press("s")
    ada.hears("That counts as 30\N{NO-BREAK SPACE}s.")
    ada.wait(2)
    ada.sees("Done in 0:40!")
    expect(ada.page.locator(".totals .figure")).to_have_text(["1", "0:40", "1"])
    ada.sees("For a record, play all of 10 tiles")
