"""One timed attempt at a puzzle that is the same for everyone."""

from tests.support.daily import GRID, SPRINT, daily_code, daily_table, play_daily
from tests.support.short_games import guests_of


def test_everyone_has_one_attempt_at_the_same_puzzles(server):
    ada, ben = guests_of(server, "Ada", "Ben")
    slow, quick = play_daily(ada, seconds=90), play_daily(ben, seconds=45)
    assert slow.view["grid"] == quick.view["grid"]
    assert daily_code(ada) == slow.code
    assert slow.refused("start") == "no-rematch"
    assert daily_table(server, GRID) == [("Ben", 1, 45), ("Ada", 2, 90)]
    sprint = play_daily(ada, SPRINT, seconds=50)
    assert daily_table(server, SPRINT) == [("Ada", 1, 50)]
