"""From the parts of a URL to the daily that they name."""

from datetime import date, timedelta
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Connection

from server.daily.puzzles import days_made
from server.errors import Refusal
from server.games.catalog import daily_games
from server.games.kit.game import Game
from server.i18n.message import message
from server.web.site import Site, ThisSite

_FIRST_DAY = date(2000, 1, 1)
"""No server had a daily before it, and the arithmetic of dates fails near the year 1."""


async def _game(game: str) -> Game:
    games = daily_games()
    if game not in games:
        raise Refusal("unknown-game", message("refused-unknown-game", names=", ".join(games)))
    return games[game]


async def _day(site: ThisSite, day: date | None = None) -> date:
    today = site.days.today()
    if day and not _FIRST_DAY <= day <= today:
        raise no_such_daily()
    return day or today


def earliest_to_make(site: Site) -> date:
    """A day before it can be played only if it has a puzzle already."""
    return site.days.today() - timedelta(days=site.limits.daily_days_back)


def is_playable(db: Connection, day: date, game: Game, earliest: date) -> bool:
    return day >= earliest or bool(days_made(db, game, day, day))


def no_such_daily() -> Refusal:
    return Refusal("not-found", message("daily-no-such-day"))


DailyGame = Annotated[Game, Depends(_game)]
Day = Annotated[date, Depends(_day)]
"""Today, or the past day that `?day=` names."""
