"""Which day it is, how hard its grid is, and what makes a streak."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from server.daily.puzzles import settings_on
from server.days import A_DAY, Days
from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acrylogic.magazine import LEVELS
from server.rankings.streaks import streak_of

MONDAY = date(2030, 1, 7)


def days_at(moment, zone):
    return Days(lambda: datetime.fromisoformat(moment), zone and ZoneInfo(zone))


@pytest.mark.parametrize(
    ("zone", "midnight", "day", "hours"),
    [
        ("Pacific/Auckland", "2030-01-01T11:00Z", "2030-01-02", 24),
        ("Europe/Paris", "2030-03-30T23:00Z", "2030-03-31", 23),
        ("Europe/Paris", "2030-10-26T22:00Z", "2030-10-27", 25),
        # Its clocks change at midnight, which this day lacks and the day before ends without.
        ("America/Santiago", "2024-09-07T04:00Z", "2024-09-07", 24),
        ("America/Santiago", "2024-09-08T04:00Z", "2024-09-08", 23),
    ],
)
def test_a_day_runs_from_one_midnight_to_the_next_however_long_that_is(zone, midnight, day, hours):
    days, day, length = days_at(midnight, zone), date.fromisoformat(day), timedelta(hours=hours)
    began, tick = days.now(), timedelta(milliseconds=1)
    edges = began - tick, began, began + length - tick, began + length
    assert list(map(days.day_of, edges)) == [day - A_DAY, day, day, day + A_DAY]
    assert days.until_tomorrow() == length


def test_without_a_zone_the_day_is_the_machines():
    days = days_at("2030-01-01T23:30Z", None)
    midnight = (days.now() + days.until_tomorrow()).astimezone()
    assert (midnight.date() - days.today(), midnight.hour, midnight.minute) == (A_DAY, 0, 0)


def test_the_grid_climbs_from_a_small_one_on_monday_to_a_hard_one_at_the_weekend():
    week = [settings_on(MONDAY + n * A_DAY, SPEED_PAINTING) for n in range(7)]
    hardness = [(one.grids, LEVELS.index(one.level)) for one in week]
    assert hardness == sorted(hardness)
    assert week[0].grids == "3x3"
    assert {(one.grids, one.level) for one in week[5:]} == {("4x4", "hard")}


@pytest.mark.parametrize(
    ("days_ago", "days", "best"),
    [((), 0, 0), ((0,), 1, 1), ((1, 2), 2, 2), ((2, 3), 0, 2), ((0, 1, 3, 4, 5), 2, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, days, best):
    streak = streak_of({MONDAY - n * A_DAY for n in days_ago}, MONDAY)
    assert (streak.days, streak.best, streak.includes_today) == (days, best, 0 in days_ago)
