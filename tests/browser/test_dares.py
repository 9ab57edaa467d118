"""From the home page into a game, and a dare from its sender to a friend and back."""

import re

from playwright.sync_api import expect

from tests.support.answers import right_matches
from tests.support.short_games import seated


def test_a_first_visitor_plays_in_two_taps_and_hears_who_took_their_dare(person, server):
    ada, ben = person("Ada", "phone"), person("Ben", "phone")
    ada.page.goto("/")
    ways_in = "Join", "Play now Speed Painting", "Host Acuity", "Today’s Acuity"
    for name in ways_in:
        expect(ada.button(name)).to_be_in_viewport(ratio=1)
    ada.press("Play now Acuity")
    expect(ada.page.get_by_label("Your name")).not_to_be_empty()
    ada.press("Play now")
    expect(ada.page.locator("#room main")).to_be_visible()
    assert ada.view()["policy"]["kind"] == "match"

    # A sprint of one tile stands in for the match, whose own test plays it.
    (seat,) = seated([server.guest("Ada")], variation="sprint")
    ada.sits_at(seat)
    seat.do("start")
    seat.do("show", tile_number=1, **right_matches(seat.wait(9))[0])
    ada.press("Beat my time")
    ada.press("Copy the link")
    ada.sees("Copied")
    ada.looks_at("dare-sent")

    ben.page.goto(ada.page.get_by_label("Link to your dare").input_value())
    ben.looks_at("dare-offered")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press("Take the dare")
    expect(ben.page.locator(".drawn .face-up")).to_be_visible()
    ben.wait(4)
    ben.show(right_matches(ben.view())[0])
    headings = [re.compile("faster than the ghost"), "On points"]
    expect(ben.page.locator("main h2")).to_have_text(headings)
    ben.follow("See both runs")
    ben.sees("You beat Ada!")
    ben.looks_at("dare-both-runs")

    ada.page.goto("/")
    ada.follow("See the runs")
    expect(ada.page.locator("summary")).to_have_text("Ben beat your time!")
    expect(ada.page.locator("details thead bdi")).to_have_text(["Ada", "Ben"])
