"""Each day's puzzles. They are made at random, and the first that any server stores is the day's.

A server makes none until someone plays. From then on the next day's is ready before its midnight.
"""

import asyncio
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from fastapi import Request
from sqlalchemy import Connection, bindparam, insert, select, update

from server.days import A_DAY, Days
from server.games.kit.contract import Json, Settings
from server.games.kit.game import Game
from server.rooms.runtime.dealer import Dealer
from server.storage.engine.database import Database
from server.storage.engine.writer import Unavailable
from server.storage.tables import dailies
from server.web.shared_work import SharedWork

_LOOKS_EVERY_S = 1
"""An alarm for midnight would be late after the machine has slept, or its clock has been set."""

_IS_PUZZLE = dailies.c.day == bindparam("day"), dailies.c.game == bindparam("game")
_PUZZLE = select(dailies.c.settings, dailies.c.is_over).where(*_IS_PUZZLE)
_DEAL = select(dailies.c.deal).where(*_IS_PUZZLE)
_DAYS_MADE = select(dailies.c.day).where(
    dailies.c.day.between(bindparam("first"), bindparam("last")),
    dailies.c.game == bindparam("game"),
)
_IS_OVERDUE = dailies.c.day < bindparam("today"), ~dailies.c.is_over
_AN_OVERDUE_DAY = select(dailies.c.day).where(*_IS_OVERDUE).limit(1)
_END_DAYS = update(dailies).where(*_IS_OVERDUE).values(is_over=True)


class Puzzle(NamedTuple):
    """All but its deal, which only the start of a game needs."""

    settings: Json
    is_over: bool


class Puzzles:
    def __init__(self, database: Database, dealer: Dealer, days: Days, shared: SharedWork) -> None:
        self._database = database
        self._dealer = dealer
        self._days = days
        self._shared = shared

    async def have_ready(self, request: Request, day: date, game: Game) -> None:
        """Waits for this day's puzzle. For today's, it also has tomorrow's begun."""
        tomorrow = self._days.today() + A_DAY
        made = await self._database.read(days_made, game, day, day + A_DAY)
        if day not in made:
            await self._shared.wait_for(request, _key(day, game), partial(self._make, day, game))
        if day + A_DAY == tomorrow and tomorrow not in made:
            await self._shared.begin(_key(tomorrow, game), partial(self._make, tomorrow, game))

    async def keep_up(self) -> None:
        """Ends each day that has passed. It runs for as long as the server does."""
        seen = None
        while True:
            if (today := self._days.today()) != seen:
                with suppress(Unavailable):
                    await self._end_days_before(today)
                    seen = today
            await asyncio.sleep(_LOOKS_EVERY_S)

    async def _end_days_before(self, today: date) -> None:
        if await self._database.read(lambda db: db.scalar(_AN_OVERDUE_DAY, {"today": today})):
            await self._database.write(lambda db: db.execute(_END_DAYS, {"today": today}).rowcount)

    async def _make(self, day: date, game: Game) -> None:
        # Another request may have had it made since this one looked.
        if await self._database.read(days_made, game, day, day):
            return
        settings = settings_on(day, game)
        rules = game.rules(settings)
        if rules.slow_deal:
            order = rules.slow_deal.first(settings)
            deal = await self._dealer.make(order, is_urgent=day <= self._days.today())
        else:
            assert rules.deal
            deal = rules.deal(settings, self._dealer.new_rng())
        made = {
            "settings": settings.model_dump(),
            "deal": rules.deals.dump_python(deal, mode="json"),
        }
        await self._database.write(self._add_if_absent, day, game, made)

    def _add_if_absent(self, db: Connection, day: date, game: Game, made: Json) -> None:
        if not days_made(db, game, day, day):
            is_over = day < self._days.today()  # Midnight may have passed while it was made.
            db.execute(insert(dailies), {"day": day, "game": game.name, "is_over": is_over, **made})


def settings_on(day: date, game: Game) -> Settings:
    assert game.daily
    return game.read_settings(game.daily.week[day.weekday()])


def read_puzzle(db: Connection, day: date, game: Game) -> Puzzle:
    return Puzzle(*db.execute(_PUZZLE, {"day": day, "game": game.name}).one())


def read_deal(db: Connection, day: date, game: Game) -> Any:
    return db.execute(_DEAL, {"day": day, "game": game.name}).scalar_one()


def days_made(db: Connection, game: Game, first: date, last: date) -> set[date]:
    return set(db.scalars(_DAYS_MADE, {"game": game.name, "first": first, "last": last}))


def _key(day: date, game: Game) -> str:
    return f"the daily {game.name} of {day}"
