"""Racing a finished game's ghosts on a phone."""

from playwright.sync_api import expect

from tests.support.playing import fill_grid
from tests.support.short_games import game_page, guests_of, race_round, seated, store_magazine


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
    page = game_page(racer)
    phone.press("Race again")
    expect(phone.page.locator(".palette")).to_be_visible()
    phone.page.goto(page)
    phone.looks_at("ghost-game-page")
