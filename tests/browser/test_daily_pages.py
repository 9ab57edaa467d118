"""The daily's pages on a phone, on plain http."""

from playwright.sync_api import expect

from tests.support.clubs import Club
from tests.support.daily import SPRINT, play_daily, until_midnight
from tests.support.short_games import guests_of


def test_a_newcomer_is_offered_the_lesson_and_a_regular_shares_a_result(person, server):
    phone = person("Ada", "phone")
    phone.page.goto("/daily")
    with phone.page.expect_navigation():
        phone.press("Play Speed Painting")
    expect(phone.page.locator("game-lesson .palette")).to_be_visible()
    phone.looks_at("daily-lesson")

    ada, ben = guests_of(server, "Ada", "Ben")
    club = Club(ada, ben)
    play_daily(ada, SPRINT)
    until_midnight(server)
    for guest, seconds in ((ada, 83.4), (ben, 2)):
        play_daily(guest, seconds=seconds)
    phone.signs_in_as(ada)
    phone.page.goto("/daily")
    phone.hit(phone.page.get_by_text("Share your result"))
    phone.press("Copy")
    phone.sees("Copied")
    phone.looks_at("daily-played")
    phone.page.goto("/account")
    phone.page.get_by_label("Your name").clear()
    phone.page.keyboard.press("ControlOrMeta+V")
    assert (
        "✅ 1:23 1st of 2 🔥 2 days in a row" in phone.page.get_by_label("Your name").input_value()
    )
    phone.page.goto(f"/daily/speed-painting?club={club.id}")
    phone.looks_at("daily-table")
