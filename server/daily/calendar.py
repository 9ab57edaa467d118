"""The calendar of past days. It goes by weeks, so that it is as full on the 1st as on the 31st."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from sqlalchemy import Connection, func, select

from server.days import A_DAY
from server.games.catalog import daily_games
from server.games.kit.seats import PlayerId
from server.storage.daily.attempts import Attempt, attempts_between
from server.storage.engine.paging import Page
from server.storage.tables import dailies

_A_PAGE = timedelta(weeks=5)

Mark = Literal["counted", "tried", "open", "closed"]
"""A day is part of a streak, was played without that, can still be played, or cannot be."""


@dataclass(frozen=True, slots=True)
class CalendarDay:
    day: date
    mark: Mark


def page_with(day: date, today: date) -> int:
    return (_sunday_of(today) - day) // _A_PAGE + 1


def read_calendar(
    db: Connection, player: PlayerId | None, today: date, earliest_to_make: date, page: int
) -> Page[CalendarDay]:
    """Whole weeks from a Monday. The first page ends with this week."""
    earliest = min(earliest_to_make, db.scalar(select(func.min(dailies.c.day))) or today)
    if page > page_with(earliest, today):
        return Page([], page, has_more=False)
    last = _sunday_of(today) - (page - 1) * _A_PAGE
    first = last - _A_PAGE + A_DAY
    attempts = attempts_between(db, player, first, last) if player else {}
    made = select(dailies.c.day).where(dailies.c.day.between(first, last))
    kept = set(db.scalars(made)) if first < earliest_to_make else set()

    def marked(day: date) -> CalendarDay:
        theirs = [one for game in daily_games() if (one := attempts.get((day, game)))]
        is_open = earliest_to_make <= day <= today or (day < today and day in kept)
        return CalendarDay(day, _mark(theirs) if is_open else "closed")

    return Page([marked(first + n * A_DAY) for n in range(_A_PAGE.days)], page, earliest < first)


def _mark(attempts: list[Attempt]) -> Mark:
    if any(one.counts for one in attempts):
        return "counted"
    return "tried" if any(one.started_at for one in attempts) else "open"


def _sunday_of(day: date) -> date:
    return day + (6 - day.weekday()) * A_DAY
