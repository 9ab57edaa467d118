"""One timed attempt at a puzzle that is the same for everyone."""

from zoneinfo import ZoneInfo

import pytest

from server.storage.history.corrections import void_game
from tests.support.daily import (
    GRID,
    SPRINT,
    after_countdown,
    daily_code,
    daily_table,
    finish_daily,
    outcome_of,
    play_daily,
    start_daily,
    until_midnight,
)
from tests.support.playing import fill_grid, go_home
from tests.support.short_games import guests_of
from tests.support.waiting import eventually
from tests.web.browsers import Browser

TODAY, YESTERDAY = "2030-01-01", "2029-12-31"


def test_everyone_has_one_attempt_at_the_same_puzzles(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    slow, quick = play_daily(ada, seconds=90), play_daily(ben, seconds=45)
    assert slow.view["grid"] == quick.view["grid"]
    assert (daily_code(ada), slow.refused("start")) == (slow.code, "no-rematch")
    assert daily_table(server, GRID) == [("Ben", 1, 45), ("Ada", 2, 90)]
    assert outcome_of(slow)["other"] == {"game": SPRINT, "title": "Acuity", "state": "new"}
    sprint = play_daily(ada, SPRINT, seconds=50)
    assert daily_table(server, SPRINT) == [("Ada", 1, 50)]
    assert (outcome_of(sprint)["other"], outcome_of(sprint)["streak"]) == (None, 1)


@pytest.mark.sqlite_only
def test_two_tabs_are_one_attempt_and_the_shared_text_tells_only_how_it_went(server):
    play_daily(server.guest("Ben"), seconds=20)
    first = start_daily(server.guest("Ada"))
    first.wait(10)
    second = first.guest.join(daily_code(first.guest))
    fill_grid(first, errors=1)
    first.do("announce", round=1)
    assert second.refused("announce", round=1) == "already-wrong"
    finish_daily(second, 25)
    assert outcome_of(first)["share_text"].splitlines() == [
        "Game Night daily, Jan 1, 2030",
        "Speed Painting: 3×3, easy",
        "❌✅ 1:05",
        "2nd of 2",
        f"{server.url}/daily",
    ]


def test_the_grids_clock_runs_through_a_closed_tab_and_a_restart(server):
    seat = start_daily(server.guest("Ada"))
    seat.close()
    server.clock.advance(40)
    server.stop()
    server.clock.advance(200)
    server.start()
    server.until_rooms(1)
    server.clock.advance(5)
    finish_daily(seat.rejoin(), 15)
    assert daily_table(server) == [("Ada", 1, 260)]


@pytest.mark.sqlite_only
def test_a_sprint_loses_no_tile_to_the_servers_downtime(server):
    seat = start_daily(server.guest("Ada"), SPRINT)
    server.stop()
    server.clock.advance(200)
    server.start()
    finish_daily(seat.rejoin(), 50)
    assert daily_table(server, SPRINT) == [("Ada", 1, 50)]


@pytest.mark.sqlite_only
def test_an_attempt_that_is_left_or_walked_away_from_ends_and_says_how(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    gave_up, at_lunch = start_daily(ada), start_daily(ben)
    gave_up.do("give_up", round=1)
    go_home(gave_up, at_lunch)
    with Browser(server, ada) as hers, Browser(server, ben) as his:
        assert "Your attempt is under way" in his.read("/daily")
        server.clock.advance(3600)
        eventually(lambda: outcome_of(at_lunch)["state"] == "ran-out")
        assert "Time ran out before you finished" in his.read("/daily")
        assert "You stopped before the end" in hers.read("/daily")
    assert ben.join(daily_code(ben)).catch_up()["phase"] == "finished"
    assert (daily_table(server), outcome_of(gave_up)["streak"]) == ([], 0)


@pytest.mark.sqlite_only
def test_leaving_before_the_puzzle_is_shown_spends_nothing(server):
    ada = server.guest("Ada")
    seat = ada.join(daily_code(ada))
    seat.until(lambda view: view["phase"] == "countdown")
    seat.do("leave")
    assert (seat.view["grid"], outcome_of(seat)["state"]) == (None, "new")
    finish_daily(after_countdown(seat.rejoin()), 30)
    assert daily_table(server) == [("Ada", 1, 30)]


@pytest.mark.sqlite_only
def test_a_sprints_board_is_face_down_for_as_long_as_leaving_spends_nothing(server):
    ada = server.guest("Ada")
    seat = ada.join(daily_code(ada, SPRINT))
    seen = [seat.until(lambda view: view["phase"] == "countdown")["board"], seat.wait(4)["board"]]
    assert seat.view["phase"] == "between"
    seat.do("leave")
    assert {laid["tile"] for board in (*seen, seat.view["board"]) for laid in board} == {""}
    assert outcome_of(seat)["state"] == "new"
    seat = after_countdown(seat.rejoin())
    assert all(laid["tile"] for laid in seat.view["board"])
    seat.do("leave")
    assert outcome_of(seat)["state"] == "gave-up"


def test_a_time_is_set_against_ones_own_earlier_best_at_that_kind_of_puzzle(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    play_daily(ben, seconds=20)
    monday = play_daily(ada, seconds=30, day=YESTERDAY)
    tuesday = play_daily(ada, seconds=90)
    tuesday_before = play_daily(ada, seconds=50, day="2029-12-25")
    bests = [outcome_of(seat)["best_before_ms"] for seat in (monday, tuesday, tuesday_before)]
    assert bests == [None, None, 90_000]
    with server.transaction() as db:
        void_game(db, tuesday.view["summary"]["game_id"], voided=True)
    assert outcome_of(tuesday_before)["best_before_ms"] is None


@pytest.mark.sqlite_only
def test_an_attempt_belongs_to_the_day_on_which_it_was_started(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    until_midnight(server, less_s=30)
    seat, fetched = start_daily(ada), daily_code(ben)
    finish_daily(seat, 60)
    late = finish_daily(after_countdown(ben.join(fetched)), 20)
    assert (daily_table(server), daily_table(server, day=TODAY)) == ([], [("Ada", 1, 60)])
    assert (outcome_of(seat)["streak"], outcome_of(late)["streak"]) == (1, 0)
    assert "(played later)" in outcome_of(late)["share_text"]
    next_day = play_daily(ada)
    assert next_day.view["grid"] != seat.view["grid"]
    assert "🔥 2 days in a row" in outcome_of(next_day)["share_text"]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(("days_on", "day"), [(88, "2030-03-31"), (298, "2030-10-27")])
def test_a_change_of_the_clocks_alters_no_time_and_no_day(server, days_on, day):
    """In Paris they change at 1:00 UTC on these days."""
    server.clock.advance((days_on * 24 + 5) * 3600 - 30)
    server.set_up(time_zone=ZoneInfo("Europe/Paris"))
    seat = play_daily(server.guest("Ada"), SPRINT, seconds=60)
    assert (outcome_of(seat)["day"], daily_table(server, SPRINT)) == (day, [("Ada", 1, 60)])


@pytest.mark.sqlite_only
def test_a_past_day_is_played_once_and_for_nothing(server):
    ada = server.guest("Ada")
    seat = play_daily(ada, day=YESTERDAY)
    assert daily_code(ada, day=YESTERDAY) == seat.code != daily_code(ada)
    outcome = outcome_of(seat)
    assert [outcome[name] for name in ("took_ms", "rank", "streak")] == [60_000, None, 0]
    assert daily_table(server, day=YESTERDAY) == []
