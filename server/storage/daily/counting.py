"""Which attempts count. It is stored with each, so that a rank is one look in an index.

An attempt `counts`, for a streak and a club's table, if it was started on its own day, has a time,
is its player's first at that puzzle and has not been voided. It `is_listed` on the server's table
unless its player is also banned. Whatever changes any of that calls one of these.
"""

from sqlalchemy import ColumnElement, Connection, bindparam, exists, select, update
from sqlalchemy.sql import Update

from server.games.kit.seats import PlayerId
from server.storage.people.players import ids_of, owner_id
from server.storage.tables import daily_attempts, games, players


def _recounting(which: ColumnElement[bool]) -> Update:
    this, other, maker = daily_attempts, daily_attempts.alias(), players.alias()
    is_maker = maker.c.id == this.c.player_id
    person = select(owner_id(maker)).where(is_maker).correlate(this)
    has_earlier = exists().where(
        other.c.day == this.c.day,
        other.c.game == this.c.game,
        other.c.player_id.in_(ids_of(person.scalar_subquery())),
        other.c.game_id < this.c.game_id,
    )
    is_voided = exists().where(games.c.id == this.c.game_id, games.c.voided_by_operator)
    counts = this.c.is_on_time & this.c.took_ms.is_not(None) & ~has_earlier & ~is_voided
    is_banned = exists().where(is_maker, maker.c.banned)
    return update(this).where(which).values(counts=counts, is_listed=counts & ~is_banned)


_OF_ROOM = _recounting(daily_attempts.c.room_code == bindparam("code"))
_OF_PLAYER = _recounting(daily_attempts.c.player_id.in_(ids_of(bindparam("player"))))


def recount_room(db: Connection, code: str) -> None:
    db.execute(_OF_ROOM, {"code": code})


def recount_player(db: Connection, player: PlayerId) -> None:
    db.execute(_OF_PLAYER, {"player": player})
