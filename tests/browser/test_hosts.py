"""Hosts who walk off, come back, or find their way back, as their pages show it."""

from playwright.sync_api import expect

from tests.support.playing import TWO


def test_a_guest_takes_over_from_a_silent_host_and_both_are_told(person, server):
    ada, ben = person("Ada", "phone"), person("Ben", "phone")
    ben.join(ada.host("Acuity"))
    ben.looks_at("waiting-for-host")
    ben.press("Ask to host")
    ada.sees("Are you there?")
    ada.looks_at("asked-to-host")
    ben.looks_at("asking-to-host")
    with ben.glimpses("#notice", "stays the host"):
        ada.press("I’m here")
    ben.wait(30)
    ben.press("Ask to host")
    ben.wait(30)
    ben.sees("You are the host now.")
    ada.sees("is the host now.")
    expect(ben.button("Start the game")).to_be_enabled()


def test_back_after_a_first_host_leads_home_and_from_there_to_the_same_room(person):
    ada = person("Ada", "phone")
    link = ada.host("Acuity")
    ada.page.go_back()
    ada.page.reload()
    ada.looks_at("home-with-a-room")
    ada.follow("Back to")
    expect(ada.page.get_by_label("Invitation link")).to_have_value(link)


def test_a_look_at_another_game_keeps_the_settings_even_over_a_reload(person):
    ada = person("Ada")
    ada.host("Speed Painting")
    ada.choose("Grids", "Three 4×4")
    ada.choose("Game", "Acuity")
    ada.choose("Tiles", "10 tiles")
    ada.settle()
    ada.page.reload()
    for game, setting in (("Speed Painting", {"grids": "4x4:3"}), ("Acuity", {"pile": 10})):
        ada.choose("Game", game)
        ada.settle()
        assert ada.view()["settings"].items() >= setting.items()


def test_abandoning_relax_threatens_no_rank_and_its_night_can_be_ended(person, server):
    host, _ = server.seat_players("relax-painting", TWO)
    ada = person("Ada", "phone")
    ada.sits_at(host)
    ada.press("Menu")
    ada.press("Abandon the game")
    expect(ada.page.locator("dialog > div > p")).to_have_text("It ends for everyone, as it stands.")
    ada.confirm("Abandon the game")
    ada.sees("1 game played together")
    ada.looks_at("night-with-no-rivals")
    ada.press("End the night")
    ada.confirm("End the night")
    ada.sees("Good night!")
    ada.looks_at("night-over-with-no-rivals")
