"""A family's tablet, on which three people take turns, with a room left open in another tab."""

from playwright.sync_api import expect

from tests.support.short_games import seated
from tests.web.browsers import Browser
from tests.web.devices import PASSWORD


def test_a_family_takes_turns_and_nobody_gets_anothers_seat_or_draft(server, person):
    with Browser(server, server.guest("Mom")) as phone:
        phone.submit("/account/password", password=PASSWORD)
    (seat,) = seated([server.guest("Ada")])
    tablet = person("Ada", "phone")
    page, room = tablet.page, tablet.page.context.new_page()
    tablet.sits_at(seat)
    room.goto(f"/rooms/{seat.code}")
    expect(room.locator("#room main")).to_be_visible()
    page.goto("/magazines/new")
    page.get_by_label("Title").fill("Ada's grids")

    page.goto("/account")
    tablet.follow("Add another player")
    tablet.follow("Use a password")
    page.get_by_label("Name").fill("Mom")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    tablet.press("Sign in")
    tablet.sees("You are now playing as Mom.")
    tablet.follow("Switch")
    page.get_by_label("Name").fill("Ben")
    tablet.press("Add and play")
    tablet.sees("You are now playing as Ben.")
    page.goto("/magazines/new")
    expect(page.get_by_label("Title")).to_have_value("")
    page.get_by_label("Title").fill("Ben's grids")

    room.reload()
    expect(room.get_by_role("heading", name="Who’s playing?")).to_be_visible()
    seat.catch_up()
    assert seat.each("name") == ["Ada"]

    tablet.follow("Switch")
    tablet.looks_at("who-is-playing")
    tablet.follow("Needs a password")
    tablet.looks_at("switch-password")
    tablet.follow("Pick someone else")
    tablet.press("Ada")
    tablet.sees("You are now playing as Ada.")

    tablet.follow("Switch")
    tablet.hit(page.get_by_text("Forget a player"))
    tablet.follow("Forget Ben")
    tablet.looks_at("forget-player")
    tablet.press("I have the code")
    page.wait_for_url("/device")
    assert "Ben's grids" not in page.evaluate("JSON.stringify(localStorage)")
    page.goto("/magazines/new")
    expect(page.get_by_label("Title")).to_have_value("Ada's grids")
