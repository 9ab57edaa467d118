"""A club on a big screen: the end of one of its nights, and its own scenes."""

from playwright.sync_api import expect

from tests.support.big_screen import BigScreen, ClubScreen, longest_names
from tests.support.clubs import Club, win
from tests.support.short_games import guests_of, hunt, seated
from tests.support.stopped_clock import stop_clock


def test_a_night_ends_with_the_table_moving_and_no_phone_runs_ahead(person, server):
    guests = guests_of(server, "Ada", "Ben", "Cy")
    club = Club(*guests)
    earlier, _, _ = club.night(*guests)
    win(earlier, earlier)
    ada, ben = club.night(*guests[:2])
    phone = person("Ada", "phone")
    stop_clock(phone.page)
    phone.sits_at(ada)
    game = win(ada, ben)
    expect(phone.page.get_by_text("Club rating")).to_have_count(2)
    screen = BigScreen(person("TV", "tv"), ada.code)
    ada.until(lambda view: view["has_big_screen"])
    ada.do("end_night")
    screen.shows(".finale")
    phone.sees("Eyes on the big screen!")

    def after(seconds):
        screen.after(seconds)
        phone.page.clock.run_for(round(seconds * 1000))

    after(10)
    phone.press("Show the season on the big screen")
    after(6 + 7 * len(ada.catch_up()["night"]["awards"]) + 0.1)
    screen.shows("text=The season before tonight")
    names, figures = (screen.page.locator(f".leaderboard {it}") for it in ("bdi", ".figure"))
    expect(figures).to_have_text(["100", "25", "25"])
    screen.after(5)
    expect(figures).to_have_text(["100", "125", "25"])
    screen.check("season-points")
    phone.page.clock.run_for(5000)
    expect(phone.page.locator(".season")).to_have_count(0)
    after(1.1)
    expect(names).to_have_text(["Ben", "Ada", "Cy"])
    screen.shows("text=Ben takes the lead!")
    screen.check("season-moved")
    expect(phone.page.locator(".season h2")).to_have_text("Ben takes the lead!")
    phone.page.clock.resume()
    phone.page.locator(".season").scroll_into_view_if_needed()
    phone.looks_at("night-season")

    club.void(game)
    expect(phone.page.locator(".season")).to_have_count(0)
    screen.page.reload()
    screen.shows(".finale")


def test_the_host_of_a_night_outside_clubs_is_offered_to_found_one(person, server):
    ada, ben, _ = seated(guests_of(server, "Ada", "Ben", "Cy"))
    ada.do("set_seat", playing=False)
    hunt(ada, ben)
    ada.do("end_night")
    address = f"/clubs/new?night={ada.catch_up()['night']['id']}"
    laptop = person("Ada")
    offer = laptop.page.get_by_role("link", name="Make this group a club", include_hidden=True)
    laptop.sits_at(ada)
    expect(offer).to_have_attribute("href", address)
    laptop.page.goto(f"/rooms/{ada.code}/screen")
    expect(offer).to_have_attribute("href", address)


def test_a_clubs_scenes_take_turns_and_fit_with_long_names(person, server):
    guests = guests_of(server, *longest_names(14))
    club = Club(*guests, name=longest_names(1)[0])
    for night, winners in enumerate(([0, 0], [1], [13, 2], [3, 3])):
        seats = club.night(*guests)
        for winner in winners:
            win(seats[0], seats[winner])
        if not night:
            club.begin_season(name=longest_names(1)[0])
    screen = ClubScreen(person("TV", "tv"), club, "fr")
    scenes, current = screen.page.locator("nav button"), screen.page.locator("[aria-current=true]")
    expect(scenes).to_have_count(7)
    for number, label in enumerate(scenes.all_text_contents()):
        expect(current).to_have_text(label)
        screen.after(7)
        screen.check(f"club-{number}")
        screen.page.keyboard.press("ArrowRight")
    screen.page.keyboard.press("ArrowLeft")
    expect(current).to_have_text("Le palmarès")
    screen.after(10.1)
    screen.shows(".season-table")
    for key in ("ArrowUp", "Enter"):
        screen.page.keyboard.press(key)
    screen.shows("text=Reprendre")
    screen.after(25)
    screen.shows(".season-table")
    screen.page.clock.resume()
    screen.page.evaluate("window.inspected = true")  # As in a room, one scene shifts the next.
    screen.tv.looks_at("club-screen")
