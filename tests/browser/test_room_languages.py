"""Everyone in a room reads it in a language of their own, and may change that at any moment."""

import re

from playwright.sync_api import expect

from tests.support.answers import solve
from tests.support.browsing import race, solitaire
from tests.support.short_games import guests_of, seated


def switch(one, to):
    one.press("Menu")
    with one.page.expect_navigation():
        one.press(to)


def test_a_french_and_an_english_player_share_a_room_from_the_lobby_to_the_nights_end(person):
    zoe, ben = person("Zoé", "phone", locale="fr-FR"), person("Ben")
    link = ben.host("Speed Painting")
    zoe.sits_at(zoe.server.guest("Zoé").join(link.rpartition("/")[2]))
    zoe.sees("Ben va lancer la partie.")
    zoe.sees("2 joueurs")
    ben.sees("2 players")
    zoe.looks_at("french-guest-lobby")
    zoe.press("Devenir hôte")
    zoe.sees("sauf si Ben répond.")
    ben.sees("Zoé takes over as host")
    ben.wait(30)
    ben.sees("Zoé is the host now.")
    zoe.press("Ajouter un robot : facile")
    zoe.sees("3 joueurs")
    zoe.looks_at("french-host-lobby")
    zoe.press("Lancer la partie")
    ben.counts_down()
    zoe.press("Menu")
    zoe.looks_at("french-menu")
    zoe.press("Abandonner la partie")
    zoe.sees("vous finissez à la dernière place")
    zoe.confirm("Abandonner la partie")
    zoe.sees("Abandon de la partie : dernière place.")
    ben.sees("Abandoned the game, so ranks last.")
    zoe.looks_at("french-podium")
    zoe.press("Finir la soirée")
    zoe.confirm("Finir la soirée")
    zoe.sees(re.compile(r"Ben et .* à égalité\s!"))
    ben.sees(re.compile("Ben and .* tie!"))
    zoe.looks_at("french-night-over")


def test_a_big_screen_changes_its_language_and_leaves_the_hosts_tab_alone(person):
    ada = person("Ada")
    ada.host("Acuity")
    ada.hit(ada.page.get_by_text("QR code and big screen"))
    tab = ada.page
    with tab.expect_popup() as opened:
        ada.hit(tab.get_by_role("link", name="Open the big screen"))
    screen = ada.page = opened.value
    cookies = tab.context.cookies()
    switch(ada, "Français")
    ada.sees("Scannez pour jouer")
    ada.sees("On attend du monde…")
    assert screen.url.endswith("/screen?language=fr")
    assert tab.context.cookies() == cookies
    switch(ada, "English")
    ada.sees("Scan to join")

    ada.page = tab
    switch(ada, "Français")
    ada.sees("1 joueur")
    screen.reload()
    expect(screen.get_by_text("1 player")).to_be_visible()


def test_a_nameless_player_who_switches_is_not_told_of_a_new_name(person):
    ada = person("Ada", "phone")
    solitaire(ada)
    switch(ada, "Français")
    expect(ada.page.locator(".board")).to_be_visible()
    assert "Anonyme" not in ada.page.locator("#notice").inner_text()


def test_a_switch_in_mid_game_keeps_the_seat_the_paint_and_a_move_on_its_way(person):
    ada, ben = person("Ada", "phone"), person("Ben")
    wifi = {"up": True}

    def relay(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda frame: wifi["up"] and server_side.send(frame))

    ada.page.route_web_socket("**/socket?*", relay)
    race(ada, ben)
    first, second, *rest = solve(ada.view())
    ada.paint([first])
    ada.settle()
    wifi["up"] = False
    ada.paint([second])
    ada.press("Menu")
    assert ada.view()["squares"][0][1]["number"] is None
    ada.page.on("framenavigated", lambda _: wifi.update(up=True))
    with ada.page.expect_navigation():
        ada.press("Français")
    expect(ada.page.get_by_role("list", name="Participants")).to_be_visible()
    ada.settle()
    view = ada.view()
    assert view["host"] == view["you"]
    assert view["squares"][0][:2] == [
        {"number": one["number"], "color": one["color"]} for one in (first, second)
    ]
    expect(ben.page.get_by_role("list", name="Players")).to_be_visible()

    switch(ada, "English")
    ada.paint(rest)
    ada.press("Announce!")
    ada.sees("The solution")
    expect(ada.page.locator(".square.wrong")).to_have_count(0)


def test_someone_who_is_turned_away_can_read_why_in_another_language(person, server):
    host, seat = seated(guests_of(server, "Ada", "Ben"))
    ben = person("Ben", "phone")
    ben.sits_at(seat)
    host.do("remove", player=seat.view["you"])
    ben.sees("The host has removed you")
    ben.looks_at("turned-away")
    with ben.page.expect_navigation():
        ben.press("Français")
    expect(ben.page.locator("html")).to_have_attribute("lang", "fr")
    ben.sees("L’hôte")
    ben.errors = [one for one in ben.errors if "403" not in one]
