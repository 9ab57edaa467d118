"""A double tap counts once, and never gets past a question."""

import pytest
from playwright.sync_api import expect

from tests.support.answers import right_matches
from tests.support.playing import TWO
from tests.support.stopped_clock import pause_clock


@pytest.mark.parametrize(("device", "apart_ms"), [("phone", 100), ("laptop", 300)])
def test_in_the_lobby_a_double_tap_does_one_thing(person, server, device, apart_ms):
    host, _ = server.seat_players("acuity", TWO, start=False)
    host.do("line_up", games=[{"game": "acuity"}] * 3)
    ada = person("Ada", device)
    ada.page.clock.install()
    ada.sits_at(host)
    ada.double_tap(ada.button("Add a bot: Easy"), apart_ms)
    ada.double_tap(ada.button("Drop Acuity").first, apart_ms)
    for action in ("Make host", "Remove"):
        ada.hit(ada.page.locator(".seats").get_by_role("button", name="Ben"))
        ada.double_tap(ada.button(action), apart_ms)
        expect(ada.page.locator("dialog h2")).to_contain_text("?")
        ada.press("Close")
    ada.press("Menu")
    ada.double_tap(ada.button("Leave"), apart_ms)
    ada.sees("Leave the room?")
    ada.settle()
    view = host.catch_up()
    assert (host.each("name"), len(view["lineup"])) == (["Ada", "Ben", "Doodle bot"], 2)
    assert view["host"] == host.id


def test_a_double_tap_does_not_abandon_a_game_and_painting_takes_every_tap(person, server):
    host, _ = server.seat_players("speed-painting", TWO, grids="3x3:1")
    ada = person("Ada", "phone")
    ada.page.clock.install()
    ada.sits_at(host)
    ada.double_tap(ada.page.locator(".palette .red"), 100)
    ada.hears("red removed")
    ada.press("Menu")
    ada.double_tap(ada.button("Abandon the game"))
    ada.sees("you rank last")
    ada.settle()
    assert host.catch_up()["phase"] == "painting"


def test_a_form_is_sent_once_however_slow_its_answer(person, server):
    ada = person("Ada", "phone")
    ada.page.goto("/")
    sent = ada.page.evaluate(
        """() => {
          const form = document.querySelector("form[action$='/host/acuity']"), sent = [];
          addEventListener("submit", (event) => {
            sent.push(!event.defaultPrevented);
            event.preventDefault();
          });
          for (let press = 0; press < 3; press++) form.requestSubmit();
          return sent;
        }"""
    )
    assert sent == [True, False, False]


def test_a_double_tap_on_flip_is_no_call_and_on_show_no_flip(person, server):
    host, _ = server.seat_players("acuity", TWO)
    ada = person("Ada", "phone")
    ada.page.clock.install()
    ada.sits_at(host)
    ada.double_tap(ada.button("Flip"), 300)
    expect(ada.button("I see it!")).to_be_enabled()
    ada.settle()
    assert host.catch_up()["floor"] is None
    ada.press("I see it!")
    ada.pick(right_matches(host.view)[0])
    ada.double_tap(ada.button("Show"), 300)
    ada.sees("You win the tile")
    ada.settle()
    assert host.catch_up()["phase"] == "between"


def test_a_double_tap_sets_one_tile_aside(person, server):
    host, _ = server.seat_players("acuity", TWO, variation="cooperative")
    ada = person("Ada", "phone")
    ada.page.clock.install()
    ada.sits_at(host)
    ada.double_tap(ada.button("Set aside"), 300)
    ada.settle()
    assert len(host.catch_up()["aside"]) == 1


def test_a_key_pressed_twice_on_a_button_does_one_thing(person, server):
    host, _ = server.seat_players("acuity", TWO, start=False)
    ada = person("Ada")
    ada.page.clock.install()
    ada.sits_at(host)
    ada.button("Add a bot: Easy").focus()
    pause_clock(ada.page)
    for key, players in [("Enter", 3), ("Space", 4)]:
        for _ in range(2):
            ada.page.keyboard.press(key)
            ada.sees(f"{players} players")
            ada.page.clock.run_for(300)
    ada.page.clock.resume()
    ada.settle()
    assert len(host.catch_up()["players"]) == 4


def test_a_double_click_on_a_link_selects_nothing_on_the_next_page(person):
    ada = person("Ada")
    ada.page.clock.install()
    ada.page.goto("/")
    pause_clock(ada.page)
    ada.follow("Rankings")
    ada.page.mouse.down(click_count=2)
    ada.page.mouse.up(click_count=2)
    assert ada.page.evaluate("String(getSelection())") == ""
