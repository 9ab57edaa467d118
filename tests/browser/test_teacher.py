"""A lesson, run from the laptop that is the big screen, with the teacher's phone beside it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.big_screen import short_names
from tests.support.browsing import HOST_NAME
from tests.support.playing import acuity, fill_grid, win_tile
from tests.support.stopped_clock import pause_clock, take_clock
from tests.support.wording import broken_words

_BOXES = "(all) => all.map((one) => document.querySelector(one).getBoundingClientRect().toJSON())"
_SOFT_INK = "rgb(100, 88, 107)"


def test_a_teacher_runs_a_lesson_without_playing(person, server):
    (lee,) = server.seat_players("speed-painting", ["Ms Lee"], start=False, grids="3x3:1")
    laptop, phone, zoe = person("Laptop"), person("Ms Lee", "phone"), person("Zoe", "phone")
    screen, controls = laptop.page, laptop.page.locator(".host-controls")
    take_clock(screen)
    laptop.sits_at(lee)
    screen.goto(f"/rooms/{lee.code}/screen")

    def press(name):
        laptop.button(name).press("Enter")

    screen.mouse.move(1, 1)
    laptop.press("Run the room from here")
    expect(laptop.button("Invite a friend")).to_have_css("color", _SOFT_INK)
    press("Settings")
    screen.get_by_label("Ask me before anyone joins").press("Enter")
    screen.keyboard.press("ArrowLeft")
    expect(screen.locator(".paces button").last).to_be_focused()
    screen.get_by_label("Hide the room’s code").check()
    laptop.looks_at("screen-settings", with_twin=False)
    press("Close")
    laptop.sees("Ask the host for the code")
    laptop.sees(f"Then enter it at {HOST_NAME}")
    expect(screen.locator(".code, .invitation img")).to_have_count(0)

    rude, ben, cy = (server.guest(name).join(lee.code) for name in ("Poo", "Ben", "Cy"))
    zoe.join(f"/rooms/{lee.code}")
    zoe.sees("Waiting for Ms Lee to let you in")
    laptop.sees("4 waiting to join")
    expect(screen.locator("#room")).not_to_contain_text("Poo")
    press("4 waiting to join")
    press("Let all 4 in")
    press("Players")
    press("Poo")
    press("Rename")
    screen.get_by_label("New name").fill("Paul")
    screen.keyboard.press("Enter")
    zoe.sees("Paul")
    zoe.press("Ask to host")
    expect(controls).to_contain_text("Zoe takes over as host")
    expect(controls.get_by_role("button")).to_have_text(["I’m here"])
    zoe.wait(30)
    press("Host again")
    zoe.hit(zoe.page.locator(".seat.own"))
    zoe.press("Sit out the next game")
    zoe.sees("Not playing: Ms Lee and Zoe")

    # With a remote, the first press wakes the controls and the second starts the game.
    screen.clock.fast_forward(6000)
    expect(controls).to_have_css("opacity", "0")
    screen.keyboard.press("Enter")
    expect(laptop.button("Start the game")).to_be_focused()
    screen.keyboard.press("Enter")
    zoe.sees("still painting")
    zoe.press("Play the next game")
    lee.wait(50)
    fill_grid(rude)
    fill_grid(ben, errors=4)
    phone.sits_at(lee)
    phone.sees("2 may need a hand")
    expect(phone.page.locator(".class-list bdi")).to_have_text(["Ben", "Cy", "Paul"])
    server.guest("Late").join(lee.code)
    phone.sees("1 waiting to join")
    phone.looks_at("class-list")
    with zoe.glimpses("#notice", "Everyone gets more time!"):
        phone.press("More time for all")
    screen.mouse.move(2, 2)
    strip, clock = screen.evaluate(_BOXES, [".host-controls", ".bar [role=timer]"])
    assert strip["right"] < clock["left"]
    phone.press("1 waiting to join")
    phone.looks_at("applicants", with_twin=False)
    phone.press("Let in")

    press("End the round")
    laptop.confirm("End the round")
    press("Final ranking")
    cy.until(lambda view: [one["name"] for one in view.get("waiting", ())] == ["Late", "Zoe"])
    spreadsheet = controls.get_by_role("link", name="Spreadsheet")
    expect(spreadsheet).to_have_attribute("href", re.compile(r"/nights/\w+/players\.csv"))
    phone.press("Change game")
    phone.open_more()
    phone.hit(phone.page.get_by_label("Give everyone a made-up name"))
    view = cy.until(lambda view: view["options"]["generated_names"])
    zoe.sees(f"You are {view['players'][-1]['name']} here.")


def test_a_big_class_gets_in_only_as_its_names_are_read_and_keeps_its_made_up_ones(person, server):
    (lee,) = server.seat_players("acuity", ["Ms Lee"], start=False)
    lee.do("set_seat", playing=False)
    lee.do("set_options", approve_arrivals=True, generated_names=True)
    for name in short_names(17):
        server.guest(name).join(lee.code)
    laptop, phone = person("Laptop"), person("Ms Lee", "phone")
    laptop.sits_at(lee)
    laptop.page.goto(f"/rooms/{lee.code}/screen")
    laptop.press("17 waiting to join")
    laptop.press("Let these 8 in")
    phone.sits_at(lee)
    phone.press("9 waiting to join")
    expect(phone.page.locator(".applicants li")).to_have_count(9)
    phone.press("Let all 9 in")
    phone.sees("17 players")
    for button in ("Close", "Switch to Sprint"):
        laptop.button(button).press("Enter")
    lee.until(lambda view: view["settings"]["variation"] == "sprint")
    lee.do("configure", settings={"pause_s": 2, "countdown_s": 0})
    laptop.page.close()
    # The seventh seat is partly in sight, or nobody would know that the list scrolls.
    expect(phone.page.locator(".seats li").nth(6)).to_be_in_viewport(ratio=0.2)

    lee.do("start")
    lee.wait(2)
    phone.sees("17 at work")
    phone.press("Menu")
    phone.press("End this tile")
    phone.confirm("End this tile")
    phone.settle()
    lee.do("abandon")
    expect(phone.page.locator(".result .medal").first).to_be_visible()
    expect(phone.page.locator("main a[href*='/players/']")).to_have_count(0)
    lee.do("end_night")
    expect(phone.page.get_by_role("link", name="spreadsheet")).to_be_in_viewport()


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_most_controls_keep_to_the_top_bar_and_off_the_invitation(person, server, language):
    lee, *pupils = acuity(server, short_names(10), pile=1)
    win_tile(pupils[0])
    lee.do("open_lobby")
    lee.do("set_seat", playing=False)
    lee.do("set_options", approve_arrivals=True)
    server.guest("Late").join(lee.code)
    laptop = person("Laptop")
    take_clock(laptop.page)
    laptop.signs_in_as(lee.guest)
    laptop.page.goto(f"/rooms/{lee.code}/screen?language={language}")
    expect(laptop.page.locator(".host-controls .button")).to_have_count(5)
    expect(laptop.page.locator(".corner .button.yellow")).to_contain_text("1")
    pause_clock(laptop.page)
    laptop.page.mouse.move(1, 1)
    strip, corner, below = laptop.page.evaluate(_BOXES, [".host-controls", ".corner", "main"])
    assert strip["bottom"] <= below["top"]
    assert strip["right"] <= corner["left"]
    assert corner["right"] <= below["right"]
    assert broken_words(laptop.page, ".bar .button") == []
