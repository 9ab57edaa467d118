"""A full room, awkward names, no color, and the weight of a page."""

import re

import pytest
from playwright.sync_api import expect

from server.i18n.catalog import language_codes
from tests.support.big_screen import BigScreen
from tests.support.browsing import sit_through
from tests.support.clubs import Club
from tests.support.playing import fill_grid
from tests.support.stopped_clock import take_clock

AWKWARD = ["ليلى عبد الرحمن", "🦊 Fox 👩‍👩‍👧", "Wolfgang-Maximilian Oberhausener", "Sam", "Sam"]
MOST_PAGE_BYTES = 150_000


def test_a_room_of_fifty_with_awkward_names_fits_every_screen(person, server):
    ada = person("Ada", "phone")
    take_clock(ada.page)
    code = ada.opens_room("speed-painting").rpartition("/")[2]
    screen = BigScreen(person("TV", "tv", color_scheme="dark"), code, label="awkward")
    seats = [server.guest(name).join(code) for name in AWKWARD]
    expect(screen.page.locator(".seats bdi").nth(5)).to_have_text("Sam (2)")
    screen.check("lobby")
    seats += [server.guest(f"Player {number}").join(code) for number in range(44)]
    ada.sees("Big group, so no guessing")

    def all_fifty_show(selector, name, on_screen, listed=50):
        expect(ada.page.locator(selector)).to_have_count(listed)
        ada.looks_at(name)
        screen.shows(on_screen)
        screen.check(name)

    all_fifty_show(".seats li", "crowd-lobby", "text=50 players")
    ada.choose("Grids", "One 3×3")
    ada.start()
    ada.wait(30)
    for errors, seat in enumerate(seats[:8]):
        fill_grid(seat, errors % 3)
        seat.do("announce", round=1)
    all_fifty_show(".players [data-player]", "crowd-painting", ".pack", listed=6)
    ada.press("All 50 players")
    expect(ada.page.locator("dialog .players li")).to_have_count(50)
    ada.press("Close")
    ada.wait(570)
    ada.sees("Eyes on the big screen!")
    screen.shows("text=Brushes down!")
    ada.looks_at("crowd-suspense")
    sit_through(30, ada, screen.tv)
    ada.sees("Tap to see why")
    all_fifty_show(".round-standings li", "crowd-review", ".onward", listed=6)
    ada.press("Final ranking")
    all_fifty_show(".result .standings li", "crowd-podium", ".result .leaderboard", listed=6)
    ada.press("Change game")
    all_fifty_show(".seats li", "crowd-lobby-again", "text=50 players")


def test_no_paint_mark_or_symbol_is_told_by_color_alone(person):
    ada = person("Ada", "phone", color_scheme="dark", forced_colors="active")
    ada.page.goto("/magazines/masterclass/print")
    signs = ada.page.evaluate(
        """() => [...document.querySelectorAll(".mark:not(.sum), .square:has(i)")].map(
          (one) => [one.classList[1], one.lastElementChild.textContent])"""
    )
    assert len(dict(signs)) == len({letter for _, letter in signs}) == 8
    assert ada.page.locator(".puzzles .mark .cross").count() > 0
    shapes = ada.page.evaluate(
        """() => [..."RYGB"].map((id) => document.getElementById(id).firstChild)
          .map((shape) => shape.getAttribute("d") ?? shape.tagName)"""
    )
    assert len(set(shapes)) == 4
    ada.page.goto("/magazines/masterclass")
    ada.hit(ada.page.get_by_role("button", name="Relax", exact=True))
    ada.paint(
        [{"row": 0, "column": n, "number": 1, "color": c} for n, c in enumerate(("red", "blue"))]
    )
    ada.looks_at("forced-colors")


def files_of(page):
    """Each as its address and the bytes that it took."""
    page.wait_for_load_state("networkidle")  # The game's own code comes once the lobby shows.
    return page.evaluate(
        """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
          .map((one) => [one.name, one.transferSize])"""
    )


@pytest.mark.parametrize("game", ["speed-painting", "acuity"])
@pytest.mark.parametrize("code", language_codes())
def test_a_game_page_is_light_and_comes_from_this_server_alone(person, code, game):
    ada, ben = person("Ada"), person("Ben", "phone", locale=code)
    link = ada.opens_room(game)
    ben.page.context.add_cookies(ada.page.context.cookies())
    ben.page.goto(link)
    ben.sees("Ada")
    loaded = files_of(ben.page)
    addresses = [address for address, _ in loaded]
    assert all(one.startswith(f"{link.partition('/rooms')[0]}/") for one in addresses)
    messages = re.findall(r"/locales/(\S+)", " ".join(addresses))
    assert sorted(messages) == sorted(f"{code}/{one}.js" for one in ("common", "room", game))
    assert 20_000 < sum(size for _, size in loaded) <= MOST_PAGE_BYTES


def test_a_clubs_room_is_as_light_for_an_organizer_who_has_a_visitor(person, server):
    """The heavier game in the wordier language, for whoever loads the most."""
    (host,) = Club(ada := server.guest("Ada")).night(ada, game="speed-painting")
    server.guest("Vic").join(host.code)
    phone = person("Ada", "phone", locale="fr")
    phone.sits_at(host)
    phone.sees("Nouveau membre")
    assert sum(dict(files_of(phone.page)).values()) <= MOST_PAGE_BYTES
