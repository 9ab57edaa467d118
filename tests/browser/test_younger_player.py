"""A child plays with two adults, and a crowd's lobby picks its own penalty."""

from playwright.sync_api import expect

from tests.support.answers import solve
from tests.support.big_screen import BigScreen


def test_one_switch_helps_a_child_in_both_games_and_the_child_can_drop_it(person, server):
    seats = server.seat_players("speed-painting", ("Ada", "Ben", "Kid"), start=False, grids="3x3:1")
    ada, kid = person("Ada", "phone"), person("Kid", "phone")
    ada.sits_at(seats[0])
    kid.sits_at(seats[2])
    screen = BigScreen(person("TV", "tv"), seats[0].code)
    ada.press("Kid")
    ada.page.get_by_role("checkbox", name="Younger player").check()
    ada.hit(ada.page.get_by_text("Choose helps one by one"))
    expect(ada.page.get_by_role("checkbox", name="head start")).to_be_checked()
    ada.looks_at("younger-player", with_twin=False)
    ada.press("Close")
    kid.sees("younger")

    ada.press("Start the game")
    ada.sees("Kid has a head start")
    ada.looks_at("head-start")
    screen.shows("text=has a head start")
    screen.check("head-start")
    kid.sees("7 squares to go")
    kid.press("Row 2, column 2:")
    kid.press("Erase")
    kid.sees("This one came painted")
    kid.looks_at("starter-squares")
    kid.wait(30)
    ada.sees("9 squares to go")
    screen.shows(".easel")
    view = kid.view()
    kid.paint(one for one in solve(view) if [one["row"], one["column"]] not in view["starters"])
    kid.press("Announce!")
    kid.sees("2 points if every square is right")

    seats[0].do("abandon")
    seats[0].do("configure", game="acuity")
    ada.press("Kid")
    ada.hit(ada.page.get_by_text("Choose helps one by one"))
    expect(ada.page.get_by_role("checkbox", name="more time")).to_be_checked()
    kid.hit(kid.page.locator(".seat.own"))
    kid.page.get_by_role("checkbox", name="Younger player").click()
    expect(ada.page.get_by_role("checkbox", name="more time")).not_to_be_checked()


def test_a_crowd_gets_forfeit_from_the_host_s_page_until_the_host_chooses(person, server):
    host, guest = server.seat_players("speed-painting", ("Ada", "Ben"), start=False, grids="3x3:1")
    for _ in range(11):
        host.do("add_bot")
    ada = person("Ada")
    ada.sits_at(host)
    ada.sees("Big group, so no guessing")
    assert guest.catch_up()["settings"]["penalty"] == "forfeit"
    ada.choose("Errors cost", "1 for each wrong square")
    ada.sees("guessing may pay")

    host.do("line_up", games=[{"game": "speed-painting", "settings": {"auto_penalty": True}}])
    for command in ("start", "abandon", "open_lobby"):
        host.do(command)
    view = host.until(lambda view: view["plan"]["night_choice"]["is_hosts"])
    assert (view["game_number"], view["settings"]["penalty"]) == (2, "per-error")
