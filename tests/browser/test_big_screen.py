"""The big screen around the games: the lobby, between games, and the night's end."""

import pytest
from playwright.sync_api import expect

from tests.support.big_screen import SOFA_FAULTS, BigScreen, longest_names, short_names
from tests.support.short_games import guests_of, hunt, seated

FULL_NAMES = ["Christopher Fitzgerald", "Grandma Wilhelmina-Rose"]
ROOMS = [
    (FULL_NAMES, "en"),
    (short_names(6), "fr"),
    (longest_names(3), "fr"),
    (longest_names(9), "en"),
    (short_names(30), "en"),
    (longest_names(50), "fr"),
]
PAST_THE_LAST_TILE_S = 6


def names_on(screen, selector):
    return screen.page.locator(f"{selector} bdi").all_text_contents()


def cut_short(screen):
    return screen.page.locator("main bdi").evaluate_all(
        """(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1)
          .map((one) => one.textContent)"""
    )


def all_pages(screen, selector, pages):
    seen = set()
    for _ in range(pages):
        seen.update(names_on(screen, selector))
        screen.after(5.1)
    return seen


@pytest.mark.parametrize(("names", "language"), ROOMS, ids=[str(len(names)) for names, _ in ROOMS])
def test_a_night_fits_the_screen_whoever_has_come(person, server, names, language):
    host, *others = seated(guests_of(server, *names))
    host.do("line_up", games=[{"game": "acuity", "settings": {"variation": "cooperative"}}])
    screen = BigScreen(person("TV", "tv"), host.code, language, label=str(len(names)))
    screen.check("lobby", at_every_size=True)
    assert all_pages(screen, ".seats", 4) == set(names)

    for number, winner in enumerate((host, others[-1], others[-1], others[0])):
        hunt(host, winner)
        if number == 2:
            screen.shows(f"[data-game='{number + 1}'].finished")
            screen.after(PAST_THE_LAST_TILE_S)
            screen.shows(".result .leaderboard")
            screen.check("result", at_every_size=True)
            assert names_on(screen, ".headline") == [winner.guest.name]
            assert set(cut_short(screen)).isdisjoint(FULL_NAMES)
            while names_on(screen, ".headline"):
                screen.after(1)
            screen.after(2)
            screen.check("standings")
            assert names_on(screen, ".leaderboard")[0] == winner.guest.name

    host.do("end_night")
    screen.shows(".finale")
    screen.check("podium-hidden")
    assert names_on(screen, ".finale") == []
    screen.after(6)
    assert others[-1].guest.name not in names_on(screen, ".finale")
    screen.check("podium-second")
    screen.after(4)
    assert names_on(screen, ".headline") == [others[-1].guest.name]
    screen.check("podium", at_every_size=True)
    assert set(cut_short(screen)).isdisjoint(FULL_NAMES)
    while not screen.page.locator(".leaderboard").count():
        screen.after(3)
        if screen.page.locator(".awards").count():
            screen.check("awards")
    screen.check("final-standings")
    assert all_pages(screen, ".leaderboard", 2) == set(names)


def test_the_standings_are_seen_to_move_even_after_a_reload(person, server):
    ada, _, cy = seated(guests_of(server, "Ada", "Ben", "Cy"))
    screen = BigScreen(person("TV", "tv"), ada.code)
    for number, winner in enumerate((ada, cy, cy), start=1):
        hunt(ada, winner)
        screen.shows(f"[data-game='{number}'].finished")
    screen.page.reload()
    screen.shows(".finished")
    while not screen.page.get_by_text("Tonight so far").count():
        screen.after(1)
    expect(screen.page.locator(".leaderboard .figure")).to_have_text(["125", "125", "50"])
    screen.after(2)
    rows = screen.page.locator(".leaderboard li")
    expect(rows).to_have_text(["1 Cy+100 225", "2 Ada+25 ▼1 150", "3 Ben+25 75"])


def test_the_check_finds_small_text_and_scrolling(person, server):
    screen = BigScreen(person("TV", "tv"), server.guest("Ada").open_room("acuity"))
    assert screen.page.evaluate(SOFA_FAULTS) == []
    screen.page.evaluate(
        """() => {
          document.querySelector("h1").style.fontSize = "27px";
          document.querySelector(".demo").style.cssText = "height: 5rem; overflow: auto";
        }"""
    )
    found = {fault.partition(":")[0] for fault in screen.page.evaluate(SOFA_FAULTS)}
    assert {"has text of 27 px", "scrolls"} <= found
