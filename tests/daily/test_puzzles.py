"""When a day's puzzle is made, and which days have one."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.daily import GRID, SPRINT, daily_code, play_daily, until_midnight
from tests.support.short_games import guests_of
from tests.support.waiting import eventually
from tests.web.browsers import reason


def stored(server):
    rows = server.sql("SELECT day, is_over FROM dailies ORDER BY day")
    return [(str(day), bool(is_over)) for day, is_over in rows]


@pytest.mark.sqlite_only
def test_a_crowd_waits_for_one_grid_and_tomorrows_is_made_ahead(server, workers):
    ada, ben, cy = guests_of(server, "Ada", "Ben", "Cy")
    waiting = server.app.state.site.offloader.shared.waiting
    assert stored(server) == []
    with ThreadPoolExecutor(3) as crowd:
        codes = crowd.map(daily_code, (ada, ada, ben))
        eventually(lambda: len(waiting) == 3)
        assert workers.fail() == workers.succeed()
        first, again, other = codes
    assert first == again != other
    assert workers.succeed().plan == ((3, "medium"),)
    eventually(lambda: stored(server) == [("2030-01-01", False), ("2030-01-02", False)])
    until_midnight(server)
    assert daily_code(cy), "No worker is let go for it"


def test_a_day_is_over_at_midnight_or_as_soon_as_the_server_is_back(server):
    page = f"/games/{play_daily(server.guest('Ada'), SPRINT).view['summary']['game_id']}"
    eventually(lambda: len(stored(server)) == 2)
    assert server.http.get(page).status_code == 404
    until_midnight(server)
    eventually(lambda: server.http.get(page).status_code == 200)
    assert stored(server) == [("2030-01-01", True), ("2030-01-02", False)]
    server.stop()
    server.clock.advance(3 * 24 * 3600)
    server.start()
    eventually(lambda: stored(server) == [("2030-01-01", True), ("2030-01-02", True)])


def test_only_today_recent_days_and_days_that_had_a_puzzle_can_be_played(server):
    ada = server.guest("Ada")

    def ask(game=SPRINT, **query):
        return server.http.post(f"/api/v1/daily/{game}", params=query, headers=ada.headers)

    assert ask().is_success
    assert ask(day="2029-11-02").is_success
    for day in ("2030-01-02", "2029-11-01", "0001-01-01", "9999-12-31"):
        assert reason(ask(day=day)) == (404, "not-found")
        assert server.http.get("/daily", params={"day": day}).status_code == 404
    for day in ("2030-02-30", "today", "\0"):
        assert reason(ask(day=day)) == (422, "bad-request")
    assert reason(ask("relax-painting")) == reason(ask("%00")) == (404, "unknown-game")
    server.clock.advance(100 * 24 * 3600)
    assert daily_code(server.guest("Ben"), SPRINT, day="2030-01-01")
    assert reason(ask(GRID, day="2030-01-01")) == (404, "not-found")
    assert "This game had no puzzle that day" in server.http.get("/daily?day=2030-01-01").text


@pytest.mark.sqlite_only
def test_a_server_for_the_invited_gives_nobody_else_an_attempt(server):
    server.set_up(invited_only=True)
    asked = server.http.post(f"/api/v1/daily/{GRID}", headers=server.guest("Ada").headers)
    assert reason(asked) == (403, "not-invited")
    assert server.http.post(f"/daily/{GRID}", data={"ready": 1}).status_code == 403
    assert (stored(server), server.sql("SELECT count(*) FROM players")) == ([], [(1,)])
