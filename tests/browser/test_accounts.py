"""Signing in during a game, and signing out, as a guest on a phone does."""

from playwright.sync_api import expect

from tests.support.short_games import guests_of, hunt, seated
from tests.web.browsers import Browser


def test_a_guest_signs_in_during_a_game_and_is_back_in_their_seat(server, person):
    with Browser(server, server.guest("Samantha")) as laptop:
        laptop.submit("/account/password", password="correct horse")
    seat, ben = seated(guests_of(server, "Sam", "Ben"))
    hunt(seat, seat)
    seat.do("start")
    sam = person("Sam", "phone")
    sam.sits_at(seat)
    sam.page.goto(f"/sign-in?room={seat.code}")
    sam.looks_at("sign-in-as-guest")
    sam.page.get_by_label("Name").fill("Samantha")
    sam.page.get_by_label("Password").fill("correct horse")
    sam.press("Sign in")
    sam.sees("A seat in a room")
    sam.looks_at("bring-along")
    sam.press("Bring it all along")
    expect(sam.button("I see it!")).to_be_visible()
    ben.catch_up()
    assert ben.each("name") == ["Samantha", "Ben"]


def test_signing_out_shows_a_guest_their_code_and_clears_the_browser(server, person):
    sam = person("Sam", "phone")
    sam.sits_at(seated([server.guest("Sam")])[0])
    sam.page.goto("/account")
    sam.page.evaluate("localStorage.setItem('/magazines/new', 'a draft')")
    sam.hit(sam.page.get_by_text("Sign out", exact=True))
    code = sam.page.locator("#sign-out .return-code").inner_text()
    sam.looks_at("sign-out")
    sam.press("sign me out")
    sam.page.wait_for_url("/")
    assert sam.page.evaluate("localStorage.length") == 0
    sam.follow("Sign in")
    sam.page.get_by_label("Return code").fill(code)
    sam.press("Get my history back")
    expect(sam.page.get_by_role("heading", name="Sam")).to_be_visible()
