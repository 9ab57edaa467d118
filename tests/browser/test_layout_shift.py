"""What others do never moves a thing that I may be about to tap."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.answers import right_matches, wrong_match
from tests.support.playing import fill_grid
from tests.support.short_games import guests_of, seated

PLACES = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"


@contextmanager
def staying_put(one, selector):
    things = one.page.locator(selector)
    before = things.evaluate_all(PLACES)
    assert before
    yield
    assert things.evaluate_all(PLACES) == before


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_a_lobby_fills_up_around_its_buttons(person, server, device):
    (host,) = seated([server.guest("Ada")])
    ada = person("Ada", device)
    ada.sits_at(host)
    # The offer to share a device lies on the free seats, and goes with the first arrival.
    buttons = ".scroll button:not(.seat, .sharing-offer *), .buttons > *, select, summary"
    with staying_put(ada, buttons):
        for number in range(11):
            server.guest(f"Player {number}").join(host.code)
        ada.sees("12 players")


def test_the_board_and_the_drawn_tile_stay_through_a_challenge_a_woops_and_my_own_call(
    person, server
):
    host, rival, third = seated(guests_of(server, "Ada", "Wolfgang-Maximilian Oberhausener", "Cy"))
    host.do("start")
    ada = person("Ada", "phone")
    ada.sits_at(host)
    with staying_put(ada, ".board, .drawn"):
        with staying_put(ada, ".dock button"):
            rival.do("challenge", tile_number=1)
            third.do("call", tile_number=1)
            third.do("show", tile_number=1, **wrong_match(third.view))
            ada.sees("there is no match!")
            ada.sees("sits out")
        ada.press("I see it!")
        ada.sees("Touch the place on the board")


@pytest.mark.parametrize("game", ["speed-painting", "relax-painting"])
def test_a_grid_and_its_palette_stay_while_others_come_and_paint(person, server, game):
    names = ["Ada", "Ben", "Cy"] if game == "speed-painting" else ["Ada"]
    host, *others = seated(guests_of(server, *names), game)
    host.do("start")
    ada = person("Ada", "phone")
    ada.sits_at(host)
    ada.page.set_viewport_size({"width": 412, "height": 840})
    with staying_put(ada, ".table button"):
        late = server.guest("Dee").join(host.code)
        if others:
            others[0].catch_up()
            fill_grid(others[0])
            others[0].do("announce", round=1)
            ada.sees("done!")
        else:
            late.do("look", round=1, row=1, column=1)
            expect(ada.page.locator(".visitors .avatar")).to_have_count(1)


def test_a_tile_that_a_partner_matches_leaves_a_gap(person, server):
    host, partner = seated(guests_of(server, "Ada", "Ben"), variation="cooperative", pile=5)
    host.do("start")
    for number in (1, 2):
        host.do("set_aside", tile_number=number)
    ada = person("Ada", "phone")
    ada.sits_at(host)
    with staying_put(ada, "[data-tile='2']"):
        tile = host.view["aside"][0]["tile"]
        partner.do("show", tile_number=1, **right_matches(host.view, tile)[0])
        ada.sees("4 tiles to go")
