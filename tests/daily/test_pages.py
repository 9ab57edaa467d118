"""The daily's pages, without scripts."""

import re

import pytest

from tests.support.daily import (
    GRID,
    SPRINT,
    after_countdown,
    finish_daily,
    play_daily,
    until_midnight,
)
from tests.web.browsers import Browser, links, problem, words

pytestmark = pytest.mark.sqlite_only


def test_a_first_visitor_is_offered_the_lesson_and_afterwards_a_name(server):
    with Browser(server) as browser:
        assert "Nobody has set a time yet today" in browser.read("/daily")
        offer = browser.submit(f"/daily/{GRID}")
        assert ("New to Speed Painting?" in offer.text, browser.token) == (True, None)
        code = browser.submit(f"/daily/{GRID}", ready=1).url.path.removeprefix("/rooms/")
        seat = after_countdown(browser.guest.join(code))
        assert browser.submit(f"/daily/{GRID}").url.path == f"/rooms/{code}"
        finish_daily(seat)
        assert "What name shall we put there?" in browser.read("/daily")
        assert problem(browser.submit("/daily/name", name=" "))[0] == 422
        named = words(browser.submit("/daily/name", name="Ada").text)
        assert ("1 Ada 1:00.0" in named, "What name" in named) == (True, False)
        assert browser.submit(f"/daily/{SPRINT}").url.path == f"/daily/{SPRINT}/start"
        assert re.search(r"✓ Speed Painting.* 1:00", browser.read(f"/players/{seat.view['you']}"))
        assert "The daily · 1-day streak" in browser.read(f"/players/{seat.id}")
        assert "streak" not in words(server.http.get(f"/players/{seat.id}").text)
        until_midnight(server)
        assert "Day 1 Finish either puzzle today" in browser.read("/daily")
        assert browser.submit(f"/daily/{GRID}").url.path.startswith("/rooms/")


def test_the_calendar_marks_what_was_played_and_goes_back_as_far_as_can_be(server):
    ada = server.guest("Ada")
    play_daily(ada)
    play_daily(ada, day="2029-12-31")
    with Browser(server, ada) as browser:
        days = re.findall(r'"unseen">(\w+ \d+), \d+: ([^<]*)', browser.page("/daily"))
        assert days[0] == ("Dec 3", "not played")
        assert days[-2:] == [("Dec 31", "played"), ("Jan 1", "finished on the day")]
        assert links(browser.page("/daily?weeks=2"), r"/daily\?day=.*?")[0].endswith("2029-11-02")
        assert browser.get("/daily?weeks=3").status_code == 404
        assert "You played it after its day" in browser.read("/daily?day=2029-12-31")


def test_the_table_is_cut_short_but_has_the_viewer_and_leads_to_games_only_for_them(
    server, monkeypatch
):
    monkeypatch.setattr("server.daily.pages._TABLE_ROWS", 1)
    guests = [play_daily(server.guest(f"P{n}"), seconds=n).guest for n in (10, 20, 30)]
    with Browser(server, guests[2]) as last, Browser(server) as visitor:
        assert "1 P10 0:10.0 3 P30 0:30.0 See all 3" in last.read("/daily")
        assert len(links(last.page(f"/daily/{GRID}"), r"/games/\d+")) == 3
        assert not links(visitor.page("/daily") + visitor.page(f"/daily/{GRID}"), r"/games/\d+")
