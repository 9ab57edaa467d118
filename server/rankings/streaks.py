"""A streak is a run of days on each of which a player finished either daily with a time."""

from collections.abc import Set
from datetime import date
from typing import NamedTuple

from server.days import A_DAY


class Streak(NamedTuple):
    days: int = 0
    includes_today: bool = False
    last_day: date | None = None
    """Today or yesterday, since today breaks no streak until it is over."""
    best: int = 0


def streak_of(counted: Set[date], today: date) -> Streak:
    run_until: dict[date, int] = {}
    for day in sorted(counted):
        run_until[day] = run_until.get(day - A_DAY, 0) + 1
    last_day = today if today in counted else today - A_DAY
    return Streak(
        run_until.get(last_day, 0), today in counted, last_day, max(run_until.values(), default=0)
    )
