"""Play now, on phones."""

import re

from playwright.sync_api import expect

from tests.support.matches import pass_every_tile, playing
from tests.support.short_games import game_page


def plays_now(phone):
    phone.page.goto("/")
    phone.press(re.compile("Play now.*Acuity"))
    phone.page.get_by_label("Your name").fill(phone.name)


def lies_below_the_game(page):
    dock, card = (page.locator(one).bounding_box() for one in (".dock", ".match-notice"))
    return card["y"] >= dock["y"] + dock["height"]


def test_two_get_one_room_and_when_one_walks_off_the_other_plays_on_against_bots(person):
    ada, ben = person("Ada", "phone"), person("Ben", "phone")
    plays_now(ada)
    ada.looks_at("match-name")
    ada.press("Play now")
    ada.sees("Looking for an opponent")
    ada.looks_at("match-looking")
    plays_now(ben)
    ben.press("Play now")
    ada.sees("You’re playing Ben")
    ada.wait(4)
    ada.counts_down()
    ada.wait(3)

    ada.press("Pass")
    ada.sees("You passed on this one")
    ada.wait(33)
    ada.press("Pass")
    ben.sees("Still there?")
    ben.looks_at("match-still-there", with_twin=False)
    ada.wait(15)
    ben.sees("The game went on without you")
    ada.sees("You win")
    ada.sees("Ben has left, so there’s no rematch.")
    expect(ada.button("Rematch")).to_have_count(0)
    ben.looks_at("match-out", with_twin=False)

    ada.press("Next opponent")
    ada.sees("Looking for an opponent")
    ada.wait(10)
    ada.sees("your rivals are bots. This game is unrated.")
    ada.sees("Eyes ready")
    assert lies_below_the_game(ada.page)
    ada.counts_down()
    ada.wait(3)
    ben.press("Next opponent")
    ada.sees("Someone is looking for a game")
    ada.press("Play them")
    ben.sees("You’re playing Ada")


def test_whoever_lets_a_rematch_begin_without_them_can_still_see_their_result(person, server):
    ada, seat = playing(server, "Ada", "Ben")
    pass_every_tile(ada, seat)
    result = game_page(ada)
    ben = person("Ben", "phone")
    ben.sits_at(seat)
    ada.do("start")
    ben.sees("Ada wants a rematch")
    ada.wait(10)
    ben.sees("The rematch began without you")
    ben.page.reload()
    expect(ben.page.get_by_role("link", name="See your result")).to_have_attribute("href", result)
    ben.sees("Eyes ready")
    assert lies_below_the_game(ben.page)
