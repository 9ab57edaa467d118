"""A new player's first dailies, on a phone."""

import re

from playwright.sync_api import expect

from server.web.security.identity import COOKIE
from tests.support.answers import right_matches, solve
from tests.support.clients import Guest
from tests.support.daily import play_daily
from tests.support.screens import DEVICES

OF_A_GAME_NIGHT = re.compile(r"(?<!g)host|invite|tonight|sit out|who is here|points", re.IGNORECASE)
# The page's clock runs on from 10:30 in real time.
PENALIZED = re.compile(r"^(10:[3-5]|1[1-9]:)")
LESSON_MATCHES = (
    {"row": 0, "column": 1, "turn": None},
    {"row": 2, "column": 1, "turn": {"row": 1, "column": 1, "direction": "clockwise"}},
)


def other_device(person):
    """A socket of the same player, for the moves that are not the point."""
    view = person.view()
    token = next(one["value"] for one in person.page.context.cookies() if one["name"] == COOKIE)
    guest = Guest(person.server, token, id=view["you"], name=person.name)
    return guest.join(view["code"])


def test_a_new_player_does_both_dailies(person, server):
    play_daily(server.guest("Ben"), seconds=45)
    ada = person("Ada", "phone")
    page, clock = ada.page, ada.page.get_by_role("timer")
    page.goto("/daily/speed-painting/start")
    page.set_viewport_size(DEVICES["laptop"]["viewport"])
    assert page.locator("#start").bounding_box()["x"] == page.locator("#lesson").bounding_box()["x"]
    page.set_viewport_size(DEVICES["phone"]["viewport"])
    ada.press("Start the clock")
    ada.counts_down()

    # The first square has its neighbor's paint, which can never be right.
    seat = other_device(ada)
    first, second, *rest = solve(seat.view)
    for square in (second | {"row": 0, "column": 0}, second, *rest):
        seat.do("paint", round=1, **square)
    seat.wait(600)
    with ada.glimpses("#notice", "Not right yet: +30\u00a0s"):
        ada.press("Announce!")
    expect(ada.button("Not right yet")).to_be_disabled()
    expect(clock).to_have_text(PENALIZED)
    ada.looks_at("time-trial")

    ada.press("Menu")
    ada.sees("Give up this grid")
    expect(page.locator("#room")).not_to_contain_text(OF_A_GAME_NIGHT)
    ada.press("Leave")
    ada.sees("it won’t count for the table or your streak")

    seat.close()
    page.reload()
    ada.press("Announce!")
    ada.sees("announced this very grid already")
    tab = ada.second_tab
    tab.goto(page.url)
    expect(tab.get_by_role("timer")).to_have_text(PENALIZED)
    ada.press("Row 1, column 1:")
    ada.press("Erase")
    ada.paint([first])
    ada.press("Announce!")
    expect(tab.locator(".winner")).to_have_text("Solved in 10:30!")
    tab.goto("about:blank")
    ada.hears("Solved in 10:30!")
    ada.sees("2nd of 2 so far today")
    ada.sees("Day 1 of your streak")
    expect(page.locator("#room")).not_to_contain_text(OF_A_GAME_NIGHT)
    ways = ["Watch the replay", "Ask the coach", "Race your ghost", "Send “Beat my time”"]
    expect(page.locator(".ways-on > *")).to_have_text(ways)
    ada.looks_at("daily-result")

    page.get_by_label("Your name, for the table").fill("Ada")
    ada.press("Save")
    expect(page.locator(".name-form")).to_have_count(0)
    ada.press("Share")
    expect(page.locator("dialog textarea")).to_have_value(re.compile("10:30\n2nd of 2"))
    ada.press("Copy")
    ada.sees("Copied.")
    ada.press("Close")

    ada.press("Next: Acuity")
    for match in LESSON_MATCHES:
        expect(ada.button("Show")).to_be_disabled()  # A sprint has no call.
        expect(page.locator("html.shielded")).to_have_count(0)
        page.locator("#lesson").evaluate("lesson => lesson.scrollIntoView()")
        ada.pick(match)
        ada.press("Show")
        ada.press("Next")
    ada.sees("Press Pass")
    ada.hit(page.locator("game-lesson").get_by_role("button", name="Start the clock"))
    ada.sees("Eyes ready")
    seat = other_device(ada)
    pause_s = seat.view["settings"]["pause_s"]
    seat.wait(seat.view["settings"]["countdown_s"] + pause_s)
    for number in range(1, 11):
        seat.do("show", tile_number=number, **right_matches(seat.wait(4))[0])
        seat.wait(pause_s)
    ada.sees("First to finish today")
    ada.sees("New puzzles come")
    expect(ada.button("Play now")).to_be_visible()
    ada.looks_at("daily-sprint-result", with_twin=False)
    ada.follow("Today’s table")
    expect(page.locator("main").get_by_text("Ada").first).to_be_visible()
