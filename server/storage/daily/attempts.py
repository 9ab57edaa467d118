"""A player's attempts at the dailies. Each stays under the id that made it, as a seat does."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from sqlalchemy import Connection, Select, bindparam, select

from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.rankings.streaks import Streak, streak_of
from server.storage.people.players import ids_of
from server.storage.tables import daily_attempts, games

Ending = Literal["done", "gave-up", "ran-out"]
AttemptState = Literal["new", "under-way"] | Ending


@dataclass(frozen=True, slots=True)
class Attempt:
    day: date
    game: str
    room_code: str
    game_id: int | None
    started_at: datetime | None
    is_on_time: bool
    ending: Ending | None
    took_ms: Ms | None
    too_fast: bool
    marks: str
    counts: bool
    is_listed: bool

    @property
    def state(self) -> AttemptState:
        return self.ending or ("under-way" if self.started_at else "new")


FIRST_STARTED = daily_attempts.c.game_id.asc().nulls_last()
"""Games are numbered as they begin. Of one person's attempts at a puzzle, the first stands."""

_IS_THEIRS = daily_attempts.c.player_id.in_(ids_of(bindparam("player")))
_THEIRS = select(*daily_attempts.c[Attempt.__slots__]).where(_IS_THEIRS)
_BETWEEN = _THEIRS.where(
    daily_attempts.c.day.between(bindparam("first"), bindparam("last"))
).order_by(FIRST_STARTED, daily_attempts.c.room_code)
_IN_ROOM = _THEIRS.where(daily_attempts.c.room_code == bindparam("code"))
_TIMES_BEFORE = (
    select(daily_attempts.c.day, daily_attempts.c.took_ms)
    .join(games, games.c.id == daily_attempts.c.game_id)
    .where(_IS_THEIRS, daily_attempts.c.game == bindparam("game"))
    .where(daily_attempts.c.game_id < bindparam("game_id"), ~games.c.voided_by_operator)
    .where(daily_attempts.c.took_ms.is_not(None), ~daily_attempts.c.too_fast)
)
_DAYS_COUNTED: Select[date] = (
    select(daily_attempts.c.day).distinct().where(_IS_THEIRS, daily_attempts.c.counts)
)


def attempts_between(
    db: Connection, player: PlayerId, first: date, last: date
) -> dict[tuple[date, str], Attempt]:
    """The one that stands for each day and game."""
    standing: dict[tuple[date, str], Attempt] = {}
    for row in db.execute(_BETWEEN, {"player": player, "first": first, "last": last}):
        standing.setdefault((row.day, row.game), Attempt(*row))
    return standing


def find_attempt(db: Connection, player: PlayerId, day: date, game: str) -> Attempt | None:
    return attempts_between(db, player, day, day).get((day, game))


def attempt_in_room(db: Connection, player: PlayerId, code: str) -> Attempt | None:
    row = db.execute(_IN_ROOM, {"player": player, "code": code}).first()
    return Attempt(*row) if row else None


def started_attempts(db: Connection, player: PlayerId) -> list[Attempt]:
    """All that a player has started, oldest first, even where an earlier one stands."""
    started = _THEIRS.where(daily_attempts.c.game_id.is_not(None)).order_by(FIRST_STARTED)
    return [Attempt(*row) for row in db.execute(started, {"player": player})]


def times_before(
    db: Connection, player: PlayerId, game: str, game_id: int
) -> list[tuple[date, Ms]]:
    """The day and time of each earlier attempt that was played to the end, and is believed."""
    rows = db.execute(_TIMES_BEFORE, {"player": player, "game": game, "game_id": game_id})
    return [(day, took) for day, took in rows]


def read_streak(db: Connection, player: PlayerId | None, today: date) -> Streak:
    if player is None:
        return Streak()
    return streak_of(set(db.scalars(_DAYS_COUNTED, {"player": player})), today)
