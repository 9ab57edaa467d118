"""The way to the night's end, and phones that never run ahead of the big screen there."""

from playwright.sync_api import expect

from tests.support.big_screen import BigScreen
from tests.support.short_games import guests_of, hunt, seated
from tests.support.stopped_clock import stop_clock


def test_a_phone_names_each_award_only_once_the_big_screen_has(person, server):
    ada, ben, cy = seated(guests_of(server, "Ada", "Ben", "Cy"))
    for winner in (ada, cy, cy, ben, cy):
        hunt(ada, winner)
    screen = BigScreen(person("TV", "tv"), ada.code)
    phone = person("Ben", "phone")
    stop_clock(phone.page)
    phone.sits_at(ben)
    ada.do("end_night")
    screen.shows(".finale")
    phone.sees("Eyes on the big screen!")

    def after(seconds):
        screen.after(seconds)
        phone.page.clock.run_for(round(seconds * 1000))

    on_phone = phone.page.locator(".awards li")
    after(10.5)
    phone.sees("Keep watching the big screen!")
    for named in range(3):
        after(7 if named == 0 else 6)
        screen.shows(".suspense")
        expect(screen.page.locator(".bar")).not_to_contain_text("on your phone")
        expect(on_phone).to_have_count(named)
        after(1)
        winner = screen.page.locator(".awards bdi").inner_text()
        expect(on_phone.filter(has_text=winner)).to_have_count(1)
    expect(phone.page.locator("#room")).not_to_contain_text("Keep watching")
    after(5)
    screen.shows("text=The recap is on your phone")


def test_after_the_last_planned_game_the_way_to_the_podium_is_in_sight(person, server):
    ada, _ = seated(guests_of(server, "Ada", "Ben"))
    host = person("Ada", "phone")
    host.sits_at(ada)
    hunt(ada, ada)
    hunt(ada, ada)
    expect(host.page.locator("footer").get_by_text("End the night")).to_be_in_viewport()
    host.looks_at("podium-with-end")
    host.press("End the night")
    host.confirm("End the night")
    host.sees("You win the night!")
