"""The daily on two servers."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.daily import daily_code, daily_table, finish_daily, start_daily
from tests.support.short_games import guests_of


def test_two_servers_that_are_asked_at_once_have_one_puzzle_and_one_attempt_each(pair):
    one, other = pair
    ada, ben = guests_of(one, "Ada", "Ben")
    with ThreadPoolExecutor(2) as both:
        assert len(set(both.map(daily_code, (ada, ada.at(other))))) == 1
    hers = finish_daily(start_daily(ada), 30)
    his = finish_daily(start_daily(ben.at(other)), 20)
    assert hers.view["grid"] == his.view["grid"]
    assert daily_table(one) == daily_table(other) == [("Ben", 1, 20), ("Ada", 2, 30)]
