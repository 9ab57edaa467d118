"""Racing a finished game's ghosts, on a phone and on the big screen."""

from playwright.sync_api import expect

from tests.support.big_screen import BigScreen
from tests.support.daily import after_countdown, finish_daily, play_daily
from tests.support.playing import fill_grid
from tests.support.short_games import game_page, guests_of, race_round, seated, store_magazine
from tests.web.browsers import Browser


def big_screen_of(racer, person):
    """A race is private, so it takes the racer's own browser."""
    tv = person("TV", "tv")
    tv.signs_in_as(racer.guest)
    return BigScreen(tv, racer.code)


def test_a_player_races_their_own_ghost_from_the_games_page(person, server):
    guests = guests_of(server, "Ada", "Benedikta Wolkenstein", "Cy")
    ada, ben, _ = seated(
        guests, "speed-painting", magazine=store_magazine(guests[0]), fair_calls=False
    )
    ada.do("start")
    race_round(ada, ben, errors=1)
    ada.do("next")
    phone = person("Ada", "phone")
    phone.signs_in_as(guests[0])
    phone.page.goto(game_page(ada))
    phone.press("Race the ghosts")
    chips = phone.page.locator(".players li")
    expect(chips.locator("bdi")).to_have_text(
        ["Ada", "Your ghost", "Benedikta Wolkenstein’s ghost", "Cy’s ghost"]
    )
    expect(chips.locator(".avatar.ghost")).to_have_count(3)
    racer = guests[0].join(phone.view()["code"])
    racer.wait(14)
    fill_grid(racer)
    racer.do("announce", round=1)
    phone.press("Ready")
    expect(phone.page.locator("main h2")).to_contain_text(["Your ghost was 4.0", "On points"])
    expect(phone.page.locator(".runs tbody td")).to_have_text(
        ["14.0 s", "★ 10.0 s", "20.0 s 1 error", "Unfinished"]
    )
    expect(phone.page.locator("a[href*='/players/']")).to_have_count(1)
    phone.looks_at("ghost-ending")
    screen = big_screen_of(racer, person)
    expect(screen.page.locator(".leaderboard p small")).to_have_text(["0:10", "0:14"])
    screen.check("ghost-race")
    page = game_page(racer)
    phone.press("Race again")
    expect(phone.page.locator(".palette")).to_be_visible()
    phone.page.goto(page)
    phone.looks_at("ghost-game-page")


def test_the_big_screen_gives_the_times_of_a_race_against_a_time_trial(person, server):
    ada = server.guest("Ada")
    with Browser(server, ada) as browser:
        room = browser.post(f"{game_page(play_daily(ada, seconds=60))}/ghosts").url.path
    racer = after_countdown(ada.join(room.removeprefix("/rooms/")))
    screen = big_screen_of(racer, person)
    racer.wait(70)
    expect(screen.page.locator(".leaderboard .lit")).to_have_text("Ada’s ghost1st")
    finish_daily(racer, 20)
    expect(screen.page.locator(".trial-ending .figure")).to_have_text(["1:00", "1:30"])
    screen.check("ghost-trial")
