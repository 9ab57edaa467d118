"""A host picks a pace or a whole night, and guests are told in a line what is coming."""

import re

from playwright.sync_api import expect

from tests.support.short_games import guests_of, seated


def pace(host):
    return host.page.locator(".paces [aria-pressed=true]")


def plan(host):
    host.settle()
    view = host.view()
    paces = (one["pace"] for one in (view["plan"]["next"], *view["plan"]["lineup"]))
    return list(zip((one["game"] for one in (view, *view["lineup"])), paces, strict=True))


def test_a_first_host_sees_code_seats_pace_and_start_and_is_remembered(person):
    ada, ben = person("Ada", "phone"), person("Ben", "phone", locale="fr")
    link = ada.host("Speed Painting", as_offered=True)
    expect(pace(ada)).to_have_text(re.compile(r"Relaxed \d–\d min Unrated"))
    ada.looks_at("first-lobby")
    ben.page.goto(link)
    ben.page.get_by_label("Votre nom").fill("Ben")
    ben.press("Prendre place")
    expect(ada.button("Standard")).to_contain_text("Rated")
    expect(ada.button("Quick")).to_contain_text("Partly rated")
    for part in (".code", ".seats", ".paces", "footer .red"):
        expect(ada.page.locator(part)).to_be_in_viewport(ratio=1)
    expect(ada.page.get_by_label("Grids")).to_be_hidden()
    ada.looks_at("lobby-with-a-newcomer")

    ada.press("Plan the night for me")
    games = ["speed-painting", "acuity"]
    assert plan(ada) == [(game, one) for one in ("relaxed", "quick") for game in games]
    ada.sees(re.compile(r"that makes \d+–\d+ min"))
    ada.choose("Grids", "Three 4×4")
    expect(pace(ada)).to_have_count(0)
    ben.sees(re.compile(r"Sur mesure · \d+–\d+\smin · Non classée"))
    ben.looks_at("guest-in-the-lobby")
    ada.looks_at("more-settings")
    planned = plan(ada)

    ada.page.goto("/")
    ada.press("Host Speed Painting")
    expect(ada.page.get_by_label("Grids")).to_have_value("Three 4×4")
    ada.button("Same as last time").scroll_into_view_if_needed()
    ada.looks_at("whole-nights")
    ada.press("Same as last time")
    assert plan(ada) == planned


def test_newcomers_get_a_gentle_pace_offered_and_it_follows_the_host_around(person, server):
    host, guest = seated(guests_of(server, "Ada", "Ben"), pile=None, pause_s=4)
    ada = person("Ada", "phone")
    ada.sits_at(host)
    expect(pace(ada)).to_contain_text("Standard")
    ada.sees(re.compile(r"touch within 2\.5\ss"))
    ada.looks_at("offer-for-newcomers")
    ben = person("Ben", "phone")
    ben.sits_at(guest)
    expect(ben.page.locator(".note")).to_be_in_viewport(ratio=1)
    ben.looks_at("guest-warned-of-the-clock")
    ada.press("Switch to Relaxed")
    ada.sees(re.compile(r"touch within 8\ss"))
    expect(ada.button("Switch to Relaxed")).to_have_count(0)

    ada.choose("Variation", "Race")
    assert plan(ada) == [("acuity", "relaxed")]
    ada.choose("Variation", "Cooperative")
    expect(ada.page.locator(".paces")).to_have_count(0)
    expect(ada.page.get_by_label("Tiles", exact=True)).to_have_value("The whole pile")
    ada.choose("Game", "Speed Painting")
    ada.press("Quick")
    ada.press("Line up a game")
    ada.confirm("Acuity")
    assert plan(ada) == [("speed-painting", "quick"), ("acuity", "quick")]
